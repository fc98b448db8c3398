// What a report is made of. The page and the forum's Markdown are both written from these.
import type { Asked } from "../../engine/use-answers";
import { plain } from "../../ui/forum";

export interface Line {
  title: string;
  /** Goes after the title, in smaller type. */
  aside?: string;
  figure: string;
  /** From 0 to 1: how much of the figure's gauge is filled. */
  filled?: number;
  /** Whether the gauge shows a danger, so that a longer one is worse. */
  grave?: boolean;
  detail: string;
  /** Shows the view that holds its working. */
  open(): void;
}

export interface Section extends Omit<Asked<never>, "answer"> {
  title: string;
  /** What its figures mean. */
  legend: string;
  lines: Line[];
  /** What they leave out, or why there are none. */
  note?: string;
}

export const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" ");

export function inMarkdown({ title, legend, lines, note, error }: Section): string {
  const bullets = lines.map(
    ({ title, aside, figure, detail }) =>
      `- **${plain(title)}**${plain(`${aside ? ` (${aside})` : ""}: ${figure}. ${detail}`)}`,
  );
  return [`**${title}** (${plain(legend)})`, bullets.join("\n"), plain(error ?? note ?? "")]
    .filter(Boolean)
    .join("\n\n");
}
