// Five jobs that a new player brings, done from the bare address by keyboard alone.
import { add, button, card, expect, open, sentence, settled, test } from "./player.mjs";

/** Tabs to the control, forward or back, and fails if the way is long or the focus is ever lost. */
async function reach(page, control) {
  await settled(page);
  const follows = await control.evaluate(
    (target) => document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  for (let presses = 0; presses < 90; presses++) {
    if (await control.evaluate((target) => target === document.activeElement)) return expect(control).toBeInViewport();
    await page.keyboard.press(follows ? "Tab" : "Shift+Tab");
  }
  throw new Error(`Tab does not reach ${control}.`);
}

async function press(page, name) {
  await reach(page, button(page, name));
  await page.keyboard.press("Enter");
  await expect(page.locator(":focus")).toHaveCount(1);
}

async function type(page, role, name, text) {
  await reach(page, page.getByRole(role, { name, exact: true }));
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(text);
}

const announced = (page) => page.getByRole("status").first();

for (const [size, viewport] of Object.entries({ desktop: [1366, 768], phone: [360, 740] })) {
  test.describe(`on a ${size}`, () => {
    test.use({ viewport: { width: viewport[0], height: viewport[1] } });
    test.beforeEach(async ({ page }) => {
      await open(page);
      await expect(sentence(page)).toBeVisible();
    });

    test("choose between two armours for the Lair", async ({ page }) => {
      await press(page, "Character");
      await add(page, "Minotaur fighter");
      await type(page, "combobox", "Monster", "lair\n");
      await press(page, "Skip to the results");
      await press(page, "Compare with +0 plate armour");
      await expect(announced(page)).toContainText(/fights of Lair.* for Plate armour, [\d.]+% less than for Minotaur/);
      await expect(card(page, "What differs")).toContainText("heads of the hydra grow back");
    });

    test("decide whether to fight a hydra", async ({ page }) => {
      await press(page, "Duel");
      await add(page, "Minotaur fighter");
      await type(page, "combobox", "Monster", "five-headed hydra\n");
      await expect(page.getByLabel("Heads value")).toHaveValue("5");
      await expect(announced(page)).toContainText(/too risky.*Better: \+2 battleaxe of flaming/);
    });

    test("check a cell of the 2015 table", async ({ page }) => {
      await type(page, "spinbutton", "AC value", "19");
      await type(page, "spinbutton", "EV value", "9");
      await press(page, "Go to the forum's tables of 2015");
      await expect(page.locator("mark")).toHaveText(["2.52", "3.29"]);
      await expect(page.getByRole("heading", { name: "GDR 0", exact: true })).toBeInViewport();
    });

    test("see what Gozag gives in a ziggurat", async ({ page }) => {
      await press(page, "Gozag");
      await press(page, "A ziggurat floor");
      // Each point of strength distracts 3% of the time.
      await expect(announced(page)).toContainText(/at strength 8, 24% less than without\. 60 kills/);
    });

    test("reach 75% fire resistance in MetalStorm's hell", async ({ page }) => {
      await reach(page, page.getByRole("combobox", { name: "Game" }));
      await page.keyboard.press("ArrowDown");
      await expect(sentence(page)).toContainText("seconds");
      await expect(page.getByRole("combobox", { name: "Game" })).toBeFocused();
      await press(page, "Defence");
      // Hell leaves a quarter.
      await expect(announced(page)).toContainText("300% listed, to reach your cap of 75%");
      await type(page, "spinbutton", "Fire value", "300");
      await expect(announced(page)).toContainText("75% fire resistance in hell, which is the cap");
    });
  });
}

test("a picker announces its suggestions, and keeps text that matches nothing", async ({ page }) => {
  await open(page);
  const monster = page.getByRole("combobox", { name: "Monster" });
  await monster.fill("death yak");
  await expect(page.getByRole("status").last()).toHaveText(/^\d+ suggestions$/);
  await expect(page.locator(`[id="${await monster.getAttribute("aria-activedescendant")}"]`)).toHaveText("death yak");
  await monster.fill("zig");
  await monster.press("Enter");
  await expect(page.getByText("Nothing matches “zig”")).toBeVisible();
});
