// What the tests of saving, undoing and importing share.
import { readFileSync } from "node:fs";
import { button, card, expect, sentence } from "./player.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/** The names of the builds on the page. @param {Page} page */
export const names = (page) => card(page, "Builds").locator(".chips span");

/** @param {Page} page */
export const messages = (page) => page.getByRole("complementary", { name: "Messages" });

/** @param {Page} page @param {"dcss" | "metalstorm"} game */
export async function chooseGame(page, game) {
  await page.getByRole("combobox", { name: "Game" }).selectOption(game);
  await expect(button(page, game === "dcss" ? "Gozag" : "Loot and levels")).toBeVisible();
  await expect(sentence(page)).toBeVisible();
}

/** @param {Page} page @param {string} name */
export const rename = (page, name) => page.getByLabel("Name", { exact: true }).fill(name);

/** @param {Page} page */
export async function openShelf(page) {
  await page.getByText("Save and load").click();
  await expect(button(page, "Export all")).toBeVisible();
}

/** @param {Page} page */
export async function exported(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export all").click();
  return readFileSync(await (await download).path(), "utf8");
}

/** @param {Page} page @param {string} text */
export const importFile = (page, text) =>
  page
    .getByLabel("Import builds")
    .setInputFiles({ name: "builds.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

/** Drops files, given as their texts by their names. @param {Page} page @param {Record<string, string>} files */
export async function drop(page, files) {
  await expect(sentence(page)).toBeVisible();
  const dataTransfer = await page.evaluateHandle((files) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
    return data;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
