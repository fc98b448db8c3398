import { engineMs, median, report, solvedAndSimulated } from "./measure.mjs";

const fighter = (xl, equipment) => ({
  species: "Human",
  xl,
  str: 18,
  int: 8,
  dex: 14,
  skills: { fighting: xl, axes: xl, maces_and_flails: xl, armour: xl, shields: xl >> 1, dodging: xl >> 1 },
  equipment,
});
const SHIELDED = fighter(13, ["+2 morningstar", "+1 chain mail", "+1 kite shield"]);
const CLEAVING = fighter(12, ["+3 battleaxe", "+2 chain mail"]);
const BANDS = [
  [{ name: "yak", ac: 4, count: 6 }],
  [{ name: "wolf", ac: 4, count: 6 }],
  [
    { name: "death yak", ac: 9 },
    { name: "yak", ac: 4, count: 5 },
  ],
];
const QUERIES = [SHIELDED, CLEAVING].flatMap((character) =>
  BANDS.map((monsters) => ({ ask: "encounter", character, monsters })),
);
const PLACES = ["D:13", "Lair:4", "Orc:1", "Swamp:1", "Snake:1", "Elf:1", "Vaults:1", "Depths:1"];

export async function groups({ open }) {
  const times = solvedAndSimulated("group_bench", QUERIES);
  const ratio = Math.min(...times.map(([solve, simulate]) => simulate / solve));
  const figures = `${ratio.toFixed(0)}× at least (median ${median(times.map(([solve]) => solve)).toFixed(1)} ms)`;
  report(`${times.length} bands of six, against simulation`, figures, "20×", ratio >= 20);

  const page = await open("rules=dcss-0.34&foe=yak&a=Me");
  const readiness = (places, more) => ({ ask: "readiness", character: SHIELDED, places, with: ["rows"], ...more });
  // The first query reads the tables.
  const runs = await engineMs(page, [
    readiness(["D:1"]),
    readiness(["Depths:2"], { part: [0, 32] }),
    readiness(["Depths:2"]),
    readiness(PLACES),
    ...QUERIES,
  ]);
  const [, firstRows, floor, places, ...solves] = runs.map(({ ms }) => ms);
  for (const [what, ms, goal] of [
    ["the slowest of them in Chromium", Math.max(...solves), 30],
    ["the first rows of Depths:2", firstRows, 100],
    ["all of Depths:2, on one core", floor, 1000],
    ["readiness for eight places, on one core", places, 3000],
  ]) {
    report(what, `${ms.toFixed(0)} ms`, `${goal} ms`, ms < goal);
  }
  const { megabytes } = runs.at(-1);
  report("one engine's memory after all that", `${megabytes.toFixed(0)} MB`, "256 MB for eight", 8 * megabytes < 256);
  await page.close();
}
