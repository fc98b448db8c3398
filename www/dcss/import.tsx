// Takes character dumps from the clipboard, a drop or files, in any view.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askOnce } from "../engine/engine";
import type { DumpAnswer } from "../pkg/hitdice";
import { type Arrival, bringIn } from "../state/arrivals";
import { holdsLink } from "../state/link";
import { dismiss, shownReport, waitingFor } from "../state/notices";
import { labelled, type Source } from "../state/sources";
import { FileInput, takeBuilds, usePasteAndDrop } from "../ui/brought";
import { Button } from "../ui/controls";
import { goToAnswer } from "../ui/focus";
import { dialogIsOpen as asking, Reports } from "../ui/notices";
import { profileOf, reportOn } from "./imported";
import { updateFrom } from "./later-dump";
import { asOpponent, membersFrom } from "./members";
import { prepareForDump } from "./prepare";
import type { Profile } from "./profile";
import { BUILD, type Build, type State, store } from "./state";

const buildOf = (name: string, char: Profile): Build => ({ ...BUILD.fallback, slot: 0, name, char });

/** Adds a character as a new build. */
export function addCharacter(name: string, char: Profile): void {
  bringIn<Build, State>(store, {
    verb: "Added",
    builds: [buildOf(name, char)],
    isTwin: () => false,
    onPlaced: goToAnswer,
  });
}

function arrivalOf(dumps: DumpAnswer[]): Arrival<Build, State> {
  const { place, killer } = dumps.at(-1) ?? {};
  const opponent = killer?.monster && { ...asOpponent(membersFrom(killer.monsters)), distance: null };
  // An old search would hide the new place's monsters.
  const threats = { ...store.state.peek().threats, search: "" };
  const builds = dumps.map((dump) => buildOf(dump.character.species, profileOf(dump)));
  return {
    verb: "Imported",
    builds,
    isTwin: (here, arriving) => JSON.stringify(here.char) === JSON.stringify(arriving.char),
    changes: { view: "report", threats, ...opponent, ...(place && { place }) },
    onPlaced(placed, arriving) {
      reportOn(placed, dumps[builds.indexOf(arriving)]);
      goToAnswer();
    },
  };
}

/** Gives whether anything could be read. */
async function importAll(sources: Source[]): Promise<boolean> {
  dismiss();
  const [dumps, links, problems]: [DumpAnswer[], Source[], string[]] = [[], [], []];
  for (const source of sources) {
    const { text } = source;
    const { answer, error } =
      text === undefined ? { error: source.problem } : await waitingFor("Reading the dump…", askOnce("dump", { text }));
    if (answer) dumps.push(answer);
    else if (holdsLink(text ?? "")) links.push(source);
    else problems.push(labelled(source, error));
  }
  const readable = dumps.length + links.length > 0;
  if (readable) close();
  if (links.length > 0) await takeBuilds(links);
  // One report speaks for all the files.
  if (links.length > 0 && problems.length > 0) problems.push(...(shownReport.peek()?.details ?? []));
  const others = dumps.filter((dump) => !updateFrom(dump, arrivalOf([dump]).changes ?? {}));
  if (others.length < dumps.length) goToAnswer();
  bringIn(store, { ...arrivalOf(others), problems });
  return readable;
}

function ask(): void {
  dismiss();
  prepareForDump();
  asking.value = true;
}

function close(): void {
  asking.value = false;
}

export function ImportButton() {
  return (
    <Button look="primary" onClick={ask}>
      Paste your dump
    </Button>
  );
}

export function Importer() {
  const dialog = useRef<HTMLDialogElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  usePasteAndDrop(importAll);
  useLayoutEffect(() => {
    if (asking.value) dialog.current?.showModal();
    else dialog.current?.close();
    // Text that was not imported is kept, but selected, so that the next paste takes its place.
    box.current?.select();
  }, [asking.value]);
  // Going back in the history can change the game under an open dialog.
  useLayoutEffect(() => close, []);
  const importText = async (): Promise<void> => {
    if (await importAll([{ text }])) setText("");
    else box.current?.select();
  };
  return (
    <dialog ref={dialog} aria-label="Paste your dump" onClose={() => (asking.value = Boolean(dialog.current?.open))}>
      {asking.value && (
        <div class="card">
          <h2>Paste your dump</h2>
          <p class="hint">
            In the game, # writes your character to the morgue folder; a morgue file works too. You can also paste or
            drop one anywhere on this page. It stays in your browser, and a link carries neither your name nor the text.
          </p>
          <textarea
            ref={box}
            aria-label="The dump's text"
            rows={10}
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <Reports />
          <div class="buttons">
            <Button look="primary" onClick={importText}>
              Import
            </Button>
            <Button onClick={close}>Cancel</Button>
            <FileInput label="Or choose a dump file" take={importAll} />
          </div>
        </div>
      )}
    </dialog>
  );
}
