// Rows for `Spell` in crate/src/dcss/release/spells.rs.
import { expectAmong, readJson } from "./files.mjs";

/** The spells that Vehumet supports besides conjurations. The game marks them in its code. */
const DESTRUCTIVE = [
  ...["Volatile Blastmotes", "Plasma Beam", "Permafrost Eruption", "Olgreb's Toxic Radiance", "Polar Vortex", "Freeze"],
  ...["Ozocubu's Refrigeration", "Sticky Flame", "Airstrike", "Ignite Poison", "Shatter", "Lee's Rapid Deconstruction"],
  ...["Sandblast", "Inner Flame", "Yara's Violent Unravelling", "Poisonous Vapours", "Ignition", "Scorch", "Magnavolt"],
  ...["Eringya's Noxious Bog", "Frozen Ramparts", "Maxwell's Capacitive Coupling", "Rimeblight", "Hellfire Mortar"],
  ...["Kinetic Grapnel", "Nazja's Percussive Tempering", "Fortress Blast"],
];

/** @param {string} folder */
export function spellRows(folder) {
  /** @type {{name: string, level: number, schools: string[]}[]} */
  const all = readJson(folder, "spells.json");
  expectAmong(
    DESTRUCTIVE,
    all.map(({ name }) => name),
    "The game has no spell",
  );
  return all.map(({ name, level, schools }) => ({ name, level, schools, destructive: DESTRUCTIVE.includes(name) }));
}
