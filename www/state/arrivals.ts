// Brings builds onto the page from a dump, a file or the saved list, and says what became of each.
import { dequal } from "dequal/lite";
import type { Store } from "./address";
import { MOST_BUILDS, nameOf, type Roster, type Slotted, selectedOf, withAdded } from "./builds";
import { report, say } from "./notices";
import { undoable } from "./undo";

export interface Arrival<B, T> {
  /** How the builds came, as in "Imported". */
  verb: string;
  builds: B[];
  /** What could not be read. */
  problems?: string[];
  /** Whether builds on the page make way when there is no room. If not, the player is asked. */
  makesRoom?: boolean;
  /** Whether a build on the page is this one already. By default they must agree in everything. */
  isTwin?(here: B, arriving: B): boolean;
  /** Other changes to make in the same step. */
  changes?: Partial<T>;
  /** Is told of each build that is now on the page, and which of `builds` it is. */
  onPlaced?(placed: B, arriving: B): void;
}

const alike = (one: Slotted, other: Slotted): boolean =>
  dequal({ ...one, slot: 0, id: 0 }, { ...other, slot: 0, id: 0 });

export const listOf = (builds: Slotted[]): string =>
  builds.length > 3 ? `${builds.length} builds` : new Intl.ListFormat("en-GB").format(builds.map(nameOf));

const areExamples = (builds: Slotted[], examples: Slotted[]): boolean =>
  builds.length === examples.length && examples.every((example) => builds.some((build) => alike(build, example)));

/** For each arriving build, the one on the page that it already is. None stands for two. */
function twinsOf<B extends Slotted>(here: B[], arriving: B[], isTwin: (here: B, arriving: B) => boolean) {
  const twins: (B | undefined)[] = [];
  for (const build of arriving) twins.push(here.find((other) => !twins.includes(other) && isTwin(other, build)));
  return twins;
}

/** `replaced` is the build that the player has chosen to give up, if room is needed. */
export function bringIn<B extends Slotted, T extends Roster<B>>(
  store: Store<T>,
  arrival: Arrival<B, T>,
  replaced?: B,
): void {
  const { verb, builds, problems = [], makesRoom, isTwin = alike, changes, onPlaced } = arrival;
  const now = store.state.peek();
  const twins = twinsOf(now.builds, builds, isTwin);
  const others = now.builds.filter((here) => !twins.includes(here));
  const excess = others.length + builds.length - MOST_BUILDS;
  const untouched = twins.includes(undefined) && areExamples(now.builds, store.codec.fallback.builds);
  const dispensable = others.filter(({ id }) => makesRoom || id === replaced?.id);
  const leaving = untouched ? others : excess > 0 ? dispensable.slice(-excess) : [];

  let roster: Roster<B> = { builds: now.builds.filter((here) => !leaving.includes(here)), selected: now.selected };
  const [added, waiting]: [B[], B[]] = [[], []];
  let renaming = "";
  for (const [index, build] of builds.entries()) {
    const twin = twins[index];
    if (!twin && roster.builds.length >= MOST_BUILDS) {
      waiting.push(build);
      continue;
    }
    roster = twin ? { ...roster, selected: twin.slot } : withAdded(roster, build, build.slot);
    const placed = selectedOf(roster);
    onPlaced?.(placed, build);
    if (!twin) added.push(placed);
    if (!twin && placed.name !== build.name) renaming = ` The name ${build.name} was taken.`;
  }

  const apply = (): void => store.update({ ...roster, ...changes } as Partial<T>);
  if (added.length > 0) {
    const instead = leaving.length > 0 ? `, in place of ${untouched ? "the examples" : listOf(leaving)}` : "";
    undoable(`${verb} ${listOf(added)}${instead}.${renaming}`, apply, store);
  } else if (builds.length > waiting.length) {
    apply();
    say(`Already on the page: ${listOf(twins.filter((twin) => twin !== undefined))}.`);
  }

  if (waiting.length > 0) {
    const staying = others.filter((here) => !leaving.includes(here));
    const spare = staying.find(({ slot }) => slot === now.selected) ?? staying.at(-1);
    const retry = (): void => bringIn(store, { ...arrival, builds: waiting, problems: [] }, spare);
    report({
      title: `The page holds six builds, so there was no room for ${listOf(waiting)}.`,
      details: problems,
      action: spare && { label: `Replace ${nameOf(spare)}`, run: retry },
    });
  } else if (problems.length > 0) {
    report({
      title: builds.length > 0 ? "Not all of it could be read." : "That could not be read.",
      details: problems,
    });
  }
}
