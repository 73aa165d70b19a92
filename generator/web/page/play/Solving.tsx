// One puzzle, from its question to its answer.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useBoardPicture } from "../board/pictures";
import { complaint, quick } from "../engine/engine";
import type { ShownGame } from "../python/playing";
import type { Attempt, ShownPuzzle } from "../python/puzzles";
import { Button } from "../shared/controls";
import { say } from "../shared/words";
import type { Answer } from "./match";
import { Answers, Refused } from "./Turn";

type Standing = Attempt["mark"] | "shown";

/** Each answer starts from where the one before ended, and none counts after the last. */
function useAnswers({ key, asked }: ShownPuzzle) {
  const [standing, setStanding] = useState<Standing>("open");
  const [view, setView] = useState<ShownGame>();
  const [problem, setProblem] = useState("");
  const queue = useRef(Promise.resolve<Attempt | undefined>(undefined));
  const note = (mark: Standing) => setStanding((now) => (now === "shown" ? now : mark));
  const fail = (error: unknown) => setProblem(complaint(error));
  const answer = (answer: Answer | null) => {
    queue.current = queue.current.then(async (last) => {
      if (last?.mark === "solved") return last;
      const { moves = [], given = [] } = last?.view ?? {};
      const { game, edition, text: start } = asked;
      const kept = { game, edition, start, moves, given, names: {} };
      const attempt = await quick.call("puzzles.attempt", { key, kept, answer }).catch(fail);
      if (!attempt) return last;
      setView(attempt.view);
      note(attempt.mark);
      return attempt;
    });
  };
  const name = (names: string[]) => quick.call("puzzles.mark", { key, names }).then(note, fail);
  useEffect(() => {
    if (key.solution.length) answer(null);
  }, []);
  return { standing, setStanding, view, problem, answer, name };
}

interface Props {
  puzzle: ShownPuzzle;
  heading: string;
  onRestart: () => void;
  children: ComponentChildren;
}

export function Solving({ puzzle, heading, onRestart, children }: Props) {
  const { standing, setStanding, view, problem, answer, name } = useAnswers(puzzle);
  const [marked, setMarked] = useState<number[]>([]);
  const [isHinted, setHinted] = useState(false);
  const cells = useBoardPicture(puzzle.asked)?.cells ?? [];
  const isOver = standing === "solved" || standing === "shown";
  const isByMarking = !puzzle.key.solution.length && !puzzle.choices.length;
  const mark = (cell: number) => {
    setMarked((now) => (now.includes(cell) ? now.filter((c) => c !== cell) : [...now, cell]));
    setStanding("open");
  };
  const board = () => {
    if (isOver)
      return { position: standing === "solved" && view ? view.position : puzzle.answered };
    if (isByMarking) return { position: puzzle.asked, marked, onTap: mark };
    if (!view) return { position: puzzle.asked };
    const onTap = (cell: number) => answer(["cell", cell]);
    return { position: view.position, open: view.ask?.cells, lifted: view.ask?.lifted, onTap };
  };
  return (
    <>
      <div class="stage">
        <Board {...board()} />
      </div>
      <section class="card side puzzle" aria-label={say("mode-puzzles")}>
        <p class="puzzle-heading">
          {heading}
          <span role="img" aria-label={say("difficulty", { stars: puzzle.difficulty })}>
            {"★".repeat(puzzle.difficulty)}
          </span>
        </p>
        <h2>{puzzle.question}</h2>
        {!isOver && (
          <div class="buttons even">
            {puzzle.choices.map(({ letter, name: move }) => (
              <Button
                key={move}
                label={letter ? say("choice", { letter, move }) : move}
                onClick={() => name([move])}
              />
            ))}
            {isByMarking && (
              <Button
                look="main"
                label={say("check-marks")}
                onClick={() => name(marked.map((cell) => cells[cell]?.name ?? ""))}
              />
            )}
            {view?.ask && <Answers ask={view.ask} onAnswer={answer} />}
          </div>
        )}
        <div class="replies" role="status">
          {isHinted && !isOver && <p class="note">{puzzle.hint}</p>}
          {standing !== "open" && (
            <p class={standing === "wrong" ? "note warning" : "note good"}>
              <b>{say(`puzzle-${standing}`)}</b> {standing === "right" && view?.news[0]?.text}
              {isOver && puzzle.explanation}
            </p>
          )}
          {problem && <p class="note error">{problem}</p>}
        </div>
        {view && !isOver && <Refused view={view} />}
        <div class="buttons links">
          {!isOver && <Button look="link" label={say("hint")} onClick={() => setHinted(true)} />}
          {!isOver && (
            <Button look="link" label={say("show-answer")} onClick={() => setStanding("shown")} />
          )}
          <Button look="link" label={say("start-again")} onClick={onRestart} />
        </div>
        {children}
      </section>
    </>
  );
}
