import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board, NoBoard } from "../board/Board";
import { useBoardPicture } from "../board/pictures";
import { complaint, quick, type Result, slow } from "../engine/engine";
import { useCall } from "../engine/tasks";
import type { EditionName } from "../python/boards";
import type { ShownPuzzle as Puzzle } from "../python/puzzles";
import { Button } from "../shared/controls";
import { GameChoice } from "../shared/GameChoice";
import { Stored } from "../shared/storage";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { Refused } from "./Turn";

type Attempt = Result<"puzzles.attempt">;
type Standing = Attempt["result"] | "shown";

/** By game and edition: which set of puzzles, and which puzzle of it. */
const reached = new Stored<Record<string, { seed: number; number: number }>>("puzzles", {});

/** For a puzzle that is solved by playing moves. */
function useMoves(puzzle: Puzzle, onResult: (result: Standing) => void) {
  const [view, setView] = useState<Attempt["view"]>();
  const [problem, setProblem] = useState("");
  const queue = useRef(Promise.resolve(view));
  const answer = (...answers: number[]) => {
    queue.current = queue.current.then(async (last) => {
      const { moves = [], given = [] } = last ?? {};
      try {
        const attempt = await quick.call("puzzles.attempt", { puzzle, moves, given, answers });
        setView(attempt.view);
        onResult(attempt.result);
        return attempt.view;
      } catch (error) {
        setProblem(complaint(error));
        return last;
      }
    });
  };
  useEffect(() => {
    if (puzzle.solution.length) answer();
  }, []);
  return { view, answer, problem };
}

function Solving({ puzzle, children }: { puzzle: Puzzle; children: ComponentChildren }) {
  const [standing, setStanding] = useState<Standing>("open");
  const [marked, setMarked] = useState<number[]>([]);
  const { view, answer, problem } = useMoves(puzzle, setStanding);
  const cells = useBoardPicture(puzzle.asked)?.cells ?? [];
  const over = standing === "solved" || standing === "shown";
  const choices = Object.entries(puzzle.choices);
  const byMarking = !puzzle.solution.length && !choices.length;
  const judge = (answers: (string | undefined)[]) =>
    setStanding(`${answers.toSorted()}` === `${puzzle.key.toSorted()}` ? "solved" : "wrong");
  const mark = (cell: number) => {
    setMarked(marked.includes(cell) ? marked.filter((other) => other !== cell) : [...marked, cell]);
    setStanding("open");
  };
  const board = () => {
    if (over) return { position: standing === "solved" && view ? view.position : puzzle.answered };
    if (byMarking) return { position: puzzle.asked, marked, onTap: mark };
    if (!view) return { position: puzzle.asked };
    const { position, ask } = view;
    return { position, open: ask?.cells, lifted: ask?.lifted, onTap: answer };
  };
  return (
    <>
      <div class="stage">
        <Board {...board()} />
      </div>
      <section class="card side puzzle" aria-label={say("mode-puzzles")}>
        <p class="stars" role="img" aria-label={say("difficulty", { stars: puzzle.difficulty })}>
          {"★".repeat(puzzle.difficulty)}
        </p>
        <h2>{puzzle.question}</h2>
        {!over && (
          <div class="buttons even">
            {choices.map(([letter, move]) => (
              <Button
                key={move}
                label={say("choice", { letter, move })}
                onClick={() => judge([move])}
              />
            ))}
            {byMarking && (
              <Button
                look="main"
                label={say("check-marks")}
                onClick={() => judge(marked.map((cell) => cells[cell]?.name))}
              />
            )}
          </div>
        )}
        <div role="status">
          {standing !== "open" && (
            <p class={standing === "wrong" ? "note warning" : "note good"}>
              <b>{say(`puzzle-${standing}`)}</b> {standing === "right" && view?.last_move}
              {over && puzzle.explanation}
            </p>
          )}
          {problem && <p class="note error">{problem}</p>}
        </div>
        {view && !over && <Refused view={view} />}
        <div class="buttons even">
          {!over && <Button label={say("show-answer")} onClick={() => setStanding("shown")} />}
          {children}
        </div>
      </section>
    </>
  );
}

function PuzzleSet(props: EditionName & { seed: number; number: number; place: string }) {
  const { game, edition, seed, number, place } = props;
  const [puzzles, task] = useCall(slow, "puzzles.puzzles", { game, edition, seed });
  const puzzle = puzzles?.[number];
  const next = () =>
    reached.change({
      [place]: puzzles?.[number + 1] ? { seed, number: number + 1 } : { seed: seed + 1, number: 0 },
    });
  const nextButton = <Button icon="forward" label={say("next-puzzle")} onClick={next} />;
  return puzzle ? (
    <Solving key={number} puzzle={puzzle}>
      {nextButton}
    </Solving>
  ) : (
    <>
      <div class="stage">
        <NoBoard />
      </div>
      <div class="card side">
        <TaskStatus task={task} label={say("finding-puzzles")} />
        {task.state.value !== "busy" && nextButton}
      </div>
    </>
  );
}

export function Puzzles(edition: EditionName) {
  const place = `${edition.game}/${edition.edition}`;
  const { seed, number } = reached.value[place] ?? { seed: 0, number: 0 };
  return (
    <div class="table">
      <PuzzleSet key={`${place}/${seed}`} {...edition} {...{ seed, number, place }} />
      <div class="card setup fields">
        <GameChoice />
      </div>
    </div>
  );
}
