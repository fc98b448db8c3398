// What the browser tests share: a page that is watched for errors, and the things that a player does to it.
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

const faults = [];

/** Notes a console error, or a request to another origin, on any page of the context. */
function watch(context, home) {
  const { origin } = new URL(home);
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("request", (request) => {
    const url = request.url().replace(/^blob:/, "");
    if (/^http/.test(url) && new URL(url).origin !== origin) faults.push(url);
  });
  return context;
}

/** A test fails on any such fault. */
export const test = base.extend({
  context: async ({ context, browser, baseURL }, use) => {
    await use(watch(context, baseURL));
    for (const friend of browser.contexts()) if (friend !== context) await friend.close();
    expect(faults.splice(0)).toEqual([]);
  },
});

export const open = (page, settings) => page.goto(settings ? `#v=1&${settings}&end` : "");
export const sentence = (page) => page.locator(".sentence");
export const slider = (page, name) => page.getByRole("slider", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const card = (page, name) => page.getByRole("region", { name }).first();
export const cells = (page, label) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: label }) })
    .first()
    .getByRole("cell");
export const picture = (figure) => figure.locator("canvas").evaluate((canvas) => canvas.toDataURL());
export const settled = (page) => expect(page.getByRole("progressbar")).toHaveCount(0);

/** Drags a slider's thumb with the mouse until it shows `value`. */
export async function drag(page, name, value) {
  const input = slider(page, name);
  await input.scrollIntoViewIfNeeded();
  const box = await input.boundingBox();
  const [min, max, now] = await input.evaluate(({ min, max, value }) => [min, max, value].map(Number));
  const [thumb, y] = [16, box.y + box.height / 2];
  const xOf = (at) => box.x + thumb / 2 + ((box.width - thumb) * (at - min)) / (max - min);
  await page.mouse.move(xOf(now), y);
  await page.mouse.down();
  await page.mouse.move(xOf(value), y, { steps: 6 });
  await page.mouse.up();
  // A long slider has more values than pixels.
  for (let tries = 0; tries < 30 && Number(await input.inputValue()) !== value; tries++) {
    await input.press(Number(await input.inputValue()) < value ? "ArrowRight" : "ArrowLeft");
  }
  await expect(input).toHaveValue(String(value));
}

export async function pick(page, label, text) {
  const box = page.getByRole("combobox", { name: label, exact: true });
  await box.fill(text);
  await box.press("Enter");
}

/** Saves a figure, and gives the file's name and bytes. */
export async function savedFile(figure, format) {
  const download = figure.page().waitForEvent("download");
  await figure.getByRole("button", { name: `Save as ${format}` }).click();
  const file = await download;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export const saved = async (figure, format) => (await savedFile(figure, format)).bytes;

const CHARACTERS = JSON.parse(readFileSync("tests/characters.json", "utf8"));

/** Pastes a link to one of the characters in tests/characters.json. */
export async function add(page, name) {
  const char = deflateRawSync(JSON.stringify(CHARACTERS[name])).toString("base64url");
  await expect(sentence(page)).toBeVisible();
  await page.evaluate(
    (link) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", link);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    `#v=1&rules=dcss-0.34&a=${name.replaceAll(" ", "+")},char:${char}&end`,
  );
  await expect(page.getByText(`Imported ${name}`).first()).toBeAttached();
}

/** Opens a view against a monster, with one of those characters. */
export async function openAs(page, character, settings) {
  await open(page, `rules=dcss-0.34&${settings}&a=Bare`);
  await add(page, character);
}

/** Copies the link with the button, and opens it in a browser context that shares nothing with this one. */
export async function sentToAFriend(page, browser) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await watch(await browser.newContext(), link).newPage();
  await friend.goto(link);
  await expect(sentence(friend)).toHaveText(await sentence(page).textContent());
  await expect(friend.getByRole("alert")).toHaveCount(0);
  return { link, friend };
}

export async function expectAccessible(page) {
  await settled(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

export const DUMP = readFileSync("crate/tests/minotaur.txt", "utf8");

export async function paste(page, text) {
  await expect(sentence(page)).toBeVisible();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Pastes a dump, and goes on from its report to the Character view. */
export async function pasteCharacter(page, text) {
  await paste(page, text);
  await leaveReport(page);
}

export async function leaveReport(page) {
  await expect(card(page, "Fear")).toBeVisible();
  await button(page, "Character").click();
}
