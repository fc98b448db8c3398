// Changing the selected character: trying a change out, and putting gear on.
import { askNow } from "../../engine/engine";
import { decimal, signed } from "../../format";
import type { CharacterAnswer, CharacterInput, ItemAnswer, OptionsAnswer, Slot } from "../../pkg/hitdice";
import { RESISTS } from "../labels";
import { keepingHp } from "../numbers";
import { type Profile, sheetOf } from "../profile";
import { type Build, updateBuild } from "../state";

export type CharacterBuild = Build & { char: Profile };

export const isCharacter = (build: Build): build is CharacterBuild => build.char !== null;

export interface Editor {
  build: CharacterBuild;
  profile: Profile;
  character: CharacterInput;
  sheet: CharacterAnswer;
  options: OptionsAnswer;
  changed(changes: Partial<CharacterInput>): Profile;
  /** Returns the engine's refusal, if there is one; the character then stays as it was. */
  commit(profile: Profile): string | undefined;
  /** What this would change, in a few words. */
  preview(profile: Profile): string;
}

/** Only what decides the options is sent, so that dragging a skill reuses them. */
export function optionsOf({ species, xl, form, mutations, god }: CharacterInput): OptionsAnswer | undefined {
  return askNow("character_options", { character: { species, xl, form, mutations, god, str: 1, int: 1, dex: 1 } })
    .answer;
}

export function editorOf(build: CharacterBuild): Editor | undefined {
  const { char: profile } = build;
  const { character } = profile;
  const sheet = sheetOf(profile).answer;
  const options = optionsOf(character);
  if (!sheet || !options) return undefined;
  return {
    ...{ build, profile, character, sheet, options },
    changed: (changes) => ({ ...profile, character: { ...character, ...changes } }),
    commit(char) {
      const { error } = sheetOf(char);
      if (!error) updateBuild(build.slot, { char: keepingHp(build, char) });
      return error;
    },
    preview(other) {
      const { answer, error } = sheetOf(other);
      return answer ? describeChange(sheet, answer) || "No change to these numbers" : error;
    },
  };
}

/** As in "AC +3.2, EV −1.1, Fireball +12% failure". */
export function describeChange(before: CharacterAnswer, after: CharacterAnswer): string {
  const gaps: [string, number, string?][] = [
    ...(["ac", "ev", "sh"] as const).map((stat): [string, number] => [
      stat.toUpperCase(),
      (after.hundredths[stat] - before.hundredths[stat]) / 100,
    ]),
    ["HP", after.hp - before.hp],
    ["MP", after.mp - before.mp],
    ["attack delay", Math.round(10 * (after.delay - before.delay)) / 100],
    ...RESISTS.map(([key, label]): [string, number] => [label, (after.resists[key] ?? 0) - (before.resists[key] ?? 0)]),
    ["Will", after.resists.will - before.resists.will],
    ...Object.entries(after.spell_failure).map(([spell, failure]): [string, number, string] => [
      spell,
      failure - (before.spell_failure[spell] ?? failure),
      "% failure",
    ]),
  ];
  const changes = gaps.flatMap(([label, gap, unit = ""]) =>
    gap === 0 ? [] : [`${label} ${signed(decimal(gap))}${unit}`],
  );
  return [...changes, ...describePower(before, after)].join(", ");
}

/** As in "spell power +3% to +15%", since one ring can change that of twenty spells. */
function describePower({ spell_power_percent: before }: CharacterAnswer, after: CharacterAnswer): string[] {
  const gaps = Object.entries(after.spell_power_percent)
    .map(([spell, power]) => power - (before[spell] ?? power))
    .filter(Boolean);
  const ends = [...new Set([Math.min(...gaps), Math.max(...gaps)])].map((gap) => `${signed(decimal(gap))}%`);
  return gaps.length > 0 ? [`spell power ${ends.join(" to ")}`] : [];
}

const without = (items: string[], index: number): string[] => items.filter((_, at) => at !== index);

/** Moves the equipment at `index` to the pack. */
export function takenOff(profile: Profile, index: number): Profile {
  const { equipment = [] } = profile.character;
  const leaves = sheetOf(profile).answer?.equipment[index]?.form === profile.character.form;
  const character = { ...profile.character, ...(leaves && { form: undefined }), equipment: without(equipment, index) };
  return { ...profile, character, spares: [...profile.spares, ...equipment.slice(index, index + 1)] };
}

/** Moves to the pack whatever has no slot left. What does not fit stays on, flagged, for when the body changes back. */
export function tidied(profile: Profile): Profile {
  const worn = sheetOf(profile).answer?.equipment ?? [];
  const misfits = worn.flatMap(({ use }, index) => (use === "no_free_slot" ? [index] : []));
  return misfits.reduceRight(takenOff, profile);
}

/** The engine's reading of an item, which leaves out an artefact's name and any inscription. */
export const itemIn = (profile: Profile, text: string): ItemAnswer | undefined =>
  sheetOf({ ...profile, spares: [text] }).answer?.spares[0];

/**
 * Puts an item on, from the pack if it is there, and moves whatever is in its way to the pack.
 * It takes the place of the equipment at `replaced`, or of what it displaces, so that no other item changes hands.
 */
export function wearing(profile: Profile, item: string, replaced?: number): Profile {
  const { text = item, form, slot } = itemIn(profile, item) ?? {};
  const unpacked = { ...profile, spares: without(profile.spares, profile.spares.indexOf(item)) };
  const bare = replaced === undefined ? unpacked : takenOff(unpacked, replaced);
  const withItem = (others: Profile, at: number): Profile => {
    const equipment = (others.character.equipment ?? []).toSpliced(at, 0, text);
    return { ...others, character: { ...others.character, ...(form && { form }), equipment } };
  };
  // The engine fills the slots in order, so with this item first it shows which of the others have to go.
  const others = sheetOf(withItem(bare, 0)).answer?.equipment.slice(1) ?? [];
  const displaced = others.flatMap(({ use }, index) => (use === "no_free_slot" ? [index] : []));
  const place = replaced ?? displaced.find((index) => others[index]?.slot === slot) ?? others.length;
  return withItem(displaced.reduceRight(takenOff, bare), place - displaced.filter((index) => index < place).length);
}

/** Makes the last item that is worn in a slot the one at `place` among them, as a ring goes on a chosen hand. */
export function movedUp(profile: Profile, slot: Slot, place: number): Profile {
  const { equipment = [] } = profile.character;
  const worn = wornIn(sheetOf(profile).answer, slot);
  const [from, to] = [worn.at(-1), worn[place]];
  if (from === undefined || to === undefined) return profile;
  const moved = without(equipment, from).toSpliced(to, 0, ...equipment.slice(from, from + 1));
  return { ...profile, character: { ...profile.character, equipment: moved } };
}

/** Where in the equipment a slot's items are. */
export const wornIn = (sheet: CharacterAnswer | undefined, slot: Slot): number[] =>
  sheet?.equipment.flatMap((item, index) => (item.slot === slot ? [index] : [])) ?? [];

/** The items of `these` that `those` lacks, counting each copy. */
export const lacking = (these: string[], those: string[]): string[] =>
  those.reduce((left, item) => without(left, left.indexOf(item)), these);

/** The profile with one copy of this item gone from its pack. */
export const dropped = (profile: Profile, item: string): Profile => ({
  ...profile,
  spares: without(profile.spares, profile.spares.lastIndexOf(item)),
});
