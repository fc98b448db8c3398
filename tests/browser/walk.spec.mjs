// A seeded random walk over the controls of every view. WALK_SECONDS=600 makes a long run of it, and WALK_SEED repeats one.
import { dice } from "../dice.mjs";
import { chooseGame, names } from "./keeper.mjs";
import { button, DUMP, expect, open, pasteCharacter, sentence, test } from "./player.mjs";

const SECONDS = Number(process.env.WALK_SECONDS ?? 0);
const SEED = Number(process.env.WALK_SEED ?? (SECONDS > 0 ? 1 + (Date.now() % 1e9) : 14));
const STEPS_IN_A_VIEW = 14;

const { below, oneOf } = dice(SEED);

const NUMBERS = ["0", "1", "3", "12", "27", "-4", "2.5", "116", "200", "5000", "99999", ""];
const TEXTS = ["hydra", "Lair", "naga", "ring", "+3 broad axe (flame)", "blink", "a_b, (c) & 50%", "x".repeat(90), " "];

/** Each kind gets its turn, however many controls of another kind there are. */
const KINDS = {
  "button:not(nav *, .copy *, .skip)": (control) => control.click(),
  "[aria-label=Builds] button, .notices button": (control) => control.click(),
  "summary, [type=checkbox], [type=radio]": (control) => control.click(),
  "details:not([open]) > summary": (control) => control.click(),
  "select:not(#game)": async (control) =>
    control.selectOption({ index: below(await control.locator("option").count()) }),
  "[type=range], [role=slider], canvas": (control) =>
    control.press(oneOf(["Home", "End", "PageUp", "ArrowLeft", "ArrowUp"])),
  "[type=number]": (control) => control.fill(oneOf(NUMBERS)),
  async "input:not([type]), [type=text], [type=search]"(control) {
    await control.fill(oneOf(TEXTS));
    await control.press("Enter");
  },
};

/** Uses one control, and gives its name, or undefined if it could not be used. */
async function step(page) {
  const [selector, use] = oneOf(Object.entries(KINDS));
  const controls = page.locator(selector).and(page.locator(":not(:disabled):visible"));
  const [count, choice] = [await controls.count(), below(1e6)];
  if (count === 0) return undefined;
  const control = controls.nth(choice % count);
  try {
    const name = await control.evaluate((it) => it.ariaLabel ?? (it.labels?.[0] ?? it).textContent);
    await use(control);
    if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
    return name;
  } catch (error) {
    // An answer that arrives can take the control away.
    if (error.name !== "TimeoutError") throw error;
    await page.keyboard.press("Escape");
    return undefined;
  }
}

/** The link that the page would copy, and what it shows of the builds. */
async function stateOf(page) {
  await expect(sentence(page)).toBeAttached();
  await button(page, "Copy link").dispatchEvent("click");
  return {
    link: await page.evaluate(() => window.copied),
    names: await names(page).allTextContents(),
    sliders: await page
      .locator("[aria-label=Builds] [type=range]:not(details *)")
      .evaluateAll((all) => all.map(({ value }) => value)),
  };
}

async function expectState(page, state, trail) {
  await expect.poll(() => stateOf(page), { message: trail.join(" → ") }).toEqual(state);
  await expect(page.locator(".notices [role=alert]"), state.link).toHaveCount(0);
}

const catchCopies = () => {
  navigator.clipboard.writeText = async (copied) => void Object.assign(window, { copied });
};

test(`after any use of the controls, a reload or the link gives the same builds`, async ({ page, browser }) => {
  test.setTimeout(180_000 + 1000 * SECONDS);
  console.log(`WALK_SEED=${SEED}`);
  const thrown = [];
  const friend = await browser.newPage();
  for (const tab of [page, friend]) tab.on("pageerror", ({ stack }) => thrown.push(stack));
  await open(page);
  await pasteCharacter(page, DUMP);
  await expect(names(page)).toHaveText(["Minotaur"]);
  for (const tab of [page, friend]) await tab.addInitScript(catchCopies);
  await page.reload();

  const left = {};
  const taken = [];
  const end = Date.now() + 1000 * SECONDS;
  do {
    for (const game of ["dcss", "metalstorm"]) {
      await chooseGame(page, game);
      if (left[game]) await expectState(page, left[game], [`back in ${game}`]);
      for (const view of await page.locator("nav button").allTextContents()) {
        await page.locator("nav").getByText(view).click();
        await expect(sentence(page)).toBeAttached();
        const trail = [page.url()];
        page.setDefaultTimeout(1500);
        for (let steps = 0; steps < STEPS_IN_A_VIEW; steps++) trail.push(await step(page));
        page.setDefaultTimeout(0);
        taken.push(...trail.slice(1));
        // Leaving a box can be one more change.
        await page.locator("h1").click();
        left[game] = await stateOf(page);
        await page.reload();
        await expectState(page, left[game], trail);
        await friend.goto(left[game].link);
        await expectState(friend, left[game], trail);
        expect(thrown, trail.join(" → ")).toEqual([]);
        await expect(page.getByText("Hitdice failed"), left[game].link).toHaveCount(0);
      }
    }
  } while (Date.now() < end);
  await chooseGame(page, "dcss");
  await expectState(page, left.dcss, ["back in dcss"]);
  const used = taken.filter((name) => name !== undefined);
  console.log(`${used.length} of ${taken.length} steps used ${new Set(used).size} controls.`);
  expect(used.length).toBeGreaterThan(taken.length / 2);
});
