import { useEffect, useState } from "preact/hooks";
import { Board, NoBoard } from "../board/Board";
import { MoveList } from "../board/MoveList";
import { Scores } from "../board/Scores";
import { quick } from "../engine/engine";
import { useTask } from "../engine/tasks";
import { setFigurePosition, settings } from "../print/settings";
import type { EditionName } from "../python/boards";
import { SIDES } from "../shared/catalogue";
import { Button, Select, Text, Tick } from "../shared/controls";
import { Confirm } from "../shared/Dialog";
import { chosenGame, GameChoice } from "../shared/GameChoice";
import { useKeys } from "../shared/keys";
import { go } from "../shared/route";
import { save } from "../shared/saving";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { computerSide, type Match, matchOf, players } from "./match";
import { Refused, Turn } from "./Turn";

const OPPONENTS = ["friend", "gentle", "strong"];
/** The computer could answer at once, but then nobody would see what happened. */
const COMPUTER_PAUSE_MS = 700;

function names(): Record<string, string> {
  const side = computerSide();
  return { ...players.value.names, ...(side && { [side]: say("computer") }) };
}

function Setup({ match }: { match: Match }) {
  const { opponent, computer, realDice, names } = players.value;
  const sides = SIDES.map((value) => ({ value, label: say(value) }));
  return (
    <section class="card setup fields" aria-label={say("game-setup")}>
      <GameChoice />
      <Select
        label={say("opponent")}
        value={opponent}
        options={OPPONENTS.map((value) => ({ value, label: say(`opponent-${value}`) }))}
        onChange={(opponent) => players.change({ opponent })}
      />
      {computerSide() && (
        <Select
          label={say("computer-plays")}
          value={computer}
          options={sides}
          onChange={(computer) => players.change({ computer })}
        />
      )}
      <Select
        label={say("first-to-move")}
        value={match.saved.value.start}
        options={sides}
        disabled={match.saved.value.moves.length > 0}
        onChange={(side) => match.restart(side)}
      />
      {SIDES.filter((side) => side !== computerSide()).map((side) => (
        <Text
          key={side}
          label={say(`name-${side}`)}
          value={names[side] ?? ""}
          onChange={(name) => players.change({ names: { ...names, [side]: name } })}
        />
      ))}
      {!!chosenGame.value.opening.ask?.faces.length && (
        <Tick
          label={say("real-dice")}
          value={realDice}
          onChange={(realDice) => players.change({ realDice })}
        />
      )}
    </section>
  );
}

function Actions({ match }: { match: Match }) {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const { at, moves, given } = match.saved.value;
  const saveRecord = () =>
    task.run(async () => {
      const { name, text } = await quick.call("playing.record", { ...match.table, names: names() });
      save(name, text);
    });
  const makeFigure = () => {
    setFigurePosition(match.view.value?.position.text ?? "");
    settings.change({ document: "figure" });
    go("print");
  };
  return (
    <>
      <div class="buttons even">
        <Button
          icon="undo"
          label={say("undo")}
          disabled={!at && !given.length}
          onClick={() => match.step(-1)}
        />
        <Button
          icon="redo"
          label={say("redo")}
          disabled={at === moves.length}
          onClick={() => match.step(1)}
        />
      </div>
      <div class="buttons links">
        <Button
          look="link"
          label={say("new-game")}
          onClick={() => (moves.length ? setAsking(true) : match.restart())}
        />
        <Button look="link" label={say("save-record")} onClick={saveRecord} />
        <Button look="link" label={say("make-figure")} onClick={makeFigure} />
      </div>
      <TaskStatus task={task} />
      {asking && (
        <Confirm
          title={say("new-game")}
          text={say("new-game-what", { moves: moves.length })}
          action={say("new-game-now")}
          onConfirm={() => match.restart()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function Game(edition: EditionName) {
  const match = matchOf(edition);
  const [view, waiting] = [match.view.value, match.awaitsComputer];
  const { moves, at } = match.saved.value;
  useEffect(() => match.refresh(), [match]);
  useEffect(() => {
    const timer = waiting ? setTimeout(() => match.letComputerAnswer(), COMPUTER_PAUSE_MS) : 0;
    return () => clearTimeout(timer);
  }, [match, view, waiting]);
  useKeys({ ArrowLeft: () => match.step(-1), ArrowRight: () => match.step(1) });
  const answer = (given: number) => match.answer(given);
  const inARow = view?.moves_in_a_row ?? 1;
  return (
    <div class="table">
      <div class="stage">
        {view ? (
          <Board
            position={view.position}
            open={waiting ? [] : view.ask?.cells}
            lifted={view.ask?.lifted}
            onTap={answer}
          />
        ) : (
          <NoBoard />
        )}
      </div>
      <section class="card side" aria-label={say("mode-game")}>
        {view && (
          <>
            <Turn
              view={view}
              onAnswer={waiting ? undefined : answer}
              realDice={players.value.realDice}
            />
            <Refused view={view} />
            <Scores scores={view.scores} names={names()} active={view.ask?.side} />
          </>
        )}
        {match.problem.value && (
          <p class="note error" role="alert">
            {match.problem.value}
          </p>
        )}
        <MoveList
          moves={moves.map((text, index) => ({ row: Math.floor(index / inARow) + 1, text }))}
          at={at}
          onGo={(at) => match.goTo(at)}
        />
        <Actions match={match} />
      </section>
      <Setup match={match} />
    </div>
  );
}
