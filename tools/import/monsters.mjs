// Rows for `Kind` in crate/src/dcss/release/monsters.rs.
import { expectAmong, holding, listed, readJson, readYamls, unless } from "./files.mjs";
import { readWeapons } from "./items.mjs";
import { shootsByMonster } from "./missiles.mjs";
import { DAMAGE_BY_HD, DRACONIAN_COLOURS, JOB_COLOURS, LISTED_FLAGS, RARE_COLUMNS } from "./monster-traits.mjs";

/**
 * @typedef {Record<string, number>} Shares
 * @typedef {{type: string, damage: number, flavour?: string}} Attack
 * @typedef {{name: string, enum?: string, species?: string, hd: number, hp_10x: number, ac: number, ev: number,
 *   speed?: number, energy?: Shares, size: string, holiness?: string[], flags?: string[],
 *   resists?: Shares, attacks: Attack[] | null, intelligence: string, spells?: string, uses?: string}} Monster
 * @typedef {{weapons: Shares, offhand?: Shares, launchers?: Shares, brands?: Shares, artefacts?: Shares,
 *   mean_plus?: number, mean_ac: number, mean_ev: number, wizard?: boolean, necromancer?: boolean}} Carried
 */

const KEPT_FLAGS = new Set([
  ...["acid_splash", "amorphous", "batty", "confused", "fast_regen", "fighter", "flies", "insubstantial"],
  ...["invis", "no_exp_gain", "no_regen", "peripheral", "spiny", "stationary", "two_weapons", "unique"],
  ...["archer", "maintain_range", "name_the", "prefer_ranged"],
]);

/** The rest, which are dropped or only imply one of ours. They are listed so that a new flag is noticed. */
const OTHER_FLAGS = [
  ...["always_wand", "ancestor", "avatar", "burrows", "cant_spawn", "cautious"],
  ...["cold_blood", "crash_doors", "eat_doors", "female", "fire_ring", "fragile", "gender_neutral"],
  ...["ghost_demon", "has_aura", "herd", "male", "miasma_ring"],
  ...["no_gen_derived", "no_ht_wand", "no_poly_to", "no_skeleton", "no_threat", "no_wand", "no_zombie"],
  ...["priest", "projectile", "remnant", "see_invis", "speaks", "splits"],
  ...["tall_tile", "thunder_ring", "unblindable", "unstable", "warded", "warm_blood", "web_immune"],
];

/** @param {string} name */
const toEnum = (name) => name.toLowerCase().replaceAll(" ", "_");

/** @param {Monster} monster @param {Monster[]} all @returns {Monster} */
function withColour(monster, all) {
  const colour = all.find(({ name }) => name === JOB_COLOURS.get(monster.name));
  if (!colour) return monster;
  return {
    ...monster,
    ac: monster.ac + colour.ac,
    ev: monster.ev + colour.ev,
    resists: { ...colour.resists, ...monster.resists },
    attacks: [...(monster.attacks ?? []), ...(colour.attacks ?? []).slice(1, 2)],
  };
}

/** @param {Monster} monster @param {Carried | undefined} carried */
function flagsOf(monster, carried) {
  const own = monster.flags ?? [];
  const implied = {
    human: monster.intelligence === "human",
    // A coloured draconian's breath is in no file.
    spells: monster.spells !== undefined || /^(?!grey).+ draconian$|^draconian |^Tiamat$/.test(monster.name),
    uses_weapons: monster.uses === "starting_equipment" || monster.uses === "weapons_armour",
    aura: own.some((flag) => flag === "has_aura" || flag.endsWith("_ring")),
    no_derived: own.some((flag) => flag === "no_zombie" || flag === "no_gen_derived"),
    wizard: carried?.wizard,
    necromancer: carried?.necromancer,
    artefact: Object.values(carried?.artefacts ?? {}).some((share) => share > 0.5),
  };
  const flags = [
    ...own.filter((flag) => KEPT_FLAGS.has(flag)),
    ...holding(implied),
    ...listed(LISTED_FLAGS, monster.name),
  ];
  return [...new Set(flags)].sort();
}

/** Fire, cold, electricity, poison and negative energy, with what holiness adds. @param {Monster} monster */
function resistsOf({ resists = {}, holiness = ["natural"] }) {
  const lifeless = holiness.includes("undead") || holiness.includes("nonliving");
  const drainable = holiness.includes("natural") || holiness.includes("plant");
  const { fire = 0, cold = 0, elec = 0, poison = 0, neg = 0 } = resists;
  return unless(0, { fire, cold, elec, poison: lifeless ? 3 : poison, neg: drainable ? neg : 3 });
}

