// Takes one change out of a state, and keeps what has been changed since.
import { dequal } from "dequal/lite";
import { MOST_BUILDS, type Roster, type Slotted, withBuild } from "./builds";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `now`, without the change that led from `before` to `after`. */
export function reverted<T extends Roster<Slotted>>(before: T, after: T, now: T): T {
  const [old, made, latest] = [before, after, now].map((state) => ({ ...state, builds: undefined }));
  return {
    ...(revertedValue(old, made, latest) as T),
    builds: revertedBuilds(before.builds, after.builds, now.builds),
  };
}

function revertedBuilds(before: Slotted[], after: Slotted[], now: Slotted[]): Slotted[] {
  const twin = (builds: Slotted[], { id }: Slotted) => builds.find((build) => build.id === id);
  const staying = now.flatMap((build) => {
    const [old, made] = [twin(before, build), twin(after, build)];
    if (!made) return [build];
    return old ? [revertedValue(old, made, build) as Slotted] : [];
  });
  const returning = before.filter((build) => !twin(after, build));
  const count = staying.length + returning.length;
  // Builds that were added since then make way, and stay in recent work.
  return count < 1 || count > MOST_BUILDS ? before : returning.reduce(withBuild, staying);
}

function revertedValue(before: unknown, after: unknown, now: unknown): unknown {
  if (dequal(before, after)) return now;
  if (dequal(after, now)) return before;
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(now))
    return [...minus(now, minus(after, before)), ...minus(minus(before, after), minus(now, after))];
  if (!isRecord(before) || !isRecord(after) || !isRecord(now)) return before;
  const entries = Object.keys({ ...before, ...now }).map((key) => [
    key,
    revertedValue(before[key], after[key], now[key]),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Each item of `taken` removes one copy, since a pack can hold two alike. */
const minus = (items: unknown[], taken: unknown[]): unknown[] =>
  taken.reduce<unknown[]>((left, item) => (left.includes(item) ? left.toSpliced(left.indexOf(item), 1) : left), items);
