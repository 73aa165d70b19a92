import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board, NoBoard } from "../board/Board";
import { MoveList } from "../board/MoveList";
import { Scores } from "../board/Scores";
import { slow } from "../engine/engine";
import { type Task, useTask } from "../engine/tasks";
import type { EditionName } from "../python/boards";
import type { ShownGame } from "../python/playing";
import { Button } from "../shared/controls";
import { gameNamed } from "../shared/GameChoice";
import { useKeys } from "../shared/keys";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { Actions } from "./Actions";
import { Match } from "./match";
import { Setup } from "./Setup";
import { players, practice, savedMatch } from "./saved";
import { Answers, News, Refused, Thrown } from "./Turn";

const isInView = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  isInView.value = !document.hidden;
});

/** A tab in the background leaves the computer's move to the one in view. */
function useComputer(match: Match): Task {
  const task = useTask();
  const isPlaying = match.computerSide !== undefined;
  // Its worker starts while the child is still thinking.
  useEffect(() => {
    if (isPlaying) slow.call("playing.warm_up", { game: match.edition.game }).catch(() => {});
  }, [isPlaying]);
  const isDue = match.phase === "computer" && isInView.value;
  useLayoutEffect(() => {
    if (!isDue) return;
    task.run(({ signal }) => match.letComputerAnswer(signal as AbortSignal));
    return () => task.cancel();
  }, [isDue, match.key.value, match.saved.value.level]);
  return task;
}

/** After a roll the focus goes to the piece that must move, and after its move to the die. */
function useFollowingFocus(match: Match) {
  const table = useRef<HTMLDivElement>(null);
  const ask = match.phase === "person" ? match.view.value?.ask : undefined;
  const { at, given } = match.saved.value;
  const step = ask && `${at} ${given}`;
  const lastStep = useRef(step);
  useLayoutEffect(() => {
    if (!ask) return;
    const hasMovedOn = lastStep.current !== undefined && lastStep.current !== step;
    lastStep.current = step;
    const focused = document.activeElement;
    const isOnBoard = !!focused?.closest(".board");
    const isFree = focused === document.body || isOnBoard || focused?.closest(".turn");
    const isWellPlaced = isOnBoard && ask.wants === "cell" && !ask.thrown.length;
    if (!hasMovedOn || !isFree || isWellPlaced) return;
    const next =
      ask.wants === "cell" ? `[data-cell="${ask.lifted ?? ask.cells[0]}"]` : ".turn button";
    table.current?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }, [step]);
  return table;
}

function Turn({ match, view }: { match: Match; view: ShownGame }) {
  const { ask } = view;
  const isComputers = ask?.side === match.computerSide;
  const isPaused = match.phase === "paused";
  return (
    <div class={ask ? "turn" : "turn over"}>
      {view.winner && <img src={gameNamed(match.edition.game).heroes[view.winner]} alt="" />}
      <p role="status">
        {ask && isComputers && !isPaused && !ask.thrown.length
          ? say("computer-thinks")
          : view.prompt}
      </p>
      {ask && <Thrown ask={ask} names={match.kept.names} />}
      {ask && !isComputers && (
        <Answers
          ask={ask}
          onAnswer={(answer) => match.answer(answer)}
          realDice={players.value.realDice}
        />
      )}
      {isPaused && (
        <Button look="main" label={say("play-on")} onClick={() => match.playOnFromHere()} />
      )}
    </div>
  );
}

export function Game({
  game,
  edition,
  isPractice = false,
}: EditionName & { isPractice?: boolean }) {
  const match = useMemo(
    () => new Match({ game, edition }, isPractice ? practice : savedMatch({ game, edition })),
    [],
  );
  const [view, hint] = [match.view.value, match.hint.value];
  const { moves, at, given } = match.saved.value;
  useEffect(() => match.refresh(), [match.key.value]);
  const computer = useComputer(match);
  const hinting = useTask();
  // A hint that is still being sought is for a turn that has gone.
  useLayoutEffect(() => () => hinting.forget(), [match.key.value]);
  const table = useFollowingFocus(match);
  // The arrows are for finding a cell during a turn, and must not take back its roll.
  const isBetweenTurns = () => !given.length && !document.activeElement?.closest(".turn");
  useKeys({
    ArrowLeft: () => isBetweenTurns() && match.step(-1),
    ArrowRight: () => isBetweenTurns() && match.step(1),
  });
  const inARow = view?.moves_in_a_row ?? 1;
  return (
    <div class="table" ref={table} data-phase={match.phase}>
      <div class="stage">
        {view ? (
          <Board
            position={view.position}
            open={view.ask?.side === match.computerSide ? [] : view.ask?.cells}
            lifted={view.ask?.lifted}
            hinted={hint?.cells}
            onTap={(cell) => match.answer(["cell", cell])}
          />
        ) : (
          <NoBoard />
        )}
      </div>
      <section class="card side" aria-label={say("mode-game")}>
        <div class="happening">
          {view && <Turn match={match} view={view} />}
          {view && <Refused view={view} />}
          {hint && (
            <p class="note good" role="status">
              {hint.text}
            </p>
          )}
          <TaskStatus task={hinting} label={say("finding-hint")} />
          {view && <News view={view} />}
          {match.problem.value && (
            <p class="note error" role="alert">
              {match.problem.value}
            </p>
          )}
          <TaskStatus task={computer} retry />
        </div>
        {view && <Scores scores={view.scores} names={match.kept.names} active={view.ask?.side} />}
        <MoveList
          moves={moves.map((text, index) => ({ row: Math.floor(index / inARow) + 1, text }))}
          at={at}
          onGo={(at) => match.goTo(at)}
        />
        <Actions match={match} isPractice={isPractice} hinting={hinting} />
      </section>
      <Setup match={match} isPractice={isPractice} />
    </div>
  );
}
