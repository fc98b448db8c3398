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
  /** Is told of each build that is now on the page, with its place in `builds`. */
  onPlaced?(build: B, index: number): void;
}

const alike = (one: Slotted, other: Slotted): boolean =>
  dequal({ ...one, slot: 0, id: 0 }, { ...other, slot: 0, id: 0 });

export const listOf = (builds: Slotted[]): string =>
  builds.length > 3 ? `${builds.length} builds` : new Intl.ListFormat("en-GB").format(builds.map(nameOf));

/** `replaced` leaves the page in any case. */
export function bringIn<B extends Slotted, T extends Roster<B>>(
  store: Store<T>,
  arrival: Arrival<B, T>,
  replaced?: B,
): void {
  const { verb, builds, problems = [], makesRoom, isTwin = alike, changes, onPlaced } = arrival;
  const now = store.state.peek();
  const twinOf = (build: B): B | undefined => now.builds.find((here) => isTwin(here, build));
  const twins = builds.map(twinOf);
  const fresh = builds.filter((_, index) => !twins[index]);
  const others = now.builds.filter((here) => !twins.includes(here));
  const excess = now.builds.length + fresh.length - MOST_BUILDS;
  const untouched = fresh.length > 0 && areExamples(now.builds, store.codec.fallback.builds);
  const crowdedOut = makesRoom && excess > 0 ? others.slice(-excess) : others.filter(({ id }) => id === replaced?.id);
  const leaving = untouched ? others : crowdedOut;

  let roster: Roster<B> = { builds: now.builds.filter((here) => !leaving.includes(here)), selected: now.selected };
  const [added, waiting, renamed]: [B[], B[], string[]] = [[], [], []];
  for (const [index, build] of builds.entries()) {
    const twin = twins[index];
    if (!twin && roster.builds.length >= MOST_BUILDS) {
      waiting.push(build);
      continue;
    }
    roster = twin ? { ...roster, selected: twin.slot } : withAdded(roster, build, build.slot);
    const placed = selectedOf(roster);
    onPlaced?.(placed, index);
    if (twin) continue;
    added.push(placed);
    if (placed.name !== build.name) renamed.push(` The name ${build.name} was taken.`);
  }

  const apply = (): void => store.update({ ...roster, ...changes } as Partial<T>);
  if (added.length > 0) {
    const instead = leaving.length > 0 ? `, in place of ${untouched ? "the examples" : listOf(leaving)}` : "";
    undoable(`${verb} ${listOf(added)}${instead}.${renamed[0] ?? ""}`, apply, store);
  } else if (builds.length > waiting.length) {
    apply();
    say(`Already on the page: ${listOf(twins.filter((twin) => twin !== undefined))}.`);
  }

  const spare = others.filter((here) => !leaving.includes(here));
  const victim = spare.find(({ slot }) => slot === now.selected) ?? spare.at(-1);
  if (waiting.length > 0) {
    const retry = (): void =>
      bringIn(
        store,
        {
          ...arrival,
          builds: waiting,
          problems: [],
          onPlaced: (placed, index) => onPlaced?.(placed, builds.indexOf(waiting[index] as B)),
        },
        victim,
      );
    report({
      title: `The page holds six builds, so there was no room for ${listOf(waiting)}.`,
      details: problems,
      action: victim && { label: `Replace ${nameOf(victim)}`, run: retry },
    });
  } else if (problems.length > 0) {
    const title = builds.length > 0 ? "Not all of it could be read." : "That could not be read.";
    report({ title, details: problems });
  }
}

const areExamples = (builds: Slotted[], examples: Slotted[]): boolean =>
  builds.length === examples.length && examples.every((example) => builds.some((build) => alike(build, example)));
