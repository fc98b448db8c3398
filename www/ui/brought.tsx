// The ways that a player brings text to the page.
import { useEffect } from "preact/hooks";
import { game, storeOf } from "../state/address";
import { readFiles, type Source } from "../state/sources";
import { onDemand } from "./on-demand";

type Take = (sources: Source[]) => unknown;

/** Imports links or exported files into the game on show. */
export async function takeBuilds(sources: Source[]): Promise<void> {
  const store = storeOf(game.peek());
  const script = await onDemand("The builds could not be imported.", () => import("../state/importing"));
  await script?.importBuilds(store, sources);
}

/** Takes whatever is pasted or dropped anywhere on the page. */
export function usePasteAndDrop(take: Take): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const receive = async (event: Event, data: DataTransfer | null): Promise<void> => {
      const [text, files] = [data?.getData("text") ?? "", data?.files ?? null];
      // One line is meant for the box that it lands in.
      const forBox =
        event.target instanceof HTMLTextAreaElement ||
        (event.target instanceof HTMLInputElement && !text.trim().includes("\n"));
      if (!files?.length && (forBox || text.trim() === "")) return;
      event.preventDefault();
      take(files?.length ? await readFiles(files) : [{ text }]);
    };
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    return () => listening.abort();
  }, [take]);
}

export function FileInput({ label, take }: { label: string; take: Take }) {
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const sources = await readFiles(input.files);
    // Otherwise, choosing the same file again would be no change.
    input.value = "";
    if (sources.length > 0) take(sources);
  };
  return <input type="file" multiple aria-label={label} onChange={({ currentTarget }) => choose(currentTarget)} />;
}
