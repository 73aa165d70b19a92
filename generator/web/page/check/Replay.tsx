// Stepping through a checked game.

import { Board, NoBoard } from "../board/Board";
import { MoveList } from "../board/MoveList";
import { Scores } from "../board/Scores";
import { quick } from "../engine/engine";
import { useCall } from "../engine/tasks";
import type { CheckedGame } from "../python/checked_game";
import { Button } from "../shared/controls";
import { useKeys } from "../shared/keys";
import { say } from "../shared/words";

interface Props {
  game: CheckedGame;
  at: number;
  onGo: (at: number) => void;
}

export function Replay({ game: checked, at, onGo }: Props) {
  const { game, edition, start, steps, players } = checked;
  const moves = steps.slice(0, at).flatMap((step) => step.move || []);
  const [moment] = useCall(quick, "reviewing.board_at", { game, edition, start, moves });
  const step = steps[at - 1];
  const ways = [
    ["first", "Home", 0],
    ["back", "ArrowLeft", Math.max(0, at - 1)],
    ["forward", "ArrowRight", Math.min(steps.length, at + 1)],
    ["last", "End", steps.length],
  ] as const;
  useKeys(Object.fromEntries(ways.map(([, key, to]) => [key, () => onGo(to)])));
  return (
    <div class="replay">
      <div class="stage">{moment ? <Board position={moment.position} /> : <NoBoard />}</div>
      <div class="stepper">
        {ways.map(([icon, , to]) => (
          <Button
            key={icon}
            look="bare"
            icon={icon}
            label={say(`step-${icon}`)}
            disabled={to === at}
            onClick={() => onGo(to)}
          />
        ))}
        <p role="status">
          {step ? say("step", { number: at, move: step.move || step.written }) : say("start")}
        </p>
      </div>
      {moment && <Scores scores={moment.scores} names={players} />}
    </div>
  );
}

export function Steps({ game: { steps, findings }, at, onGo }: Props) {
  const faulty = new Set(findings.map((finding) => finding.ply));
  const moves = steps.map(({ row, ply, written, move, changed }) => ({
    row,
    text: changed ? move : written,
    struck: changed ? written : undefined,
    flagged: changed || faulty.has(ply),
  }));
  return <MoveList moves={moves} at={at} onGo={onGo} />;
}
