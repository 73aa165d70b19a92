import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../shared/words";

export interface ListedMove {
  /** Null for a move that belongs to the row before it. */
  row: number | null;
  text: string;
  /** What it replaces. */
  struck?: string;
  flagged?: boolean;
}

interface Props {
  moves: ListedMove[];
  /** How many of them have been played. */
  at: number;
  onGo: (at: number) => void;
}

function inRows(moves: ListedMove[]) {
  const rows: { row: number | null; moves: (ListedMove & { at: number })[] }[] = [];
  for (const [index, move] of moves.entries()) {
    if (!rows.length || (move.row ?? rows.at(-1)?.row) !== rows.at(-1)?.row) {
      rows.push({ row: move.row, moves: [] });
    }
    rows.at(-1)?.moves.push({ ...move, at: index + 1 });
  }
  return rows;
}

export function MoveList({ moves, at, onGo }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    // It reports at once, and again when a neighbour takes some of the room.
    const sizes = new ResizeObserver(() => {
      const current = box.querySelector<HTMLElement>("[aria-current=true]");
      box.scrollTo(0, current ? current.offsetTop - box.clientHeight / 2 : 0);
    });
    sizes.observe(box);
    return () => sizes.disconnect();
  }, [at, moves.length]);
  if (!moves.length) return <p class="moves empty">{say("no-moves")}</p>;
  return (
    <ol class="moves" ref={list} aria-label={say("moves")}>
      {inRows(moves).map((row) => (
        <li key={row.moves[0]?.at}>
          <b>{row.row}</b>
          {row.moves.map((move) => (
            <button
              key={move.at}
              type="button"
              class={move.flagged ? "flagged" : undefined}
              aria-current={move.at === at}
              tabindex={move.at === Math.max(at, 1) ? 0 : -1}
              onClick={() => onGo(move.at)}
            >
              {move.struck && <del>{move.struck}</del>} {move.text}
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}