/** Commonest first, in whole percents: the shares are sampled, and no finer than that. @param {Shares} [shares] */
const percents = (shares = {}) =>
  Object.entries(shares)
    .sort(([, a], [, b]) => b - a)
    .map(([name, share]) => /** @type {const} */ ([name, Math.round(100 * share)]))
    .filter(([, percent]) => percent > 0);

/** @param {Carried} gear */
const gearOf = (gear) => ({
  weapons: percents(gear.weapons),
  offhands: percents(gear.offhand),
  brands: percents(gear.brands),
  ...unless(0, { mean_plus: Math.round(gear.mean_plus ?? 0) }),
  mean_ac: Math.round(gear.mean_ac),
  mean_ev: Math.round(gear.mean_ev),
});

/** @param {Attack} attack @param {Monster} monster */
const attackOf = ({ type, damage, flavour }, { name, hd }) => ({
  verb: type.replace(/weap_only|random/, "hit").replaceAll("_", " "),
  rating: DAMAGE_BY_HD[name]?.(hd) ?? damage,
  flavour,
  wields: type === "hit" || type === "weap_only",
  needs_weapon: type === "weap_only",
});

/** What tells it from the others of its name. @param {Monster} monster @param {Monster[]} all */
export function variantOf(monster, all) {
  const sharesName = all.some((other) => other.name === monster.name && other.enum !== monster.enum);
  return sharesName && monster.enum?.slice(monster.name.length + 1);
}

/** @param {Monster} monster @param {Monster[]} all */
function variantsOf(monster, all) {
  const coloured = DRACONIAN_COLOURS.get(monster.name)?.map((name) => {
    const attack = all.find((other) => other.name === `${name} draconian`)?.attacks?.[1];
    return { name, extra_attack: attack && attackOf(attack, monster) };
  });
  const namesakes = all.filter((other) => other.name === monster.name && !other.flags?.includes("cant_spawn"));
  return coloured ?? namesakes.map((other) => ({ name: variantOf(other, all) })).filter(({ name }) => name);
}

/** @param {Monster[]} all @param {Carried[]} carried @param {string[]} weapons */
function checkLists(all, carried, weapons) {
  const named = [
    ...Object.keys(RARE_COLUMNS),
    ...DRACONIAN_COLOURS.keys(),
    ...Object.values(LISTED_FLAGS).flat(),
    ...[...JOB_COLOURS].flat(),
    ...Object.keys(DAMAGE_BY_HD),
  ];
  const held = carried.flatMap((gear) => Object.keys({ ...gear.weapons, ...gear.offhand }));
  expectAmong(
    named,
    all.map(({ name }) => name),
    "The game has no monster",
  );
  expectAmong(
    all.flatMap(({ flags = [] }) => flags),
    [...KEPT_FLAGS, ...OTHER_FLAGS],
    "No list of flags has",
  );
  expectAmong(held, [...weapons, "none"], "weapons.json lacks");
}

/** @param {string} folder */
export function monsterRows(folder) {
  /** @type {Monster[]} */
  const all = readYamls(folder, "mons");
  /** @type {Record<string, Carried>} */
  const carried = readJson(folder, "weapons-carried.json");
  checkLists(all, Object.values(carried), Object.keys(readWeapons(folder)));
  const shoots = shootsByMonster(folder);
  const { leaders } = readJson(folder, "bands.json");
  const byEnum = new Map(all.map((monster) => [monster.enum ?? toEnum(monster.name), monster]));
  return all
    .filter(({ flags }) => !flags?.includes("cant_spawn"))
    .map((monster) => withColour(monster, all))
    .map((monster) => {
      const { name, hd, ac, ev, speed, energy = {}, size } = monster;
      const gear = carried[name];
      return {
        name,
        variant: variantOf(monster, all),
        hd,
        mean_hp_tenths: monster.hp_10x,
        ac,
        ev,
        ...unless(10, { speed }),
        energy: unless(10, { attack: energy.attack, step: energy.move, spell: energy.spell, missile: energy.missile }),
        size,
        species_size: (byEnum.get(monster.species ?? "") ?? monster).size,
        holiness: monster.holiness,
        flags: [...flagsOf(monster, gear), ...holding({ leads: name in leaders })],
        resists: resistsOf(monster),
        attacks: monster.attacks?.map((attack) => attackOf(attack, monster)),
        gear: gear && gearOf(gear),
        shoots: shoots.get(name),
        variants: variantsOf(monster, all),
        ...RARE_COLUMNS[name],
      };
    });
}
