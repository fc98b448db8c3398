// Rows for `Level` in crate/src/dcss/release/places.rs.
import { readJson } from "./files.mjs";

/** Each level's monsters, in ten-thousandths. @param {string} folder */
export function placeRows(folder) {
  /** @type {Record<string, Record<string, number>>} */
  const places = readJson(folder, "populations.json");
  return Object.entries(places).map(([place, shares]) => ({
    name: place,
    corrosion: place.startsWith("Dis:") ? 8 : undefined,
    monsters: Object.entries(shares).flatMap(([key, share]) => {
      // Each game uses one of the names that are joined by a bar.
      const names = key.split("|");
      return names.map((name) => [name, Math.max(1, Math.round((10_000 * share) / names.length))]);
    }),
  }));
}
