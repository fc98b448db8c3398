// Every step of building and checking, from a machine that has only Rust and Node.
// Usage: node tools/run.mjs start|build|test|lint|bench [arguments for Vite, Playwright or the benchmark]
import { existsSync } from "node:fs";
import { npm, run, tool } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

const [task = "", ...rest] = process.argv.slice(2);

function prepare() {
  if (!existsSync("node_modules/.bin/vite")) npm("ci");
  buildWasm();
}

function build() {
  prepare();
  tool("vite", "build");
  tool("vite", "build", "--mode", "single-file");
}

/** @type {Record<string, () => void>} */
const TASKS = {
  build,
  start() {
    build();
    tool("vite", "preview", ...rest);
  },
  lint() {
    prepare();
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
    tool("biome", "ci", "--error-on-warnings");
    tool("tsc");
  },
  test() {
    build();
    run("cargo", ["test", "--locked"]);
    run("node", ["tools/browser.mjs"]);
    tool("playwright", "test", ...rest);
  },
  bench() {
    build();
    run("cargo", ["build", "--locked", "--release"]);
    run("node", ["tools/browser.mjs"]);
    run("node", ["tests/bench/run.mjs", ...rest]);
  },
};

const chosen = TASKS[task];
if (!chosen) {
  console.error(`Usage: node tools/run.mjs ${Object.keys(TASKS).join("|")}`);
  process.exit(2);
}
chosen();
