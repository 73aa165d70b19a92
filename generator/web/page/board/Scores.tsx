import type { ShownScore } from "../python/boards";
import { say } from "../shared/words";

interface Props {
  scores: ShownScore[];
  /** By side. A side without one goes by its colour. */
  names: Record<string, string | null>;
  active?: string;
}

export function Scores({ scores, names, active }: Props) {
  return (
    <ul class="scores">
      {scores.map(({ side, emblem, steps }) => (
        <li key={side} aria-current={side === active}>
          <img src={emblem} alt={names[side] ? say(side) : ""} />
          <b>{names[side] || say(side)}</b>
          <span>{say("steps-to-go", { steps })}</span>
        </li>
      ))}
    </ul>
  );
}
