// Turns a folder of game data into the tables in crate/data. docs/game-data.md describes the inputs.
// Usage: node tools/import-data.mjs FOLDER [--check]
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { backgroundRows } from "./import/backgrounds.mjs";
import { bandRows, censusRows, floorRows } from "./import/census.mjs";
import { formRows } from "./import/forms.mjs";
import { armourRows, unrandRows, weaponRows } from "./import/items.mjs";
import { missileRows } from "./import/missiles.mjs";
import { bookRows, monsterSpellRows } from "./import/monster-spells.mjs";
import { monsterRows } from "./import/monsters.mjs";
import { nativeRows, placeRows } from "./import/places.mjs";
import { speciesRows } from "./import/species.mjs";
import { spellRows, susceptibilityRows } from "./import/spells.mjs";

const TABLES = {
  monsters: monsterRows,
  "monster-spells": monsterSpellRows,
  books: bookRows,
  missiles: missileRows,
  weapons: weaponRows,
  places: placeRows,
  natives: nativeRows,
  floors: floorRows,
  census: censusRows,
  bands: bandRows,
  species: speciesRows,
  backgrounds: backgroundRows,
  forms: formRows,
  armour: armourRows,
  unrands: unrandRows,
  spells: spellRows,
  susceptibilities: susceptibilityRows,
};

/** A column that is false, null or empty is left out, and the engine reads its default. */
function withoutEmpty(/** @type {string} */ key, /** @type {unknown} */ value) {
  const isEmpty = !value || (typeof value === "object" && Object.keys(value).length === 0);
  return isEmpty && value !== 0 && /^[a-z]/.test(key) ? undefined : value;
}

const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });
const [folder] = positionals;
if (folder === undefined) {
  console.error("Usage: node tools/import-data.mjs FOLDER [--check]");
  process.exit(2);
}

for (const [name, rows] of Object.entries(TABLES)) {
  const path = new URL(`../crate/data/dcss-0.34/${name}.jsonl`, import.meta.url);
  const text = rows(folder)
    .map((row) => `${JSON.stringify(row, withoutEmpty)}\n`)
    .join("");
  if (!values.check) {
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8") !== text) {
    console.error(`crate/data/dcss-0.34/${name}.jsonl is out of date.`);
    process.exitCode = 1;
  }
}
