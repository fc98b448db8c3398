// Builds saved in the browser by name. Each has a key of its own, so that two tabs never write over one list.
import type { Store } from "./address";
import { bringIn } from "./arrivals";
import { LONGEST_NAME, nameOf, type Slotted, suffixed } from "./builds";
import { printBuilds, readBuilds } from "./builds-file";
import { dismiss, report, say } from "./notices";
import { keepDeleted } from "./recent";
import { browserStorage } from "./storage";
import { offerUndo } from "./undo";

const prefixOf = ({ game }: Store): string => `hitdice.${game}.build.`;

export const savedNames = (store: Store): string[] =>
  browserStorage
    .keysFrom(prefixOf(store))
    .map((key) => key.slice(prefixOf(store).length))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

/** Gives the name that it is under. A different build of that name is kept, whichever tab saved it. */
function shelve(store: Store, stem: string, text: string): string | undefined {
  const unnamed = (link: string): string => link.replace(/&a=[^,&]*/, "");
  const isFree = (name: string): boolean =>
    unnamed(browserStorage.get(prefixOf(store) + name) ?? text) === unnamed(text);
  let name = stem;
  for (let copy = 2; !isFree(name); copy++) name = suffixed(stem, ` (${copy})`);
  if (browserStorage.set(prefixOf(store) + name, text)) return name;
  report({
    title: "This browser's storage is blocked or full, so nothing was saved.",
    details: ["Export a file, or keep the link."],
  });
  return undefined;
}

export function save(store: Store, build: Slotted): string | undefined {
  // Where this is granted, the browser does not clear the site's storage to make room.
  navigator.storage?.persist?.().catch(() => undefined);
  return shelve(store, nameOf(build), printBuilds(store, [{ ...build, slot: 0 }]));
}

export async function load(store: Store, name: string): Promise<void> {
  const text = browserStorage.get(prefixOf(store) + name);
  if (text === undefined) return say(`${name} is no longer saved here.`);
  dismiss();
  const { builds, problems } = await readBuilds(store, text);
  // It takes its name in the list, which tells it from others that were saved under one name.
  const named = builds.map((build) =>
    nameOf(build) === name || name.length > LONGEST_NAME ? build : { ...build, name },
  );
  bringIn(store, { verb: "Loaded", builds: named, problems });
}

export function remove(store: Store, name: string): void {
  const text = browserStorage.get(prefixOf(store) + name);
  if (text === undefined) return;
  browserStorage.remove(prefixOf(store) + name);
  keepDeleted(store.game, text);
  offerUndo(`Deleted ${name} from the saved builds.`, () => shelve(store, name, text));
}
