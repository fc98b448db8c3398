// Fuzzes one of the parsers with cargo-fuzz, starting from the tests' own inputs.
// Usage: node tools/fuzz.mjs dump|item|query [seconds]
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fail, output, run } from "./shell.mjs";

const [target = "", seconds = "600"] = process.argv.slice(2);

/** @param {string} folder */
const linesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => /\.(jsonl|md)$/.test(name))
    .flatMap((name) => readFileSync(`${folder}/${name}`, "utf8").trim().split("\n"));

const queries = [
  ...linesIn("crate/tests/cases").map((line) => JSON.parse(line).query),
  ...linesIn("docs").flatMap((line) => (line.startsWith('{"ask"') ? [JSON.parse(line)] : [])),
];

const DUMP = readFileSync("crate/tests/minotaur.txt", "utf8");
const DEATHS = [
  "Slain by an orc warrior\n... wielding a +0 glaive\n(23 damage)",
  "Shot with an arrow by a centaur (9 damage)",
  "Killed from afar by a five-headed hydra zombie (9 damage)\n... with a bolt of fire",
  "Succumbed to an adder's poison",
];

/** @param {string} death */
const morgue = (death) =>
  `${DUMP.replace("file.\n", `file.\n\n1 Name (level 10, -3/88 HPs)\n${death}\n... on level 2 of the Lair of Beasts.\n`)}
You could see a very large slime creature (fast, strong), 2 yaks (asleep) and a red draconian monk.`;

/** @type {Record<string, string[]>} */
const SEEDS = {
  dump: [DUMP, ...DEATHS.map(morgue)],
  item: queries.flatMap(({ character }) => character?.equipment ?? []),
  query: queries.map((query) => JSON.stringify(query)),
};

const seeds = SEEDS[target] ?? fail(`Usage: node tools/fuzz.mjs ${Object.keys(SEEDS).join("|")} [seconds]`);
if (!output("cargo", ["fuzz", "--version"])) fail("This needs cargo-fuzz. Install it with `cargo install cargo-fuzz`.");
mkdirSync(`fuzz/corpus/${target}`, { recursive: true });
for (const [index, seed] of seeds.entries()) writeFileSync(`fuzz/corpus/${target}/seed-${index}`, seed);

// The crate has no unsafe code, so it needs no sanitizer, nor the nightly compiler that those ask for.
const limits = [`-max_total_time=${seconds}`, "-timeout=60", "-rss_limit_mb=1024", "-max_len=20000"];
run("cargo", ["fuzz", "run", "--sanitizer", "none", target, "--", ...limits], {
  ...process.env,
  CARGO_PROFILE_RELEASE_LTO: "off",
});
