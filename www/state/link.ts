// The text of a link: `v=1&foe=death+yak&a=Heavy,ac:28,ev:8&end`. docs/links.md describes the format.

/** Flat keys, such as `a` and `a.ac` for the example above. */
export type Fields = Map<string, string>;

const FORMAT = "1";
const LONGEST = 64 * 1024;

/** Closes every link, so that one which a chat window has cut short can be told from a whole one. */
const END = "end";

const encode = (text: string): string =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\uFFFD"))
    // Forums end a link at these.
    .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%20", "+");

export function printLink(fields: Fields): string {
  const parts = new Map([["v", FORMAT]]);
  for (const [key, value] of fields) {
    const [head = "", ...rest] = key.split(".");
    const text = rest.length > 0 ? `,${rest.join(".")}:${encode(value)}` : encode(value);
    parts.set(head, rest.length > 0 ? (parts.get(head) ?? "") + text : text + (parts.get(head) ?? ""));
  }
  return [...[...parts].map(([key, text]) => `${key}=${text}`), END].join("&");
}

/** Reads what it can, and adds a sentence to `problems` for what it cannot. */
export function parseLink(link: string, problems: string[]): Fields {
  const fields: Fields = new Map();
  if (link.length > LONGEST) {
    problems.push("It is longer than the limit of 64 kB, so none of it was read.");
    return fields;
  }
  const parts = link.replace(/(\s|%20|%0A|%0D)+/gi, (gap) => (gap === "%20" ? "+" : "")).split(/&(?:amp;)?/);
  // Sentences put full stops and brackets after links.
  if (!new RegExp(`^${END}\\W*$`).test(parts.pop() ?? "")) {
    problems.push("It was cut short, so its last settings are missing.");
  }
  for (const part of parts) {
    const [head, rest] = splitOnce(part, "=");
    const [own = "", ...members] = rest.split(",");
    const pairs = members.map((member) => splitOnce(member, ":")).map(([key, text]) => [`${head}.${key}`, text]);
    for (const [key = "", text = ""] of [[head, own], ...pairs]) {
      try {
        fields.set(key, decodeURIComponent(text.replaceAll("+", " ")));
      } catch {
        problems.push(`The setting ${quote(key)} is garbled.`);
      }
    }
  }
  const format = fields.get("v");
  if (format === undefined) problems.push("It has no format number.");
  else if (format !== FORMAT) problems.push(`Its format, ${quote(format)}, is not one that this release knows.`);
  fields.delete("v");
  return fields;
}

function splitOnce(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}

export const quote = (text: string): string => `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;
