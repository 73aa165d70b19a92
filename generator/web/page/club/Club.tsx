import { useEffect, useState } from "preact/hooks";
import { PileView } from "../check/PileView";
import { quick } from "../engine/engine";
import { useCall, useTask } from "../engine/tasks";
import { FIELDS } from "../print/fields";
import type { ShownTerm } from "../python/club";
import type { Term } from "../python/club.term";
import { ClassList, classList } from "../shared/ClassList";
import { Button } from "../shared/controls";
import { useDroppedFiles } from "../shared/dropping";
import { FileButton } from "../shared/FileButton";
import { Heroes } from "../shared/Heroes";
import { go, route } from "../shared/route";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { Backup, BackupButton, isBackup, lastBackup, Restore } from "./Backup";
import { Classes, NewClass, startClub } from "./Classes";
import { changeTerm, chosenId, clubs, pending, refusal } from "./clubs";
import { sheetsPath } from "./Matches";
import { hasOldClub, migrate } from "./migration";
import { Round } from "./Round";
import { Standings } from "./Standings";
import { hasUncountedSheets, pileOf } from "./sheets";

/** The one that the address names, or else the one in progress. */
function shownRound(rounds: number): number {
  const named = Number(route.value[1]);
  return Number.isInteger(named) && named >= 1 && named <= rounds ? named : rounds;
}

function RoundLinks({ id, shown, current }: { id: string; shown: ShownTerm; current: number }) {
  return (
    <nav class="rounds" aria-label={say("club-rounds")}>
      {shown.rounds.map(({ number, queries }) => {
        const doubtful = queries.length > 0 || hasUncountedSheets(id, number);
        return (
          <a
            key={number}
            href={`#club/${number}`}
            class={doubtful ? "doubtful" : undefined}
            aria-label={say(doubtful ? "club-round-with-queries" : "club-round", { round: number })}
            aria-current={number === current && "page"}
          >
            {number}
          </a>
        );
      })}
    </nav>
  );
}

function TermView({ id, term }: { id: string; term: Term }) {
  // Most of a term is its history, of which only the last step is shown.
  const recent = { ...term, history: term.history.slice(-1) };
  const [shown, task] = useCall(quick, "club.show", { term: recent });
  const round = shown?.rounds[shownRound(shown.rounds.length) - 1];
  const busy = pending.value > 0 || task.state.value === "busy";
  const undo = () => changeTerm(id, (term) => quick.call("club.undo", { term }));
  return (
    <div class="term" data-state={busy ? "busy" : "idle"}>
      <section class="card">
        {shown && round ? (
          <>
            <div class="title-row">
              <h2>{say("club-round", { round: round.number })}</h2>
              {shown.rounds.length > 1 && (
                <RoundLinks id={id} shown={shown} current={round.number} />
              )}
            </div>
            {lastBackup.value.due && (
              <div class="club-offers note">
                <p>{say("backup-due")}</p>
                <BackupButton />
              </div>
            )}
            <Round
              key={round.number}
              id={id}
              round={round}
              inProgress={round === shown.rounds.at(-1)}
            />
            <div class="last-step">
              {refusal.value && (
                <p class="note error" role="alert">
                  {refusal.value}
                </p>
              )}
              {shown.undo && (
                <Button
                  look="link"
                  icon="undo"
                  label={say("club-undo", { step: shown.undo })}
                  onClick={undo}
                />
              )}
            </div>
          </>
        ) : (
          <TaskStatus task={task} label={say("club-opening")} />
        )}
      </section>
      {shown && shown.standings.length > 0 && <Standings id={id} term={term} shown={shown} />}
    </div>
  );
}

function Welcome() {
  const [chosen, setChosen] = useState<File>();
  const task = useTask();
  const { file, names } = classList.value;
  useDroppedFiles(async (coming) => setChosen((await coming).find((each) => !isBackup(each))));
  return (
    <section class="card club-welcome">
      <div class="drop">
        <Heroes />
        <p>{say("club-about")}</p>
        <FileButton main label={say("choose-class-list")} onChoose={([each]) => setChosen(each)} />
        <small>{say("class-list-kinds")}</small>
        {file && (
          <Button
            label={say("club-start-with", { file, count: names.length })}
            onClick={() => task.run(() => startClub(file, names))}
          />
        )}
        <TaskStatus task={task} />
      </div>
      {chosen && <NewClass file={chosen} onClose={() => setChosen(undefined)} />}
    </section>
  );
}

function Migration() {
  const task = useTask();
  const hasList = classList.value.names.length > 0;
  useEffect(() => {
    if (hasList) task.run(migrate);
  }, [hasList]);
  return (
    <section class="card club-welcome">
      <p>{say(hasList ? "club-migrating-once" : "club-migration-needs-list")}</p>
      {hasList ? <TaskStatus task={task} label={say("club-reading-sheets")} /> : <ClassList />}
    </section>
  );
}

function SheetsOfRound({ id, round }: { id: string; round: number }) {
  return (
    <div class="club-sheets">
      <Button icon="back" label={say("club-back", { round })} onClick={() => go("club", round)} />
      <PileView pile={pileOf(id, round)} base={sheetsPath(round)} />
    </div>
  );
}

export function Club() {
  const [restoring, setRestoring] = useState<File>();
  useDroppedFiles(async (coming) => setRestoring((await coming).find(isBackup)));
  const id = chosenId.value ?? "";
  const term = clubs.value.terms[id];
  if (term && route.value[2] === "sheets") {
    return <SheetsOfRound id={id} round={shownRound(term.rounds.length)} />;
  }
  return (
    <div class="club">
      <div class="club-settings">
        <section class="card">
          <h1>{say("club-heading")}</h1>
          {term && <Classes id={id} term={term} />}
          <Backup />
        </section>
        <section class="card">
          <h2>{say("club-pages")}</h2>
          <div class="fields">
            <FIELDS.paper />
            <FIELDS.language />
            <FIELDS.theme />
            <FIELDS.title />
            <FIELDS.largePrint />
            <FIELDS.fonts />
          </div>
        </section>
      </div>
      {hasOldClub() ? (
        <Migration />
      ) : term ? (
        <TermView key={id} id={id} term={term} />
      ) : (
        <Welcome />
      )}
      {restoring && <Restore file={restoring} onClose={() => setRestoring(undefined)} />}
    </div>
  );
}
