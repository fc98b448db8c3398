// Saved builds, and files of builds.
import released from "../saved.json" with { type: "json" };
import { chooseGame, drop, exported, importFile, messages, names, openShelf, rename } from "./keeper.mjs";
import { button, expect, expectAccessible, open, paste, sentence, slider, test } from "./player.mjs";

const savedList = (page) => page.getByRole("list", { name: "Saved builds" }).locator("li > span");
const SHRUG = "¯\\_(ツ)_/¯ ~50% & +1";
const FORTY = "A name of forty letters, to the very end";

// tests/saved.json was written by a released version. Add to it; never edit it.
test("builds that a release saved load whole, under their names", async ({ page }) => {
  await page.addInitScript((storage) => Object.assign(localStorage, storage), released.storage);
  await open(page);
  await openShelf(page);
  for (const [name, ac] of [
    ["Heavy (2)", "31"],
    [FORTY, "31"],
    [SHRUG, "32"],
    ["Heavy", "26"],
    ["Minotaur", "18.6"],
  ]) {
    await button(page, `Load ${name}`).click();
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue(name);
    await expect(page.getByLabel("AC value")).toHaveValue(ac);
  }
  await button(page, `Load ${FORTY} (2)`).click();
  await expect(page.getByLabel("AC value")).toHaveValue("32");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);
});

