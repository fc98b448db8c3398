// Each game has a store. Every change to it goes into the address, as a step of the history, and into recent work.
import { type Signal, signal } from "@preact/signals";
import type { Edition } from "../engine/editions";
import type { Roster, Slotted } from "./builds";
import type { Codec } from "./codec";
import { FIRST_GAME, type Fields, fieldsFor, printLink } from "./link";
import { report } from "./notices";
import { keepWork } from "./recent";
import { tabStorage } from "./storage";

/** Reads and writes a game's whole state. Reading needs no engine, since the state decides which edition to load. */
export interface StateCodec<T> extends Codec<T> {
  /** The smallest edition that can show this state. */
  editionFor(state: T): Edition;
  /** For once that edition has loaded: the state without what the engine refuses. */
  checked?(state: T, problems: string[]): T;
}

export interface Store<T extends Roster<Slotted> = Roster<Slotted>> {
  game: string;
  codec: StateCodec<T>;
  state: Signal<T>;
  update(changes: Partial<T>): void;
}

/** Changes from one control that are this close together are one step of the history. */
const SAME_STEP_MS = 700;

/** Within a step the address waits for a pause: browsers limit how often it may change, and each change costs a frame. */
const PAUSE_MS = 200;

/** How long to wait after a browser has refused to change the address. */
const RETRY_MS = 1000;

const UNWRITTEN = "hitdice.unwritten";

export const game = signal(FIRST_GAME);
/** Counts the links opened, so that half-typed text does not outlive the state that it was typed over. */
export const opened = signal(0);

export const stores = new Map<string, Store>();

/** Each game's link in this tab. It rides in the history, so that it outlasts a reload even without storage. */
export const tabLinks: Record<string, string> = { ...history.state?.links };

const changed = new Set<Store>();
const printed = new WeakMap<object, string>();
let step: { control: Element | null; at: number } | undefined;
let dragging = false;
/** The change of address that has yet to be made. */
let owed: "pushState" | "replaceState" | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let warnedOfStorage = false;

export function linkedStore<T extends Roster<Slotted>>(game: string, codec: StateCodec<T>): Store<T> {
  const state = signal(codec.fallback);
  const store: Store<T> = {
    ...{ game, codec, state },
    update: (changes) =>
      record(() => {
        changed.add(store);
        state.value = { ...state.peek(), ...changes };
      }),
  };
  stores.set(game, store);
  return store;
}

export function storeOf(game: string): Store {
  const store = stores.get(game);
  if (!store) throw new Error(`There is no game ${game}.`);
  return store;
}

/** The text of a link to a state, without the address before it. */
export function linkOf(store: Store, state = store.state.peek()): string {
  const known = printed.get(state);
  if (known) return known;
  const fields: Fields = fieldsFor(store.game);
  store.codec.write(fields, "", state);
  const link = printLink(fields);
  printed.set(state, link);
  return link;
}

export const currentLink = (): string => new URL(`#${linkOf(storeOf(game.peek()))}`, location.href).href;

/**
 * Makes a change, and returns a way to take it back for another to be made in its place.
 * That does nothing, and gives false, once anything else has changed the state.
 */
export function tentatively(change: () => void): () => boolean {
  const store = storeOf(game.peek());
  const before = store.state.peek();
  change();
  const after = store.state.peek();
  // The address may still hold a change that was taken back.
  if (after === before) record(() => changed.add(store));
  return () => {
    if (store.state.peek() !== after) return false;
    store.state.value = before;
    return true;
  };
}

let amending = false;

/** For a change that completes the last step of the history, some time after it. */
export function amend(change: () => void): void {
  amending = true;
  change();
  amending = false;
}

export function record(change: () => void): void {
  const [control, at] = [document.activeElement, performance.now()];
  const continues = amending || (step && (dragging || (control === step.control && at - step.at < SAME_STEP_MS)));
  step = { control, at };
  if (!continues) flush();
  change();
  if (continues) {
    owed ??= "replaceState";
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE_MS);
    return;
  }
  if (currentLink() !== location.href) owed = "pushState";
  else {
    step = undefined;
    // The change may have been to the other game, whose link is in the history too.
    owed ??= "replaceState";
  }
  flush();
}

/** Makes the next change a step of its own. */
export function endStep(): void {
  flush();
  step = undefined;
}

/** For when the browser has gone to another address, which what is still owed must not write over. */
export function yieldAddress(): void {
  owed = undefined;
  endStep();
}

/** Marks this entry of the history as one that the page has shown. */
export function claimAddress(url: string): void {
  changeAddress("replaceState", url);
}

/** The link that the address should have held when this page was reloaded, if it had fallen behind. */
export function unwrittenLink(): string | undefined {
  const [hash, link] = tabStorage.get(UNWRITTEN)?.split(" ") ?? [];
  tabStorage.remove(UNWRITTEN);
  return hash === location.hash ? link : undefined;
}

export function watchSteps(): void {
  const setDragging = (now: boolean): void => {
    endStep();
    dragging = now;
  };
  addEventListener("keyup", flush, true);
  addEventListener("pointerdown", () => setDragging(true), true);
  addEventListener("pointerup", () => setDragging(false), true);
  addEventListener("pointercancel", () => setDragging(false), true);
  addEventListener("pagehide", () => {
    keepChanges();
    if (owed) tabStorage.set(UNWRITTEN, `${location.hash} ${linkOf(storeOf(game.peek()))}`);
  });
}

function flush(): void {
  keepChanges();
  clearTimeout(timer);
  if (owed && !changeAddress(owed, currentLink())) timer = setTimeout(flush, RETRY_MS);
  else owed = undefined;
}

/** After about a hundred changes in a short time, Safari throws, and others ignore the call. */
function changeAddress(method: "pushState" | "replaceState", url: string): boolean {
  try {
    history[method]({ links: tabLinks }, "", url);
  } catch {
    return false;
  }
  return location.href === url;
}

function keepChanges(): void {
  for (const store of changed) {
    tabLinks[store.game] = linkOf(store);
    if (keepWork(store.game, linkOf(store), store.state.peek().builds) || warnedOfStorage) continue;
    warnedOfStorage = true;
    report({
      title: "This browser's storage is blocked or full.",
      details: ["Your changes last as long as this tab. To keep them, copy the link or export a file."],
    });
  }
  changed.clear();
}
