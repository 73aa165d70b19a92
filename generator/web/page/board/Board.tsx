// A board with a position on it. It knows no rules: it shows what it is given, and reports taps.

import { useRef, useState } from "preact/hooks";
import type { BoardPicture, ShownCell, ShownPiece, ShownPosition } from "../python/boards";
import { listed, say } from "../shared/words";
import { useBoardPicture } from "./pictures";
import { cellOf, cellTowards, type Point, useDrag } from "./pointing";

interface Props {
  position: ShownPosition;
  /** Without it, the board is only a picture. */
  onTap?: (cell: number) => void;
  /** The cells to hint at. */
  open?: number[];
  marked?: number[];
  lifted?: number | null;
}

function PieceImage({
  piece,
  cells,
  held,
}: {
  piece: ShownPiece;
  cells: ShownCell[];
  held?: Point;
}) {
  const [x, y] = held ?? [piece.x, piece.y];
  const centre = (cell: number): Point => cells[cell]?.centre ?? [0, 0];
  const [from, to] = [centre(piece.origin), centre(piece.cell)];
  return (
    <image
      class={piece.origin === piece.cell ? "piece" : "piece arriving"}
      style={{ "--dx": `${from[0] - to[0]}px`, "--dy": `${from[1] - to[1]}px` }}
      href={piece.picture}
      x={x - piece.radius}
      y={y - piece.radius}
      width={2 * piece.radius}
      height={2 * piece.radius}
    />
  );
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
  const { position, cells, box, onTap, open = [], marked = [], lifted } = props;
  const occupied = position.pieces.map((piece) => piece.cell);
  const { held, handlers } = useDrag(lifted, occupied, (cell) => onTap?.(cell));
  // Before a piece is lifted, the hints are the pieces to choose from, and need no dots.
  const dotted = typeof lifted === "number" ? open : [];
  return (
    <svg
      class="board"
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      role={onTap ? "group" : "img"}
      aria-label={say(onTap ? "board-to-use" : "board", { position: position.text })}
      data-position={position.text}
      {...(onTap && handlers)}
    >
      <image href={props.picture} {...box} />
      {[...marked, lifted ?? -1].map(
        (cell) => cells[cell] && <polygon key={cell} class="lit" points={cells[cell].outline} />,
      )}
      {position.under && <image href={position.under} {...box} />}
      {position.pieces.map((piece) => (
        <PieceImage
          key={`${piece.name} ${piece.cell}`}
          piece={piece}
          cells={cells}
          held={piece.cell === lifted ? held : undefined}
        />
      ))}
      {position.over && <image href={position.over} {...box} />}
      {[...dotted, ...marked].map((cell) => (
        <circle
          key={cell}
          class={occupied.includes(cell) ? "ring" : "dot"}
          cx={cells[cell]?.spot[0]}
          cy={cells[cell]?.spot[1]}
          r={occupied.includes(cell) ? 0.4 : 0.14}
        />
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
  return <div class="board" />;
}
