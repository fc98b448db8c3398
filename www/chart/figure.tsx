import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { inPlainWords } from "../format";
import type { Chart } from "../pkg/hitdice";
import { Button } from "../ui/controls";
import { Card, Progress } from "../ui/layout";
import { type CanvasProps, ChartCanvas } from "./canvas";
import { FORMATS, fileName, save } from "./save";
import { NumberTable, tableOf } from "./table";

interface FigureProps extends Omit<CanvasProps, "chart"> {
  chart: Chart | undefined;
  /** The settings behind it, a short phrase each, for a saved picture's caption and any saved file's name. */
  settings?: string[];
  /** What else a saved picture must say for itself, such as what is left out. */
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
export function Figure(props: FigureProps) {
  const { title, chart, onMove, settings = [], context = [], above, children, empty, error, pending } = props;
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
          disabled={!chart || pending !== undefined || Boolean(error || empty)}
          onClick={() =>
            chart && save(format, chart, fileName([title, ...settings]), [title, settings.join("; "), ...context])
          }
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
        {error && <p class="refusal">{inPlainWords(error)}</p>}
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
