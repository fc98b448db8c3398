// Each stated limit, and what lies past it, in the native command with its memory and time capped.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { range, report } from "./measure.mjs";

const MEGABYTES = 1024;
const SECONDS = 20;

const DUMP = readFileSync("crate/tests/minotaur.txt", "utf8");
const OCTOPODE = JSON.parse(readFileSync("tests/bench/octopode.json", "utf8"));

const filled = (text, bytes) => text.repeat(bytes / Buffer.byteLength(text));
const dump = (text) => ({ ask: "dump", text });
const hero = (changes) => ({
  ...{ species: "Minotaur", xl: 27, str: 30, int: 10, dex: 20, skills: { fighting: 27, axes: 26 } },
  ...{ equipment: ["+9 vampiric broad axe", "+9 plate armour", "+5 tower shield"], ...changes },
});
const mightiest = { attacks: Array(30).fill(1000), hd: 100 };
const spread = { attacks: range(971, 30), hd: 100 };
const walled = { ac: 500, ev: 500, sh: 500, blocks: 4 };
const melee = (monster, more) => ({ ask: "incoming", monster, defence: walled, hp: 5000, turns: 100, ...more });
const grid = (monster, measure, more) => ({
  ...melee(monster, more),
  ask: "grid",
  measure,
  ac: [2, 500, 2],
  ev: [2, 500, 2],
});
const duel = (monster, changes) => ({ ask: "duel", character: hero(changes), monster, with: ["turns", "cost"] });
const kill = (life, max) => ({
  ask: "metalstorm",
  system: "kill",
  life,
  players: 128,
  hit_percent: 5,
  crushing_percent: 1,
  max,
});
const rings = (count) =>
  range(0, count).map((n) => `ring {AC+${n % 7} EV+${n % 5} Slay+${n % 3} Str+${n % 11} Dex+${n % 4}}`);
const depths = { place: "Depths" };

const caster = hero({ int: 60, skills: { conjurations: 27, spellcasting: 27, earth_magic: 27 }, equipment: [] });
const group = (monsters, more) => ({ ask: "encounter", character: hero(), monsters, ...more });
const named = (...names) => names.map((name) => ({ name }));
const DOZEN = [
  ...named("ancient lich", "orb of fire", "golden dragon", "juggernaut", "anaconda", "yaktaur captain"),
  ...named("Lernaean hydra", "guardian sphinx", "ettin", "deep elf sorcerer", "hornet", "nagaraja"),
];
const killTime = (life, more) => ({
  ask: "metalstorm",
  system: "kill_time",
  life,
  frames_per_swing: 1,
  max: 1,
  ...more,
});

const PAST_A_LIMIT = /at most|must (be|hold) from|recursion limit|no monster "y/;

const PAST = {
  "a dump of 6 MB": dump(filled(DUMP, 6e6)),
  "a query of 33 MB": dump("x".repeat(33e6)),
  "lists nested 100,000 deep": "[".repeat(1e5),
  "a name of 5 MB": melee({ name: "y".repeat(5e6) }),
  "an item of 301 characters": { ask: "character", character: hero({ equipment: ["x".repeat(301)] }) },
  "201 spares": { ask: "character", character: hero(), spares: rings(201) },
  "a million attacks": melee({ attacks: Array(1e6).fill(1), hd: 1 }),
  "HP 5,001": melee({ name: "yak" }, { hp: 5001 }),
  "101 turns": melee({ name: "yak" }, { turns: 101 }),
  "a grid of 251 rows": { ...grid({ name: "yak" }, "mean"), ac: [0, 250, 1] },
  "1,001 kills": { ask: "gozag", size: "giant", kills: 1001 },
  "13 monsters": group([{ name: "yak", count: 13 }]),
  "a distance of 8": group(named("centaur"), { distance: 8 }),
  "41 potions": group(named("yak"), { ask: "potions", potions: Array(41).fill("might") }),
  "a report on 6 MB": { ask: "report", text: filled(DUMP, 6e6) },
  "129 players": { ...kill(1, 1), players: 129 },
};

