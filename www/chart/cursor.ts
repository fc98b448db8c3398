// The exact values under the pointer, or under the keyboard's cursor.
import { decimal, inUnit } from "../format";
import type { Chart, Mark } from "../pkg/hitdice";
import type { Point } from "./shapes";
import { tableOf } from "./table";

export interface Readout {
  /** On a chart of curves the cursor has no y. */
  at: [number, number | undefined];
  heading: string;
  lines: string[];
}

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The index of the value that is closest. */
export const nearest = (values: number[], to: number): number =>
  values.reduce((best, value, index) => (Math.abs(value - to) < Math.abs((values[best] ?? 0) - to) ? index : best), 0);

/** The values nearest a point, or `by` that many columns and rows from there. */
export function readoutAt(chart: Chart, [x, y]: Point, by: Point = [0, 0]): Readout | undefined {
  const { rows, columns, unit } = tableOf(chart);
  const moved = (values: number[], from: number, steps: number): number =>
    Math.max(0, Math.min(values.length - 1, nearest(values, from) + steps));
  const row =
    rows[
      moved(
        rows.map(({ head }) => head),
        x,
        by[0],
      )
    ];
  if (!row) return undefined;
  const heading = `${chart.x.label} ${chart.x.unit === "number" ? decimal(row.head) : inUnit(row.head, chart.x.unit)}`;
  const line = (name: string, cell: number | null | undefined): string[] =>
    typeof cell === "number" ? [`${name}: ${inUnit(cell, unit)}`] : [];
  if (!chart.heat) {
    return {
      at: [row.head, undefined],
      heading,
      lines: columns.flatMap((name, index) => line(name, row.cells[index])),
    };
  }
  const column = moved(chart.heat.y, y, by[1]);
  const cellY = chart.heat.y[column] ?? 0;
  return {
    at: [row.head, cellY],
    heading: `${heading}, ${chart.y.label} ${inUnit(cellY, chart.y.unit)}`,
    lines: line(chart.heat.label, row.cells[column]),
  };
}

/** A mark's exact place, and its own figure if it has one. */
export function readoutOf({ x, y, heat }: Chart, mark: Mark): Readout {
  const place = `${x.label} ${decimal(mark.x)}, ${y.label} ${decimal(mark.y)}`;
  return {
    at: [mark.x, mark.y],
    heading: mark.name,
    lines: mark.figure ? [place, `${heat?.label}: ${mark.figure}`] : [place],
  };
}
