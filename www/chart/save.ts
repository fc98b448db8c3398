// Saves a chart as a picture or as its numbers.
import { currentEdition, engine, needEngine } from "../engine/editions";
import type { Chart, Frame } from "../pkg/hitdice";
import { onDemand } from "../ui/on-demand";
import { type Table, tableOf } from "./table";
import { theme } from "./theme";

export const FORMATS = ["PNG", "SVG", "CSV"] as const;

/** The characters that fit across a saved picture. */
const CAPTION_LINE = /\S.{0,135}(?=\s|$)|\S{136}/g;

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** Says whether the file was made. */
export async function saveCsv(name: string, rows: unknown[][]): Promise<boolean> {
  const papa = await onDemand("The CSV file could not be made.", async () => (await import("papaparse")).default);
  if (!papa) return false;
  // A spreadsheet would run a name such as =1+1 as a formula. The byte order mark tells it that this is UTF-8.
  const csv = papa.unparse(rows, { escapeFormulae: /^(?!-?[\d.]+$)[=+\-@\t\r]/ });
  download(`${name}.csv`, new Blob([`\uFEFF${csv}\r\n`], { type: "text/csv" }));
  return true;
}

export const saveTable = (name: string, { corner, columns, rows }: Table): Promise<boolean> =>
  saveCsv(name, [
    [corner, ...columns],
    ...rows.map(({ head, cells }) => [head, ...cells.map((cell) => cell && Number(cell.toPrecision(12)))]),
  ]);

/** Well within what any file system takes. */
const LONGEST_FILE_NAME = 180;

/** Names a file after its title and the settings behind it, so that two files can be told apart. */
export function fileName(parts: string[]): string {
  const words = ["hitdice", ...parts]
    .join(" ")
    .toLowerCase()
    .replaceAll("−", "minus ")
    .match(/\d+\.\d+|[a-z0-9]+\+*/g);
  return (words ?? []).join("-").slice(0, LONGEST_FILE_NAME);
}

/** `caption` is the chart's title, and then whatever a reader needs who has only the picture. */
export async function save(
  format: (typeof FORMATS)[number],
  chart: Chart,
  name: string,
  caption: string[],
): Promise<void> {
  const lines = caption.flatMap((text) => text.match(CAPTION_LINE) ?? []);
  const frame: Frame = { width: 960, height: 560 + 18 * lines.length, theme: theme.value, caption: lines };
  if (format === "CSV") {
    const table = tableOf(chart);
    await saveTable(name, chart.heat ? { ...table, corner: `${chart.heat.label} (${table.corner})` } : table);
  } else if (format === "SVG") {
    const svg = await onDemand("The SVG file could not be made.", async () => {
      if (currentEdition() === "defence") await needEngine("full");
      return engine().drawSvg?.(chart, frame);
    });
    if (svg) download(`${name}.svg`, new Blob([svg], { type: "image/svg+xml" }));
  } else {
    const canvas = document.createElement("canvas");
    engine().draw(canvas, chart, frame, 2);
    // `toBlob` waits for the browser to fall idle, which can take seconds.
    Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `${name}.png` }).click();
  }
}
