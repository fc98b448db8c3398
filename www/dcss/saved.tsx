// Builds saved in the browser, or in a file. Both hold the text of a link, so both open in every later release.
import { useEffect, useState } from "preact/hooks";
import { download } from "../chart/save";
import { editionFor, NOT_LOADED, needEngine } from "../engine/editions";
import { MOST_BUILDS, nameOf, selectedOf, withAdded } from "../state/builds";
import { type Fields, parseLink, printLink } from "../state/link";
import { Button } from "../ui/controls";
import { Fold } from "../ui/layout";
import { useRefresh } from "../use-refresh";
import { type Build, STATE, state, update } from "./state";

/** One key for each build, so that two tabs never write over each other's list. */
const PREFIX = "hitdice.dcss.build.";

function print(builds: Build[]): string {
  const fields: Fields = new Map();
  STATE.members.builds.write(fields, "", builds);
  return printLink(fields);
}

/** Returns what went wrong, if anything. */
async function load(text: string): Promise<string | undefined> {
  // A character is checked by the full engine.
  try {
    await needEngine(editionFor(text));
  } catch {
    return NOT_LOADED;
  }
  const problems: string[] = [];
  const builds = STATE.members.builds.read(parseLink(text.trim().replace(/^.*#/, ""), problems), "", problems);
  if (builds === STATE.members.builds.fallback)
    return "That holds no Hitdice builds. For a character dump, use Import a dump.";
  if (state.peek().builds.length + builds.length > MOST_BUILDS)
    return `There is room for six builds. Remove ${state.peek().builds.length + builds.length - MOST_BUILDS}, and try again.`;
  const { builds: now, selected } = state.peek();
  update(builds.reduce(withAdded<Build>, { builds: now, selected }));
  return problems.join(" ") || undefined;
}

function savedNames(): string[] {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []))
      .sort();
  } catch {
    return [];
  }
}

export function SavedBuilds() {
  return (
    <Fold title="Save and load">
      <Shelf />
    </Fold>
  );
}

function Shelf() {
  const [message, setMessage] = useState<string>();
  const refresh = useRefresh();
  useEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  const build = selectedOf(state.value);
  const save = (): void => {
    const [text, stem] = [print([{ ...build, slot: 0 }]), nameOf(build)];
    try {
      // A different build under this name is kept, whichever tab saved it.
      let name = stem;
      for (let copy = 2; (localStorage.getItem(PREFIX + name) ?? text) !== text; copy++) name = `${stem} (${copy})`;
      localStorage.setItem(PREFIX + name, text);
      setMessage(`Saved as ${name}.`);
      refresh();
    } catch {
      setMessage("This browser's storage is blocked or full, so nothing was saved. Export a file, or keep the link.");
    }
  };
  const importFile = async (input: HTMLInputElement): Promise<void> => {
    setMessage(await load((await input.files?.[0]?.slice(0, 100_000).text()) ?? ""));
    input.value = "";
  };
  return (
    <>
      <div class="buttons">
        <Button onClick={save}>Save in this browser</Button>
        <Button onClick={() => download("hitdice-builds.txt", new Blob([`${print(state.value.builds)}\n`]))}>
          Export all
        </Button>
      </div>
      <label class="inline">
        <span>Import builds</span>
        <input type="file" onChange={({ currentTarget }) => importFile(currentTarget)} />
      </label>
      <p class="hint" aria-live="polite">
        {message}
      </p>
      <ul class="rows">
        {savedNames().map((name) => (
          <li key={name}>
            <span>{name}</span>
            <Button
              look="quiet"
              label={`Load ${name}`}
              onClick={async () => setMessage(await load(localStorage.getItem(PREFIX + name) ?? ""))}
            >
              Load
            </Button>
            <Button
              look="quiet"
              label={`Delete ${name}`}
              onClick={() => {
                localStorage.removeItem(PREFIX + name);
                refresh();
              }}
            >
              Delete
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
