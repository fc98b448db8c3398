import caster from "./caster.json" with { type: "json" };
import { engineMs, FRAME_MS, median, range, report } from "./measure.mjs";

const { character, spares, spells } = caster;
const TWENTY = [
  ...spells,
  ...[
    "Magic Dart",
    "Searing Ray",
    "Scorch",
    "Freeze",
    "Fireball",
    "Flame Wave",
    "Airstrike",
    "Slow",
    "Static Discharge",
  ],
];

const table = (name) => ({ ask: "ways_to_kill", character, spells: TWENTY, monster: { name } });
const gear = {
  ...{ ask: "best_gear", character, spares, monster: { place: "Depths" }, distance: 5 },
  attack: { by: "spells", spells },
  // As the page asks it.
  keep: { spells: Object.fromEntries(spells.map((spell) => [spell, 15])) },
};

const CASES = [
  ["20 spells against a yak", table("yak"), 3 * FRAME_MS],
  ["20 spells against a troll", table("troll"), 3 * FRAME_MS],
  ["20 spells against a stone giant", table("stone giant"), 3 * FRAME_MS],
  [`a caster with ${spares.length} spares against the Depths`, gear, 300],
];

/** The character is an XL 24 Earth Elementalist, from a real dump. */
export async function casting({ open }) {
  const page = await open("rules=dcss-0.34&foe=yak&a=Me");
  for (const [name, query, goal] of CASES) {
    const runs = await engineMs(
      page,
      range(0, 3).map(() => query),
    );
    const ms = median(runs.map(({ ms }) => ms));
    report(name, `${ms.toFixed(0)} ms`, `${goal.toFixed(0)} ms`, ms < goal && runs[0].answer.exact !== false);
  }
  await page.close();
}
