// A build's numbers, whether they sit on sliders or come from a character.
import type { CharacterAnswer, DefenceInput } from "../pkg/hitdice";
import { type Profile, sheetOf } from "./profile";
import type { Build } from "./state";

export type Stat = "ac" | "ev" | "sh";

export const sheetIn = ({ char }: Build): CharacterAnswer | undefined => (char ? sheetOf(char).answer : undefined);

export function ownDefence(build: Build): DefenceInput & Record<Stat, number> {
  const { ac, ev, sh, blocks, fire, cold, elec, poison, neg, corr, holiness, will } = build;
  const resists = { fire, cold, elec, poison, neg, corr, drown: Number(build.drown) };
  const bare = { ac, ev, sh, blocks, resists, holiness, will, repel_missiles: build.repel, see_invisible: build.sinv };
  return { ...bare, ...sheetIn(build)?.defence, gdr: build.gdr === null ? null : build.gdr / 100 };
}

/** Current HP. */
export function hpOf(build: Build): number {
  const sheet = sheetIn(build);
  return sheet ? Math.max(1, Math.min(5000, sheet.hp - (build.char?.wounds ?? 0))) : build.hp;
}

/** The changes that give a build these numbers. A character is kept, and takes the difference as an adjustment. */
export function withStats(build: Build, stats: Partial<Record<Stat, number>>): Partial<Build> {
  if (!build.char) return stats;
  const adjust = { ...build.char.character.adjust };
  for (const [stat, value] of Object.entries(stats) as [Stat, number][]) {
    adjust[stat] = Number(((adjust[stat] ?? 0) + value - ownDefence(build)[stat]).toFixed(3));
  }
  return { char: { ...build.char, character: { ...build.char.character, adjust } } };
}

/** For a character this is current HP. Its maximum follows from its sheet. */
export function withHp(build: Build, hp: number): Partial<Build> {
  const [{ char }, most] = [build, sheetIn(build)?.hp];
  return char && most !== undefined ? { char: { ...char, wounds: Math.max(0, most - hp) } } : { hp };
}

/** A changed version of a build's character. One that is wounded keeps its current HP, whatever becomes of its maximum. */
export function keepingHp(build: Build, char: Profile): Profile {
  const most = char.wounds > 0 ? sheetOf(char).answer?.hp : undefined;
  return most === undefined ? char : { ...char, wounds: Math.max(0, most - hpOf(build)) };
}
