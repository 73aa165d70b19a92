import { useEffect, useState } from "preact/hooks";
import { PileView } from "../check/PileView";
import { quick } from "../engine/engine";
import { useCall, useTask } from "../engine/tasks";
import type { ShownTerm } from "../python/club";
import type { Term } from "../python/club.term";
import { ClassList, classList } from "../shared/ClassList";
import { Button } from "../shared/controls";
import { useDroppedFiles } from "../shared/dropping";
import { go, route } from "../shared/route";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { Backup, BackupButton, isBackup, lastBackup, Restore } from "./Backup";
import { chosenId, clubs, pending } from "./clubs";
import { Heading } from "./Heading";
import { sheetsPath } from "./Matches";
import { hasOldClub, migrate } from "./migration";
import { Round } from "./Round";
import { Standings } from "./Standings";
import { hasUncountedSheets, pileOf } from "./sheets";
import { Welcome } from "./Welcome";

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
  return (
    <div class="term" data-state={busy ? "busy" : "idle"}>
      <Heading id={id} term={term} />
      <section class="card">
        {shown && round ? (
          <>
            <div class="title-row">
              <h2 class="round-name">{say("club-round", { round: round.number })}</h2>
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
              undo={shown.undo}
            />
          </>
        ) : (
          <TaskStatus task={task} label={say("club-opening")} />
        )}
      </section>
      {shown && <Standings id={id} term={term} shown={shown} />}
    </div>
  );
}

function Migration() {
  const task = useTask();
  const hasList = classList.value.names.length > 0;
  useEffect(() => {
    if (hasList) task.run(migrate);
  }, [hasList]);
  return (
    <section class="card welcome">
      <h1>{say("club-heading")}</h1>
      <p>{say(hasList ? "club-migrating-once" : "club-migration-needs-list")}</p>
      {hasList ? <TaskStatus task={task} label={say("club-reading-sheets")} /> : <ClassList />}
      <Backup />
    </section>
  );
}

function SheetsOfRound({ id, term }: { id: string; term: Term }) {
  const round = shownRound(term.rounds.length);
  const names = term.members.map((member) => member.name);
  return (
    <div class="club-sheets">
      <Button icon="back" label={say("club-back", { round })} onClick={() => go("club", round)} />
      <PileView pile={pileOf(id, round)} base={sheetsPath(round)} names={names} />
    </div>
  );
}

function Screen() {
  const id = chosenId.value ?? "";
  const term = clubs.value.terms[id];
  if (hasOldClub()) return <Migration />;
  if (!term || route.value[1] === "new") return <Welcome />;
  if (route.value[2] === "sheets") return <SheetsOfRound id={id} term={term} />;
  return <TermView key={id} id={id} term={term} />;
}

export function Club() {
  const [restoring, setRestoring] = useState<File>();
  useDroppedFiles(async (coming) => setRestoring((await coming).find(isBackup)));
  return (
    <>
      <Screen />
      {restoring && <Restore file={restoring} onClose={() => setRestoring(undefined)} />}
    </>
  );
}
