// The ways in which a character could be armed from its pack.
import { lacking, takenOff, wearing } from "../character/editing";
import { type Profile, sheetOf } from "../profile";

export interface Loadout {
  /** The weapon, which the loadouts that differ only in the off hand share. */
  weapon: string;
  name: string;
  char: Profile;
}

const UNARMED = "unarmed";

const wornIn = (profile: Profile, wanted: (slot: string) => boolean): string[] =>
  sheetOf(profile).answer?.equipment.flatMap(({ slot, text }) => (wanted(slot) ? [text] : [])) ?? [];
const weaponsOf = (profile: Profile): string[] => wornIn(profile, (slot) => slot === "weapon");
const armourOf = (profile: Profile): string[] => wornIn(profile, (slot) => slot !== "weapon");

/** As in "+3 war axe, with +1 kite shield". */
function nameOf(weapon: string, char: Profile, now: Profile): string {
  const [gained, lost] = [lacking(armourOf(char), armourOf(now)), lacking(armourOf(now), armourOf(char))];
  if (gained.length > 0) return `${weapon}, with ${gained.join(" and ")}`;
  return lost.length > 0 ? `${weapon}, without ${lost.join(" and ")}` : weapon;
}

/** Each weapon that it has, and none, first with the off hand as it is and then with each spare shield or orb that fits. */
export function loadouts(profile: Profile): Loadout[] {
  const sheet = sheetOf(profile).answer;
  const sparesFor = (slot: string): string[] => [
    ...new Set(
      profile.spares.filter((_, index) => sheet?.spares[index]?.slot === slot && sheet.spares[index].use === "worn"),
    ),
  ];
  const held = sheet?.equipment.flatMap(({ slot }, index) => (slot === "weapon" ? [index] : [])) ?? [];
  const armed = [
    profile,
    ...sparesFor("weapon").map((weapon) => wearing(profile, weapon, held[0])),
    ...(held.length > 0 ? [held.reduceRight(takenOff, profile)] : []),
  ];
  const all = armed.flatMap((bare) => {
    const weapons = weaponsOf(bare);
    const weapon = weapons.join(" and ") || UNARMED;
    const shielded = sparesFor("offhand").map((shield) => wearing(bare, shield));
    return [bare, ...shielded.filter((char) => weaponsOf(char).length === weapons.length)].map((char) => ({
      weapon,
      name: char === profile ? `${weapon} (now)` : nameOf(weapon, char, profile),
      char,
    }));
  });
  // A spare that is the twin of what is held would only repeat its row.
  return all.filter(
    ({ name }, index) => all.findIndex((other) => other.name === name) === index && name !== all[0]?.weapon,
  );
}
