// The address is the state. Each game has a store, and the fragment holds the store of the game on show.
import { batch, type Signal, signal } from "@preact/signals";
import { editionFor, NOT_LOADED, needEngine } from "../engine/editions";
import type { Codec } from "./codec";
import { type Fields, parseLink, printLink, quote } from "./link";

interface Store<T> {
  state: Signal<T>;
  update(changes: Partial<T>): void;
}

/** A link that names no game is for this one. */
const FIRST_GAME = "dcss";

/** Changes from one control that are this close together are one step of the history. */
const SAME_STEP_MS = 700;

/** Within a step the address waits for a pause: browsers limit how often it may change, and each change costs a frame. */
const PAUSE_MS = 200;

export const game = signal(FIRST_GAME);
/** Counts the links opened, so that half-typed text does not outlive the state that it was typed over. */
export const opened = signal(0);
export const linkProblems = signal<string[]>([]);

interface Game {
  state: Signal<unknown>;
  read(fields: Fields, problems: string[]): void;
  write(fields: Fields): void;
}

const games = new Map<string, Game>();
let step: { control: Element | null; at: number } | undefined;
let dragging = false;
let timer: ReturnType<typeof setTimeout> | undefined;

export function linkedStore<T>(name: string, codec: Codec<T>): Store<T> {
  const state = signal(codec.fallback);
  games.set(name, {
    state,
    read(fields, problems) {
      state.value = codec.read(fields, "", problems);
    },
    write: (fields) => codec.write(fields, "", state.peek()),
  });
  return { state, update: (changes) => record(() => (state.value = { ...state.peek(), ...changes })) };
}

/**
 * Makes a change, and returns a way to take it back for another to be made in its place.
 * That does nothing, and gives false, once anything else has changed the state.
 */
export function tentatively(change: () => void): () => boolean {
  const state = games.get(game.peek())?.state;
  const before = state?.peek();
  change();
  const after = state?.peek();
  // The address may still hold a change that was taken back.
  if (after === before) record(() => undefined);
  return () => {
    if (!state || state.peek() !== after) return false;
    state.value = before;
    return true;
  };
}

export function showGame(name: string): void {
  record(() => (game.value = name));
}

export function currentLink(): string {
  const fields: Fields = new Map(game.peek() === FIRST_GAME ? [] : [["game", game.peek()]]);
  games.get(game.peek())?.write(fields);
  return new URL(`#${printLink(fields)}`, location.href).href;
}

export async function followAddress(): Promise<void> {
  await open();
  addEventListener("popstate", () => open().catch(() => (linkProblems.value = [NOT_LOADED])));
  addEventListener("keyup", flush, true);
  addEventListener("pointerdown", () => setDragging(true), true);
  addEventListener("pointerup", () => setDragging(false), true);
  addEventListener("pointercancel", () => setDragging(false), true);
}

function setDragging(now: boolean): void {
  flush();
  dragging = now;
  step = undefined;
}

function record(change: () => void): void {
  const [control, at] = [document.activeElement, performance.now()];
  const continues = step && (dragging || (control === step.control && at - step.at < SAME_STEP_MS));
  step = { control, at };
  if (!continues) flush();
  change();
  clearTimeout(timer);
  if (continues) timer = setTimeout(flush, PAUSE_MS);
  else if (currentLink() !== location.href) history.pushState(null, "", currentLink());
  else step = undefined;
}

function flush(): void {
  if (timer !== undefined) history.replaceState(null, "", currentLink());
  clearTimeout(timer);
  timer = undefined;
}

async function open(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  step = undefined;
  // A character in a link is checked by the engine.
  await needEngine(editionFor(location.hash));
  if (location.hash.length <= 1) {
    history.replaceState(null, "", currentLink());
    return;
  }
  const problems: string[] = [];
  const fields = parseLink(location.hash.slice(1), problems);
  const named = fields.get("game") ?? FIRST_GAME;
  fields.delete("game");
  if (!games.has(named)) problems.push(`Its game, ${quote(named)}, is not one that this release knows.`);
  batch(() => {
    game.value = games.has(named) ? named : FIRST_GAME;
    games.get(game.value)?.read(fields, problems);
    const unknown = [...fields.keys()].slice(0, 5).map(quote);
    if (unknown.length > 0) problems.push(`It has settings that this release does not know: ${unknown.join(", ")}.`);
    opened.value++;
    linkProblems.value = problems.slice(0, 8);
  });
}
