// Small helpers that turn answers into the parts of a chart.
import type { Axis, Chart, Heat, Series, Stroke, Unit } from "../pkg/hitdice";
import { nameOf, type Slotted } from "../state/builds";

export type Point = [number, number];

export const seriesOf = (build: Slotted, points: Point[], stroke: Stroke = "line"): Series => ({
  name: nameOf(build),
  colour: build.slot,
  stroke,
  points,
});

/** Values indexed from `first`. */
export const indexed = (values: number[], first = 0): Point[] => values.map((value, index) => [first + index, value]);

type Scale = [label: string, unit: Unit, min?: number, max?: number];

/** A chart whose axes fit its series, where their ends are not given. The y axis includes zero. */
export function curves(x: Scale, y: Scale, series: Series[], marks: Chart["marks"] = []): Chart {
  const fit = ([label, unit, min, max]: Scale, values: number[], room: number): Axis => {
    const low = min ?? values.reduce((a, b) => Math.min(a, b), Infinity);
    const high = max ?? room * values.reduce((a, b) => Math.max(a, b), -Infinity);
    return {
      label,
      unit,
      min: Number.isFinite(low) ? low : 0,
      max: high > low ? high : (Number.isFinite(low) ? low : 0) + 1,
    };
  };
  const margin = series.some(({ stroke }) => stroke === "bars") ? [-0.5, 0.5] : [0];
  const xs = series.flatMap(({ points }) => points.flatMap(([x]) => margin.map((by) => x + by)));
  const ys = series.flatMap(({ points, band = [] }) => [0, ...points.map(([, y]) => y), ...band.flat()]);
  return { x: fit(x, xs, 1), y: fit(y, ys, 1.06), series, marks };
}

/** A heatmap whose cells are centred on their values. */
export function heatmap(x: Scale, y: Scale, heat: Heat, series: Series[] = [], marks: Chart["marks"] = []): Chart {
  const fit = ([label, unit]: Scale, values: number[]): Axis => {
    const [first = 0, second = first + 1] = values;
    const half = (second - first) / 2;
    return { label, unit, min: first - half, max: (values.at(-1) ?? 0) + half };
  };
  return { x: fit(x, heat.x), y: fit(y, heat.y), heat, series, marks };
}

/** Where a surface that falls along both axes passes through `level`. */
export function levelLine(xs: number[], ys: number[], values: (number | null)[][], level: number): Point[] {
  const crossing = (along: number[], valueAt: (index: number) => number): number | undefined => {
    let after = 0;
    while (after < along.length && valueAt(after) >= level) after++;
    const [from, to] = [along[after - 1], along[after]];
    if (from === undefined || to === undefined) return undefined;
    return from + ((to - from) * (valueAt(after - 1) - level)) / (valueAt(after - 1) - valueAt(after));
  };
  const points = [
    ...xs.map((x, column) => [x, crossing(ys, (row) => values[column]?.[row] ?? 0)]),
    ...ys.map((y, row) => [crossing(xs, (column) => values[column]?.[row] ?? 0), y]),
  ];
  return points
    .filter((point): point is Point => !point.includes(undefined))
    .sort((a, b) => a[0] - b[0] || b[1] - a[1]);
}
