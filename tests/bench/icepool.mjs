import { existsSync } from "node:fs";
import { output, run } from "../../tools/shell.mjs";
import { native, range, report } from "./measure.mjs";

const PYTHON = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";

/** A shared machine changes speed from second to second, so the two take turns, and the best round of each counts. */
const ROUNDS = 5;

const JOBS = {
  table_18x20: {
    goal: 1000,
    values: ({ values }) => values.flat(),
    query: {
      ask: "grid",
      monster: { name: "death yak" },
      defence: { gdr: 0.34 },
      ac: [1, 35, 2],
      ev: [1, 39, 2],
      measure: "factor",
    },
  },
  ten_rounds: {
    goal: 300,
    values: ({ damage }) => damage,
    // Rounds are independent, so ten rounds of three attacks are one round of thirty.
    query: {
      ask: "incoming",
      monster: { attacks: Array(10).fill([27, 20, 20]).flat(), to_hit: 33 },
      defence: { ac: 15, ev: 15 },
    },
  },
};

export function icepool() {
  if (!existsSync(PYTHON)) run("python3", ["-m", "venv", ".venv"]);
  run(PYTHON, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "icepool==2.1.3"]);
  const rounds = range(0, ROUNDS).map(() => ({
    theirs: JSON.parse(output(PYTHON, ["tests/bench/icepool_baseline.py", "--values"])),
    ours: Object.values(JOBS).map(({ query }) => native({ rules: "forum-2015", ...query }, 4000)),
  }));
  console.log(`  ${rounds[0].theirs.peer} is exact, in integers; Hitdice uses f64, which is less work.`);
  for (const [index, [name, { goal, values }]] of Object.entries(JOBS).entries()) {
    const theirMs = Math.min(...rounds.map(({ theirs }) => theirs.jobs[name].median_cpu_ms));
    const ms = Math.min(...rounds.map(({ ours }) => ours[index].ms));
    const [theirs, { answer }] = [rounds[0].theirs.jobs[name].values, rounds[0].ours[index]];
    const ours = values(answer);
    const gap = Math.max(...theirs.map((value, index) => Math.abs(ours[index] / value - 1)));
    if (ours.length !== theirs.length || !(gap < 1e-12)) throw new Error(`${name}: the numbers differ by ${gap}.`);
    const figures = `${Math.round(theirMs / ms)}× (${ms.toFixed(3)} ms against ${theirMs}); numbers within ${gap.toExponential(0)}`;
    report(name, figures, `${goal}×`, theirMs / ms >= goal);
  }
}
