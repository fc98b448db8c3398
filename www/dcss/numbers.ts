// A build's numbers, whether they sit on sliders or come from a character.
import type { CharacterAnswer, DefenceInput } from "../pkg/hitdice";
import { sheetOf } from "./profile";
import type { Build } from "./state";

export type Stat = "ac" | "ev" | "sh";

export const sheetIn = ({ char }: Build): CharacterAnswer | undefined => (char ? sheetOf(char).answer : undefined);

export function ownDefence(build: Build): DefenceInput & Record<Stat, number> {
  const { ac, ev, sh, blocks, fire, cold, elec, poison, neg, corr, holiness } = build;
  const resists = { fire, cold, elec, poison, neg, corr, drown: Number(build.drown) };
  const bare = { ac, ev, sh, blocks, resists, holiness, see_invisible: build.sinv };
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

/** Below a character's maximum it is a wound; above, an adjustment to the maximum. */
export function withHp(build: Build, hp: number): Partial<Build> {
  const [{ char }, most] = [build, sheetIn(build)?.hp];
  if (!char || most === undefined) return { hp };
  const adjust = { ...char.character.adjust, hp: (char.character.adjust?.hp ?? 0) + Math.max(0, hp - most) };
  return { char: { ...char, wounds: Math.max(0, most - hp), character: { ...char.character, adjust } } };
}
