// One round: who is away, its tables, its score sheets and its pages.

import { useState } from "preact/hooks";
import { SheetButton } from "../check/SheetButton";
import { quick, slow } from "../engine/engine";
import { useTask } from "../engine/tasks";
import type { ShownRound } from "../python/club";
import { Button } from "../shared/controls";
import { Confirm } from "../shared/Dialog";
import { useDroppedFiles } from "../shared/dropping";
import { go } from "../shared/route";
import { TaskStatus, useDownload } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { isBackup, lastBackup } from "./Backup";
import { askForLastingStorage, changeTerm, clubs, pending, printing, refusal, take } from "./clubs";
import { Matches, Sources, sheetsPath } from "./Matches";
import { hasUncountedSheets, pileOf } from "./sheets";

interface Props {
  id: string;
  round: ShownRound;
}

interface RoundProps extends Props {
  inProgress: boolean;
  /** The step that Undo would take back. */
  undo: string;
}

function Register({ id, round: { number, register } }: Props) {
  const away = register.filter((each) => each.absent).map((each) => each.name);
  return (
    <details>
      <summary>
        {say("club-absent", { count: away.length })} <span>{away.join(", ")}</span>
      </summary>
      <div class="register">
        {register.map(({ name, absent, noted }) => (
          <button
            key={name}
            type="button"
            class="pick"
            aria-pressed={absent}
            disabled={noted}
            onClick={() => take(id, { kind: absent ? "present" : "absent", round: number, name })}
          >
            {name}
          </button>
        ))}
      </div>
    </details>
  );
}

function Pages({ id, round }: Props) {
  const [download, status] = useDownload();
  const print = (slip: boolean) =>
    download(async (watching) => {
      // Fixed first, so that no tap can change the tables while their pages are being made.
      await take(id, { kind: "fix" });
      const term = clubs.value.terms[id];
      if (!term) return { file: null, summary: "", warnings: [] };
      return slow.call("club.print_round", { ...(await printing(term)), slip }, watching);
    });
  return (
    <>
      <div class="buttons even">
        <Button
          look={round.fixed ? "plain" : "main"}
          icon="download"
          label={say("club-download-slip")}
          onClick={() => print(true)}
        />
        <Button icon="download" label={say("club-download-round")} onClick={() => print(false)} />
      </div>
      {status}
    </>
  );
}

function Sheets({ id, round: { number } }: Props) {
  const [adding, pile] = [useTask(), pileOf(id, number)];
  const add = (files: File[]) =>
    adding.run(async () => {
      await pile.add(files);
      pile.refresh();
    });
  const isAtRest = pile.task.state.value === "idle" && adding.state.value !== "busy";
  useDroppedFiles(async (coming) => {
    const files = (await coming).filter((file) => !isBackup(file));
    if (files.length) add(files);
  });
  return (
    <>
      <div class="buttons round-sheets">
        <SheetButton multiple label={say("club-add-sheets")} onChoose={add} />
        <SheetButton camera label={say("take-photo")} onChoose={add} />
        {pile.sheets.length > 0 && (
          <Button
            look="link"
            label={say("club-open-sheets", { count: pile.sheets.length })}
            onClick={() => go(sheetsPath(number))}
          />
        )}
      </div>
      <TaskStatus task={adding} />
      {isAtRest && !pending.value && hasUncountedSheets(id, number) && (
        <div class="club-offers note warning">
          <p>{say("club-sheets-uncounted")}</p>
          <Button label={say("club-read-sheets")} onClick={() => pile.refresh()} />
        </div>
      )}
    </>
  );
}

function Finish({ id, round: { number, awaited, unseated } }: Props) {
  const [asking, setAsking] = useState(false);
  const label = say("club-finish", { round: number });
  const waiting = unseated.filter((child) => child.waiting).length;
  const finish = async () => {
    if (await take(id, { kind: "finish", round: number })) lastBackup.change({ due: true });
    askForLastingStorage();
    go("club");
    scrollTo(0, 0);
  };
  const doubts = [
    ...(awaited ? [say("club-results-missing", { count: awaited })] : []),
    ...(waiting ? [say("club-partners-missing", { count: waiting })] : []),
  ];
  return (
    <>
      <Button
        look={doubts.length ? "plain" : "main"}
        icon="check"
        label={label}
        onClick={doubts.length ? () => setAsking(true) : finish}
      />
      {asking && (
        <Confirm
          title={label}
          text={[...doubts, say("club-finish-later")].join(" ")}
          action={say("club-finish-anyway")}
          onConfirm={finish}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** It stays in reach, wherever in a long round the teacher is. */
function Bar({ id, round, inProgress, undo }: RoundProps) {
  const { number, games, awaited, queries } = round;
  const takeBack = () => changeTerm(id, (term) => quick.call("club.undo", { term }));
  return (
    <div class="round-bar">
      {refusal.value && (
        <p class="note error" role="alert">
          {refusal.value}
        </p>
      )}
      <TaskStatus task={pileOf(id, number).task} label={say("club-reading-sheets")} />
      <div class="so-far">
        <b>
          {say("club-results-in", { done: games - awaited, count: games })}
          {queries.length > 0 && ` · ${say("club-queries", { count: queries.length })}`}
        </b>
        {undo && (
          <Button
            look="link"
            icon="undo"
            label={say("club-undo", { step: undo })}
            onClick={takeBack}
          />
        )}
      </div>
      {inProgress && <Finish id={id} round={round} />}
    </div>
  );
}

export function Round(props: RoundProps) {
  const { id, round, inProgress } = props;
  return (
    <>
      <Register id={id} round={round} />
      {round.outdated && (
        <div class="club-offers note">
          <p>{say("club-outdated")}</p>
          <Button label={say("club-pair-again")} onClick={() => take(id, { kind: "pair-again" })} />
        </div>
      )}
      {inProgress && <Pages id={id} round={round} />}
      <small>{say(round.fixed ? "club-fixed" : "club-not-fixed")}</small>
      <Matches id={id} round={round} />
      {round.queries.map(({ text, sources }) => (
        <p key={text + sources[0]?.file} class="note warning query">
          <Sources round={round.number} sources={sources} /> {text}
        </p>
      ))}
      <Sheets id={id} round={round} />
      <Bar {...props} />
    </>
  );
}
