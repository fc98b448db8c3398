import { NOT_LOADED } from "../engine/editions";
import { report } from "../state/notices";

/** Loads a script or an engine. If that fails, it gives undefined and tells the player, under `title`. */
export async function onDemand<T>(title: string, load: () => Promise<T>): Promise<T | undefined> {
  try {
    return await load();
  } catch {
    // A browser remembers a script that failed, until the page is loaded again.
    report({ title, details: [NOT_LOADED], action: { label: "Reload", run: () => location.reload() } });
    return undefined;
  }
}
