// Builds as text, for a file or the saved list. It is the text of a link, so it opens in every later release.
import { hasEngine, NOT_LOADED, needEngine } from "../engine/editions";
import type { Store } from "./address";
import { isBuildKey, type Roster, type Slotted } from "./builds";
import { type Fields, fieldsFor, gameOf, parseLink, printLink, quote } from "./link";
import { waitingFor } from "./notices";
import { unknownSettings } from "./opening";
import { GAME_TITLES } from "./titles";

export interface ReadBuilds<B> {
  builds: B[];
  problems: string[];
}

const MOST_LINKS = 100;

export function printBuilds<T extends Roster<Slotted>>({ game, codec }: Store<T>, builds: T["builds"]): string {
  const fields: Fields = new Map();
  codec.write(fields, "", { ...codec.fallback, builds });
  return printLink(new Map([...fieldsFor(game), ...[...fields].filter(([key]) => isBuildKey(key))]));
}

/** Each link in a text, without the address before it. A link may run over several lines. */
function linksIn(text: string): string[] {
  const bare = text.replace(/(https?|file):\/\/[^\s#]{0,500}#/gi, "");
  // A link whose start is missing begins on the line after the last one's end.
  const pieces = bare.split(/(?=v=\d+\s*\\?&)|(?<=[&;]end\W{0,9}\n)/);
  return pieces.filter((piece) => /^v=\d|(^|[&;])[a-f]=|[&;]end\b/.test(piece));
}

/** Every build of this game in a text, and what could not be read. */
export async function readBuilds<T extends Roster<Slotted>>(
  store: Store<T>,
  text: string,
): Promise<ReadBuilds<T["builds"][number]>> {
  const links = linksIn(text);
  if (links.length === 0) return { builds: [], problems: ["That holds no Hitdice builds."] };
  if (links.length > MOST_LINKS)
    return { builds: [], problems: [`That holds more than the limit of ${MOST_LINKS} links.`] };
  const all: ReadBuilds<T["builds"][number]> = { builds: [], problems: [] };
  const seen = new Set<string>();
  for (const [index, link] of links.entries()) {
    const problems: string[] = [];
    const fields = parseLink(link, problems);
    // A forum often gives a link twice, as its own label.
    if (!seen.has(printLink(fields))) all.builds.push(...(await buildsOf(store, fields, problems)));
    seen.add(printLink(fields));
    all.problems.push(...problems.map((problem) => (links.length > 1 ? `Link ${index + 1}: ${problem}` : problem)));
  }
  return all;
}

async function buildsOf<T extends Roster<Slotted>>(
  { game, codec }: Store<T>,
  fields: Fields,
  problems: string[],
): Promise<T["builds"]> {
  const refuse = (why: string): [] => {
    problems.push(why);
    return [];
  };
  const named = gameOf(fields);
  if (named !== game)
    return refuse(
      `It is for ${GAME_TITLES[named] ?? quote(named)}, not ${GAME_TITLES[game]}. Choose that game to import it.`,
    );
  const own: Fields = new Map([...fields].filter(([key]) => isBuildKey(key)));
  const faults: string[] = [];
  const parsed = codec.read(own, "", faults);
  if (parsed.builds === codec.fallback.builds) return refuse("It holds no builds.");
  const edition = codec.editionFor(parsed);
  try {
    if (!hasEngine(edition)) await waitingFor("Loading the builds…", needEngine(edition));
  } catch {
    return refuse(NOT_LOADED);
  }
  const { builds } = codec.checked?.(parsed, faults) ?? parsed;
  // A whole link's other settings are not imported, but a build under an unknown key must not vanish unseen.
  const rest: Fields = new Map([...fields].filter(([key]) => key !== "game" && !isBuildKey(key)));
  codec.read(rest, "", []);
  problems.push(...faults, ...unknownSettings(new Map([...own, ...rest])));
  return builds;
}
