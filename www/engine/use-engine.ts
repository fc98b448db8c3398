import { useLayoutEffect, useState } from "preact/hooks";
import { type Edition, hasEngine, NOT_LOADED, needEngine } from "./editions";

/** Loads an edition, and gives a status like that of a query until it is there. */
export function useEngine(edition: Edition): { error?: string; pending?: number } | undefined {
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    setFailed(false);
    needEngine(edition).catch(() => setFailed(true));
  }, [edition]);
  if (hasEngine(edition)) return undefined;
  return failed ? { error: NOT_LOADED } : { pending: 0 };
}
