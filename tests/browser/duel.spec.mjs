import { add, button, card, cells, expect, openAs, pick, sentence, settled, test } from "./player.mjs";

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
  await add(page, "Deep Elf conjurer");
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
  await openAs(page, "Minotaur fighter", "view=duel&foe=boggart");
  await expect(sentence(page)).toContainText(/calls in more monsters.*at best\. When to run: not known/);
  await pick(page, "Monster", "torpor snail");
  await expect(sentence(page)).toContainText(/counting melee alone.*When to run: not known.*aura/);
  await expect(card(page, "Side by side")).not.toContainText(/below \d+ HP/);
  await pick(page, "Monster", "yak");
  await expect(sentence(page)).toContainText(/When to run: below \d+ HP\./);
});

test("an aid that a character cannot have is left out by name, and then not offered", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=yak&aids=haste");
  await pick(page, "Species", "Formicid");
  await button(page, "Duel").click();
  await expect(page.locator(".lead .warning")).toContainText(/Without haste.*stasis/);
  await expect(sentence(page)).toContainText(/would win [^(]*\. When to run/);
  await page.getByLabel("haste", { exact: true }).click();
  await expect(card(page, "The fight").locator(".check")).toHaveText(["might", "heroism", "finesse"]);
});

test("passing statuses are named in every view, and are dropped in a click", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=yak");
  const [ev] = (await sentence(page).textContent()).match(/EV [\d.]+,/);
  await pick(page, "Add status", "paralysis");
  await expect(sentence(page)).not.toContainText(ev);
  for (const view of ["Defence", "Threats", "Gozag", "Duel"]) {
    await button(page, view).click();
    await expect(page.locator(".lead")).toContainText("Minotaur fighter is counted with a passing status: paralysis");
  }
  await expect(sentence(page)).toContainText(/no result.*"paralysis" you cannot fight/);
  await button(page, "Drop paralysis from Minotaur fighter").click();
  await expect(sentence(page)).toContainText("would win");
  await button(page, "Character").click();
  await expect(sentence(page)).toContainText(ev);
});

test("a fight that neither side can end gives that reason in place of each figure", async ({ page }) => {
  await openAs(page, "Troll monk", "view=duel&foe=,attacks:1,hd:1,ac:500,ev:500,hp:400");
  await expect(sentence(page)).toContainText(/no result for Troll monk .*: neither can end the fight\./);
  await expect(cells(page, "HP that a win costs")).toHaveText(["neither can end the fight"]);
});
