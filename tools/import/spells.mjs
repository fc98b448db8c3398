// Rows for `Spell` and `Susceptibility` in crate/src/dcss/release/spells.rs.
import { expectAmong, holding, listed, readJson, readYamls } from "./files.mjs";
import { variantOf } from "./monsters.mjs";

/**
 * @typedef {{dice: number[], hit?: number[]}} Part
 * @typedef {{parts?: Part[], will?: number[], most?: number}} Effect
 * @typedef {import("./monsters.mjs").Monster & {will?: number | "invuln", will_per_hd?: number}} Monster
 */

/** What the game keeps in its code, by `SpellTrait`, besides the groups of player-spells.json. */
const TRAITS = { silences: ["silent spectre"] };

/** @param {number[]} [figures] */
const byPower = (figures) => figures && { base: figures[0], times: figures[1], over: figures[2] };

/** @param {Part} part */
const partOf = ({ dice: [count, ...size], hit, ...rest }) => ({
  count,
  size: byPower(size),
  hit: byPower(hit),
  ...rest,
});

/** @param {string} folder */
export function spellRows(folder) {
  /** @type {{name: string, level: number, schools: string[]}[]} */
  const all = readJson(folder, "spells.json");
  /** @type {Record<string, Effect>} */
  const effects = readJson(folder, "player-spells.json").spells;
  const names = all.map(({ name }) => name);
  expectAmong(Object.keys(effects), names, "spells.json lacks");
  expectAmong(names, Object.keys(effects), "player-spells.json lacks");
  return all.map(({ name, level, schools }) => {
    const { parts, will, most, ...rest } = effects[name] ?? {};
    return { name, level, schools, ...rest, parts: parts?.map(partOf), strength: byPower(will), most_strength: most };
  });
}

/** @param {string} folder */
export function susceptibilityRows(folder) {
  /** @type {Monster[]} */
  const all = readYamls(folder, "mons");
  /** @type {{monsters: Record<string, string[]>, variants: Record<string, Record<string, {will?: number}>>}} */
  /** @type {{monsters: Record<string, string[]>, variants: Record<string, object>}} */
  const { monsters: groups, variants } = readJson(folder, "player-spells.json");
  expectAmong(
    [...Object.values({ ...groups, ...TRAITS }).flat(), ...Object.keys(variants)],
    all.map(({ name }) => name),
    "The game has no monster",
  );
  // The monsters' own table has the flag for an umbra.
  const { umbra: _umbra, ...listedByGame } = groups;
  const lists = { ...listedByGame, ...TRAITS };
  return all
    .filter(({ flags }) => !flags?.includes("cant_spawn"))
    .map((monster) => {
      const { name, will, will_per_hd, intelligence, flags, resists } = monster;
      const implied = {
        brainless: intelligence === "brainless",
        invulnerable_will: will === "invuln",
        resists_petrify: resists?.petrify,
        warded: flags?.includes("warded"),
      };
      return {
        name,
        variant: variantOf(monster, all),
        will: will !== "invuln" && will,
        will_per_hd,
        traits: [...holding(implied), ...listed(lists, name)],
        colours: Object.entries(variants[name] ?? {}).map(([name, { will, ...resists }]) => ({ name, will, resists })),
      };
    });
}
