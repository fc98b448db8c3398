import { engineMs, report } from "./measure.mjs";
import octopode from "./octopode.json" with { type: "json" };

const USUAL = {
  character: {
    ...{
      species: "Minotaur",
      xl: 13,
      str: 25,
      int: 6,
      dex: 11,
      skills: { fighting: 11, axes: 15, armour: 10, dodging: 5, shields: 8 },
    },
    equipment: [
      "+3 war axe",
      "+1 kite shield",
      "+1 chain mail",
      "+1 cloak",
      "+0 pair of boots",
      "+4 ring of protection",
    ],
  },
  spares: [
    "+0 plate armour",
    "+2 ring mail of fire resistance",
    "+2 battleaxe of flaming",
    "+4 morningstar",
    "+5 ring of evasion",
    "+4 ring of slaying",
  ],
  monster: { place: "Lair" },
};

export async function advice({ open }) {
  const page = await open("rules=dcss-0.34&foe=yak&a=Me");
  const cases = [
    ["a usual character against the Lair", USUAL, 200],
    ["an Octopode with 20 rings against the Depths", octopode, 2000],
    ["the same, for least damage taken", { ...octopode, goal: "damage_taken" }, 2000],
  ];
  const [, ...results] = await engineMs(
    page,
    [USUAL, ...cases.map(([, query]) => query)].map((query) => ({ ask: "best_gear", ...query })),
  );
  for (const [index, { ms, answer }] of results.entries()) {
    const [name, , goal] = cases[index];
    report(
      name,
      `${ms.toFixed(0)} ms; ${answer.evaluated} of ${answer.possible} combinations scored`,
      `${goal} ms`,
      ms < goal && answer.exact,
    );
  }
  await page.close();
}
