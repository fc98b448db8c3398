// Imports builds from files or pasted text.
import type { Store } from "./address";
import { bringIn, listOf } from "./arrivals";
import { MOST_BUILDS, type Slotted } from "./builds";
import { readBuilds } from "./builds-file";
import { dismiss, report } from "./notices";
import { save } from "./saved";
import { labelled, type Source } from "./sources";

export async function importBuilds(store: Store, sources: Source[]): Promise<void> {
  dismiss();
  const [builds, problems]: [Slotted[], string[]] = [[], []];
  for (const source of sources) {
    const read =
      source.text === undefined ? { builds: [], problems: [source.problem] } : await readBuilds(store, source.text);
    builds.push(...read.builds);
    problems.push(...read.problems.map((problem) => labelled(source, problem)));
  }
  bringIn(store, { verb: "Imported", builds: builds.slice(0, MOST_BUILDS), problems, makesRoom: builds.length > 1 });
  const extra = builds.slice(MOST_BUILDS);
  if (extra.length === 0) return;
  const fate = extra.every((build) => save(store, build)) ? "went to the saved builds" : "could not be kept";
  report({ title: `The page holds six builds, so ${listOf(extra)} ${fate}.`, details: problems });
}
