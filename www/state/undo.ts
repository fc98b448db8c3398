// Undo for deletions and replacements, newest first. Each game has its own.
import { computed, signal } from "@preact/signals";
import { dequal } from "dequal/lite";
import { endStep, game, storeOf } from "./address";
import { hush, say } from "./notices";
import { reverted } from "./revert";

interface Undo {
  game: string;
  /** What was done, as a sentence. */
  what: string;
  run(): void;
}

const MOST_UNDOS = 100;

const undos = signal<Undo[]>([]);

/** Whether the last click deleted, replaced or undid something. */
let clickActed = false;

export const nextUndo = computed(() => undos.value.findLast((undo) => undo.game === game.value));

const UNDO = { label: "Undo", run: undo };

/** Makes a change to a game's state, says `what` it was, and offers to take it back. */
export function undoable<T>(what: string, change: () => T, store = storeOf(game.peek())): T {
  endStep();
  const before = store.state.peek();
  const result = change();
  const after = store.state.peek();
  endStep();
  if (!dequal(after, before))
    offerUndo(what, () => store.update(reverted(before, after, store.state.peek())), store.game);
  return result;
}

/** For a change that has been made, and that `run` takes back. */
export function offerUndo(what: string, run: () => void, of = game.peek()): void {
  undos.value = [...undos.peek(), { game: of, what, run }].slice(-MOST_UNDOS);
  clickActed = true;
  say(what, of === game.peek() ? UNDO : undefined);
}

export function undo(): void {
  const last = nextUndo.peek();
  if (!last) return;
  undos.value = undos.peek().filter((other) => other !== last);
  clickActed = true;
  const next = nextUndo.peek();
  say(next ? `Undone. Before that: ${next.what}` : "Undone.", next && UNDO);
  endStep();
  last.run();
  endStep();
}

/** For when the game on show has been given a state that its undos know nothing of. */
export function forgetUndos(): void {
  undos.value = undos.peek().filter((undo) => undo.game !== game.peek());
  hush();
}

export function watchUndo(): void {
  // The toast's button undoes for the game on show.
  game.subscribe((name) => name !== undos.peek().at(-1)?.game && hush());
  // After a deletion, the second click of a double click lands on whatever has moved under the pointer.
  const onClick = (event: MouseEvent): void => {
    if (event.detail <= 1 || !clickActed) clickActed = false;
    else {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", (event) => {
    // A box has an undo of its own.
    const typing = (event.target as Element).matches(
      "textarea, input:not([type]), [type=text], [type=number], [type=search]",
    );
    if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z" && !typing) undo();
  });
}
