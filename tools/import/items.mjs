// Rows for `WeaponType` in crate/src/dcss/weapon.rs, and for the tables of character/item/tables.rs, in their field order.
import { expectAmong, readJson } from "./files.mjs";
import { AMULET_EGOS, POWERS, TYPE_NAMES } from "./unrands.mjs";

/**
 * @typedef {Record<string, number>} Properties
 * @typedef {{damage: number, accuracy: number, delay: number, min_delay: number, skill: string,
 *   hands: Record<string, number>, ranged?: boolean, hits?: number}} Weapon
 * @typedef {{name: string, slot: string, ac: number, encumbrance: number, min_size?: string, max_size?: string,
 *   blocks?: number, properties?: Properties}} Armour
 * @typedef {{name: string, base: string, plus?: number, ego?: string, properties?: Properties, special?: boolean}} Unrand
 */

const NUMBERED = /^(AC|EV|SH|HP|MP|Str|Int|Dex|Slay|rF|rC|rN|Will|Regen|Stlth)$/;

/** Properties as the game prints them in braces. @param {Properties} [properties] */
export const tokens = (properties = {}) =>
  Object.entries(properties)
    .map(([name, value]) => (NUMBERED.test(name) || value !== 1 ? `${name}${value > 0 ? "+" : ""}${value}` : name))
    .join(" ");

/** As `tokens`, in the game's spelling of those that are only shown. @param {Properties} [properties] */
const shownTokens = (properties) =>
  tokens(properties)
    .replace(/\b(Stlth|RegenMP)([+-])(\d)/g, (_, name, sign, level) => name + sign.repeat(Number(level)))
    .replace(/\*Rage\+\d+/, "*Rage");

const CROSSBOWS = ["hand cannon", "arbalest", "triple crossbow"];

/** @param {string} folder @returns {Record<string, Weapon>} */
export const readWeapons = (folder) => readJson(folder, "weapons.json");

/** Half the delay, between the bounds of its class, as far as 27 levels can bring it. @param {string} name @param {Weapon} weapon */
function minDelay(name, { delay, skill }) {
  const halved = Math.min(Math.floor(delay / 2), skill === "short_blades" ? 5 : 7);
  return Math.max(halved, CROSSBOWS.includes(name) ? 10 : 3, delay - 14);
}

/** @param {string} name @param {Weapon} weapon */
const weaponRow = (name, weapon) => [
  name,
  weapon.damage,
  weapon.accuracy,
  weapon.delay,
  weapon.min_delay,
  weapon.skill,
  ["little", "small", "medium", "large"].map((size) => weapon.hands[size]),
  weapon.ranged ?? false,
  weapon.hits ?? 1,
];

/** @param {string} folder */
export const weaponRows = (folder) =>
  Object.entries(readWeapons(folder)).map(([name, weapon]) => {
    if (minDelay(name, weapon) !== weapon.min_delay)
      throw new Error(`minDelay is out of date: it is wrong for ${name}.`);
    return weaponRow(name, weapon);
  });

/** @param {string} folder */
export function armourRows(folder) {
  /** @type {Armour[]} */
  const all = readJson(folder, "armour.json");
  return all.map((armour) => [
    armour.name,
    armour.slot,
    armour.ac,
    armour.encumbrance,
    [armour.min_size ?? "tiny", armour.max_size ?? "giant"],
    armour.blocks ?? 0,
    shownTokens(armour.properties),
  ]);
}

/** The row of an unrandart that changes its base weapon's figures. @param {Unrand} unrand @param {Weapon} [plain] */
function ownWeaponRow({ name, base, properties: { BDam = 0, BAcc = 0, Delay = 0 } = {} }, plain) {
  if (!plain || !(BDam || BAcc || Delay)) return null;
  const own = { ...plain, damage: plain.damage + BDam, accuracy: plain.accuracy + BAcc, delay: plain.delay + Delay };
  return weaponRow(base, { ...own, min_delay: name === "woodcutter's axe" ? own.delay : minDelay(base, own) });
}

/** @param {string} folder */
export function unrandRows(folder) {
  /** @type {Unrand[]} */
  const all = readJson(folder, "unrands.json");
  const weapons = readWeapons(folder);
  const nameOf = (/** @type {Unrand} */ { name }) => name.replace("pair of ", "");
  expectAmong([POWERS, TYPE_NAMES, AMULET_EGOS].flatMap(Object.keys), all.map(nameOf), "These are no unrandarts");
  return all.map((unrand) => {
    const name = nameOf(unrand);
    const { base, plus = 0, ego = AMULET_EGOS[name] ?? "", special = false } = unrand;
    const { BDam: _damage, BAcc: _accuracy, Delay: _delay, ...printed } = unrand.properties ?? {};
    const ownWeapon = ownWeaponRow(unrand, weapons[base]);
    return [
      name,
      base,
      plus,
      ego.toLowerCase(),
      shownTokens(printed),
      special,
      ownWeapon,
      POWERS[name] ?? [],
      TYPE_NAMES[name] ?? null,
    ];
  });
}
