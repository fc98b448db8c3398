// One to six builds, in any game. A build's slot is its colour, and its letter in a link.
import { type Codec, printable, shortened } from "./codec";
import type { Fields } from "./link";

const LETTERS = ["a", "b", "c", "d", "e", "f"];
export const MOST_BUILDS = LETTERS.length;
export const LONGEST_NAME = 40;

export interface Slotted {
  slot: number;
  name: string;
  /** Stays with a build while it is edited, and is not passed to a copy. It is never in a link. */
  id?: symbol;
}

export interface Roster<B> {
  builds: B[];
  /** The slot of the build being edited. */
  selected: number;
}

/** `opening` stands in when a link holds no build at all. */
export function buildsCodec<B extends { name: string }>(build: Codec<B>, opening: B[]): Codec<(B & Slotted)[]> {
  const fallback = opening.map((value, slot) => ({ ...value, slot, id: Symbol() }));
  return {
    fallback,
    read(fields, _key, problems) {
      const builds = LETTERS.flatMap((letter, slot) => {
        if (!fields.has(letter)) return [];
        const faults: string[] = [];
        const read = { ...build.read(fields, letter, faults), slot, id: Symbol() };
        problems.push(...faults.map((fault) => `${nameOf(read)}: ${fault}`));
        return [read];
      });
      if (builds.length === 0) problems.push("It holds no builds, so these are examples.");
      return builds.length > 0 ? builds : fallback;
    },
    write(fields, _key, builds) {
      for (const value of builds) {
        const letter = LETTERS[value.slot] ?? "";
        fields.set(letter, "");
        build.write(fields, letter, value);
      }
    },
  };
}

export const nameOf = ({ name, slot }: Slotted): string => name.trim() || `Build ${LETTERS[slot]?.toUpperCase()}`;

export const isBuildKey = (key: string): boolean => LETTERS.includes(key.split(".")[0] ?? "");

export const namesIn = (fields: Fields): string[] =>
  LETTERS.flatMap((letter, slot) => (fields.has(letter) ? [nameOf({ name: fields.get(letter) ?? "", slot })] : []));

/** A name with an ending, cut only if both would not fit. */
export const suffixed = (name: string, suffix: string): string =>
  shortened(name, LONGEST_NAME - suffix.length) + suffix;

export function selectedOf<B extends Slotted>({ builds, selected }: Roster<B>): B {
  const build = builds.find(({ slot }) => slot === selected) ?? builds[0];
  if (!build) throw new Error("There is always a build.");
  return build;
}

export function withChanges<B extends Slotted>({ builds }: Roster<B>, slot: number, changes: Partial<B>): Roster<B> {
  return { builds: builds.map((build) => (build.slot === slot ? { ...build, ...changes } : build)), selected: slot };
}

/** Puts a build in its own slot, or else in the first that is free. There must be one. */
export function withBuild<B extends Slotted>(builds: B[], build: B): B[] {
  const slot = [build.slot, ...LETTERS.keys()].find((slot) => builds.every((other) => other.slot !== slot));
  return [...builds, { ...build, slot }].sort((a, b) => a.slot - b.slot);
}

/** Adds a new build and selects it. Its name gets a number if another build has that name. */
export function withAdded<B extends Slotted>({ builds }: Roster<B>, build: Omit<B, "slot">, slot = 0): Roster<B> {
  const stem = suffixed(printable(build.name), "");
  const names = [stem, ...LETTERS.map((_, count) => suffixed(stem.replace(/ \d$/, ""), ` ${count + 2}`))];
  const name = stem && (names.find((name) => builds.every((other) => other.name !== name)) ?? stem);
  const id = Symbol();
  const all = withBuild(builds, { ...build, name, slot, id } as B);
  return { builds: all, selected: all.find((added) => added.id === id)?.slot ?? slot };
}

export function withRemoved<B extends Slotted>({ builds }: Roster<B>, slot: number): Roster<B> {
  const left = builds.filter((build) => build.slot !== slot);
  return { builds: left, selected: (left.findLast((build) => build.slot < slot) ?? left[0])?.slot ?? 0 };
}

/** Whether there are too many to show in full side by side, even on a wide screen. */
export const areMany = (builds: unknown[]): boolean => builds.length > 3;

/** Pairs each build with its answer, leaving out those that have none. */
export function answered<B, T>(builds: B[], asked: { answer?: T }[]): (T & { build: B })[] {
  return builds.flatMap((build, index) => {
    const answer = asked[index]?.answer;
    return answer ? [{ ...answer, build }] : [];
  });
}

/** The build being edited and the best of the others, the one of lower cost first. */
export function rivals<R extends { build: Slotted }>(
  results: R[],
  selected: Slotted,
  cost: (result: R) => number,
): R[] {
  const ranked = results.toSorted((a, b) => cost(a) - cost(b) || 0);
  const rival = ranked.find(({ build }) => build.slot !== selected.slot);
  return ranked.filter((result) => result.build.slot === selected.slot || result === rival);
}
