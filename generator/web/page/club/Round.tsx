// One round: who is away, its tables, its score sheets and its pages.

import { useState } from "preact/hooks";
import { SheetButton } from "../check/SheetButton";
import { slow } from "../engine/engine";
import { useTask } from "../engine/tasks";
import { chosenLook } from "../print/look";
import { settings } from "../print/settings";
import type { ShownRound } from "../python/club";
import { Button } from "../shared/controls";
import { Confirm } from "../shared/Dialog";
import { useDroppedFiles } from "../shared/dropping";
import { go } from "../shared/route";
import { TaskStatus, useDownload } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { isBackup, lastBackup } from "./Backup";
import { askForLastingStorage, clubs, pending, take } from "./clubs";
import { Matches, Sources, sheetsPath } from "./Matches";
import { hasUncountedSheets, pileOf } from "./sheets";

interface Props {
  id: string;
  round: ShownRound;
}

function Register({ id, round: { number, register } }: Props) {
  return (
    <details>
      <summary>
        {say("club-absent", { count: register.filter((each) => each.absent).length })}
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

function Pages({ id }: { id: string }) {
  const [download, status] = useDownload();
  const print = (slip: boolean) =>
    download(async (watching) => {
      // Fixed first, so that no tap can change the tables while their pages are being made.
      await take(id, { kind: "fix" });
      const term = clubs.value.terms[id];
      if (!term) return { file: null, summary: "", warnings: [] };
      const request = { term, look: await chosenLook(), paper: settings.value.paper, slip };
      return slow.call("club.print_round", request, watching);
    });
  return (
    <>
      <div class="buttons even">
        <Button
          look="main"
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
      <TaskStatus task={pile.task} label={say("club-reading-sheets")} />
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
      <Button icon="check" label={label} onClick={doubts.length ? () => setAsking(true) : finish} />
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

export function Round({ id, round, inProgress }: Props & { inProgress: boolean }) {
  return (
    <>
      <Register id={id} round={round} />
      {round.outdated && (
        <div class="club-offers note">
          <p>{say("club-outdated")}</p>
          <Button label={say("club-pair-again")} onClick={() => take(id, { kind: "pair-again" })} />
        </div>
      )}
      {inProgress && <Pages id={id} />}
      <small>{say(round.fixed ? "club-fixed" : "club-not-fixed")}</small>
      <Matches id={id} round={round} />
      {round.queries.map(({ text, sources }) => (
        <p key={text} class="note warning query">
          {text} <Sources round={round.number} sources={sources.filter((each) => each.sheet)} />
        </p>
      ))}
      <Sheets id={id} round={round} />
      {inProgress && <Finish id={id} round={round} />}
    </>
  );
}
