// The "Who's winning?" graph, and the turning point as something to try again.

import { useEffect, useState } from "preact/hooks";
import { slow } from "../engine/engine";
import { useTask } from "../engine/tasks";
import { playFrom } from "../play/saved";
import type { CheckedGame } from "../python/checked_game";
import type { ShownGraph, TurningPoint, WhoWasWinning } from "../python/reviewing";
import { Button, Choice } from "../shared/controls";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import type { Pile } from "./pile";

interface Props {
  game: CheckedGame;
  /** How many of its steps are on the board. */
  at: number;
  onGo: (at: number) => void;
}

const percent = (share: number) => `${100 * share}%`;

/** A slider lies unseen over the plot, so that a tap, a drag and the arrow keys all work. */
function Graph({ graph, steps, at, onGo }: Props & { graph: ShownGraph; steps: number[] }) {
  const [left, top, width, height] = graph.plot.map(percent);
  const [place, last] = [steps.findLastIndex((step) => step <= at), steps.length - 1];
  return (
    <div class="graph">
      <img src={graph.picture} alt={graph.alt} />
      <div style={{ left, top, width, height }}>
        <input
          type="range"
          aria-label={say("graph-move")}
          min={0}
          max={last}
          value={place}
          onInput={(event) => onGo(steps[event.currentTarget.valueAsNumber] ?? 0)}
        />
        <span style={{ left: percent(place / last) }} />
      </div>
    </div>
  );
}

function Turning({ game, point, onGo }: Props & { point: TurningPoint }) {
  const { step, question, answer, start, side } = point;
  const name = game.players[side] ?? "";
  return (
    <>
      <button type="button" class="note" onClick={() => onGo(step)}>
        <b>{say("turning-point")}</b> {question}
      </button>
      <Button
        icon="play"
        label={say("try-from-here")}
        onClick={() => playFrom({ game: game.game, edition: game.edition, start, side, name })}
      />
      <details onToggle={(event) => event.currentTarget.open && onGo(step + 1)}>
        <summary>{say("what-happened")}</summary>
        <p>{answer}</p>
      </details>
    </>
  );
}

/** It waits until the game `isJudged`, and shows the last graph meanwhile. */
export function Winning(props: Props & { pile: Pile; isJudged: boolean }) {
  const { pile, game, isJudged } = props;
  const [found, setFound] = useState<WhoWasWinning | null>(null);
  const [view, setView] = useState("chances");
  const task = useTask();
  useEffect(() => {
    if (!isJudged) return;
    task.run(async (watching) => {
      const request = { pile: await pile.toSend(), sheet: game.sheet, number: game.number };
      setFound(await slow.call("reviewing.who_was_winning", request, watching));
    });
  }, [game, isJudged]);
  const graph = found?.graphs.find((each) => each.view === view);
  if (!found || !graph) return <TaskStatus task={task} />;
  return (
    <div class="winning">
      <Graph {...props} graph={graph} steps={found.steps} />
      <Choice
        label={say("graph-view")}
        value={view}
        options={found.graphs.map(({ view }) => ({ value: view, label: say(`graph-${view}`) }))}
        onChange={setView}
      />
      {found.turning_point && <Turning {...props} point={found.turning_point} />}
    </div>
  );
}
