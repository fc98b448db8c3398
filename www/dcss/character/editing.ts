// Changing the selected character: trying a change out, and putting gear on.
import { askNow } from "../../engine/engine";
import { decimal, signed } from "../../format";
import type { CharacterAnswer, CharacterInput, OptionsAnswer } from "../../pkg/hitdice";
import { RESISTS } from "../labels";
import { hpOf } from "../numbers";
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

export function editorOf(build: CharacterBuild): Editor | undefined {
  const { char: profile } = build;
  const { character } = profile;
  const sheet = sheetOf(profile).answer;
  // Only what decides the options is sent, so that dragging a skill reuses them.
  const { species, xl, form, mutations } = character;
  const options = askNow("character_options", {
    character: { species, xl, form, mutations, str: 1, int: 1, dex: 1 },
  }).answer;
  if (!sheet || !options) return undefined;
  return {
    ...{ build, profile, character, sheet, options },
    changed: (changes) => ({ ...profile, character: { ...character, ...changes } }),
    commit(char) {
      const { answer, error } = sheetOf(char);
      // A wounded character keeps its current HP, whatever becomes of its maximum.
      const wounds = answer && char.wounds > 0 ? Math.max(0, answer.hp - hpOf(build)) : 0;
      if (answer) updateBuild(build.slot, { char: { ...char, wounds } });
      return error;
    },
    preview(other) {
      const { answer, error } = sheetOf(other);
      return answer ? describeChange(sheet, answer) || "No change to these numbers" : error;
    },
  };
}

/** As in "AC +3.2, EV −1.1, Fireball +12% failure". */
function describeChange(before: CharacterAnswer, after: CharacterAnswer): string {
  const gaps: [string, number, string?][] = [
    ...(["ac", "ev", "sh"] as const).map((stat): [string, number] => [
      stat.toUpperCase(),
      (after.hundredths[stat] - before.hundredths[stat]) / 100,
    ]),
    ["HP", after.hp - before.hp],
    ...RESISTS.map(([key, label]): [string, number] => [label, (after.resists[key] ?? 0) - (before.resists[key] ?? 0)]),
    ["Will", after.resists.will - before.resists.will],
    ...Object.entries(after.spell_failure).map(([spell, failure]): [string, number, string] => [
      spell,
      failure - (before.spell_failure[spell] ?? failure),
      "% failure",
    ]),
  ];
  return gaps
    .flatMap(([label, gap, unit = ""]) => (gap === 0 ? [] : [`${label} ${signed(decimal(gap))}${unit}`]))
    .join(", ");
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

/** Puts an item on, from the pack if it is there. It goes first, and so displaces whatever is in its way. */
export function wearing(profile: Profile, item: string): Profile {
  // The engine's spelling leaves out an artefact's name and any inscription.
  const { text = item, form } = sheetOf({ ...profile, spares: [item] }).answer?.spares[0] ?? {};
  const character = {
    ...profile.character,
    ...(form && { form }),
    equipment: [text, ...(profile.character.equipment ?? [])],
  };
  return tidied({ ...profile, character, spares: without(profile.spares, profile.spares.indexOf(item)) });
}
