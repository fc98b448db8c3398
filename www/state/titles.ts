/** Each game's name for players, by its name in a link. */
export const GAME_TITLES: Record<string, string> = Object.assign(Object.create(null), {
  dcss: "Dungeon Crawl",
  metalstorm: "MetalStorm",
});
