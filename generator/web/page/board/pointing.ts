// Getting about a board with the arrow keys, and dragging a piece.

import { useRef, useState } from "preact/hooks";
import type { ShownCell } from "../python/boards";

export type Point = [x: number, y: number];

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** In cell widths. A shorter drag is an unsteady click. */
const LEAST_DRAG = 0.25;

/** The nearest cell in an arrow's direction. On hexagons, sideways zigzags along one row. */
export function cellTowards(cells: ShownCell[], from: number, key: string): number | undefined {
  const [arrow, start] = [ARROWS[key], cells[from]?.centre];
  if (!arrow || !start) return undefined;
  const rows = [...new Set(cells.map(({ centre }) => centre[1]))].sort((a, b) => a - b);
  const isOnEvenRow = rows.indexOf(start[1]) % 2 === 0;
  const costs = cells.map(({ centre: [x, y] }) => {
    const [dx, dy] = [x - start[0], y - start[1]];
    const ahead = dx * arrow[0] + dy * arrow[1];
    const aside = Math.abs(dx * arrow[1]) + Math.abs(dy * arrow[0]);
    // Of two cells that are equally near, the one further up wins on every other row.
    const tieBreak = (isOnEvenRow ? dy : -dy) / 20;
    return ahead > aside ? ahead + aside + tieBreak : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}

function pointOf(event: PointerEvent): Point {
  const board = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board);
  return [x, y];
}

export function cellOf(event: Pick<Event, "target">): number | undefined {
  const cell = (event.target as SVGElement | null)?.dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

export interface Held {
  cell: number;
  at: Point;
}

interface Dragging {
  occupied: number[];
  cellWidth: number;
  lifted?: number | null;
  onTap?: (cell: number) => void;
  onDrag?: (from: number, to: number) => void;
}

/** A finger keeps sending its events to where it came down. */
function cellUnder(event: PointerEvent): number | undefined {
  return cellOf({ target: document.elementFromPoint(event.clientX, event.clientY) });
}

/** In a game a finger scrolls, and only the mouse drags. */
export function useDrag({ occupied, cellWidth, lifted, onTap, onDrag }: Dragging) {
  const grip = useRef<Held>(undefined);
  const wasDragged = useRef(false);
  const [held, setHeld] = useState<Held>();
  const release = () => {
    grip.current = undefined;
    setHeld(undefined);
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      const cell = cellOf(event);
      wasDragged.current = false;
      if (cell === undefined || !occupied.includes(cell)) return;
      if (onDrag || event.pointerType === "mouse") grip.current = { cell, at: pointOf(event) };
    },
    onPointerMove(event: PointerEvent) {
      if (!grip.current) return;
      const [{ cell, at: start }, at] = [grip.current, pointOf(event)];
      if (!wasDragged.current) {
        if (Math.hypot(at[0] - start[0], at[1] - start[1]) < LEAST_DRAG * cellWidth) return;
        if (!onDrag && cell !== lifted) onTap?.(cell);
        wasDragged.current = true;
      }
      setHeld({ cell, at });
    },
    onPointerUp(event: PointerEvent) {
      const [from, to] = [grip.current?.cell, cellUnder(event)];
      release();
      if (!wasDragged.current || from === undefined || to === undefined || to === from) return;
      if (onDrag) onDrag(from, to);
      else if (from === lifted) onTap?.(to);
    },
    /** A drag that ends on its own cell is also a click, which must not count as a tap. */
    onClickCapture(event: MouseEvent) {
      if (wasDragged.current) event.stopPropagation();
      wasDragged.current = false;
    },
    onPointerLeave: release,
    onPointerCancel: release,
  };
  return { held: onDrag || held?.cell === lifted ? held : undefined, handlers };
}
