import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

/**
 * @param {string} folder
 * @param {string} name
 * @returns {any}
 */
export const readJson = (folder, name) => JSON.parse(readFileSync(join(folder, name), "utf8"));

/**
 * Every YAML file of a sub-folder, by file name. The game writes YAML 1.1, in which `yes` is true.
 * @param {string} folder
 * @param {string} name
 * @returns {any[]}
 */
export const readYamls = (folder, name) =>
  readdirSync(join(folder, name))
    .filter((file) => file.endsWith(".yaml") && !file.startsWith("TEST"))
    .sort()
    .map((file) => parse(readFileSync(join(folder, name, file), "utf8"), { version: "1.1", uniqueKeys: false }));

/**
 * Stops the import where our lists and the game's data have drifted apart.
 * @param {string[]} names
 * @param {string[]} known
 * @param {string} complaint
 */
export function expectAmong(names, known, complaint) {
  const strays = [...new Set(names)].filter((name) => !known.includes(name));
  if (strays.length > 0) throw new Error(`${complaint}: ${strays.join(", ")}.`);
}

/**
 * The traits whose lists hold this name.
 * @param {Record<string, string[]>} lists
 * @param {string} name
 */
export const listed = (lists, name) => Object.keys(lists).filter((trait) => lists[trait]?.includes(name));

/**
 * The keys whose conditions hold.
 * @param {Record<string, unknown>} conditions
 */
export const holding = (conditions) => Object.keys(conditions).filter((key) => conditions[key]);

/**
 * Without the columns that have the usual value, which the engine takes by default.
 * @template T
 * @param {T} usual
 * @param {Record<string, T | undefined>} columns
 * @returns {Record<string, T>}
 */
export const unless = (usual, columns) =>
  Object.fromEntries(
    Object.entries(columns).flatMap(([name, value]) => (value === undefined || value === usual ? [] : [[name, value]])),
  );
