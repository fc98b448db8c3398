// The game's words for things.
import type { Guard, Skill } from "../pkg/hitdice";

export const RESISTS = [
  ["fire", "rFire"],
  ["cold", "rCold"],
  ["neg", "rNeg"],
  ["elec", "rElec"],
  ["poison", "rPois"],
  ["corr", "rCorr"],
] as const;

export const GUARDS: Record<Guard, string> = {
  ...(Object.fromEntries(RESISTS) as Record<(typeof RESISTS)[number][0], string>),
  ...{ ac: "AC", ev: "EV", sh: "SH", will: "willpower", repel_missiles: "repel missiles" },
};

export const pips = (level: number): string => (level === 0 ? "none" : (level > 0 ? "+" : "−").repeat(Math.abs(level)));

/** As in "rFire+ rCold−". */
export const resistsInWords = (levels: Partial<Record<(typeof RESISTS)[number][0], number>>): string =>
  RESISTS.flatMap(([key, label]) => (levels[key] ? [label + pips(levels[key])] : [])).join(" ");

export const spaced = (key: string): string => key.replaceAll("_", " ");

export const skillLabel = (skill: Skill): string =>
  spaced(skill)
    .replace(" and ", " & ")
    .replace(/\b\w/g, (letter) => letter.toUpperCase());
