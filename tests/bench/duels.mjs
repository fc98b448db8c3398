import { readFileSync } from "node:fs";
import { engineMs, FRAME_MS, median, report, solvedAndSimulated } from "./measure.mjs";

const QUERIES = readFileSync("tests/bench/duels.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => ({ ...JSON.parse(line), with: [] }));

export async function duels({ open }) {
  const times = solvedAndSimulated("duel_bench", QUERIES);
  const ratio = median(times.map(([solve, simulate]) => simulate / solve));
  const figures = `${ratio.toFixed(1)}× (${median(times.map(([solve]) => solve)).toFixed(0)} ms against ${median(times.map(([, simulate]) => simulate)).toFixed(0)})`;
  report(`${times.length} win curves, median against simulation`, figures, "20×", ratio >= 20);

  const page = await open("rules=dcss-0.34&foe=yak&a=Me");
  const solves = (await engineMs(page, QUERIES)).map(({ ms }) => ms);
  report(
    "the same in Chromium",
    `median ${median(solves).toFixed(0)} ms, slowest ${Math.max(...solves).toFixed(0)} ms`,
    "a second",
    Math.max(...solves) < 1000,
  );
  const threats = await engineMs(
    page,
    [100, 101, 102].map((hp) => ({ ask: "threats", place: "all", character: QUERIES[0].character, hp })),
  );
  const frames = median(threats.map(({ ms }) => ms)) / FRAME_MS;
  report("the melee columns for all monsters", `${frames.toFixed(1)} frames`, "a few frames", frames < 6);
  await page.close();
}
