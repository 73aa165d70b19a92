// One game: its text, its board, what is wrong with it and what was probably meant.

import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import type { CheckedGame, ShownStep } from "../python/checked_game";
import type { Typing } from "../python/jobs.settling";
import type { Decision } from "../python/records.repair.decisions";
import { Button } from "../shared/controls";
import { chosenGame } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { go } from "../shared/route";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { Editor } from "./Editor";
import { Findings } from "./Findings";
import { CameraButton } from "./Intake";
import { Paper } from "./Paper";
import type { PileProps } from "./PileView";
import { playersOf } from "./Players";
import type { Pile, Sheet } from "./pile";
import { Questions } from "./Questions";
import { Replay, Steps } from "./Replay";
import { Badge, Reports } from "./Reports";
import { useGames, usePictures, useText } from "./reviewing";
import { FieldsDialog, MoveDialog } from "./Typing";
import { Winning } from "./Winning";

/** A number of steps, or else the last step that stands before the caret. */
type Wanted = number | { line: number; column: number };

function stepsUntil(steps: ShownStep[], test: (step: ShownStep) => boolean): number {
  return steps.findIndex(test) + 1 || steps.length;
}

/** Until a step is wanted, it is the first fault's. */
function stepsShown({ steps, findings }: CheckedGame, wanted?: Wanted): number {
  if (typeof wanted === "number") return Math.min(wanted, steps.length);
  if (wanted) {
    const isBefore = ({ place }: ShownStep) =>
      place && (place[0] - wanted.line || place[1] - wanted.column) <= 0;
    return steps.findLastIndex(isBefore) + 1;
  }
  const fault = findings.find((finding) => finding.severity === "error");
  return stepsUntil(steps, (step) => !!step.ply && step.ply === fault?.ply);
}

/** The next game with a question, going round the pile. */
function nextInQuestion(pile: Pile, shown: CheckedGame): CheckedGame | undefined {
  const games = pile.listing.games.flatMap(({ stamp }) => pile.listing.judged[stamp] ?? []);
  const at = games.findIndex(
    ({ sheet, number }) => sheet === shown.sheet && number === shown.number,
  );
  return [...games.slice(at + 1), ...games.slice(0, at)].find((game) => game.questions.length);
}

function Remove({ pile, base, sheet, number }: PileProps & { sheet: Sheet; number: number }) {
  const listed = pile.listing.games.find((g) => g.sheets[0] === sheet.id && g.number === number);
  const remove = () => {
    if (listed) pile.removeGame(listed);
    go(base);
  };
  return <Button icon="cross" label={say("remove-now")} onClick={remove} />;
}

function Headline(props: PileProps & { sheet: Sheet; game?: CheckedGame; camera: boolean }) {
  const { pile, base, sheet, game } = props;
  const next = game && nextInQuestion(pile, game);
  const back = say("all-sheets");
  return (
    <div class="card title-row">
      <a class="button bare" href={`#${base}`} aria-label={back} title={back}>
        <Icon name="back" />
      </a>
      <div class="headline">
        <h1>{(game && playersOf(game)) ?? sheet.name}</h1>
        <p role="status">
          {game ? game.outcome : sheet.text === "" && say("start-typing")} <b>{game?.score}</b>
        </p>
      </div>
      {game && <Badge game={game} />}
      {props.camera && <CameraButton {...props} />}
      {next && (
        <Button
          icon="forward"
          label={say("next-in-question")}
          onClick={() => go(base, next.sheet, next.number)}
        />
      )}
    </div>
  );
}

export function Review(props: PileProps & { sheet: Sheet; number: number }) {
  const { pile, sheet, number } = props;
  const [text, games] = [useText(sheet), useGames(pile, sheet)];
  const game = games.find((each) => each.number === number) ?? games[0];
  const pictures = usePictures(pile, game);
  const [wanted, setWanted] = useState<Wanted>();
  const [typing, setTyping] = useState<Typing | "fields">();
  const steps = game?.steps ?? [];
  const at = game ? stepsShown(game, wanted) : 0;
  const ply = steps[at - 1]?.ply;
  const show = (ply: number | null, row = Infinity) =>
    setWanted(stepsUntil(steps, (step) => (ply ? step.ply === ply : (step.row ?? 0) >= row)));
  const onDecide = (decision: Decision) => pile.decide(sheet.id, decision);
  const onClose = () => setTyping(undefined);
  const isEditable = typeof text === "string";
  const isGame = game?.counted.verdict !== "no-game";
  const isJudged = !!pile.gamesOf(sheet.id) || sheet.text === "";
  return (
    <div class={isGame || isEditable ? "review" : "review no-game"}>
      <Headline {...props} game={game} camera={text === null} />
      <section class="card written" aria-label={say("record-text")}>
        {isEditable && (
          <Editor
            text={text}
            games={games}
            onChange={(text) => pile.edit(sheet.id, () => ({ text }))}
            onCaret={(line, column) => setWanted({ line, column })}
          />
        )}
        {isEditable && game?.score && <Steps game={game} at={at} onGo={setWanted} />}
        {!isEditable && game && (
          <Paper
            {...{ game, pictures, ply }}
            onOpen={(move) => {
              show(move.ply, move.row);
              setTyping(move.typing);
            }}
          />
        )}
      </section>
      {game && isGame ? (
        <Replay game={game} at={at} onGo={setWanted} />
      ) : (
        <div class="replay stage">
          <Board position={chosenGame.value.opening.position} />
        </div>
      )}
      <section class="card judged" aria-label={say("column-verdict")} aria-busy={!isJudged}>
        <TaskStatus task={pile.task} label={isJudged ? undefined : say("checking")} retry />
        {game && (
          <>
            {isGame && <p class="as-read">{game.read.join(" ")}</p>}
            {isGame && text === null && (
              <Button
                icon="pencil"
                label={say("names-and-result")}
                onClick={() => setTyping("fields")}
              />
            )}
            <Questions
              {...{ game, pictures, onDecide }}
              onTakeBack={(decision) => pile.takeBack(sheet.id, decision)}
              onShow={(question) => show(question.ply, question.row)}
              onType={setTyping}
            />
            <Findings
              {...{ game, pictures, ply }}
              onShow={show}
              onType={isEditable ? undefined : setTyping}
            />
          </>
        )}
      </section>
      <section class="card afterwards">
        {game && isGame && (
          <>
            <Winning {...{ pile, game, at, isJudged }} onGo={setWanted} />
            <Reports pile={pile} game={game} />
          </>
        )}
        {game && !isGame && !isEditable && <Remove {...props} />}
        {props.rules && (
          <details class="rules-used">
            <summary>{say("rules-used")}</summary>
            {props.rules}
          </details>
        )}
      </section>
      {game && typing === "fields" && (
        <FieldsDialog {...{ game, onDecide, onClose }} names={props.names} />
      )}
      {game && typeof typing === "object" && (
        <MoveDialog {...{ game, typing, pictures, onDecide, onClose }} />
      )}
    </div>
  );
}
