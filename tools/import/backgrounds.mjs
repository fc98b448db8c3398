// Rows for `Background` in crate/src/dcss/release/backgrounds.rs.
import { expectAmong, readJson } from "./files.mjs";

/**
 * @typedef {Record<string, number>} Amounts
 * @typedef {{short: string, random?: boolean, stats: number[], skills?: Amounts, choice?: string, chosen?: string,
 *   gear?: string[], pack?: Amounts, spells?: string[], god?: string, piety?: number, form?: string, place?: string,
 *   forbidden?: string[]}} Background
 */

/**
 * @param {string} folder
 * @returns {{weapons: Record<string, string[]>, swaps: Record<string, Record<string, Amounts>>,
 *   backgrounds: Record<string, Background>}}
 */
const read = (folder) => readJson(folder, "backgrounds.json");

/** By `Schooling`. @type {Record<string, string>} */
const SCHOOLING = { Artificer: "better_defence", Berserker: "armour", "Chaos Knight": "better_defence" };

/** What the game's code changes for one species in one background. @type {Record<string, object[]>} */
const EXCEPTIONS = {
  Fighter: [
    { species: "Felid", more_weapon_skill: 2 },
    { species: "Kobold", replaced: ["trident", "spear"] },
    { species: "Spriggan", replaced: ["trident", "spear"] },
  ],
  Hexslinger: [{ species: "Coglin", second_weapon: "-2 sling" }],
  Hunter: [{ species: "Coglin", replaced: ["+0 shortbow", "+2 sling"], second_weapon: "+0 sling" }],
};

/** @param {string} folder */
export function backgroundRows(folder) {
  const { weapons, backgrounds } = read(folder);
  expectAmong([SCHOOLING, EXCEPTIONS].flatMap(Object.keys), Object.keys(backgrounds), "The game has no background");
  return Object.entries(backgrounds).map(([name, { short, stats, skills = {}, choice = "", pack = {}, ...rest }]) => {
    const { weapon, ...others } = skills;
    return {
      ...{ name, attributes: stats, skills: Object.entries(others), weapon_skill: weapon, weapons: weapons[choice] },
      ...{ pack: Object.entries(pack), ...rest, schooling: SCHOOLING[name], exceptions: EXCEPTIONS[name] },
    };
  });
}

/**
 * The column `swaps` of a species.
 * @param {string} folder
 * @param {string} species
 */
export const swapsOf = (folder, species) =>
  Object.entries(read(folder).swaps[species] ?? {}).map(([name, instead]) => [name, Object.entries(instead)]);
