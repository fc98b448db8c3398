// The text of a link: `v=1&foe=death+yak&a=Heavy,ac:28,ev:8&end`. docs/links.md describes the format.

/** Flat keys, such as `a` and `a.ac` for the example above. */
export type Fields = Map<string, string>;

/** A link that names no game is for this one. */
export const FIRST_GAME = "dcss";

const FORMAT = "1";
const LONGEST = 64 * 1024;

/** Closes every link, so that one which a chat window has cut short can be told from a whole one. */
const END = "end";

export const fieldsFor = (game: string): Fields => new Map(game === FIRST_GAME ? [] : [["game", game]]);
export const gameOf = (fields: Fields): string => fields.get("game")?.replaceAll(" ", "").toLowerCase() ?? FIRST_GAME;

export const holdsLink = (text: string): boolean => /v=\d+\\?&/.test(text);

/** Whether two links that this page wrote differ only in what is being looked at. */
export function sameWork(one: string, other: string): boolean {
  const looking = /&(view|selected)=\w+/g;
  return one.replace(looking, "") === other.replace(looking, "");
}

const encode = (text: string): string =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\uFFFD"))
    // Forums end a link at these, or take them for markup. An underscore after a backslash would pass for an escaped one.
    .replace(/[!'()*~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%5C_", "%5C%5F")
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

/** With any indent and marks of quotation after it, as they are or as an address encodes them. */
const LINE_BREAK = /(\s|%20|%0A|%0D)(\s|%20|%0A|%0D|>|%3E(?=(%3E){0,9}%20))*/gi;

/** Undoes what forums, mail and chat do to a link. A lone `%20` may be a space or a line break, and is left as a space. */
function repaired(link: string): string {
  const joined = (/^v%3D/i.test(link) ? link.replace(/%(2[56BC]|3[AD])/gi, decodeURIComponent) : link)
    .replace(LINE_BREAK, (gap) => (gap === "%20" ? " " : ""))
    .replace(/%[\da-f]? /gi, (broken) => broken.trim())
    .replace(/\\(?!_)/g, "")
    .replace(/&(amp;|#0?38;)+/gi, "&");
  // A forum escapes every underscore. Where only some follow a backslash, one in a build's name was typed so.
  const allEscaped = !/(?<!\\|%5C)_/i.test(joined);
  return joined.replace(allEscaped ? /(\\|%5C)(?=_)/gi : /\\|%5C(?=_)(?<!&[a-f]=[^,&]{0,400})/gi, "");
}

/** Reads what it can, and adds a sentence to `problems` for what it cannot. */
export function parseLink(link: string, problems: string[]): Fields {
  const fields: Fields = new Map();
  if (link.length > LONGEST) {
    problems.push("It is longer than the limit of 64 kB, so none of it was read.");
    return fields;
  }
  for (const part of partsOf(repaired(link), problems)) {
    const [head, rest] = splitOnce(part, "=");
    if (fields.has(head)) {
      problems.push(`It gives ${quote(head)} twice, and only the first was read.`);
      continue;
    }
    const [own = "", ...members] = rest.split(",");
    const pairs = members.map((member) => splitOnce(member, ":")).map(([key, text]) => [`${head}.${key}`, text]);
    for (const [key = "", text = ""] of [[head, own], ...pairs]) {
      // A value that writes its spaces as `+` can have got others only from a line break.
      const spaced = text.includes("+") ? text.replaceAll(" ", "").replaceAll("+", " ") : text.trim();
      try {
        fields.set(key, decodeURIComponent(spaced));
      } catch {
        problems.push(`The setting ${quote(key)} is garbled.`);
        // Without its key, a build would lose all its other settings too.
        if (key === head) fields.set(key, "");
      }
    }
  }
  const format = fields.get("v");
  if (format === undefined) problems.push("It has no format number.");
  else if (format !== FORMAT) problems.push(`Its format, ${quote(format)}, is not one that this release knows.`);
  fields.delete("v");
  return fields;
}

/** The parts before the link's end. Whatever sentence it stood in may follow that. */
function partsOf(link: string, problems: string[]): string[] {
  const parts = link.split("&").filter((part) => part.trim() !== "");
  const end = parts.findIndex((part) => part.replaceAll(" ", "").toLowerCase().startsWith(END));
  if (end >= 0) {
    if (parts.slice(end + 1).some((part) => part.includes("=") || part.startsWith(END)))
      problems.push("It has more settings after its end, which were not read.");
    return parts.slice(0, end);
  }
  const last = withoutStump(parts.pop() ?? "");
  const doubt =
    last && !/&\s*(en?)?$/.test(link) ? ` Check the last that it has, ${quote(last.split(",").at(-1) ?? "")}.` : "";
  problems.push(`It was cut short, so settings may be missing.${doubt}`);
  return last ? [...parts, last] : parts;
}

/** The last part of a link that was cut, less a sentence's punctuation, half a character, or a key with no value. */
function withoutStump(part: string): string {
  const whole = part
    .replace(/[ .,;!?)\]"'>*]{1,9}$/, "")
    .replace(/%[\dA-F]?$/i, "")
    .replace(/(%[CD][\dA-F]|%E[\dA-F](%[89AB][\dA-F])?|%F[\dA-F](%[89AB][\dA-F]){0,2})$/i, "")
    .replace(/,[^,:]*:?$/, "");
  return /=./.test(whole) ? whole : "";
}

/** The key before the separator, and the text after it. */
function splitOnce(text: string, separator: string): [string, string] {
  const at = text.includes(separator) ? text.indexOf(separator) : text.length;
  return [text.slice(0, at).replaceAll(" ", ""), text.slice(at + 1)];
}

export const quote = (text: string): string => `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;
