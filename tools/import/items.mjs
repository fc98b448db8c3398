// Rows for the tables of crate/src/dcss/release/items.rs.
import { expectAmong, listed, readJson, unless } from "./files.mjs";
import { AMULET_EGOS, LEFT_OUT, POWERS, SCHOOLS, SLOTS, TRAITS, TYPE_NAMES } from "./unrands.mjs";

/**
 * @typedef {Record<string, number>} Properties
 * @typedef {{damage: number, accuracy: number, delay: number, min_delay: number, skill: string,
 *   hands: Record<string, number>, ranged?: boolean, hits?: number, reach?: number}} Weapon
 * @typedef {{name: string, slot: string, ac: number, encumbrance: number, min_size?: string, max_size?: string,
 *   max_plus: number, blocks?: number, properties?: Properties}} Armour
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

/** The weapons that cut off a hydra's heads, besides axes and long blades. */
const EDGED = ["halberd", "glaive", "bardiche", "lajatang"];

/** Each magical staff's school, multiplier, element and resistance. @type {Record<string, [string, number, string?, string?]>} */
const STAVES = {
  "staff of fire": ["fire_magic", 63, "fire", "rF+"],
  "staff of cold": ["ice_magic", 63, "cold", "rC+"],
  "staff of alchemy": ["alchemy", 63, "poison", "rPois"],
  "staff of necromancy": ["necromancy", 63, "neg", "rN+"],
  "staff of air": ["air_magic", 50, "elec", "rElec"],
  "staff of earth": ["earth_magic", 63],
  "staff of conjuration": ["conjurations", 50],
};

/** @param {string} name */
function staffColumns(name) {
  const [school, multiplier, element, resistance = ""] = STAVES[name] ?? [];
  const staff = { school, multiplier, element, ac_divisor: element === "elec" ? 2 : 1 };
  return school && { staff, tokens: resistance };
}

/** @param {string} folder @returns {Record<string, Weapon>} */
export const readWeapons = (folder) => readJson(folder, "weapons.json");

/** Half the delay, between the bounds of its class, as far as 27 levels can bring it. @param {string} name @param {Weapon} weapon */
function minDelay(name, { delay, skill }) {
  const halved = Math.min(Math.floor(delay / 2), skill === "short_blades" ? 5 : 7);
  return Math.max(halved, CROSSBOWS.includes(name) ? 10 : 3, delay - 14);
}

/** @param {string} name @param {Weapon} weapon */
const weaponRow = (name, { damage, accuracy, delay, min_delay, skill, hands, ranged, hits, reach }) => ({
  ...{ name, damage, accuracy, delay_auts: delay, least_delay_auts: min_delay, skill },
  hands: ["little", "small", "medium", "large"].map((size) => hands[size]),
  ranged,
  ...unless(1, { hits, reach }),
  edged: skill === "axes" || skill === "long_blades" || EDGED.includes(name),
  giant: name.startsWith("giant"),
  ...staffColumns(name),
});

/** @param {string} folder */
export const weaponRows = (folder) =>
  Object.entries(readWeapons(folder)).map(([name, weapon]) => {
    if (minDelay(name, weapon) !== weapon.min_delay)
      throw new Error(`minDelay is out of date: it is wrong for ${name}.`);
    if (name.startsWith("staff of")) expectAmong([name], Object.keys(STAVES), "STAVES lacks");
    return weaponRow(name, weapon);
  });

/** What a new character gets in place of a piece that does not fit. @type {Record<string, string>} */
const STAND_INS = { helmet: "hat", buckler: "kite shield" };

/** @param {string} folder */
export function armourRows(folder) {
  /** @type {Armour[]} */
  const all = readJson(folder, "armour.json");
  return all.map(({ name, slot, ac, encumbrance, min_size = "tiny", max_size = "giant", ...rest }) => ({
    ...{ name, slot, ac, encumbrance, sizes: [min_size, max_size], blocks: rest.blocks, most_plus: rest.max_plus },
    stand_in: slot === "body" ? "robe" : STAND_INS[name],
    rigid: name === "helmet",
    tokens: shownTokens(rest.properties),
  }));
}

/** The row of an unrandart that changes its base weapon's figures. @param {Unrand} unrand @param {Weapon} [plain] */
function ownWeaponRow({ name, base, properties: { BDam = 0, BAcc = 0, Delay = 0 } = {} }, plain) {
  if (!plain || !(BDam || BAcc || Delay)) return null;
  const own = { ...plain, damage: plain.damage + BDam, accuracy: plain.accuracy + BAcc, delay: plain.delay + Delay };
  return weaponRow(base, { ...own, min_delay: TRAITS.fixed_delay.includes(name) ? own.delay : minDelay(base, own) });
}

/** @param {string} folder */
export function unrandRows(folder) {
  /** @type {Unrand[]} */
  const all = readJson(folder, "unrands.json");
  const weapons = readWeapons(folder);
  const nameOf = (/** @type {Unrand} */ { name }) => name.replace("pair of ", "");
  const named = [POWERS, TYPE_NAMES, AMULET_EGOS, SCHOOLS, SLOTS, LEFT_OUT].flatMap(Object.keys);
  expectAmong([...named, ...Object.values(TRAITS).flat()], all.map(nameOf), "These are no unrandarts");
  return all.map((unrand) => {
    const name = nameOf(unrand);
    const { base, plus = 0, ego = AMULET_EGOS[name] ?? "", special = false } = unrand;
    const { BDam: _damage, BAcc: _accuracy, Delay: _delay, ...printed } = unrand.properties ?? {};
    const ownWeapon = ownWeaponRow(unrand, weapons[base]);
    return {
      ...{ name, base, plus, special },
      ego: ego.toLowerCase(),
      tokens: shownTokens(printed),
      own_weapon: ownWeapon,
      powers: POWERS[name],
      type_name: TYPE_NAMES[name],
      traits: listed(TRAITS, name),
      slots: SLOTS[name],
      schools: SCHOOLS[name],
      left_out: LEFT_OUT[name],
    };
  });
}
