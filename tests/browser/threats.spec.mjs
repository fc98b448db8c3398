import { button, card, expect, open, openAs, savedFile, sentence, test } from "./player.mjs";

test("where spells are the danger, the sentence leads with them, and names every build", async ({ page }) => {
  await open(page, "rules=dcss-0.34&view=threats&foe=yak&a=Huge,hp:2000&b=Frail,hp:1&place=Zot:5");
  await expect(sentence(page)).toContainText(/^\d+ of the \d+ monsters of Zot:5 have dangers that are not counted/);
  await expect(sentence(page)).toContainText(/Frail: \d+ can kill from 1 HP, and the worst takes \d+/);
});

test("a search takes the game's name for a monster, and its rows can always be saved", async ({ page }) => {
  await open(page, "rules=dcss-0.34&view=threats&foe=yak&a=Me&place=Lair");
  await page.getByLabel("Search").fill("five-headed hydra");
  await expect(page.getByRole("rowheader")).toHaveText([/^hydra/]);
  await page.getByLabel("Search").fill("basilisk");
  const { name, bytes } = await savedFile(card(page, "More dangerous than their melee"), "CSV");
  expect(name).toContain("threats-of-lair-matching-basilisk");
  expect(String(bytes)).toMatch(/\r\nbasilisk,/);
});

test("a file that is saved while the duels fill in says that it is unfinished", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=rat&place=all");
  await button(page, "Threats").click();
  const { name, bytes } = await savedFile(card(page, "Melee is their weapon"), "CSV");
  expect(name).toContain("unfinished");
  expect(String(bytes)).toContain(",not yet worked out");
  expect(String(bytes)).not.toMatch(/,\r\n/);
  await expect(page.getByText("The CSV file is unfinished.")).toBeVisible();
});

test("a monster opens as its worst burst supposes it, and its duel's figure as it is usually met", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=rat&threats=,search:hydra");
  await button(page, "Threats").click();
  await expect(sentence(page)).toContainText("(8 heads)");
  const usual = page.getByRole("button", { name: "open this duel" });
  const odds = await usual.textContent();
  await button(page, "Open hydra in Duel").click();
  await expect(sentence(page)).toContainText("Against an 8-headed hydra");
  await page.goBack();
  await usual.click();
  await expect(sentence(page)).toContainText(`Against a hydra, from 116 HP, Minotaur fighter would ${odds}.`);
});

test("a duel in Dis counts its corrosion, which Duel then offers", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=rat&place=Dis:3&threats=,search:war+gargoyle");
  await button(page, "Threats").click();
  const usual = page.getByRole("button", { name: "open this duel" });
  const odds = await usual.textContent();
  await usual.click();
  await expect(sentence(page)).toContainText("would win");
  await expect(sentence(page)).not.toContainText(`would ${odds}.`);
  await expect(page.getByRole("alert")).toContainText("Dis:3 corrodes you by 8");
  await button(page, "Corrode Minotaur fighter").click();
  await expect(sentence(page)).toContainText(`would ${odds}.`);
});
