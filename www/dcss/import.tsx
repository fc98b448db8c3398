// Takes a character dump from the clipboard, a drop or a file, in any view.
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { askOnce } from "../engine/engine";
import type { DumpAnswer } from "../pkg/hitdice";
import { MOST_BUILDS, selectedOf, withAdded } from "../state/builds";
import { Button } from "../ui/controls";
import { goToAnswer } from "../ui/focus";
import { profileOf, reportOn } from "./imported";
import type { Profile } from "./profile";
import { BUILD, STATE, type State, state, update } from "./state";

const LONGEST_FILE = 5 * 1024 * 1024;

/** The last import, for the Character view to report on. It is never in the link. */
export const imported = signal<{ slot: number; dump: DumpAnswer } | undefined>(undefined);
const refusal = signal<string | undefined>(undefined);
const asking = signal(false);

/** Adds a character as a new build. The two examples make way, unless they were changed. */
export function addCharacter(name: string, char: Profile, changes: Partial<State> = {}): boolean {
  const now = state.peek();
  const builds = now.builds === STATE.fallback.builds ? [] : now.builds;
  if (builds.length >= MOST_BUILDS) {
    refusal.value = "There are already six builds. Remove one, and try again.";
    return false;
  }
  update({ ...withAdded({ ...now, builds }, { ...BUILD.fallback, name, char }), ...changes });
  goToAnswer();
  return true;
}

async function importText(text: string): Promise<void> {
  const { answer: dump, error } = await askOnce("dump", { text });
  refusal.value = error;
  if (!dump) return;
  const { character, place } = dump;
  if (!addCharacter(character.species, profileOf(dump), { view: "character", ...(place && { place }) })) return;
  imported.value = { slot: state.peek().selected, dump };
  reportOn(selectedOf(state.peek()), dump);
  asking.value = false;
}

async function importFile(file: File | undefined): Promise<void> {
  if (file && file.size > LONGEST_FILE) refusal.value = `${file.name} is larger than a dump's limit of 5 MB.`;
  else if (file) await importText(await file.text());
}

export function ImportButton({ look }: { look?: "primary" }) {
  return (
    <Button look={look} onClick={() => (asking.value = true)}>
      Import a dump
    </Button>
  );
}

export function Importer() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [text, setText] = useState("");
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onPaste = (event: ClipboardEvent): void => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      // One line is meant for the box that it is pasted in.
      if (asking.peek() || (event.target instanceof HTMLInputElement && !pasted.trim().includes("\n"))) return;
      event.preventDefault();
      void importText(pasted);
    };
    const onDrop = (event: DragEvent): void => {
      event.preventDefault();
      const [file] = event.dataTransfer?.files ?? [];
      void (file ? importFile(file) : importText(event.dataTransfer?.getData("text") ?? ""));
    };
    addEventListener("paste", onPaste, { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", onDrop, { signal });
    return () => listening.abort();
  }, []);
  useEffect(() => (asking.value ? dialog.current?.showModal() : dialog.current?.close()), [asking.value]);
  const message = refusal.value && (
    <div class="banner" role="alert">
      <p>{refusal.value} Your builds are as they were.</p>
      <Button onClick={() => (refusal.value = undefined)}>Dismiss</Button>
    </div>
  );
  return (
    <>
      {asking.value || message}
      <dialog ref={dialog} aria-label="Import a dump" onClose={() => (asking.value = false)}>
        {asking.value && (
          <div class="card">
            <h2>Import a dump</h2>
            <p class="hint">
              In the game, # writes your character to the morgue folder; a morgue file works too. You can also paste or
              drop one anywhere on this page. It stays in your browser, and a link carries neither your name nor the
              text.
            </p>
            <textarea
              aria-label="The dump's text"
              rows={10}
              spellcheck={false}
              value={text}
              onInput={({ currentTarget }) => setText(currentTarget.value)}
            />
            {message}
            <div class="buttons">
              <Button look="primary" onClick={() => importText(text)}>
                Import
              </Button>
              <Button onClick={() => (asking.value = false)}>Cancel</Button>
              <input
                type="file"
                aria-label="Or choose a dump file"
                onChange={({ currentTarget }) => importFile(currentTarget.files?.[0])}
              />
            </div>
          </div>
        )}
      </dialog>
    </>
  );
}
