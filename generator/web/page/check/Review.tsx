// One game: its text, its board, what is wrong with it and what was probably meant.

import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { quick } from "../engine/engine";
import { useTask } from "../engine/tasks";
import { RuleCard } from "../play/RuleCard";
import { chosenGame } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { Boxes } from "./Boxes";
import { Editor } from "./Editor";
import { CameraButton } from "./Intake";
import { playersOf } from "./Players";
import { Repairs } from "./Repairs";
import { Replay, Steps } from "./Replay";
import { Badge, BellRule, Reports } from "./Reports";
import { edit, pile, type Sheet, toCheck } from "./sheets";
import { TellingMoment } from "./TellingMoment";
import type { CheckedGame, Step } from "./types";
import {
  checked,
  classTask,
  isRepaired,
  markFaults,
  repairSheet,
  stampOf,
  withContinuations,
} from "./verdicts";

/** Repairs wait for a pause in the typing. */
const PAUSE_MS = 700;
const MOST_FINDINGS = 25;

/** The sheet's text, if it is one that can be edited here. */
function useText(sheet: Sheet): string | undefined {
  const [inFile, setInFile] = useState<string>();
  const task = useTask();
  useEffect(() => {
    task.run(async () => {
      const { name, content: data } = await toCheck(sheet);
      if (!(data instanceof Uint8Array)) return;
      setInFile((await quick.call("checking.as_text", { name, data })) ?? undefined);
    });
  }, [sheet.id]);
  return sheet.text ?? inFile;
}

function useChecking(sheet: Sheet) {
  const [marking, repairing] = [useTask(), useTask()];
  const classIsBusy = classTask.state.value === "busy";
  useEffect(() => {
    if (sheet.text) marking.run((watching) => markFaults(sheet, watching));
  }, [sheet.text, pile.value.bell]);
  useEffect(() => {
    if (sheet.text === "" || isRepaired(sheet) || classIsBusy) return;
    const typing = document.activeElement instanceof HTMLTextAreaElement;
    repairing.run((watching) => repairSheet(sheet, watching), typing ? PAUSE_MS : 0);
  }, [stampOf(sheet), classIsBusy]);
  return classIsBusy ? classTask : repairing;
}

function Findings(props: { game: CheckedGame; at: number; onShow: (ply: number | null) => void }) {
  const { findings, steps, game, edition } = props.game;
  const here = findings.find(({ ply }) => ply && ply === steps[props.at - 1]?.ply);
  return (
    <ul class="findings">
      {findings.slice(0, MOST_FINDINGS).map((finding) => (
        <li key={`${finding.line}:${finding.column} ${finding.message}`}>
          <button
            type="button"
            class={`note ${finding.severity}`}
            onClick={() => props.onShow(finding.ply)}
          >
            {finding.message}
            {finding.severity === "error" && <Boxes game={props.game} ply={finding.ply} />}
          </button>
          {finding === here && here.rule_number && (
            <RuleCard game={game} edition={edition} number={here.rule_number} />
          )}
        </li>
      ))}
      {findings.length > MOST_FINDINGS && (
        <li>{say("more-findings", { count: findings.length - MOST_FINDINGS })}</li>
      )}
    </ul>
  );
}

export function Review({ sheet, number }: { sheet: Sheet; number: number }) {
  const text = useText(sheet);
  const task = useChecking(sheet);
  const games = sheet.text === "" ? [] : (checked.value[sheet.id]?.games ?? []);
  const game = games[number] ?? games[0];
  const steps = game?.steps ?? [];
  // A number of steps, or else the last step that stands before the caret.
  const [wanted, setWanted] = useState<number | { line: number; column: number }>();
  const reaching = (test: (step: Step) => boolean) => steps.findIndex(test) + 1 || steps.length;
  const firstFault = game?.findings.find((finding) => finding.severity === "error")?.ply;
  const at =
    typeof wanted === "object"
      ? steps.findLastIndex(
          ({ place }) => place && (place[0] - wanted.line || place[1] - wanted.column) <= 0,
        ) + 1
      : Math.min(wanted ?? reaching((step) => step.ply === firstFault), steps.length);
  const partners = games.map((each) => each.partner?.file);
  return (
    <div class="review">
      <div class="card title-row">
        <a
          class="button bare"
          href="#check"
          aria-label={say("all-sheets")}
          title={say("all-sheets")}
        >
          <Icon name="back" />
        </a>
        <div class="headline">
          <h1>{(game && playersOf(game)) ?? sheet.name}</h1>
          <p role="status">
            {game ? game.outcome : sheet.text === "" && say("start-typing")}{" "}
            <b>{game?.repairs[0]?.score.description}</b>
          </p>
        </div>
        {game && <Badge game={game} />}
        {text === undefined && <CameraButton />}
      </div>
      <section class="card written" aria-label={say("record-text")}>
        {text !== undefined && (
          <Editor
            text={text}
            findings={games.flatMap((each) => each.findings)}
            onChange={(text) => edit(sheet.id, { text })}
            onCaret={(line, column) => setWanted({ line, column })}
          />
        )}
        {game && (text === undefined || game.repairs.length > 0) && (
          <Steps game={game} at={at} onGo={setWanted} />
        )}
      </section>
      {game ? (
        <Replay game={game} at={at} onGo={setWanted} />
      ) : (
        <div class="replay stage">
          <Board position={chosenGame.value.opening.position} />
        </div>
      )}
      <section class="card judged" aria-label={say("column-verdict")}>
        <TaskStatus task={task} label={sheet.text === "" ? undefined : say("checking")} />
        {game && (
          <>
            <Repairs
              game={game}
              decisions={sheet.settled[game.number] ?? []}
              onDecide={(all) =>
                edit(sheet.id, { settled: { ...sheet.settled, [game.number]: all } })
              }
              onShow={({ ply, row }) =>
                setWanted(reaching((step) => (ply ? step.ply === ply : (step.row ?? 0) >= row)))
              }
            />
            {game.findings.length ? (
              <h2>{say("findings-heading")}</h2>
            ) : (
              <p class="note good">{say("no-findings")}</p>
            )}
            <Findings
              game={game}
              at={at}
              onShow={(ply) => setWanted(reaching((step) => !!ply && step.ply === ply))}
            />
            {!game.repairs.length && !game.doubts.length && !firstFault && (
              <TellingMoment sheet={sheet} game={game} />
            )}
          </>
        )}
        <BellRule />
        {game && (
          <Reports
            sheets={withContinuations(
              pile.value.sheets.filter(
                ({ id, name }) => id === sheet.id || partners.includes(name),
              ),
            )}
          />
        )}
      </section>
    </div>
  );
}
