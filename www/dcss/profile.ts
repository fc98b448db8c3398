// A whole character in a build.
import { askNow } from "../engine/engine";
import type { CharacterInput, KillsBy, Moment, MonsterInput } from "../pkg/hitdice";

export interface Profile {
  character: CharacterInput;
  /** The gear in the pack. */
  spares: string[];
  spells: string[];
  /** How far current HP is below the maximum. */
  wounds: number;
  /** Its floor, and those that its dump shows that it could go to next. */
  places?: string[];
  /** The version of the dump that it came from, if that was not 0.34. */
  version?: string;
  /** What was wrong with the dump's text, until the player hides it. */
  flaws?: string[];
  /** How it kills, if the player or its dump has said otherwise than its skills do. */
  killsBy?: KillsBy;
  /** The number of each in the pack, by name. With no `potions`, the pack is not known. */
  potions?: Counts;
  scrolls?: Counts;
  /** Whose dump it came from, and at which turn, if the game may have gone on. */
  moment?: Moment;
  death?: Death;
}

export interface Death {
  /** The morgue's own account. */
  told: string;
  /** The killer and those that fought beside it. With none, `unmodelled` says why. */
  monsters: MonsterInput[];
  unmodelled?: string;
  /** The others that were in sight, as a list in words. */
  seen?: string;
  /** The unread scrolls that could have ended the fight, likewise. */
  escapes?: string;
}

export type Counts = Record<string, number>;

/** The only scrolls that bear on a number. */
export const SCROLLS = ["enchant armour", "enchant weapon"];

export const sheetOf = ({ character, spells, spares }: Profile, explain = false) =>
  askNow("character", { character, spells, spares, explain });

export const killsByOf = (profile: Profile): KillsBy =>
  profile.killsBy ?? sheetOf(profile).answer?.kills_by ?? "weapon";

/** The choice is kept only where it differs from the engine's guess, which then goes on following the skills. */
export function killingBy({ killsBy: _chosen, ...profile }: Profile, killsBy: KillsBy): Profile {
  return killsByOf(profile) === killsBy ? profile : { ...profile, killsBy };
}
