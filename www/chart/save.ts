// Saves a chart as a picture or as its numbers.
import { engine } from "../engine/editions";
import type { Chart, Frame } from "../pkg/hitdice";
import { tableOf } from "./table";
import { theme } from "./theme";

export const FORMATS = ["PNG", "SVG", "CSV"] as const;

/** The characters that fit across a saved picture. */
const CAPTION_LINE = /\S.{0,135}(?=\s|$)|\S{136}/g;

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export async function csvOf(rows: unknown[][]): Promise<Blob> {
  const { default: papa } = await import("papaparse");
  // A spreadsheet would run a name such as =1+1 as a formula. The byte order mark tells it that this is UTF-8.
  const csv = papa.unparse(rows, { escapeFormulae: /^(?!-?[\d.]+$)[=+\-@\t\r]/ });
  return new Blob([`\uFEFF${csv}\r\n`], { type: "text/csv" });
}

/** `caption` is the chart's title, and then whatever a reader needs who has only the picture. */
export async function save(format: (typeof FORMATS)[number], chart: Chart, caption: string[]): Promise<void> {
  const name = `hitdice ${caption[0]}`
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/-$/, "");
  const lines = caption.flatMap((text) => text.match(CAPTION_LINE) ?? []);
  const frame: Frame = { width: 960, height: 560 + 18 * lines.length, theme: theme.value, caption: lines };
  if (format === "CSV") {
    const { corner, columns, rows } = tableOf(chart);
    download(
      `${name}.csv`,
      await csvOf([
        [chart.heat ? `${chart.heat.label} (${corner})` : corner, ...columns],
        ...rows.map(({ head, cells }) => [head, ...cells.map((cell) => cell && Number(cell.toPrecision(12)))]),
      ]),
    );
  } else if (format === "SVG") {
    download(`${name}.svg`, new Blob([engine().drawSvg(chart, frame)], { type: "image/svg+xml" }));
  } else {
    const canvas = document.createElement("canvas");
    engine().draw(canvas, chart, frame, 2);
    // `toBlob` waits for the browser to fall idle, which can take seconds.
    Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `${name}.png` }).click();
  }
}
