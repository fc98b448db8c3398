// Finds the browsers for the tests. Run as a script, it installs Chromium if there is none.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { attempt, fail } from "./shell.mjs";

/** @param {string[]} names */
const onPath = (names) => names.map((name) => which.sync(name, { nothrow: true }));

/** @param {(string | null | undefined)[]} paths */
const firstOf = (paths) => paths.find((path) => path && existsSync(path)) ?? undefined;

/** Only as root, as on a CI machine. @param {string} name */
const aptInstall = (name) =>
  process.getuid?.() === 0 && attempt("apt-get", ["update"]) && attempt("apt-get", ["install", "-y", name]);

const findChromium = () =>
  firstOf([
    process.env.CHROMIUM,
    ...onPath(["chromium", "chromium-browser", "google-chrome", "chrome"]),
    chromium.executablePath(),
  ]);

export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

export function findFirefox() {
  const find = () => firstOf([process.env.FIREFOX, ...onPath(["firefox-esr", "firefox"])]);
  if (!find()) aptInstall("firefox-esr");
  return find() ?? fail("This test needs Firefox. Install it with your package manager, or set FIREFOX to its path.");
}

if (process.argv[1]?.endsWith("browser.mjs") && !findChromium()) {
  if (!aptInstall("chromium"))
    attempt(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
  if (!findChromium())
    fail("The tests need Chromium. Install it with your package manager, or set CHROMIUM to its path.");
}
