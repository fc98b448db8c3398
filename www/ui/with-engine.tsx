import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Edition, hasEngine, needEngine } from "../engine/editions";
import { Button } from "./controls";

/** Holds a view back until the engine that it needs has arrived. */
export function WithEngine({ edition, children }: { edition: Edition; children: ComponentChildren }) {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!failed) needEngine(edition).catch(() => setFailed(true));
  }, [edition, failed]);
  if (hasEngine(edition)) return <>{children}</>;
  return (
    <main class="boot">
      {failed ? "This view could not be loaded. " : "Loading…"}
      {failed && <Button onClick={() => setFailed(false)}>Try again</Button>}
    </main>
  );
}
