// Puts a state on the page: from the address, from what this tab or browser last held, or from recent work.
import { batch } from "@preact/signals";
import { needEngine } from "../engine/editions";
import { onDemand } from "../ui/on-demand";
import {
  claimAddress,
  currentLink,
  endStep,
  game,
  linkOf,
  opened,
  record,
  type Store,
  storeOf,
  stores,
  tabLinks,
  unwrittenLink,
  watchSteps,
  yieldAddress,
} from "./address";
import type { Roster, Slotted } from "./builds";
import { FIRST_GAME, type Fields, gameOf, parseLink, quote, sameWork } from "./link";
import { dismiss, report, waitingFor } from "./notices";
import { lastWork, takeUp } from "./recent";
import { forgetUndos, offerUndo, undoable } from "./undo";

interface Read {
  store: Store;
  state: Roster<Slotted>;
  problems: string[];
}

const LINK_UNREAD = "This link could not be read in full.";
const WORK_UNREAD = "Your earlier work could not be read in full.";

/** The games that have been on show since the page was loaded. */
const resumed = new Set<Store>();

/** What a game that is not yet on show would come back with. */
const ownLink = ({ game }: Store): string | undefined => tabLinks[game] ?? lastWork(game);

export function unknownSettings(fields: Fields): string[] {
  const unknown = [...fields.keys()].slice(0, 5).map(quote);
  return unknown.length > 0 ? [`It has settings that this release does not know: ${unknown.join(", ")}.`] : [];
}

async function read(link: string): Promise<Read> {
  const problems: string[] = [];
  const fields = parseLink(link, problems);
  const named = gameOf(fields);
  fields.delete("game");
  if (!stores.has(named)) problems.push(`Its game, ${quote(named)}, is not one that this release knows.`);
  const store = stores.get(named) ?? storeOf(FIRST_GAME);
  const parsed = store.codec.read(fields, "", problems);
  await needEngine(store.codec.editionFor(parsed));
  const state = store.codec.checked?.(parsed, problems) ?? parsed;
  return { store, state, problems: [...problems, ...unknownSettings(fields)] };
}

const readLater = (link: string): Promise<Read | undefined> =>
  onDemand("Those builds could not be opened.", () => waitingFor("Loading your builds…", read(link)));

function show({ store, state, problems }: Read, title: string): void {
  resumed.add(store);
  tabLinks[store.game] = linkOf(store, state);
  takeUp(store.game, linkOf(store, state), state.builds);
  batch(() => {
    store.state.value = state;
    game.value = store.game;
    opened.value++;
    forgetUndos();
    if (problems.length > 0) report({ title, details: problems });
    else dismiss();
  });
}

/** Opens the address, and follows it from then on. It fails if the engine cannot be loaded. */
export async function followAddress(): Promise<void> {
  const first = storeOf(FIRST_GAME);
  const unwritten = unwrittenLink();
  // The address can change while the engine is on its way.
  while (resumed.size === 0) {
    if (!unwritten && location.hash.length > 1) await openAddress();
    else {
      const link = unwritten ?? ownLink(first);
      if (!link) await needEngine(first.codec.editionFor(first.codec.fallback));
      show(link ? await read(link) : { store: first, state: first.codec.fallback, problems: [] }, WORK_UNREAD);
      claimAddress(currentLink());
    }
  }
  watchSteps();
  addEventListener("popstate", () => {
    yieldAddress();
    if (location.hash.length <= 1) claimAddress(currentLink());
    else void onDemand("This link could not be opened.", () => waitingFor("Opening the link…", openAddress()));
  });
}

async function openAddress(): Promise<void> {
  const [{ href, hash }, fromOutside] = [location, !history.state];
  const link = await read(hash.slice(1));
  if (location.href !== href) return;
  const { store, state } = link;
  const own = ownLink(store);
  show(link, LINK_UNREAD);
  claimAddress(href);
  const isNews = (link: string): boolean =>
    [state, store.codec.fallback].every((other) => !sameWork(link, linkOf(store, other)));
  if (fromOutside && own && isNews(own))
    offerUndo("Opened a link. Your own builds are kept.", () => void reopen(own, (change) => change()));
}

export async function showGame(name: string): Promise<void> {
  const store = storeOf(name);
  const link = resumed.has(store) ? undefined : ownLink(store);
  const own = link ? await readLater(link) : { store, state: store.state.peek(), problems: [] };
  if (!own) return;
  endStep();
  record(() => {
    if (resumed.has(store)) game.value = name;
    else show(own, WORK_UNREAD);
  });
}

/** Replaces a game's whole state with that of a stored link. */
export const restore = (link: string, what: string): Promise<void> => reopen(link, (change) => undoable(what, change));

async function reopen(link: string, make: (change: () => void) => void): Promise<void> {
  const work = await readLater(link);
  if (!work) return;
  dismiss();
  make(() => work.store.update(work.state));
  opened.value++;
  if (work.problems.length > 0) report({ title: WORK_UNREAD, details: work.problems });
}
