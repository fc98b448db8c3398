// The inside of "Save and load", for any game: saved builds, files, and recent work.
import { useEffect } from "preact/hooks";
import { download } from "../chart/save";
import { game, linkOf, type Store, storeOf } from "../state/address";
import { namesIn, selectedOf } from "../state/builds";
import { printBuilds } from "../state/builds-file";
import { importBuilds } from "../state/importing";
import { FIRST_GAME, parseLink, sameWork } from "../state/link";
import { say, toast } from "../state/notices";
import { restore } from "../state/opening";
import { type Entry, recentWork } from "../state/recent";
import { load, remove, save, savedNames } from "../state/saved";
import { undoable } from "../state/undo";
import { useRefresh } from "../use-refresh";
import { FileInput } from "./brought";
import { Button } from "./controls";
import { Fold } from "./layout";

const WHEN = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

/** Storage changes in another tab, or in this one along with a toast. */
function useStorageChanges(): void {
  const refresh = useRefresh();
  useEffect(() => {
    const unsubscribe = toast.subscribe(() => refresh());
    addEventListener("storage", refresh);
    return () => {
      unsubscribe();
      removeEventListener("storage", refresh);
    };
  }, []);
}

export function Shelf() {
  useStorageChanges();
  const store = storeOf(game.peek());
  const saveSelected = (): void => {
    const name = save(store, selectedOf(store.state.peek()));
    if (name) say(`Saved as ${name}.`);
  };
  const exportAll = (): void => {
    const name = store.game === FIRST_GAME ? "hitdice-builds.txt" : `hitdice-${store.game}-builds.txt`;
    download(name, new Blob([`${printBuilds(store, store.state.peek().builds)}\n`]));
  };
  const startAfresh = (): void => {
    // They are new builds, even where those on the page began as these.
    const builds = store.codec.fallback.builds.map((build) => ({ ...build, id: Symbol() }));
    undoable("Went back to the examples.", () => store.update({ ...store.codec.fallback, builds }));
  };
  return (
    <>
      <div class="buttons">
        <Button onClick={saveSelected}>Save in this browser</Button>
        <Button onClick={exportAll}>Export all</Button>
      </div>
      <div class="inline">
        <span>Import builds</span>
        <FileInput label="Import builds" take={(sources) => importBuilds(store, sources)} />
      </div>
      <ul class="rows" aria-label="Saved builds">
        {savedNames(store).map((name) => (
          <li key={name}>
            <span>{name}</span>
            <Button look="quiet" label={`Load ${name}`} onClick={() => load(store, name)}>
              Load
            </Button>
            <Button look="quiet" label={`Delete ${name}`} onClick={() => remove(store, name)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
      <p class="hint">
        A browser may clear what it stores: Safari does after a week without a visit. Export what you want to keep.
      </p>
      <Fold title="Recent work">
        <RecentWork store={store} />
      </Fold>
      <div class="buttons">
        <Button onClick={startAfresh}>Start afresh</Button>
      </div>
    </>
  );
}

function RecentWork({ store }: { store: Store }) {
  useStorageChanges();
  const entries = recentWork(store.game).filter(({ link }) => !sameWork(link, linkOf(store)));
  if (entries.length === 0)
    return <p class="hint">Builds that you remove or replace, and those of other tabs, will be listed here.</p>;
  return (
    <ul class="rows recent" aria-label="Recent work">
      {entries.map((entry) => (
        <RecentRow key={entry.key} store={store} entry={entry} />
      ))}
    </ul>
  );
}

function RecentRow({ store, entry: { link, at, deleted } }: { store: Store; entry: Entry }) {
  const names = namesIn(parseLink(link, [])).join(", ");
  const bringBack = () => (deleted ? importBuilds(store, [{ text: link }]) : restore(link, `Restored ${names}.`));
  return (
    <li>
      <span>
        {names}
        <small class="hint">
          {deleted && "Saved build, deleted "}
          {WHEN.format(at)}
        </small>
      </span>
      <Button look="quiet" label={`Restore ${names}`} onClick={bringBack}>
        Restore
      </Button>
    </li>
  );
}
