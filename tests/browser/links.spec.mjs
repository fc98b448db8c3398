import { deflateRawSync } from "node:zlib";
import saved from "../links.json" with { type: "json" };
import { drag, expect, open, pick, sentence, sentToAFriend, slider, test } from "./player.mjs";

// These links were made by released versions. Add to them; never edit one.
for (const [index, { link, sentence: said }] of saved.entries()) {
  test(`saved link ${index} opens whole`, async ({ page }) => {
    await page.goto(link);
    await expect(sentence(page)).toContainText(said);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a copied link is short, and restores everything", async ({ page, browser }) => {
  await open(page);
  await pick(page, "Monster", "ettin");
  const values = { GDR: 20, "Aura strength": 4, SH: 12, HP: 150 };
  for (const build of ["Heavy", "Dodger"]) {
    await page.getByRole("radio", { name: build }).check();
    for (const [name, value] of Object.entries(values)) await slider(page, name).fill(String(value));
  }
  await page.getByRole("radio", { name: "Chance to die" }).check();
  const { link, friend } = await sentToAFriend(page, browser);
  expect(link.length).toBeLessThan(250);
  expect(page.url()).toBe(link);
  await expect(friend.getByRole("radio", { name: "Chance to die" })).toBeChecked();
  for (const [name, value] of Object.entries(values)) await expect(slider(friend, name)).toHaveValue(String(value));
});

test("a drag is one step of the history, and Back undoes it", async ({ page }) => {
  await open(page);
  await expect(sentence(page)).toBeVisible();
  const steps = () => page.evaluate(() => history.length);
  const before = await steps();
  await drag(page, "AC", 60);
  await drag(page, "EV", 35);
  expect(await steps()).toBe(before + 2);
  await page.goBack();
  await expect(slider(page, "EV")).toHaveValue("8");
  await expect(slider(page, "AC")).toHaveValue("60");
});

test("the address has the last of a run of key presses", async ({ page }) => {
  await open(page);
  for (let presses = 0; presses < 4; presses++) await slider(page, "AC").press("ArrowRight");
  expect(await page.evaluate(() => location.hash)).toContain("Heavy,ac:30,");
});

const GOOD = "#v=1&rules=dcss-0.34&foe=yak&a=Kept,ac:21";
for (const [link, message] of [
  [`${GOOD}&b=Cut,ac:1`, "cut short"],
  [`${GOOD},ev:lots&end`, "“a.ev” must be a number"],
  [`${GOOD}&b=%E0%A4&end`, "garbled"],
  [`${GOOD}&colour=red&end`, "“colour”"],
  [`${GOOD.replace("v=1", "v=9")}&end`, "format, “9”"],
]) {
  test(`a link that says "${message}" keeps what it can`, async ({ page }) => {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(slider(page, "AC")).toHaveValue("21");
  });
}

test("a link past the limit is refused", async ({ page }) => {
  await page.goto(`${GOOD}&${"x".repeat(66_000)}&end`);
  await expect(page.getByRole("alert")).toContainText("64 kB");
});

test("a link survives the sentence that it ends", async ({ page }) => {
  await page.goto(`${GOOD.replaceAll("&", "&amp;")}&amp;end).`);
  await expect(sentence(page)).toContainText("Kept");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

const { link: CHARACTER } = saved.find(({ sentence }) => sentence.startsWith("Minotaur fighter has"));

for (const [how, link] of Object.entries({
  "escaped underscores": CHARACTER.replaceAll("_", "\\_"),
  "encoded escapes": CHARACTER.replaceAll("_", "%5C_"),
  "spaces where its lines broke": CHARACTER.replace(/.{30}/g, "$& "),
})) {
  test(`a character's link opens with ${how}`, async ({ page }) => {
    await page.goto(link);
    await expect(sentence(page)).toContainText(/Minotaur fighter has AC 20.53.*death yak/);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const [where, length, message] of [
  ["before its end", -"&end".length, "cut short"],
  ["in the pack", -20, "some of its pack"],
]) {
  test(`a link that is cut ${where} keeps its character`, async ({ page }) => {
    await page.goto(CHARACTER.slice(0, length));
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(sentence(page)).toContainText("Minotaur fighter has AC 20.53");
  });
}

const packed = (species) =>
  deflateRawSync(JSON.stringify({ character: { species, xl: 1, str: 9, int: 9, dex: 9 } })).toString("base64url");

test("a link loads one edition of the engine, however its settings are spelled", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url()));
  const editionOf = async (settings) => {
    await page.goto("about:blank");
    await open(page, settings);
    await expect(sentence(page)).toBeVisible();
    expect(fetched, settings).toHaveLength(1);
    return fetched.pop();
  };
  const [defence, full] = [await editionOf("a=Me"), await editionOf("view=Duel&a=Me")];
  expect(await editionOf("view=DEFENCE&a=Me")).toBe(defence);
  expect(await editionOf("view=no-duel&a=Me")).toBe(defence);
  expect(await editionOf(`a=Me,char:${packed("Human")}`)).toBe(full);
  expect(new Set([defence, full, await editionOf("game=MetalStorm&a=Me")]).size).toBe(3);
});

test("a character that the engine refuses is named, and the other builds open", async ({ page }) => {
  await open(page, `foe=yak&a=Odd,char:${packed("Hobbit")}&b=Fine,char:${packed("Human")}`);
  await expect(page.getByRole("alert")).toContainText(/Odd: The character is damaged.*Hobbit/);
  await expect(page.getByRole("alert")).not.toContainText("Fine");
  await expect(sentence(page)).toContainText("Fine");
});
