// Every MetalStorm setting: its label, its limits, and the fallback that a link leaves out.
import { LONGEST_NAME } from "../state/builds";
import { choice, group, text } from "../state/codec";
import { amount, bonus, chance, options, slide, tick } from "../ui/form";

const MILLION = 1_000_000;

const LEVEL_GAP = "Only a gap of over 10 levels costs experience.";

const READINGS = [
  ["posted", "as posted"],
  ["additive", "additive"],
] as const;

export const ELEMENTS = [
  ["fire", "Fire"],
  ["cold", "Cold"],
  ["lightning", "Lightning"],
  ["magic", "Magic"],
  ["poison", "Poison"],
  ["poison_length", "Poison length"],
  ["physical", "Physical"],
] as const;

const resistance = (label: string) => slide(label, 0, [-10_000, 10_000], [-100, 500], "%");

export const GAME_FIELDS = {
  name: options("Difficulty", ["normal", "normal"], ["nightmare", "nightmare"], ["hell", "hell"]),
  nightmare: {
    ...chance("Its penalty"),
    hint: "Nightmare's resistance penalty was not published, so set it yourself.",
  },
  players: slide("Players", 1, [1, 128]),
  party: { ...slide("Party", 1, [1, 8]), hint: "Living members on your level, you included." },
  gotterdammerung: tick("Götterdämmerung (caps fall to 0)"),
  crushing: options("Crushing blow", ...READINGS),
  kick: options("Boot roll", ...READINGS),
  woundFactor: slide("Wound factor", 100, [0, 10_000], [0, 2000], "%"),
  between: { ...slide("Between kills", 0, [0, MILLION], [0, 60], "s"), hint: "Seconds spent finding the next one." },
};

export const BUILD_FIELDS = {
  name: text(LONGEST_NAME),
  level: { ...slide("Level", 1, [1, 1000], [1, 110]), hint: LEVEL_GAP },
  life: amount("Life", 3000),
  str: amount("Strength", 500),
  dex: amount("Dexterity", 500),

  style: options(
    "Attacks with",
    ["melee", "a melee weapon"],
    ["kick", "kicks"],
    ["arrow", "arrows"],
    ["energy", "energy missiles"],
  ),
  rating: amount("Attack rating", 10_000),
  min: slide("Min damage", 0, [0, MILLION], [0, 1000]),
  max: slide("Max damage", 0, [0, MILLION], [0, 1000]),
  distance: slide("Distance", 8, [0, 1000], [0, 128]),
  frames: { ...slide("Frames a swing", 12, [1, 1000], [1, 40]), hint: "A second is 25 frames." },
  crushing: chance("Crushing blow"),
  ignore: chance("Ignore defence"),
  dexFactor: slide("Dexterity factor", 100, [0, 10_000], [0, 200], "%"),
  mastery: bonus("Mastery"),
  vsType: bonus("Against its type"),
  skill: bonus("From the skill"),
  items: bonus("From items"),
  vsHigher: amount("Against higher types", 2000),
  lowers: slide("Target's defence", 0, [-MILLION, MILLION], [-2000, 0]),
  cuts: chance("Cuts defence by"),
  pierce: chance("Pierce"),
  chilled: tick("Chilled"),

  bootsMin: slide("Boots' min", 0, [0, MILLION], [0, 200]),
  bootsMax: slide("Boots' max", 0, [0, MILLION], [0, 200]),
  bootsStr: bonus("Strength bonus"),
  bootsDex: bonus("Dexterity bonus"),
  kickBonus: amount("Kick bonus", 200),
  kickDamage: bonus("Enhanced damage"),
  kickMax: bonus("Enhanced max"),
  kickSkill: amount("Skill damage", 500),
  kickCharge: bonus("Skill bonus"),

  wounds: chance("Open wounds"),
  curse: chance("Stone curse"),
  clone: chance("Doppelgänger"),
  disintegrates: tick("Disintegrates lower undead"),
  lifeSteal: chance("Life steal"),
  manaSteal: chance("Mana steal"),
  staminaSteal: chance("Stamina steal"),
  noHeal: tick("Your healing is prevented"),
  noMana: tick("Your mana regeneration is prevented"),
  noStamina: tick("Your stamina recovery is prevented"),

  armour: amount("Armour", 10_000),
  shield: amount("Shield's armour", 1000),
  holyShield: bonus("Holy Shield"),
  defence: bonus("Defence bonus"),
  override: chance("Defence lost"),
  vsAttack: amount("Against its attack", 2000),
  vsMonster: amount("Against its type", 2000),
  vsGreater: amount("Against higher types", 2000),
  stunned: tick("Stunned"),
  frozen: tick("Frozen or petrified"),

  fire: resistance("Fire"),
  cold: resistance("Cold"),
  lightning: resistance("Lightning"),
  magic: resistance("Magic"),
  poison: resistance("Poison"),
  poison_length: resistance("Poison length"),
  physical: resistance("Physical"),
  maxResist: slide("Maximum resistance", 0, [-100, 100], [-25, 25], "%"),
  baseResist: chance("Base resistance"),
  physicalCap: slide("Physical cap", 50, [0, 100], undefined, "%"),

  weaponWear: slide("Weapon's durability", 50, [0, MILLION], [1, 250]),
  stack: slide("Throwing stack", 1, [1, 10_000], [1, 200]),
  armourWear: slide("Armour's durability", 50, [0, MILLION], [1, 250]),
  pieces: slide("Pieces worn", 5, [1, 20], [1, 6]),
  experience: bonus("Experience bonus"),
};