for (const [over, settings] of [
  ["the examples", ""],
  ["other builds", "foe=yak&a=Mine&b=Dodger"],
]) {
  test(`an export of six builds imports over ${over}, and comes out the same`, async ({ page }) => {
    await open(page, settings);
    await openShelf(page);
    const before = await exported(page);
    await importFile(page, released.file);
    await expect(names(page)).toHaveText([
      SHRUG,
      "Dodger",
      "Minotaur",
      "Deep Elf conjurer",
      "Troll monk",
      "Troll monk 2",
    ]);
    const again = await exported(page);
    expect(decodeURIComponent(again)).toBe(decodeURIComponent(released.file));
    await importFile(page, again);
    await expect(messages(page)).toContainText("Already on the page: 6 builds.");
    await page.getByRole("button", { name: "Undo: Imported" }).click();
    expect(await exported(page)).toBe(before);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a double click deletes one saved build, and there are two ways back", async ({ page }) => {
  await open(page);
  await openShelf(page);
  for (const name of ["One", "Three", "Two"]) {
    await rename(page, name);
    await button(page, "Save in this browser").click();
  }
  await button(page, "Delete One").dblclick();
  await expect(savedList(page)).toHaveText(["Three", "Two"]);
  await button(page, "Undo").click();
  await expect(savedList(page)).toHaveText(["One", "Three", "Two"]);
  await button(page, "Delete Three").click();
  await page.reload();
  await openShelf(page);
  await page.getByText("Recent work").click();
  await button(page, "Restore Three").click();
  await expect(names(page)).toHaveText(["Two", "Dodger", "Three"]);
});

test("two tabs save under one name, and lasting storage is asked for", async ({ page, context }) => {
  await context.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => Object.assign(window, { asked: true }).asked;
  });
  for (const [tab, ac] of [
    [page, 11],
    [await context.newPage(), 22],
  ]) {
    await open(tab, `rules=dcss-0.34&foe=yak&a=Mine,ac:${ac}`);
    await openShelf(tab);
    await button(tab, "Save in this browser").click();
  }
  await button(page, "Load Mine (2)").click();
  await expect(names(page)).toHaveText(["Mine", "Mine (2)"]);
  await expect(slider(page, "AC")).toHaveValue("22");
  await expect(page.getByText("Safari does after a week")).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("MetalStorm saves, exports and imports, and neither game takes the other's builds", async ({ page }) => {
  await open(page, "game=metalstorm&a=Zealot,rating:900");
  await openShelf(page);
  await button(page, "Save in this browser").click();
  const file = await exported(page);
  await button(page, "Start afresh").click();
  await button(page, "Load Zealot").click();
  await expect(slider(page, "Attack rating")).toHaveValue("900");
  await button(page, "Undo").click();
  await drop(page, { "mine.txt": file, "crawl.txt": "v=1&a=Heavy,ac:26&end" });
  await expect(page.getByRole("alert")).toContainText("crawl.txt: It is for Dungeon Crawl, not MetalStorm");
  await expect(names(page)).toHaveText(["Zealot"]);

  await chooseGame(page, "dcss");
  await openShelf(page);
  await expect(savedList(page)).toHaveCount(0);
  await importFile(page, file);
  await expect(page.getByRole("alert")).toContainText("It is for MetalStorm, not Dungeon Crawl");
  await expect(names(page)).toHaveText(["Heavy", "Dodger"]);
});

const [ONE, TWO] = ["v=1&a=One,ac:26,ev:8&end", "v=1&a=Two,sh:3&end"];
const BOTH = "v=1&a=One,ac:26,ev:8&b=Two,sh:3&end\n";

test("every link of a file is read, however they are laid out", async ({ page }) => {
  await open(page);
  await openShelf(page);
  for (const text of [
    `${ONE}\n${TWO}\n`,
    `\uFEFF\r\n  ${ONE}\r\n\r\n${TWO}`,
    ONE + TWO,
    `${ONE},[https://example.org/#${TWO}](https://example.org/#${TWO})`,
    `My builds:\n[tank](https://example.org/?v=2#${ONE}), and <https://example.org/#${TWO}>. Thanks!`,
    `> v=1&a=One,ac:2\n> 6,ev:8&amp;e\n> nd\n> ${TWO}`,
  ]) {
    await importFile(page, text);
    await expect(names(page), text).toHaveText(["One", "Two"]);
    expect(await exported(page), text).toBe(BOTH);
    await expect(page.getByRole("alert"), text).toHaveCount(0);
    await button(page, "Undo").click();
  }
});

test("a damaged file gives what it can, and a message that stays", async ({ page }) => {
  await open(page);
  await openShelf(page);
  for (const [text, message, kept] of [
    [BOTH.replace("&end", ""), "cut short", BOTH],
    [`${ONE.replace("&end", "")}\n${TWO}`, "Link 1: It was cut short", BOTH],
    [`${ONE}\n${TWO.slice(4)}`, "Link 2: It has no format number", BOTH],
    [BOTH.replace("sh:3", "sh:3,ac:9999"), "Two: The setting “b.ac” must be a number from -100 to 500", BOTH],
    [BOTH.replace("&end", "&g=Seven&end"), "does not know: “g”", BOTH],
    [`v=1&a=${"x".repeat(41)}&end`, "at most 40 characters", `v=1&a=${"x".repeat(40)}&end\n`],
  ]) {
    await importFile(page, text);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await exported(page)).toBe(kept);
    await expect(page.getByRole("alert")).toBeVisible();
    await button(page, "Undo").click();
  }
  await importFile(page, "Dear diary");
  await expect(page.getByRole("alert")).toContainText("no Hitdice builds");
});

test("builds beyond six are saved, and a seventh is offered another's place", async ({ page }) => {
  await open(page);
  await openShelf(page);
  await importFile(page, [1, 2, 3, 4, 5, 6, 7].map((count) => `v=1&a=B${count},ac:${count}&end`).join("\n"));
  await expect(page.getByRole("alert")).toContainText("B7 went to the saved builds");
  await button(page, "Load B7").click();
  await button(page, "Replace B6").click();
  await expect(names(page)).toHaveText(["B1", "B2", "B3", "B4", "B5", "B7"]);
  await button(page, "Undo").click();
  await expect(names(page).last()).toHaveText("B6");
});

test("a link that is pasted on the page adds its builds", async ({ page }) => {
  await open(page, "foe=yak&a=Mine");
  await paste(page, `https://example.org/#${ONE}`);
  await expect(names(page)).toHaveText(["Mine", "One"]);
  await expect(sentence(page)).toContainText("yak");
});
