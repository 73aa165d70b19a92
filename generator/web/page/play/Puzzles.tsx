import { useState } from "preact/hooks";
import { NoBoard } from "../board/Board";
import { slow } from "../engine/engine";
import { useCall } from "../engine/tasks";
import type { EditionName } from "../python/boards";
import { catalogue } from "../shared/catalogue";
import { Button, Select } from "../shared/controls";
import { GameChoice } from "../shared/GameChoice";
import { Heroes } from "../shared/Heroes";
import { Stored } from "../shared/storage";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { Solving } from "./Solving";

/** By game, edition and any level. Release 1.1 also counted whole sets of four, as `seed`. */
const reached = new Stored<Record<string, { number: number; seed?: number }>>("puzzles", {});
const OLD_SET = 4;
/** Level 0 has all levels mixed. */
const wanted = new Stored("puzzle-level", { level: 0 });

interface Props extends EditionName {
  level: number | null;
  number: number;
  onGo: (number: number) => void;
}

function Numbered({ onGo, ...request }: Props) {
  const [puzzle, task] = useCall(slow, "puzzles.puzzle", request);
  const [tries, setTries] = useState(0);
  const { number } = request;
  const steps = (
    <div class="buttons even">
      <Button
        icon="back"
        label={say("previous-puzzle")}
        disabled={number === 0}
        onClick={() => onGo(number - 1)}
      />
      <Button icon="forward" label={say("next-puzzle")} onClick={() => onGo(number + 1)} />
    </div>
  );
  return puzzle ? (
    <Solving
      key={tries}
      puzzle={puzzle}
      heading={say("puzzle-number", { number: number + 1 })}
      onRestart={() => setTries(tries + 1)}
    >
      {steps}
    </Solving>
  ) : (
    <>
      <div class="stage">
        <NoBoard />
      </div>
      <div class="card side">
        <TaskStatus task={task} label={say("finding-puzzles")} />
        {steps}
      </div>
    </>
  );
}

export function Puzzles(edition: EditionName) {
  const { level } = wanted.value;
  const series = [edition.game, edition.edition, level].filter(Boolean).join("/");
  const { number: inSet = 0, seed = 0 } = reached.value[series] ?? {};
  const number = seed * OLD_SET + inSet;
  const goTo = (number: number) => reached.change({ [series]: { number } });
  const levels = [0, ...catalogue.puzzle_levels];
  return (
    <div class="table">
      <Numbered
        key={`${series} ${number}`}
        {...edition}
        level={level || null}
        number={number}
        onGo={goTo}
      />
      <div class="card setup fields">
        <Heroes />
        <GameChoice />
        <Select
          label={say("puzzle-level")}
          value={`${level}`}
          options={levels.map((n) => ({ value: `${n}`, label: say(`puzzle-level-${n}`) }))}
          onChange={(level) => wanted.change({ level: Number(level) })}
        />
        {number > 0 && (
          <p class="wide">
            <Button look="link" label={say("first-puzzle")} onClick={() => goTo(0)} />
          </p>
        )}
      </div>
    </div>
  );
}