const WITHIN = {
  "a dump, repeated to 5 MB": dump(filled(DUMP, 5e6)),
  "a dump and 5 MB of short lines": dump(DUMP + filled("a\n", 5e6)),
  "a dump and 5 MB of unknown items": dump(
    DUMP.replace("Inventory:", `$&\nArmour\n${filled("a - a +1 thing\n", 5e6)}`),
  ),
  "a dump and 5 MB on one line": dump(DUMP + filled("Health: AC: ", 5e6)),
  "30 attacks of 1,000, 100 turns": melee(mightiest),
  "30 different attacks, 100 turns": melee(spread),
  "30 acid heads, hasted, 100 turns": melee({ name: "slymdra", heads: 30, statuses: ["haste", "might"] }),
  "a place, 100 turns": melee(depths),
  "250 × 250, 30 different attacks": grid(spread, "ac_or_ev"),
  "250 × 250, the Royal Jelly": grid({ name: "Royal Jelly" }, "ac_or_ev"),
  "250 × 250, a place": grid(depths, "ac_or_ev"),
  "250 × 250, death in 100 turns": grid({ name: "Lernaean hydra" }, "death", { hp: 1000 }),
  "a crowd of 1,000 at strength 1,000": {
    ask: "gozag",
    rules: "dcss-0.27",
    strength: 1000,
    monsters: 1000,
    speed: 1000,
  },
  "1,000 kills a tenth of a turn apart": { ask: "gozag", rules: "dcss-0.27", size: "giant", kills: 1000, every: 0.1 },
  "250 paces of 1,000 kills": {
    ask: "gozag_paces",
    size: "giant",
    kills: 1000,
    every: range(1, 250).map((n) => n / 10),
  },
  "a duel of 5,000 HP each": duel({ name: "troll", hp: 5000 }, { adjust: { hp: 4700 } }),
  "a duel with 5,000 HP of juggernaut": duel({ name: "juggernaut", hp: 5000 }),
  "a duel with 30 heads": duel({ name: "Lernaean hydra", heads: 30, hp: 1500 }),
  "a duel that all but never ends": duel({ name: "Parghit", ac: 500 }, { adjust: { ac: 400 } }),
  "a duel with the greatest blows": duel(
    { name: "yak", hp: 5000 },
    { str: 125, equipment: ["+50 vampiric giant club {Slay+100 Str+100}"], species: "Troll" },
  ),
  "all threats, at the slowest attack": {
    ask: "threats",
    place: "all",
    hp: 1,
    character: hero({ str: -100, skills: {}, statuses: ["slow"] }),
  },
  "best gear from 200 rings": { ask: "best_gear", character: OCTOPODE.character, spares: rings(200), monster: depths },
  "training with 100,000 points": {
    ask: "training",
    character: hero({ skills: {} }),
    monster: depths,
    points: 100_000,
  },
  "break-even against a place": {
    ask: "break_even",
    characters: [hero(), OCTOPODE.character],
    skill: "dodging",
    monster: depths,
  },
  "12 kinds of monster from afar": group(DOZEN, { distance: 7 }),
  "12 kinds of monster around 5,000 HP": group(DOZEN, { character: hero({ adjust: { hp: 4700 } }) }),
  "12 monsters of 5,000 HP": group([{ name: "yak", hp: 5000, count: 12 }]),
  "a spell against 5,000 HP that heal": {
    ...{ ask: "spell", character: caster, spell: "Magic Dart" },
    ...{ monster: { name: "troll", hp: 5000 }, healing: true },
  },
  "a report on 5 MB": { ask: "report", text: DUMP + filled("You could see a yak.\n", 5e6) },
  "the time to kill a billion life": killTime(1e9, { crushing_percent: 1 }),
  "a billion life, 1 damage": kill(1e9, 1),
  "a billion life, a million damage": kill(1e9, 1e6),
};

function capped(query) {
  const input = typeof query === "string" ? query : JSON.stringify(query);
  const start = performance.now();
  const { status, signal, stdout } = spawnSync(
    "sh",
    ["-c", `ulimit -v ${1024 * MEGABYTES} && exec target/release/hitdice eval`],
    { input, timeout: 1000 * SECONDS, maxBuffer: 1e9 },
  );
  const seconds = (performance.now() - start) / 1000;
  const error = status === 0 ? JSON.parse(stdout).error : `STOPPED by ${signal}`;
  return {
    finished: status === 0,
    seconds,
    error,
    text: `${seconds.toFixed(2)} s: ${error?.slice(0, 52) ?? "answered"}`,
  };
}

export function limits() {
  for (const [what, query] of Object.entries(PAST)) {
    const { finished, seconds, error, text } = capped(query);
    report(what, text, "refused at once", finished && PAST_A_LIMIT.test(error) && seconds < 1);
  }
  for (const [what, query] of Object.entries(WITHIN)) {
    const { error, seconds, text } = capped(query);
    const sound = error === undefined || (error.includes("too long to work out") && seconds < 1);
    report(what, text, `${MEGABYTES} MB and ${SECONDS} s`, sound);
  }
}
