// Rows for the species, forms and spells of crate/src/dcss/character, in their structs' field order.
import { expectAmong, readJson, readYamls } from "./files.mjs";
import { tokens } from "./items.mjs";

/**
 * @typedef {{name: string, short_name?: string, size?: string, species_flags?: string[], undead_type?: string,
 *   can_swim?: boolean, aptitudes: Record<string, number | false>,
 *   mutations?: Record<string, Record<string, number>>}} Species
 * @typedef {{base?: number, scaling?: number, xl_based?: boolean}} Scaled
 * @typedef {{enum: string, skill?: {min?: number, max?: number}, melds?: string[], size?: string, holiness?: string,
 *   str?: number, dex?: number, resists?: Record<string, number>, hp_mod?: number, hp_skill_penalty_mult?: number,
 *   ac?: Scaled, ev?: Scaled, body_ac_mult?: Scaled, unarmed?: Scaled, changes_anatomy?: boolean,
 *   changes_substance?: boolean, can_cast?: boolean, move_speed?: number}} Form
 */

/** In the order of `Skill`, as the species files spell them. */
const SKILLS = [
  ...["fighting", "short_blades", "long_blades", "axes", "maces_and_flails", "polearms", "staves", "ranged weapons"],
  ...["throwing", "armour", "dodging", "stealth", "shields", "unarmed_combat", "spellcasting", "conjurations", "hexes"],
  ...["summoning", "necromancy", "forgecraft", "translocations", "alchemy", "fire_magic", "ice_magic", "air_magic"],
  ...["earth_magic", "invocations", "evocations", "shapeshifting"],
];

/** The innate mutations whose name is not their key after `MUT_`. @type {Record<string, string>} */
const MUTATION_NAMES = {
  ACUTE_VISION: "see invisible",
  COLD_BLOODED: "cold-blooded",
  CONSTRICTING_TAIL: "naga tail",
  DAYSTALKER: "+LOS",
  DEFORMED: "deformed body",
  DIVINE_ATTRS: "divine attributes",
  DOUBLE_POTION_HEAL: "double potion healing",
  FAST: "speed",
  FLAT_HP: "extra vitality",
  FROG_LEGS: "frog-like legs",
  HEAT_RESISTANCE: "fire resistance",
  HIGH_MAGIC: "high MP",
  HP_CASTING: "HP casting",
  IRON_FUSED_SCALES: "iron-fused scales",
  LOW_MAGIC: "low MP",
  MANA_REGENERATION: "magic regeneration",
  MANA_SHIELD: "magic shield",
  MNEMOPHAGE: "mnemnophage",
  MULTILIVED: "multi-lived",
  NECRO_ENHANCER: "in touch with death",
  NO_DRINK: "no potions",
  NO_GRASPING: "no weapons or thrown items",
  PAWS: "stealthy paws",
  QUADRUMANOUS: "four strong arms",
  REFLEXIVE_HEADBUTT: "retaliatory headbutt",
  SHOCK_RESISTANCE: "electricity resistance",
  SLOW_WIELD: "slow wielding",
  STRONG_WILLED: "strong-willed",
  TENGU_FLIGHT: "evasive flight",
  TENTACLE_ARMS: "tentacles",
  WIELD_OFFHAND: "off-hand wielding",
};

/** @param {string} key */
const mutationName = (key) => MUTATION_NAMES[key] ?? key.toLowerCase().replaceAll("_", " ");

/** Each form's talisman, and its word in a dump where that is not its own name. @type {Record<string, string[]>} */
const TALISMANS = {
  aqua: ["wellspring talisman"],
  bat_swarm: ["", "batswarm"],
  blade: ["blade talisman"],
  death: ["talisman of death"],
  dragon: ["dragon-coil talisman"],
  eel_hands: ["eel talisman", "eel"],
  fortress_crab: ["fortress talisman", "crab"],
  hive: ["hive talisman"],
  maw: ["maw talisman"],
  medusa: ["medusa talisman"],
  quill: ["quill talisman"],
  rime_yak: ["rimehorn talisman", "yak"],
  serpent: ["serpent talisman", "amphisbaena"],
  sphinx: ["riddle talisman"],
  spider: ["spider talisman"],
  spore: ["spore talisman"],
  statue: ["granite talisman"],
  storm: ["storm talisman"],
  sun_scarab: ["scarab talisman", "scarab"],
  vampire: ["sanguine talisman"],
  walking_scroll: ["inkwell talisman", "scroll"],
  werewolf: ["lupine talisman"],
};

