// Rows for `Level` and `Natives` in crate/src/dcss/release/places.rs.
import { readJson } from "./files.mjs";

/** @param {string} folder @returns {[string, Record<string, number>][]} */
const places = (folder) => Object.entries(readJson(folder, "populations.json"));

/**
 * What a branch itself does to the player: `player::corrosion_amount`, `player_willpower` and `fill_status_info`.
 * @type {Record<string, object>}
 */
const HARDSHIPS = {
  Swamp: { hazard: "water" },
  Shoals: { hazard: "water" },
  Slime: { hazard: "acid_walls" },
  Dis: { corrosion: 8 },
  Geh: { hazard: "no_scrolls" },
  Coc: { hazard: "no_potions" },
  Tar: { halves_will: true },
};

/** @param {string} folder */
export const placeRows = (folder) =>
  places(folder).map(([name]) => ({ name, hardships: HARDSHIPS[name.replace(/:.*/, "")] }));

/** Each level's monsters, in ten-thousandths. @param {string} folder */
export const nativeRows = (folder) =>
  places(folder).map(([level, shares]) => ({
    level,
    monsters: Object.entries(shares).flatMap(([key, share]) => {
      // Each game uses one of the names that are joined by a bar.
      const names = key.split("|");
      return names.map((name) => [name, Math.max(1, Math.round((10_000 * share) / names.length))]);
    }),
  }));
