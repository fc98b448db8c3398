import { readFileSync } from "node:fs";
import { engineMs, report } from "./measure.mjs";

const MORGUE = readFileSync("crate/tests/minotaur.txt", "utf8").replace(
  "file.\n",
  "file.\n\n1 Name (level 10, -3/88 HPs)\nSlain by a death yak (9 damage)\n... on level 2 of the Lair of Beasts.\nThe game lasted 01:00:00.\n",
);

export async function reports({ open }) {
  const page = await open("rules=dcss-0.34&foe=yak&a=Me");
  const [dump] = await engineMs(page, [{ ask: "dump", text: MORGUE }]);
  const { recovered: character, place, killer } = dump.answer;
  const [fear, fatal, whole] = await engineMs(page, [
    { ask: "fear", character, place, most: 8 },
    { ask: "fatal_fight", character, monsters: killer.monsters, potions: ["might", "haste", "heal wounds"] },
    { ask: "report", text: MORGUE },
  ]);
  for (const [what, ms, goal] of [
    ["a dump and its first fights to fear, in the engine", dump.ms + fear.ms, 300],
    ["a morgue and its fatal fight, in the engine", dump.ms + fatal.ms, 300],
    ["the whole report, on one core", whole.ms, 3000],
  ]) {
    report(what, `${ms.toFixed(0)} ms`, `${goal} ms`, ms < goal);
  }
  await page.close();
}