const AUX = ["helmet", "gloves", "boots", "barding", "cloak"];
const PHYSICAL = ["weapon", "offhand", "body", ...AUX];
/** @type {Record<string, string[]>} */
const SLOT_GROUPS = { held: ["weapon", "offhand"], aux: AUX, physical: PHYSICAL, all: [...PHYSICAL, "ring", "amulet"] };

/** The spells that Vehumet supports besides conjurations. The game marks them in its code. */
const DESTRUCTIVE = [
  ...["Volatile Blastmotes", "Plasma Beam", "Permafrost Eruption", "Olgreb's Toxic Radiance", "Polar Vortex", "Freeze"],
  ...["Ozocubu's Refrigeration", "Sticky Flame", "Airstrike", "Ignite Poison", "Shatter", "Lee's Rapid Deconstruction"],
  ...["Sandblast", "Inner Flame", "Yara's Violent Unravelling", "Poisonous Vapours", "Ignition", "Scorch", "Magnavolt"],
  ...["Eringya's Noxious Bog", "Frozen Ramparts", "Maxwell's Capacitive Coupling", "Rimeblight", "Hellfire Mortar"],
  ...["Kinetic Grapnel", "Nazja's Percussive Tempering", "Fortress Blast"],
];

/** @param {string} folder */
export function speciesRows(folder) {
  /** @type {Species[]} */
  const all = readYamls(folder, "species");
  return all.map((species) => {
    const { name, aptitudes, species_flags: flags = [] } = species;
    expectAmong(Object.keys(aptitudes), [...SKILLS, "xp", "hp", "mp_mod", "wl"], "SKILLS lacks");
    const gains = Object.entries(species.mutations ?? {}).flatMap(([xl, gained]) =>
      Object.entries(gained).map(([key, levels]) => [Number(xl), mutationName(key.slice("MUT_".length)), levels]),
    );
    return [
      name,
      species.short_name ?? name.slice(0, 2),
      species.size ?? "medium",
      ...["small_torso", "draconian", "barding"].map((flag) => flags.includes(flag)),
      species.undead_type !== undefined,
      species.can_swim ?? false,
      aptitudes.hp ?? 0,
      aptitudes.wl ?? 0,
      SKILLS.map((skill) => (aptitudes[skill] === false ? null : (aptitudes[skill] ?? 0))),
      gains,
    ];
  });
}

/** @param {Scaled} [field] */
const scaled = ({ base = 0, scaling = 0, xl_based = false } = {}) => [base, scaling, xl_based];

/** @param {string} folder */
export function formRows(folder) {
  /** @type {Form[]} */
  const all = readYamls(folder, "forms");
  expectAmong(
    Object.keys(TALISMANS),
    all.map((form) => form.enum),
    "The game has no form",
  );
  return all.map((form) => {
    const { fire, cold, neg, poison, elec, corr } = form.resists ?? {};
    const properties = {
      Str: form.str,
      Dex: form.dex,
      rF: fire,
      rC: cold,
      rN: neg,
      rPois: poison,
      rElec: elec,
      rCorr: corr,
    };
    const [talisman, word = form.enum] = TALISMANS[form.enum] ?? [];
    return [
      form.enum,
      talisman || null,
      word,
      [form.skill?.min ?? 0, form.skill?.max ?? 0],
      (form.melds ?? []).flatMap((slot) => SLOT_GROUPS[slot] ?? slot),
      form.size ?? null,
      form.holiness ?? null,
      tokens(Object.fromEntries(Object.entries(properties).flatMap(([name, value]) => (value ? [[name, value]] : [])))),
      form.hp_mod ?? 100,
      form.hp_skill_penalty_mult ?? 1,
      ...[form.ac, form.ev, form.body_ac_mult, form.unarmed].map((field) => scaled(field)),
      form.changes_anatomy ?? false,
      form.changes_substance ?? false,
      form.can_cast ?? true,
      form.move_speed ?? 10,
    ];
  });
}

/** @param {string} folder */
export function spellRows(folder) {
  /** @type {{name: string, level: number, schools: string[]}[]} */
  const all = readJson(folder, "spells.json");
  expectAmong(
    DESTRUCTIVE,
    all.map(({ name }) => name),
    "The game has no spell",
  );
  return all.map(({ name, level, schools }) => [name, level, schools, DESTRUCTIVE.includes(name)]);
}
