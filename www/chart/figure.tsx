import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Chart } from "../pkg/hitdice";
import { Button } from "../ui/controls";
import { Card, Progress } from "../ui/layout";
import { type CanvasProps, ChartCanvas } from "./canvas";
import { FORMATS, save } from "./save";
import { NumberTable, tableOf } from "./table";

interface FigureProps extends Omit<CanvasProps, "chart"> {
  chart: Chart | undefined;
  /** What a saved picture must say for itself: the case that it shows, and what is left out. */
  context?: string[];
  /** Controls above the chart. */
  above?: ComponentChildren;
  children?: ComponentChildren;
  /** Why there is nothing to draw, which is said in place of bare axes. */
  empty?: string;
  error?: string;
  pending?: number;
}

/** A chart in its card, which can also be shown as a table, and saved. */
export function Figure({ title, chart, onMove, context = [], above, children, empty, error, pending }: FigureProps) {
  const [asTable, setAsTable] = useState(false);
  const actions = (
    <div class="actions">
      <Button look="quiet" onClick={() => setAsTable(!asTable)}>
        {asTable ? "Chart" : "Table"}
      </Button>
      {FORMATS.map((format) => (
        <Button
          key={format}
          look="quiet"
          label={`Save as ${format}`}
          disabled={!chart || pending !== undefined}
          onClick={() => chart && save(format, chart, [title, ...context])}
        >
          {format}
        </Button>
      ))}
    </div>
  );
  return (
    <Card title={title} aside={actions}>
      {above}
      <div class={chart?.heat || (!chart && onMove) ? "figure tall" : "figure"} aria-busy={pending !== undefined}>
        {error && <p class="refusal">{error}</p>}
        {!error && empty && <p class="hint">{empty}</p>}
        {chart &&
          !error &&
          !empty &&
          (asTable ? (
            <NumberTable label={title} table={tableOf(chart)} />
          ) : (
            <ChartCanvas title={title} chart={chart} onMove={onMove} />
          ))}
        <Progress done={pending} />
      </div>
      {chart && !chart.heat && !empty && (
        <ul class="legend">
          {chart.series?.map(({ name, colour, stroke }, index) => (
            <li key={index} class={`colour-${colour} ${stroke}`}>
              {name}
            </li>
          ))}
        </ul>
      )}
      {children}
    </Card>
  );
}
