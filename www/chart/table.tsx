import { decimal, inUnit } from "../format";
import type { Chart, Unit } from "../pkg/hitdice";
import { Scroller } from "../ui/layout";

export interface Table {
  corner: string;
  columns: string[];
  rows: { head: number; cells: (number | null | undefined)[] }[];
  unit: Unit;
}

/** A chart's numbers: a row for each x, and a column for each y of a heatmap or for each series. */
export function tableOf({ x, y, heat, series = [] }: Chart): Table {
  if (heat) {
    const rows = heat.x.map((head, index) => ({ head, cells: heat.values[index] ?? [] }));
    return { corner: `${x.label} \\ ${y.label}`, columns: heat.y.map(String), rows, unit: heat.unit };
  }
  const columns = series.flatMap(({ name, points, band = [] }) => {
    const edge = (side: 0 | 1) => new Map(points.map(([x], index) => [x, band[index]?.[side]]));
    const edges =
      band.length > 0
        ? [
            { name: `${name}, low`, at: edge(0) },
            { name: `${name}, high`, at: edge(1) },
          ]
        : [];
    return [{ name, at: new Map<number, number | undefined>(points) }, ...edges];
  });
  const heads = [...new Set(columns.flatMap(({ at }) => [...at.keys()]))].sort((a, b) => a - b);
  const rows = heads.map((head) => ({ head, cells: columns.map(({ at }) => at.get(head)) }));
  return { corner: x.label, columns: columns.map(({ name }) => name), rows, unit: y.unit };
}

interface NumberTableProps {
  label: string;
  table: Table;
  format?(value: number): string;
  /** The row and the column of a cell to highlight. */
  marked?: [head: number, column: string];
}

export function NumberTable({ label, table, format, marked }: NumberTableProps) {
  const show = format ?? ((value: number) => inUnit(value, table.unit));
  return (
    <Scroller label={label}>
      <table class="numbers">
        <thead>
          <tr>
            {[table.corner, ...table.columns].map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ head, cells }) => (
            <tr key={head}>
              <th scope="row">{decimal(head)}</th>
              {cells.map((cell, index) => {
                const text = typeof cell === "number" ? show(cell) : "–";
                const isMarked = head === marked?.[0] && table.columns[index] === marked[1];
                return <td key={index}>{isMarked ? <mark>{text}</mark> : text}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
