// Getting about a board with the arrow keys, and dragging a piece with the mouse.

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
  const costs = cells.map(({ centre: [x, y] }) => {
    const [dx, dy] = [x - start[0], y - start[1]];
    const ahead = dx * arrow[0] + dy * arrow[1];
    const aside = Math.abs(dx * arrow[1]) + Math.abs(dy * arrow[0]);
    const offRow = Math.abs(y - Math.floor(start[1] + 0.01) - 0.25) / 100;
    return ahead > aside ? ahead + aside + offRow : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}

function pointOf(event: PointerEvent): Point {
  const board = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board);
  return [x, y];
}

export function cellOf(event: Event): number | undefined {
  const cell = (event.target as SVGElement).dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

/** A drag is a tap where it starts, and another where it ends. A finger scrolls instead. */
export function useDrag(
  lifted: number | null | undefined,
  occupied: number[],
  tap: (cell: number) => void,
) {
  const grip = useRef<{ cell: number; start: Point }>(undefined);
  const [held, setHeld] = useState<Point>();
  const release = () => {
    grip.current = undefined;
    setHeld(undefined);
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      const cell = cellOf(event);
      if (event.pointerType === "mouse" && cell !== undefined && occupied.includes(cell)) {
        grip.current = { cell, start: pointOf(event) };
      }
    },
    onPointerMove(event: PointerEvent) {
      if (!grip.current) return;
      const [{ cell, start }, [x, y]] = [grip.current, pointOf(event)];
      if (!held && Math.hypot(x - start[0], y - start[1]) < LEAST_DRAG) return;
      if (!held && cell !== lifted) tap(cell);
      setHeld([x, y]);
    },
    onPointerUp(event: PointerEvent) {
      const cell = cellOf(event);
      // Letting go on the same cell is also a click, which puts the piece down again.
      if (held && cell !== undefined && cell !== lifted && grip.current?.cell === lifted) tap(cell);
      release();
    },
    onPointerLeave: release,
  };
  return { held: grip.current?.cell === lifted ? held : undefined, handlers };
}
