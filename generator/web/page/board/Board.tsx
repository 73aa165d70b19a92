// A board with a position on it. It knows no rules: it shows what it is given, and reports taps.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { showSprites, viewBoxOf } from "../../../documents/viewer/board.js";
import type { BoardPicture, ShownCell, ShownPiece, ShownPosition } from "../python/boards";
import type { Sprite } from "../python/documents.viewer.screen";
import { Heroes } from "../shared/Heroes";
import { listed, say } from "../shared/words";
import { useBoardPicture } from "./pictures";
import { cellOf, cellTowards, type Held, type Point, useDrag } from "./pointing";

interface Props {
  position: ShownPosition;
  /** Without it, the board is only a picture. */
  onTap?: (cell: number) => void;
  /** Without it, a drag is a tap where it starts and another where it ends. */
  onDrag?: (from: number, to: number) => void;
  /** The cells to hint at. */
  open?: number[];
  marked?: number[];
  /** Ringed in gold, as advice. */
  hinted?: number[];
  lifted?: number | null;
}

const ARRIVAL = { duration: 180, easing: "ease-out" };
const mayAnimate = matchMedia("(prefers-reduced-motion: no-preference)");
/** In cell widths. */
const [DOT_RADIUS, RING_RADIUS] = [0.14, 0.4];

function Ground({ sprite }: { sprite: Sprite }) {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (group.current) showSprites(group.current, [sprite]);
  }, [sprite]);
  return <g ref={group} />;
}

function Pieces(props: { position: ShownPosition; cells: ShownCell[]; held?: Held }) {
  const { position, cells, held } = props;
  const { under, pieces, over } = position;
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (!group.current) return;
    const images = showSprites(group.current, [...under, ...pieces, ...over]).slice(under.length);
    const shift = ([x, y]: Point, cell: number) => {
      const [left, top] = cells[cell]?.spot ?? [x, y];
      return `translate(${x - left}px, ${y - top}px)`;
    };
    for (const [number, { cell, origin }] of pieces.entries()) {
      const image = images[number] as SVGImageElement;
      const from = cells[origin]?.spot;
      const isNew = !image.classList.contains("piece");
      if (isNew && from && origin !== cell && mayAnimate.matches) {
        image.animate({ transform: [shift(from, cell), "none"] }, ARRIVAL);
      }
      image.classList.add("piece");
      image.style.transform = held?.cell === cell ? shift(held.at, cell) : "";
    }
  }, [position, held]);
  return <g ref={group} />;
}

function cellLabel(cell: ShownCell, pieces: ShownPiece[], open: boolean): string {
  const names = listed(pieces.map((piece) => piece.name));
  const label = pieces.length ? say("cell-with", { cell: cell.name, pieces: names }) : cell.name;
  return open ? say("cell-open", { cell: label }) : label;
}

/** The cells as buttons. One takes the Tab key, and the arrow keys lead to the others. */
function Buttons(props: Props & { cells: ShownCell[]; onTap: (cell: number) => void }) {
  const { cells, position, open = [], marked, lifted, onTap } = props;
  const [visited, visit] = useState<number>();
  const group = useRef<SVGGElement>(null);
  const onKeyDown = (event: KeyboardEvent) => {
    const here = cellOf(event) ?? 0;
    const next = cellTowards(cells, here, event.key);
    if (event.key === "Enter" || event.key === " ") onTap(here);
    else if (next === undefined) return;
    else group.current?.querySelectorAll("polygon")[next]?.focus();
    event.preventDefault();
  };
  return (
    <g ref={group}>
      {cells.map((cell, number) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
        <polygon
          key={cell.name}
          class="cell"
          points={cell.outline}
          data-cell={number}
          data-name={cell.name}
          role="button"
          tabindex={number === (visited ?? open[0] ?? 0) ? 0 : -1}
          aria-pressed={marked ? marked.includes(number) : number === lifted || undefined}
          aria-label={cellLabel(
            cell,
            position.pieces.filter((piece) => piece.cell === number),
            open.includes(number),
          )}
          onFocus={() => visit(number)}
          onClick={() => onTap(number)}
          onKeyDown={onKeyDown}
        />
      ))}
    </g>
  );
}

function Drawn(props: Props & BoardPicture) {
  const { position, cells, ground, cell_width, onTap, open = [], marked = [], lifted } = props;
  const occupied = position.pieces.map((piece) => piece.cell);
  const { held, handlers } = useDrag({ ...props, occupied, cellWidth: cell_width });
  // Before a piece is lifted, the hints are the pieces to choose from, and need no dots.
  const dotted = typeof lifted === "number" ? open : [];
  return (
    <svg
      class={props.onDrag ? "board dragging" : "board"}
      viewBox={viewBoxOf(ground)}
      role={onTap ? "group" : "img"}
      aria-label={say(onTap ? "board-to-use" : "board", { position: position.text })}
      data-position={position.text}
      {...(onTap && handlers)}
    >
      <Ground sprite={ground} />
      {[...new Set([...marked, lifted ?? -1])].map(
        (cell) => cells[cell] && <polygon key={cell} class="lit" points={cells[cell].outline} />,
      )}
      <Pieces position={position} cells={cells} held={held} />
      {[...new Set([...dotted, ...marked])].map((cell) => (
        <circle
          key={cell}
          class={occupied.includes(cell) ? "ring" : "dot"}
          cx={cells[cell]?.spot[0]}
          cy={cells[cell]?.spot[1]}
          r={cell_width * (occupied.includes(cell) ? RING_RADIUS : DOT_RADIUS)}
        />
      ))}
      {props.hinted?.map((cell) => (
        <polygon key={cell} class="hinted" points={cells[cell]?.outline} />
      ))}
      {onTap && <Buttons {...props} onTap={onTap} />}
    </svg>
  );
}

export function Board(props: Props) {
  const { game, edition } = props.position;
  const picture = useBoardPicture({ game, edition });
  return picture ? <Drawn key={`${game}/${edition}`} {...props} {...picture} /> : <NoBoard />;
}

/** Keeps the board's room until there is one. */
export function NoBoard() {
  return (
    <div class="board">
      <Heroes />
    </div>
  );
}
