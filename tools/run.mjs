// Every step of building and checking, from a machine that has only Rust and Node.
// Usage: node tools/run.mjs TASK [arguments for Vite, Playwright or the task's script]
import { existsSync } from "node:fs";
import { attempt, fail, meanwhile, npmWith, run, tool } from "./shell.mjs";
import { buildWasm, freshen } from "./wasm.mjs";

const [task = "", ...rest] = process.argv.slice(2);

/** The versions that Vite runs on, as `engines` in package.json gives them. */
function nodeWillDo() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

if (!nodeWillDo())
  fail(
    `Hitdice needs Node 22.12 or later, or 20 from 20.19 on, and this is ${process.versions.node}. Get it from https://nodejs.org.`,
  );

/** @param {typeof attempt | typeof meanwhile} launch */
async function installPackages(launch = attempt) {
  // The package's own `prepare` script is this very build.
  if (existsSync("node_modules/.bin/vite")) return;
  if (!(await launch(...npmWith("ci", "--ignore-scripts", "--include=dev"))))
    fail("The npm packages could not be installed.");
}

async function prepare() {
  await installPackages();
  await buildWasm();
}

async function unit() {
  await installPackages();
  tool("playwright", "test", "--config", "tests/unit");
}

async function build() {
  await prepare();
  tool("vite", "build", "--logLevel", "warn");
  tool("vite", "build", "--logLevel", "warn", "--mode", "single-file");
}

/** @type {Record<string, () => void | Promise<void>>} */
const TASKS = {
  build,
  async start() {
    await Promise.all([installPackages(meanwhile), freshen("all-queries", "www/pkg", "quick")]);
    tool("vite", "build", "--logLevel", "warn", "--mode", "loopback");
    tool("vite", "preview", "--mode", "loopback", ...rest);
  },
  async dev() {
    await installPackages();
    run("node", ["tools/dev.mjs", ...rest]);
  },
  unit,
  async lint() {
    await prepare();
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
    tool("biome", "ci", "--error-on-warnings");
    tool("tsc");
  },
  async test() {
    await unit();
    await build();
    run("cargo", ["test", "--locked"]);
    run("node", ["tools/browser.mjs"]);
    tool("playwright", "test", ...rest);
  },
  async firefox() {
    await build();
    run("node", ["tests/firefox.mjs"]);
  },
  async install() {
    await prepare();
    run("node", ["tools/browser.mjs"]);
    run("node", ["tests/install/run.mjs", ...rest]);
  },
  async bench() {
    await build();
    run("cargo", ["build", "--locked", "--release"]);
    run("node", ["tools/browser.mjs"]);
    run("node", ["tests/bench/run.mjs", ...rest]);
  },
};

const chosen = TASKS[task] ?? fail(`Usage: node tools/run.mjs ${Object.keys(TASKS).join("|")}`);
await chosen();
