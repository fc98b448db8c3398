// Rows for `MonsterSpell` and `Book` in crate/src/dcss/release/monster_spells.rs.
import { expectAmong, holding, listed, readJson, unless } from "./files.mjs";

/**
 * @typedef {{kind?: string, all_of?: Part[], one_of?: [number, Part][], effect?: string, cloud?: string,
 *   bounces?: boolean, burn?: boolean, [column: string]: unknown}} Spell
 * @typedef {Spell | string} Part
 */

const STRIKE_COLUMNS = [
  ...["dice", "sides", "total", "round", "base", "spread", "per_space", "rule", "to_hit", "block", "ac", "element"],
  ...["resist_first", "poison"],
];
const SPELL_COLUMNS = [
  ...["kind", "power", "range", "aim", "within", "needs", "aim_needs", "will", "ignores_will", "doubt", "slow_cast"],
  ...["burn", "stuns", "repeats"],
];
const REWRITTEN_COLUMNS = ["all_of", "one_of", "spares", "self", "effect", "cloud", "bounces", "line"];

const DISABLING = ["paralysis", "petrification", "confusion", "banishment", "sleep"];

/** @type {Record<string, string>} */
const GRANTS = { Haste: "haste", Might: "might", "Berserker Rage": "berserk", Invisibility: "invisible" };

/** The clouds and effects that each defence lessens, by `Guard`. */
const GUARDS = {
  fire: ["fire", "steam", "sticky flame"],
  cold: ["cold"],
  elec: ["stun"],
  neg: ["misery", "spectral", "draining"],
  poison: ["poison", "mephitic", "miasma"],
  corr: ["corrosion"],
};

/** In these columns, `[a, m, d]` stands for a + m × power / d. */
const BY_POWER = ["will", "to_hit", "sides", "total"];

/** @param {Spell} spell @param {string} column */
function cellOf(spell, column) {
  if (!BY_POWER.includes(column) || !spell[column]) return spell[column];
  const [base, times, over] = /** @type {number[]} */ (spell[column]);
  return { base, times, over };
}

/** @param {Spell} spell @param {string[]} columns */
const only = (spell, columns) => Object.fromEntries(columns.map((column) => [column, cellOf(spell, column)]));

/** @param {string} a @param {string} b */
const inAsciiOrder = (a, b) => Number(a > b) - Number(a < b);

/** @param {string} name @param {Record<string, Spell>} all */
function rowOf(name, all) {
  const lookUp = (/** @type {Part} */ part) => (typeof part === "string" ? (all[part] ?? {}) : part);
  const spell = lookUp(name);
  expectAmong(
    Object.keys(spell),
    [...STRIKE_COLUMNS, ...SPELL_COLUMNS, ...REWRITTEN_COLUMNS],
    "No list of columns has",
  );
  const parts = (spell.all_of ?? [spell])
    .map(lookUp)
    .map((part) => (part.one_of ?? [[1, part]]).map(([weight, one]) => ({ weight, one: lookUp(one), part })));
  const records = [spell, ...parts.flat().map(({ one }) => one)];
  const gathered = (/** @type {"effect" | "cloud"} */ column) => [
    ...new Set(records.flatMap((record) => record[column] ?? [])),
  ];
  // Ink only hides the kraken.
  const [effects, clouds] = [gathered("effect"), gathered("cloud").filter((cloud) => cloud !== "ink")];
  const ills = [...effects, ...clouds, ...holding({ stun: spell.stuns })];
  return {
    name,
    ...only(spell, SPELL_COLUMNS),
    parts: parts.map((choices) =>
      choices.map(({ weight, one, part }) => ({
        ...unless(1, { weight }),
        ...only(one, STRIKE_COLUMNS),
        range: spell.all_of && part.range,
      })),
    ),
    spares_undead: spell.spares === "undead",
    on_itself: spell.self,
    effects,
    clouds,
    bounces: records.some(({ bounces }) => bounces),
    disables: (spell.will || spell.stuns) && DISABLING.find((effect) => effect === spell.effect),
    grants: GRANTS[name],
    guards: [...new Set(ills.flatMap((ill) => listed(GUARDS, ill))), ...holding({ will: spell.kind === "hex" })],
  };
}

/** @param {string} folder */
export function monsterSpellRows(folder) {
  /** @type {Record<string, Spell>} */
  const all = readJson(folder, "monster-spells.json").spells;
  expectAmong(Object.keys(GRANTS), Object.keys(all), "No monster has the spell");
  return Object.keys(all)
    .sort(inAsciiOrder)
    .map((name) => rowOf(name, all));
}

/** @param {string} folder */
export function bookRows(folder) {
  /** @type {Record<string, [string, number, string, object?][]>} */
  const books = readJson(folder, "monster-spellbooks.json").books;
  const rows = Object.entries(books).map(([key, slots]) => {
    const [monster = "", variant] = key.split("/");
    return {
      monster,
      variant,
      // The first flag is the slot's class, which only silence and antimagic ask about.
      slots: slots.map(([spell, frequency, flags, extras]) => ({
        ...{ spell, frequency, flags: flags.split(" ").slice(1) },
        ...extras,
      })),
    };
  });
  return rows.sort((a, b) => inAsciiOrder(a.monster, b.monster));
}