export const TARGET_FIELDS = {
  name: options(
    "Kind",
    ["monster", "monster"],
    ["champion", "champion"],
    ["boss", "boss"],
    ["player", "player"],
    ["hireling", "hireling"],
  ),
  level: { ...slide("Its level", 1, [1, 1000], [1, 110]), hint: LEVEL_GAP },
  life: slide("Its life", 1, [1, 1000 * MILLION], [1, 20_000]),
  dex: amount("Its dexterity", 500),
  armour: amount("Its armour", 10_000),
  defence: bonus("Its defence bonus"),
  resist: slide("Its physical resistance", 0, [-100, 100], undefined, "%"),
  elementalResist: {
    ...slide("Its other resistance", 0, [-100, 1000], [-100, 200], "%"),
    hint: "To energy missiles. 100 or more is immunity, until it is pierced.",
  },
  drain: slide("Can be drained", 100, [0, 1000], [0, 100], "%"),
  chilled: tick("It is chilled"),
  stunned: tick("It is stunned"),
  frozen: tick("It is frozen or petrified"),
  undead: options("Undead", ["no", "no"], ["yes", "yes"], ["lower", "lower: zombie or skeleton"]),
  bloodless: tick("It does not bleed"),
  acidBlood: tick("It has acid blood, so it bleeds though undead"),
  neverCloned: tick("It is an ally, an NPC, a quest monster, invincible or already cloned"),

  rating: amount("Its attack rating", 10_000),
  attack: bonus("Its attack bonus"),
  damage: amount("Its damage", 1000),
  element: options("Its element", ELEMENTS[0], ...ELEMENTS.slice(1).filter(([name]) => name !== "poison_length")),
  pierce: chance("Its pierce"),
  overTime: options(
    "Over time",
    ["poison", "poison"],
    ["burning", "burning"],
    ["acid", "acid"],
    ["wounds", "open wounds"],
  ),
  perSecond: amount("Damage a second", 300),
  frames: slide("For frames", 0, [0, MILLION], [0, 500]),
  hard: tick("It is hard, like a skeleton"),
  large: tick("It is large"),
  shoots: tick("It strikes with missiles"),
  acid: tick("Acid is at work"),

  experience: slide("Its experience", 0, [0, 1000 * MILLION], [0, 20_000]),
  weight: slide("No-drop weight", 20, [0, MILLION], [0, 200]),
  itemWeight: {
    ...slide("Item weight", 20, [0, MILLION], [0, 200]),
    hint: "About every second monster drops something at 1 player.",
  },
};

/** The axes of Attack's heatmap. */
export const MAP = group({
  name: choice("crushing", "wounds", "curse", "frames", "hit", "players"),
  y: choice("frames", "crushing", "wounds", "curse", "hit", "players"),
});

export const VIEW = choice("attack", "defence", "loot");
