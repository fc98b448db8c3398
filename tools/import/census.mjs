// Rows for `Floor`, `Range` and `Leader` in crate/src/dcss/release/{census,bands}.rs.
import { expectAmong, readJson, unless } from "./files.mjs";

const COLUMNS = "source,chance,mean,lone_chance,lone,band_chance,bands";
const SOURCES = "native,deeper,follower,water,vault,sealed,unique";

/** @param {string} folder */
function readCensus(folder) {
  const census = readJson(folder, "census.json");
  expectAmong([census.columns.join(), census.sources.join()], [COLUMNS, SOURCES], "The census has a new layout");
  return census;
}

/** @param {string} folder */
export function floorRows(folder) {
  const { floors, bases } = readCensus(folder);
  return Object.entries(floors).map(([name, floor]) => ({
    name,
    sample: floor.sample,
    any: floor.any,
    runes: name === "Zot:1" ? 3 : undefined,
    bases: Object.entries({ ...bases, ...floor.bases }),
  }));
}

/** Each mean is written as its excess over its chance, which is mostly 0. @param {number[] | 0} cell */
const cellText = (cell) =>
  cell === 0 ? "" : cell.map((n, at) => (at > 0 && at % 2 === 0 ? n - (cell[at - 1] ?? 0) : n)).join(" ");

/** Where each monster is found: for each branch, its cells from depth 1 as one text. @param {string} folder */
export function censusRows(folder) {
  /** @type {[string, Record<string, (number[] | 0)[]>][]} */
  const branches = Object.entries(readCensus(folder).monsters);
  const names = [...new Set(branches.flatMap(([, monsters]) => Object.keys(monsters)))].sort();
  return names.map((name) => ({
    name,
    branches: branches.flatMap(([branch, { [name]: cells }]) => (cells ? [[branch, cells.map(cellText).join()]] : [])),
  }));
}

/** @param {string} folder */
export function bandRows(folder) {
  /** @type {Record<string, { home: string, bands: any[] }>} */
  const leaders = readJson(folder, "bands.json").leaders;
  return Object.entries(leaders).map(([name, { home, bands }]) => ({
    name,
    home,
    bands: bands.map(({ places, chance, sizes = {}, members = {}, usual }) => ({
      places,
      ...unless(0, { chance }),
      sizes: Object.entries(sizes).map(([size, share]) => [Number(size), share]),
      members: Object.entries(members),
      usual,
    })),
  }));
}
