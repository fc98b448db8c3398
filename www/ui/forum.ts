// Text for a forum, as Markdown.
import { currentLink } from "../state/address";

/** One line, in which no mark has a meaning. */
export const plain = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|#&~]/g, "\\$&")
    .trimEnd();

const linkInMarkdown = (): string =>
  `[Open this in Hitdice](${currentLink().replaceAll("(", "%28").replaceAll(")", "%29")})`;

export const post = (...paragraphs: string[]): string => [...paragraphs, linkInMarkdown()].join("\n\n");

// biome-ignore lint/performance/useDomNodeTextContent: what is hidden must be left out, and blocks kept apart.
const shown = ({ innerText }: HTMLElement): string => innerText.trim();

function tableInMarkdown({ rows }: HTMLTableElement): string {
  const cells = [...rows].map((row) => [...row.cells].map((cell) => plain(shown(cell).replace(/\s*\n\s*/g, "; "))));
  const [head = [], ...body] = cells;
  const width = Math.max(...cells.map(({ length }) => length));
  const line = (row: string[]): string => `| ${Array.from({ length: width }, (_, at) => row[at] ?? "").join(" | ")} |`;
  return [head, Array(width).fill("---"), ...body].map(line).join("\n");
}

/** The tables in `box`, under the view's sentence and its warning, which say what they are about. */
export function tablePost(title: string, box: HTMLElement | null): string {
  const lead = [...document.querySelectorAll<HTMLElement>(".lead p")].map((paragraph) => plain(shown(paragraph)));
  return post(...lead, `**${plain(title)}**`, ...[...(box?.querySelectorAll("table") ?? [])].map(tableInMarkdown));
}
