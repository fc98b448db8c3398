// The first `npm start` on a fresh clone of the last commit, beside that of the first release.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { report } from "./measure.mjs";

const RELEASED = "fd79fb8";

async function secondsToStart(commit) {
  const cwd = mkdtempSync(join(tmpdir(), "hitdice-"));
  execFileSync("git", ["clone", "--quiet", "--no-checkout", ".", cwd]);
  execFileSync("git", ["checkout", "--quiet", commit], { cwd });
  // Neither side waits for a compiler or a crate to download.
  if (existsSync(".toolchain")) symlinkSync(resolve(".toolchain"), join(cwd, ".toolchain"));
  execFileSync("cargo", ["fetch", "--locked", "--quiet"], { cwd });
  // Vite has set NODE_ENV in this process.
  const env = { ...process.env, NODE_ENV: undefined, CARGO_TARGET_DIR: undefined, NO_COLOR: "1" };
  const began = performance.now();
  const server = spawn("npm", ["start"], { cwd, env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  await new Promise((served, failed) => {
    server.stdout.on("data", (text) => String(text).includes("http:") && served());
    server.on("exit", () => failed(new Error(`npm start printed no address at ${commit}.`)));
  });
  const seconds = (performance.now() - began) / 1000;
  await Promise.all([once(server, "exit"), process.kill(-server.pid)]);
  rmSync(cwd, { recursive: true });
  return seconds;
}

export async function start() {
  const [now, before] = [await secondsToStart("HEAD"), await secondsToStart(RELEASED)];
  const figures = `${now.toFixed(0)} s, ${(now / before).toFixed(2)}× ${RELEASED} (${before.toFixed(0)} s)`;
  report("a first npm start", figures, "0.5×", now <= before / 2);
}
