// Rows for `Form` in crate/src/dcss/release/forms.rs.
import { expectAmong, holding, listed, readYamls, unless } from "./files.mjs";
import { tokens } from "./items.mjs";

/**
 * @typedef {{base?: number, scaling?: number, xl_based?: boolean}} Scaled
 * @typedef {{enum: string, skill?: {min?: number, max?: number}, melds?: string[], size?: string, holiness?: string,
 *   str?: number, dex?: number, resists?: Record<string, number>, hp_mod?: number, hp_skill_penalty_mult?: number,
 *   ac?: Scaled, ev?: Scaled, body_ac_mult?: Scaled, unarmed?: Scaled, changes_anatomy?: boolean,
 *   changes_substance?: boolean, can_cast?: boolean, move_speed?: number}} Form
 */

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

/** What the game keeps in its code, by `FormTrait`. */
const TRAITS = {
  any_helmet: ["serpent"],
  attacks_counted: ["none", "statue", "dragon", "storm", "death", "serpent", "tree", "werewolf", "blade", "maw"],
  blades: ["blade"],
  claws: ["dragon", "werewolf"],
  cleaves: ["storm"],
  constricts: ["serpent"],
  doubles_body_armour: ["fortress_crab"],
  dragon: ["dragon"],
  fangs: ["dragon"],
  fists: ["dragon", "storm", "tree"],
  great_claw: ["fortress_crab"],
  insubstantial: ["storm", "wisp"],
  maw: ["maw"],
  most_will: ["slaughter"],
  no_regeneration: ["vampire", "bat_swarm"],
  raises_schools: ["walking_scroll"],
  resists_torment: ["statue", "vampire", "bat_swarm"],
  rooted: ["tree"],
  sees_invisible: ["jelly", "sphinx", "vampire"],
  slippery: ["quill", "aqua", "jelly"],
  stone: ["statue"],
  untormented: ["death", "fungus", "slaughter", "tree", "wisp"],
  untransformed: ["none"],
};

/** Columns that only these forms have. @type {Record<string, object>} */
const RARE_COLUMNS = {
  blade: { left_out: { defence: "the SH that blade form parries with" } },
  death: { will_pips: 1, unarmed_brand: "draining" },
  fortress_crab: { step_tenths: 13 },
  hive: { regeneration: { base: 160, scaling: 120 }, mp_regeneration: { base: 60, scaling: 40 } },
  jelly: { enhancers: -2 },
  rime_yak: { eased_school: "ice_magic" },
  serpent: { slots: { helmet: 2 } },
  slaughter: { left_out: { defence: "Makhleb's bonuses in the form of slaughter" } },
  sphinx: { will_pips: 1, will_pierced: 40, eased_school: "hexes", slots: { cloak: 1, barding: 1 } },
  storm: { unarmed_brand: "electrocution" },
  sun_scarab: { eased_school: "fire_magic" },
  walking_scroll: { mp: { base: 4, scaling: 5 }, highest_spell_level: 4 },
  werewolf: { will_pips: -1, regeneration: { base: 80 } },
};

/** @param {Scaled} [field] */
const scaled = (field) => field && { base: field.base, scaling: field.scaling, by_xl: field.xl_based };

/** @param {Form} form */
function propertiesOf({ str, dex, resists: { fire, cold, neg, poison, elec, corr } = {} }) {
  return tokens(
    unless(0, { Str: str, Dex: dex, rF: fire, rC: cold, rN: neg, rPois: poison, rElec: elec, rCorr: corr }),
  );
}

/** @param {string} folder */
export function formRows(folder) {
  /** @type {Form[]} */
  const all = readYamls(folder, "forms");
  const named = [...Object.keys(TALISMANS), ...Object.keys(RARE_COLUMNS), ...Object.values(TRAITS).flat()];
  expectAmong(
    named,
    all.map((form) => form.enum),
    "The game has no form",
  );
  return all.map((form) => {
    const { enum: name, size, holiness, changes_anatomy, changes_substance } = form;
    const [talisman, word_in_dump = name] = TALISMANS[name] ?? [];
    return {
      ...{ name, talisman, word_in_dump, size, holiness },
      skill: [form.skill?.min ?? 0, form.skill?.max ?? 0],
      melds: form.melds?.flatMap((slot) => SLOT_GROUPS[slot] ?? slot),
      properties: propertiesOf(form),
      hp_percent: form.hp_mod ?? 100,
      // Only a form that the player takes by skill is frail for the lack of it.
      hp_penalty_tenths: talisman || name === "flux" ? (form.hp_skill_penalty_mult ?? 1) : 0,
      ac: scaled(form.ac),
      ev: scaled(form.ev),
      body_ac_percent: scaled(form.body_ac_mult),
      unarmed: scaled(form.unarmed),
      step_auts: form.move_speed ?? 10,
      traits: [
        ...holding({ changes_anatomy, changes_substance, no_casting: form.can_cast === false }),
        ...listed(TRAITS, name),
      ],
      ...RARE_COLUMNS[name],
    };
  });
}
