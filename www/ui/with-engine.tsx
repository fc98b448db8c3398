import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Edition, hasEngine, NOT_LOADED, needEngine } from "../engine/editions";
import { Button } from "./controls";

/** Holds a view back until the engine that it needs has arrived, and its own code if that is loaded apart. */
export function withEngine(edition: Edition, view: ComponentType | { load(): Promise<ComponentType> }): ComponentType {
  const loaded = signal("load" in view ? undefined : view);
  return () => {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => {
      Promise.all(["load" in view ? view.load() : view, needEngine(edition)]).then(
        ([View]) => (loaded.value = View),
        () => setFailed(true),
      );
    }, []);
    const View = loaded.value;
    if (View && hasEngine(edition)) return <View />;
    return (
      <main class="boot">
        {failed ? `${NOT_LOADED} ` : "Loading…"}
        {/* A browser remembers a script that failed, until the page is loaded again. */}
        {failed && <Button onClick={() => location.reload()}>Try again</Button>}
      </main>
    );
  };
}
