import { spawnSync } from "node:child_process";
import { dragAndRepaint, FRAME_MS, range, report } from "./measure.mjs";

const TARGET = "target=monster,level:60,life:2000,armour:1200,rating:1800,damage:120,experience:3000";
const BUILDS =
  "a=One,level:60,rating:2000,min:80,max:160,crushing:25,fire:200&b=Two,level:50,rating:4500,min:110,max:190,wounds:20,curse:10";

const BOSS = { ask: "metalstorm", system: "kill_time", kind: "boss", life: 1_000_000, hit_percent: 75 };
const EFFECTS = { frames_per_swing: 12, crushing_percent: 25, wounds_percent: 30, curse_percent: 15 };
const FIGHTS = {
  "every effect": { ...EFFECTS, min: 400, max: 800 },
  "every effect, 8 players": { ...EFFECTS, min: 400, max: 800, players: 8 },
  "great wounds, no crushing": { ...EFFECTS, min: 2000, max: 6000, crushing_percent: 0, wound_factor_percent: 1500 },
  "heavy hits": { ...EFFECTS, min: 2000, max: 6000 },
};

function againstSimulation() {
  const input = Object.values(FIGHTS).map((fight) => JSON.stringify({ ...BOSS, ...fight }));
  const { stdout } = spawnSync("cargo", ["run", "--quiet", "--locked", "--release", "--example", "kill_time_bench"], {
    input: input.join("\n"),
    encoding: "utf8",
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = stdout.trim().split("\n");
  for (const [index, name] of Object.keys(FIGHTS).entries()) {
    const [solve, simulate] = JSON.parse(lines[index]);
    const figures = `${(simulate / solve).toFixed(0)}× (${solve.toFixed(2)} ms against ${simulate.toFixed(0)})`;
    report(`kill_time of a boss, ${name}`, figures, "20×", simulate / solve >= 20);
  }
}

export async function metalstorm({ open }) {
  againstSimulation();
  for (const [view, slider, map] of [
    ["attack", "Crushing blow", "Chance that it is dead"],
    ["attack", "Players", "Chance that it is dead"],
    ["attack", "Stone curse", "by attack rating"],
    ["defence", "Its pierce", "by pierce"],
    ["loot", "Players", "Experience, by level"],
  ]) {
    const page = await open(`game=metalstorm&view=${view}&world=hell&${TARGET}&${BUILDS}`);
    await page.getByRole("region", { name: map }).scrollIntoViewIfNeeded();
    const { drag, text } = await dragAndRepaint(page, slider, range(60, 30), range(2, 30));
    report(`${view}, with its heatmap in sight, ${slider}`, text, "a frame", drag <= FRAME_MS);
    await page.close();
  }
}
