// Turns a folder of game data into the tables in crate/data. docs/game-data.md describes the inputs.
// Usage: node tools/import-data.mjs FOLDER [--check]
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { formRows, speciesRows, spellRows } from "./import/characters.mjs";
import { armourRows, unrandRows, weaponRows } from "./import/items.mjs";
import { monsterRows } from "./import/monsters.mjs";
import { placeRows } from "./import/places.mjs";

const TABLES = {
  monsters: monsterRows,
  weapons: weaponRows,
  places: placeRows,
  species: speciesRows,
  forms: formRows,
  armour: armourRows,
  unrands: unrandRows,
  spells: spellRows,
};

const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });
const [folder] = positionals;
if (folder === undefined) {
  console.error("Usage: node tools/import-data.mjs FOLDER [--check]");
  process.exit(2);
}

for (const [name, rows] of Object.entries(TABLES)) {
  const path = new URL(`../crate/data/${name}.jsonl`, import.meta.url);
  const text = rows(folder)
    .map((row) => `${JSON.stringify(row)}\n`)
    .join("");
  if (!values.check) {
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8") !== text) {
    console.error(`crate/data/${name}.jsonl is out of date.`);
    process.exitCode = 1;
  }
}
