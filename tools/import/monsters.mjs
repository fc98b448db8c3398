// Rows for `Kind` in crate/src/dcss/bestiary.rs, in its field order.
import { expectAmong, readJson, readYamls } from "./files.mjs";
import { readWeapons } from "./items.mjs";

/**
 * @typedef {Record<string, number>} Shares
 * @typedef {{type: string, damage: number, flavour?: string}} Attack
 * @typedef {{name: string, enum?: string, species?: string, hd: number, hp_10x: number, ac: number, ev: number,
 *   speed?: number, energy?: {attack?: number, move?: number}, size: string, holiness?: string[], flags?: string[],
 *   resists?: Shares, attacks: Attack[] | null, intelligence: string, spells?: string}} Monster
 * @typedef {{weapons: Shares, offhand?: Shares, launchers?: Shares, brands?: Shares, artefacts?: Shares,
 *   mean_plus?: number, mean_ac: number, mean_ev: number, wizard?: boolean, necromancer?: boolean}} Carried
 */

const KEPT_FLAGS = new Set([
  ...["acid_splash", "amorphous", "batty", "confused", "fast_regen", "fighter", "flies", "insubstantial"],
  ...["invis", "no_exp_gain", "no_regen", "peripheral", "spiny", "stationary", "two_weapons", "unique"],
]);

/** The rest, which are dropped or only imply one of ours. They are listed so that a new flag is noticed. */
const OTHER_FLAGS = [
  ...["always_wand", "ancestor", "archer", "avatar", "burrows", "cant_spawn", "cautious"],
  ...["cold_blood", "crash_doors", "eat_doors", "female", "fire_ring", "fragile", "gender_neutral"],
  ...["ghost_demon", "has_aura", "herd", "maintain_range", "male", "miasma_ring", "name_the"],
  ...["no_gen_derived", "no_ht_wand", "no_poly_to", "no_skeleton", "no_threat", "no_wand", "no_zombie"],
  ...["prefer_ranged", "priest", "projectile", "remnant", "see_invis", "speaks", "splits"],
  ...["tall_tile", "thunder_ring", "unblindable", "unstable", "warded", "warm_blood", "web_immune"],
];

/** What the game keeps in its code rather than its data files, as flags of our own. */
const LISTED_FLAGS = {
  halo: ["angel", "cherub", "daeva", "fravashi", "holy swine", "Mennas", "seraph"],
  berserker: ["spriggan berserker"],
  explodes: [
    ...["ball lightning", "ballistomycete spore", "bloated husk", "caustic sporangium", "creeping inferno"],
    "lurking horror",
  ],
  ally: [
    ...["ancestor", "battlemage", "hexer", "knight", "armour echo", "haunted armour", "inugami"],
    ...["platinum paragon", "shadow", "shadow puppet", "soul wisp", "spectral weapon"],
  ],
  generated: [
    ...["pandemonium lord", "player ghost", "player illusion", "orc apostle", "mutant beast"],
    ...["shapeshifter", "glowing shapeshifter"],
  ],
  derived: ["zombie", "simulacrum", "spectral thing", "bound soul", "draugr"],
  missiles: [
    ...["kobold", "kobold brigand", "Sonja", "spriggan rider", "orc", "orc warrior", "Urug", "Chuck", "Polyphemus"],
    ...["minotaur", "merfolk", "draconian knight", "gnoll", "Harold", "cyclops", "stone giant"],
  ],
};

/** A draconian with a job adds its colour's AC, EV, resistances and second attack. */
const JOB_COLOURS = new Map(
  Object.entries({
    annihilator: "yellow",
    monk: "green",
    knight: "black",
    scorcher: "red",
    shifter: "purple",
    stormcaller: "white",
  }).map(([job, colour]) => [`draconian ${job}`, `${colour} draconian`]),
);

/** The damage of these follows their HD, whatever their file says. @type {Record<string, (hd: number) => number>} */
const DAMAGE_BY_HD = {
  "nameless horror": (hd) => 2 * hd,
  erythrospite: (hd) => 3 + Math.floor((10 * hd) / 9),
};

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
    missiles: own.includes("archer") || carried?.launchers !== undefined,
    aura: own.some((flag) => flag === "has_aura" || flag.endsWith("_ring")),
    no_derived: own.some((flag) => flag === "no_zombie" || flag === "no_gen_derived"),
    wizard: carried?.wizard,
    necromancer: carried?.necromancer,
    artefact: Object.values(carried?.artefacts ?? {}).some((share) => share > 0.5),
  };
  const flags = [
    ...own.filter((flag) => KEPT_FLAGS.has(flag)),
    ...Object.entries(implied).flatMap(([flag, holds]) => (holds ? [flag] : [])),
    ...Object.entries(LISTED_FLAGS).flatMap(([flag, names]) => (names.includes(monster.name) ? [flag] : [])),
  ];
  return [...new Set(flags)].sort();
}

/** Fire, cold, electricity, poison and negative energy, with what holiness adds. @param {Monster} monster */
function resistsOf({ resists = {}, holiness = ["natural"] }) {
  const lifeless = holiness.includes("undead") || holiness.includes("nonliving");
  const drainable = holiness.includes("natural") || holiness.includes("plant");
  const { fire = 0, cold = 0, elec = 0, poison = 0, neg = 0 } = resists;
  return [fire, cold, elec, lifeless ? 3 : poison, drainable ? neg : 3];
}

/** Commonest first, in whole percents: the shares are sampled, and no finer than that. @param {Shares} [shares] */
const percents = (shares = {}) =>
  Object.entries(shares)
    .sort(([, a], [, b]) => b - a)
    .map(([name, share]) => /** @type {const} */ ([name, Math.round(100 * share)]))
    .filter(([, percent]) => percent > 0);

/** @param {Carried} gear */
const gearOf = (gear) => [
  percents(gear.weapons),
  percents(gear.offhand),
  percents(gear.brands),
  Math.round(gear.mean_plus ?? 0),
  Math.round(gear.mean_ac),
  Math.round(gear.mean_ev),
];

/** @param {Monster[]} all @param {Carried[]} carried @param {string[]} weapons */
function checkLists(all, carried, weapons) {
  const listed = [...Object.values(LISTED_FLAGS).flat(), ...[...JOB_COLOURS].flat(), ...Object.keys(DAMAGE_BY_HD)];
  const held = carried.flatMap((gear) => Object.keys({ ...gear.weapons, ...gear.offhand }));
  expectAmong(
    listed,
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
  const byEnum = new Map(all.map((monster) => [monster.enum ?? toEnum(monster.name), monster]));
  return all
    .filter(({ flags }) => !flags?.includes("cant_spawn"))
    .map((monster) => withColour(monster, all))
    .map((monster) => {
      const { name, hd } = monster;
      const sharesName = all.some((other) => other.name === name && other.enum !== monster.enum);
      const gear = carried[name];
      return [
        name,
        (sharesName && monster.enum?.slice(name.length + 1)) || null,
        hd,
        monster.hp_10x,
        monster.ac,
        monster.ev,
        monster.speed ?? 10,
        monster.energy?.attack ?? 10,
        monster.energy?.move ?? 10,
        monster.size,
        (byEnum.get(monster.species ?? "") ?? monster).size,
        monster.holiness ?? ["natural"],
        flagsOf(monster, gear),
        resistsOf(monster),
        (monster.attacks ?? []).map(({ type, damage, flavour }) => [
          type,
          DAMAGE_BY_HD[name]?.(hd) ?? damage,
          flavour ?? "plain",
        ]),
        gear ? gearOf(gear) : null,
      ];
    });
}
