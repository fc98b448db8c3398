import { button, card, cells, expect, openAs, pick, sentence, settled, test } from "./player.mjs";

test("a one-handed weapon is ranked with the shield that a two-handed one displaced", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=fire+giant,weapon:great+sword+of+flaming");
  await expect(sentence(page)).toContainText("would win");
  const [before] = (await sentence(page).textContent()).match(/would win \d+%/);
  await page.getByRole("button", { name: /^Wield \+2 battleaxe/ }).click();
  await expect(sentence(page)).not.toContainText(before);
  await settled(page);
  await button(page, "Wield +3 war axe, with +1 kite shield").click();
  await expect(sentence(page)).toContainText(before);
});

test("a build that cannot fight as asked is named, and the others keep their duels", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=yak");
  await button(page, "Deep Elf conjurer").click();
  await pick(page, "Weapon", "+0 shortbow");
  await button(page, "Duel").click();
  await expect(sentence(page)).toContainText(/Deep Elf conjurer would win.*Minotaur fighter: win/);
  await page.getByLabel("berserk", { exact: true }).check();
  await expect(sentence(page)).toContainText(/no result for Deep Elf conjurer.*cannot shoot.*Minotaur fighter: win/);
  await page.getByRole("radio", { name: "Minotaur fighter" }).check();
  await expect(page.locator(".lead .warning")).toContainText("Deep Elf conjurer: A berserker cannot shoot");
  await expect(cells(page, /^Outcome/)).toHaveText([/^win/, /cannot shoot/]);
  await settled(page);
  await expect(page.getByRole("cell", { name: "–", exact: true })).toHaveCount(0);
});

test("there is no advice on when to run from a monster whose spells are not counted", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=orc+priest");
  await expect(sentence(page)).toContainText(/counting melee alone.*When to run: not known.*spells/);
  await expect(card(page, "Side by side")).not.toContainText(/below \d+ HP/);
  await pick(page, "Monster", "yak");
  await expect(sentence(page)).toContainText(/When to run: below \d+ HP\./);
});
