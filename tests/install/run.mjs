// Installs Hitdice in each way that the manual gives, outside the checkout, and has it do its main job.
// The ways that go through git take the last commit. Usage: npm run test:install [-- WAY...]
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { launchOptions } from "../../tools/browser.mjs";

const GIT_URL = pathToFileURL(resolve(".")).href;

/** As in a user's shell: without what `npm run` adds. */
const SHELL = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)/i.test(name)));

// Rust may share its folder with Node, so it is shadowed rather than taken off the path.
const shadows = mkdtempSync(join(tmpdir(), "hitdice-"));
process.on("exit", () => rmSync(shadows, { recursive: true }));
for (const program of ["cargo", "rustc"])
  writeFileSync(join(shadows, program), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
const WITHOUT_RUST = { ...SHELL, PATH: shadows + delimiter + SHELL.PATH };

const run = (cwd, [program, ...args], env = SHELL) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

function checkCommand(folder, source) {
  run(folder, ["cargo", "install", "--root", ".", ...source]);
  const table = "table death yak --rules forum-2015 --gdr 0.34 --ac 19 --ev 9".split(" ");
  assert.match(run(folder, [join(folder, "bin", "hitdice"), ...table]), /19 +3\.29/);
}

async function checkPage(folder, command, env) {
  const browser = await chromium.launch(launchOptions);
  const server = spawn(command[0], command.slice(1), {
    cwd: folder,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const url = await new Promise((found, failed) => {
      server.stdout.on("data", (text) =>
        String(text)
          .match(/http:\S+/)
          ?.forEach(found),
      );
      server.on("exit", () => failed(new Error(`${command.join(" ")} printed no address.`)));
    });
    const page = await browser.newPage();
    await page.goto(`${url}#v=1&rules=forum-2015&foe=death+yak&a=Me,ac:19,ev:9,gdr:34&end`);
    await expect(page.locator(".sentence")).toContainText("4.56");
  } finally {
    await browser.close();
    if (server.exitCode === null) await Promise.all([once(server, "exit"), process.kill(-server.pid)]);
  }
}

async function checkPackage(folder, source, env) {
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, ["npm", "install", source], env);
  await checkPage(folder, ["npx", "--no", "--", "hitdice", "--port", "0"], env);
  copyFileSync("tests/install/user.mts", join(folder, "user.mts"));
  run(folder, [resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "user.mts"], env);
  assert.equal(run(folder, ["node", "user.mjs"], env), "3.29\n50 128\nThere is no monster\n");
}

const WAYS = {
  async tarball(folder) {
    run(".", ["npm", "pack", "--pack-destination", folder]);
    await checkPackage(folder, `./${readdirSync(folder)[0]}`, WITHOUT_RUST);
  },
  "npm-git": (folder) => checkPackage(folder, `git+${GIT_URL}`, SHELL),
  crate(folder) {
    run(".", ["cargo", "package", "--locked", "--allow-dirty", "--no-verify", "--target-dir", folder]);
    const archive = readdirSync(join(folder, "package")).find((name) => name.endsWith(".crate"));
    run(folder, ["tar", "-xzf", join("package", archive)]);
    checkCommand(folder, ["--locked", "--path", archive.replace(/\.crate$/, "")]);
  },
  "cargo-git": (folder) => checkCommand(folder, ["--locked", "--git", GIT_URL, "hitdice"]),
  async clone(folder) {
    run(folder, ["git", "clone", "--quiet", GIT_URL, "."]);
    assert.throws(
      () => execFileSync("npm", ["start"], { cwd: folder, env: WITHOUT_RUST, stdio: "pipe" }),
      /needs Rust.*rustup\.rs/,
    );
    await checkPage(folder, ["npm", "start"], { ...SHELL, NO_COLOR: "1" });
    run(folder, ["npm", "test"]);
  },
};

const asked = process.argv.slice(2);
for (const way of asked.length > 0 ? asked : Object.keys(WAYS)) {
  assert(way in WAYS, `The ways are ${Object.keys(WAYS).join(", ")}.`);
  const folder = mkdtempSync(join(tmpdir(), "hitdice-"));
  await WAYS[way](folder);
  rmSync(folder, { recursive: true });
  console.log(`${way}: works`);
}
