// What the game keeps about monsters in its code rather than its data files.

/** Flags of our own. */
export const LISTED_FLAGS = {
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
  dies_on_hit: ["fire vortex", "drowned soul"],
  gains_hp_with_heads: ["slymdra"],
  is_weapon: ["dancing weapon"],
  keeps_heads: ["spectral thing"],
  merges: ["slime creature"],
  needs_variant: ["ugly thing", "very ugly thing"],
  quick_unseen: ["shadowghast"],
  screams: ["starcursed mass"],
  spawns: ["Royal Jelly", "starcursed mass"],
  umbra: ["death knight", "bound soul", "profane servitor"],
  unerring: ["drowned soul"],
};

/** A draconian with a job adds its colour's AC, EV, resistances and second attack. */
export const JOB_COLOURS = new Map(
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
export const DAMAGE_BY_HD = {
  "nameless horror": (hd) => 2 * hd,
  erythrospite: (hd) => 3 + Math.floor((10 * hd) / 9),
};

const UGLY_COLOURS = { red: "fire", brown: "acid", green: "poison", cyan: "elec", white: "cold", purple: "antimagic" };
const colours = (/** @type {Record<string, string>} */ flavours) =>
  Object.entries(flavours).map(([name, flavour]) => ({ name, flavour }));

/** Tiamat has the second attack of the draconian of her colour. */
export const DRACONIAN_COLOURS = new Map([["Tiamat", ["black", "yellow", "green", "purple", "red", "white"]]]);

/** @param {string} name @param {number[]} figures @param {string} flavour */
const undeath = (name, [hp_tenths_per_hd, more_ac, more_ev, less_speed], flavour) => ({
  ...{ name, hp_tenths_per_hd, more_ac, more_ev, less_speed, flavour },
  example_base: "ogre",
});

/** Columns that only these monsters have. @type {Record<string, object>} */
export const RARE_COLUMNS = {
  hydra: { heads: { fewest: 4, usual: 6, most: 8, limit: 20 } },
  "Lernaean hydra": { heads: { fewest: 27, usual: 27, most: 27, limit: 27 } },
  slymdra: { heads: { fewest: 3, usual: 4, most: 5, limit: 20 }, regeneration: 4 },
  Parghit: { regeneration: 27 },
  "demonic crawler": { regeneration: 6 },
  "colossal amoeba": { regeneration: 6 },
  "protean progenitor": { regeneration: 6 },
  // These two act in bursts, and an idle move costs them 6 energy.
  sixfirhy: { awake: [5, 11] },
  jiangshi: { awake: [40, 61] },
  "ugly thing": { variants: colours(UGLY_COLOURS) },
  "very ugly thing": { variants: colours({ ...UGLY_COLOURS, green: "poison_strong" }) },
  zombie: { undeath: undeath("* zombie", [85, -2, -5, 2], "plain") },
  simulacrum: { undeath: undeath("* simulacrum", [30, -2, -5, 2], "cold") },
  "spectral thing": { undeath: undeath("spectral *", [60, 2, -5, 0], "drain") },
  "bound soul": { undeath: undeath("* bound soul", [100, 2, 2, 0], "drain") },
  draugr: { undeath: { ...undeath("* draugr", [55, 10, -7, 0], "plain"), is_armed: true } },
};
