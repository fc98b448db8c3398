// What moves a mark on a heatmap, from cell to cell. An axis along which it is not moved keeps its exact value.
import { useRef } from "preact/hooks";
import type { Heat, Mark } from "../pkg/hitdice";
import { noteDrag } from "../ui/deferred";
import { ARROWS, nearest } from "./cursor";
import type { Point } from "./shapes";

/** A pointer that has moved less than this has only clicked. */
const LEAST_DRAG_PX = 4;

/** The next cell in this direction. From beyond the map it is one cell's width back towards it. */
function stepped(cells: number[], from: number, by: number): number {
  const next = by > 0 ? cells.find((cell) => cell > from) : cells.findLast((cell) => cell < from);
  if (by === 0 || next === undefined) return from;
  const [first = 0, second = first + 1] = cells;
  return Math.abs(next - from) > second - first ? Number((from + by * (second - first)).toFixed(6)) : next;
}

function dragged(cells: number[], from: number, to: number): number {
  const cell = nearest(cells, to);
  return cell === nearest(cells, from) ? from : (cells[cell] ?? from);
}

interface HandleProps {
  mark: Mark;
  heat: Heat;
  /** Where it is drawn, in CSS pixels. */
  at: Point;
  valuesAt(pixels: Point): Point;
  onMove(mark: Mark, to: Point): void;
  /** Whether it is under the pointer or has the keyboard's focus. */
  onPointed(pointed: boolean): void;
}

export function Handle({ mark, heat, at, valuesAt, onMove, onPointed }: HandleProps) {
  const grip = useRef<{ pointer: Point; at: Point; values: Point; moving: boolean }>(undefined);
  const move = ([x, y]: Point): void => {
    if (x !== mark.x || y !== mark.y) onMove(mark, [x, y]);
  };
  const drag = ({ clientX, clientY }: PointerEvent): void => {
    const start = grip.current;
    if (!start) return;
    const [across, down] = [clientX - start.pointer[0], clientY - start.pointer[1]];
    start.moving ||= Math.hypot(across, down) >= LEAST_DRAG_PX;
    if (!start.moving) return;
    noteDrag();
    const [x, y] = valuesAt([start.at[0] + across, start.at[1] + down]);
    move([
      Math.abs(across) < LEAST_DRAG_PX ? start.values[0] : dragged(heat.x, start.values[0], x),
      Math.abs(down) < LEAST_DRAG_PX ? start.values[1] : dragged(heat.y, start.values[1], y),
    ]);
  };
  return (
    <button
      type="button"
      class="handle"
      style={{ left: `${at[0]}px`, top: `${at[1]}px` }}
      aria-label={`Move ${mark.name} with the arrow keys. Now at ${mark.x}, ${mark.y}.`}
      onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
        currentTarget.setPointerCapture(pointerId);
        grip.current = { pointer: [clientX, clientY], at, values: [mark.x, mark.y], moving: false };
      }}
      onPointerMove={drag}
      onLostPointerCapture={() => (grip.current = undefined)}
      onPointerEnter={() => onPointed(true)}
      onPointerLeave={() => onPointed(false)}
      onFocus={() => onPointed(true)}
      onBlur={() => onPointed(false)}
      onKeyDown={(event) => {
        const by = ARROWS[event.key];
        onPointed(event.key !== "Escape");
        if (!by) return;
        event.preventDefault();
        move([stepped(heat.x, mark.x, by[0]), stepped(heat.y, mark.y, by[1])]);
      }}
    />
  );
}
