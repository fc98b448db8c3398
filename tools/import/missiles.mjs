// Rows for `Missile` in crate/src/dcss/release/missiles.rs.
import { readJson } from "./files.mjs";

/**
 * @typedef {Record<string, number>} Shares
 * @typedef {{armed: number, launchers?: Shares, missiles?: Shares, usual: {launcher?: string, missile?: string},
 *   halo?: number, venom?: boolean}} Shooter
 */

/** @param {string} folder @returns {{missiles: Record<string, object>, monsters: Record<string, Shooter>}} */
const read = (folder) => readJson(folder, "missiles-carried.json");

/** @param {string} folder */
export const missileRows = (folder) => Object.entries(read(folder).missiles).map(([name, row]) => ({ name, ...row }));

/**
 * The column `shoots` of each monster that has one.
 * @param {string} folder
 */
export const shootsByMonster = (folder) =>
  new Map(
    Object.entries(read(folder).monsters).map(([name, { armed, launchers, missiles, usual, halo, venom }]) => [
      name,
      {
        armed_percent: Math.round(100 * armed),
        usual: usual.launcher ?? usual.missile,
        items: Object.keys({ ...launchers, ...missiles }),
        halo,
        venom,
      },
    ]),
  );
