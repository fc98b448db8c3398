import { amount } from "../format";
import type { Slotted } from "../state/builds";
import { Named, Scroller } from "./layout";

export interface Row<T> {
  label: string;
  hint?: string;
  value(result: T): number | string | null | undefined;
  format?(value: number, result: T): string;
  /** Marks the best of the builds. */
  better?: "lower" | "higher";
}

interface CompareProps<T> {
  label: string;
  results: (T & { build: Slotted })[];
  rows: (Row<T> | false)[];
}

/** The builds side by side. */
export function Compare<T>({ label, results, rows }: CompareProps<T>) {
  return (
    <Scroller label={label}>
      <table class="compare">
        <thead>
          <tr>
            <td />
            {results.map(({ build }) => (
              <th key={build.slot} scope="col">
                <Named build={build} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map((row) => row && <CompareRow key={row.label} row={row} results={results} />)}</tbody>
      </table>
    </Scroller>
  );
}

function CompareRow<T>({ row, results }: { row: Row<T>; results: CompareProps<T>["results"] }) {
  const cells = results.map((result) => {
    const value = row.value(result);
    const text = typeof value === "number" ? (row.format ?? amount)(value, result) : (value ?? "–");
    return {
      slot: result.build.slot,
      text,
      merit: typeof value === "number" ? (row.better === "lower" ? -value : value) : -Infinity,
    };
  });
  const best = cells.reduce((best, cell) => (cell.merit > best.merit ? cell : best), { text: "", merit: -Infinity });
  const contested = row.better && cells.some(({ text }) => text !== best.text);
  return (
    <tr>
      <th scope="row">
        {row.label}
        {row.hint && <small>{row.hint}</small>}
      </th>
      {cells.map(({ slot, text }) => (
        <td key={slot}>{contested && text === best.text ? <strong>{text}</strong> : text}</td>
      ))}
    </tr>
  );
}
