// Rows for `Species` in crate/src/dcss/release/species.rs.
import { swapsOf } from "./backgrounds.mjs";
import { expectAmong, holding, listed, readYamls, unless } from "./files.mjs";

/**
 * @typedef {{name: string, short_name?: string, size?: string, species_flags?: string[], undead_type?: string,
 *   can_swim?: boolean, str: number, int: number, dex: number, aptitudes: Record<string, number | false>,
 *   mutations?: Record<string, Record<string, number>>}} Species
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

/** What the game keeps in its code, by `SpeciesTrait`. */
const TRAITS = {
  four_arms: ["Formicid"],
  haunts: ["Poltergeist"],
  no_gear: ["Felid"],
  odd_head: ["Octopode"],
  revs: ["Coglin"],
  spare_arms: ["Octopode"],
  stasis: ["Formicid"],
  stone: ["Gargoyle"],
  trains_all: ["Gnoll"],
  trains_all_magic: ["Djinni"],
};

/** Columns that only these species have. @type {Record<string, object>} */
const RARE_COLUMNS = {
  Demonspawn: { holiness: "demonic" },
  Djinni: { holiness: "nonliving" },
  Gargoyle: { holiness: "nonliving" },
  "Green Draconian": { kept_as_dragon: ["stinger"] },
  "Grey Draconian": { kept_as_dragon: ["iron-fused scales"] },
  Naga: { scales_ac: 0 },
  "Yellow Draconian": { kept_as_dragon: ["acidic bite"] },
};

/** The slots that do not follow from size and flags. @type {Record<string, Record<string, number>>} */
const ODD_SLOTS = {
  Coglin: { weapon: 2, ring: 0, amulet: 0, gizmo: 1 },
  Djinni: { boots: 0 },
  Felid: { weapon: 0, offhand: 0, body: 0, helmet: 0, cloak: 0, gloves: 0, boots: 0 },
  Formicid: { gloves: 2 },
  Octopode: { ring: 8, body: 0, cloak: 0, gloves: 0, boots: 0 },
  Poltergeist: { body: 0, helmet: 6, cloak: 6, gloves: 6, boots: 6 },
};

/** The species of other versions, with their abbreviations, by today's nearest. @type {Record<string, object>} */
const RETIRED = {
  Armataur: { Centaur: "Ce", "Gale Centaur": "GC", Palentonga: "Pa" },
  Human: { "High Elf": "HE", "Sludge Elf": "SE", Meteoran: "Me", Vampire: "Vp" },
  Kobold: { Halfling: "Ha" },
  "Mountain Dwarf": { "Deep Dwarf": "DD", "Hill Orc": "HO", "Lava Orc": "LO" },
  Oni: { Ogre: "Og" },
  Revenant: { Ghoul: "Gh" },
};

/** @param {Species} species */
function rowOf(species) {
  const { name, aptitudes, size = "medium", species_flags: flags = [], undead_type: undead } = species;
  expectAmong(Object.keys(aptitudes), [...SKILLS, "xp", "hp", "mp_mod", "wl"], "SKILLS lacks");
  const [draconian, barding] = [flags.includes("draconian"), flags.includes("barding")];
  const torso = flags.includes("small_torso") ? "medium" : size;
  const usualSize = torso === "small" || torso === "medium";
  const fitting = { body: !draconian, gloves: usualSize, boots: usualSize && !barding, barding, talisman: !undead };
  const slots = {
    ...{ weapon: 1, offhand: 1, helmet: 1, cloak: 1, amulet: 1, ring: 2 },
    ...Object.fromEntries(holding(fitting).map((slot) => [slot, 1])),
  };
  const implied = { draconian, coloured: draconian && name !== "Draconian", odd_head: draconian || !usualSize };
  return {
    name,
    abbreviation: species.short_name ?? name.slice(0, 2),
    stands_in_for: Object.entries(RETIRED[name] ?? {}),
    size,
    torso,
    holiness: undead && "undead",
    attributes: [species.str, species.int, species.dex],
    hp_aptitude: aptitudes.hp ?? 0,
    ...unless(0, { more_mp: aptitudes.mp_mod || 0 }),
    will_per_level: aptitudes.wl ?? 0,
    scales_ac: draconian && 4,
    slots: unless(0, { ...slots, ...ODD_SLOTS[name] }),
    traits: [...holding({ ...implied, swims: species.can_swim }), ...listed(TRAITS, name)],
    aptitudes: SKILLS.map((skill) => (aptitudes[skill] === false ? null : (aptitudes[skill] ?? 0))),
    gains: Object.entries(species.mutations ?? {}).flatMap(([xl, gained]) =>
      Object.entries(gained).map(([key, levels]) => ({
        xl: Number(xl),
        mutation: mutationName(key.slice("MUT_".length)),
        levels,
      })),
    ),
    ...RARE_COLUMNS[name],
  };
}

/** @param {string} folder */
export function speciesRows(folder) {
  /** @type {Species[]} */
  const all = readYamls(folder, "species");
  const named = [...[RARE_COLUMNS, ODD_SLOTS, RETIRED].flatMap(Object.keys), ...Object.values(TRAITS).flat()];
  expectAmong(
    named,
    all.map(({ name }) => name),
    "The game has no species",
  );
  return all.map((species) => ({ ...rowOf(species), swaps: swapsOf(folder, species.name) }));
}
