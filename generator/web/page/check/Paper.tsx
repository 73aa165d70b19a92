// The sheet as it was read, with each move beside its picture. Any of them can be typed.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CheckedGame } from "../python/checked_game";
import type { WrittenMove } from "../python/jobs.settling";
import { say } from "../shared/words";

export type Pictures = Record<string, string>;

export function Boxes({ pictures, space }: { pictures: Pictures; space?: string | null }) {
  const picture = space && pictures[space];
  return picture ? <img class="boxes" src={picture} alt={say("as-on-paper")} /> : null;
}

function inRows(moves: WrittenMove[]): [number, WrittenMove[]][] {
  const rows = new Map<number, WrittenMove[]>();
  for (const move of moves) rows.set(move.row, [...(rows.get(move.row) ?? []), move]);
  return [...rows];
}

interface Props {
  game: CheckedGame;
  pictures: Pictures;
  /** Of the move on the board. */
  ply?: number | null;
  onOpen: (move: WrittenMove) => void;
}

export function Paper({ game, pictures, ply, onOpen }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (list.current && current) {
      list.current.scrollTo(0, current.offsetTop - list.current.clientHeight / 2);
    }
  }, [ply, pictures]);
  const flagged = new Set([...game.findings, ...game.questions].map((each) => each.ply));
  const look = (move: WrittenMove) => {
    if (move.ply && flagged.has(move.ply)) return "flagged";
    return move.confirmed ? "confirmed" : undefined;
  };
  return (
    <>
      <small>{say("tap-to-type")}</small>
      <ol class="paper" ref={list} aria-label={say("moves")}>
        {inRows(game.moves).map(([row, moves]) => (
          <li key={row}>
            <b>{row}</b>
            {moves.map((move) => (
              <button
                key={move.typing.space}
                type="button"
                class={look(move)}
                data-space={move.typing.space}
                aria-current={!!ply && move.ply === ply}
                onClick={() => onOpen(move)}
              >
                {pictures[move.typing.space ?? ""] && (
                  <img src={pictures[move.typing.space ?? ""]} alt="" />
                )}
                <span>
                  {move.text || <i>{say("blank-space")}</i>}
                  {move.meant !== null && <ins>{move.meant || say("no-move")}</ins>}
                </span>
              </button>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}
