// Finds a Chromium for the tests. Run as a script, it installs one if there is none.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { attempt, fail } from "./shell.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];

function find() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return (
    [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find((path) => path && existsSync(path)) ?? undefined
  );
}

export const launchOptions = {
  executablePath: find(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

function install() {
  const canUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true });
  if (canUseApt && attempt("apt-get", ["update"]) && attempt("apt-get", ["install", "-y", "chromium"])) return;
  attempt(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
}

if (process.argv[1]?.endsWith("browser.mjs") && !find()) {
  install();
  if (!find()) fail("The tests need Chromium. Install it with your package manager, or set CHROMIUM to its path.");
}
