import {
  button,
  card,
  DUMP,
  expect,
  expectAccessible,
  open,
  openAs,
  pasteCharacter,
  savedFile,
  sentence,
  settled,
  test,
} from "./player.mjs";

const rowOf = (page, name) =>
  page.getByRole("row").filter({ has: page.getByRole("button", { name: `Open ${name} in Defence` }) });

test("where dangers are not counted, the sentence leads with them, and names every build", async ({ page }) => {
  await open(page, "rules=dcss-0.34&view=threats&foe=yak&a=Huge,hp:2000&b=Frail,hp:1&place=Zot:5");
  await expect(sentence(page)).toContainText(/^\s*\d+ monsters on Zot:5 have dangers that are not counted/);
  await expect(sentence(page)).toContainText(/Frail: \d+ can kill from 1 HP, and the worst takes \d+/);
});

test("a search takes the game's name for a monster, and its rows can always be saved", async ({ page }) => {
  await open(page, "rules=dcss-0.34&view=threats&foe=yak&a=Me&place=Lair");
  await page.getByLabel("Search").fill("five-headed hydra");
  await expect(page.getByRole("rowheader")).toHaveText([/^hydra/]);
  await page.getByLabel("Search").fill("basilisk");
  await expect(rowOf(page, "basilisk")).toContainText("petrification");
  const { name, bytes } = await savedFile(card(page, "What to fear"), "CSV");
  expect(name).toContain("threats-of-lair-matching-basilisk");
  expect(String(bytes)).toMatch(/\r\nbasilisk,/);
});

test("the most before you act names the spell that does it, as a share of your HP", async ({ page }) => {
  await open(page, "rules=dcss-0.34&view=threats&foe=yak&a=Me,ac:40,hp:34&place=D:4&threats=,search:orc+priest");
  await expect(rowOf(page, "orc priest")).toContainText("50%17 HP: Smiting");
});

test("a file that is saved while the fights fill in says that it is unfinished", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=rat&place=all");
  await button(page, "Threats").click();
  const { name, bytes } = await savedFile(card(page, "What to fear"), "CSV");
  expect(name).toContain("unfinished");
  expect(String(bytes)).toContain(",not yet worked out");
  expect(String(bytes)).not.toMatch(/,\r\n/);
  await expect(page.getByText("The CSV file is unfinished.")).toBeVisible();
});

test("a monster opens in Defence at its worst, and its fight in Duel as it is usually met", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=rat&threats=,search:hydra");
  await button(page, "Threats").click();
  const usual = page.getByRole("button", { name: "open this fight" });
  const odds = await usual.textContent();
  await button(page, "Open hydra in Defence").click();
  await expect(sentence(page)).toContainText("from an 8-headed hydra");
  await page.goBack();
  await usual.click();
  await expect(sentence(page)).toContainText(
    `Against a hydra 5 squares away, from 116 HP, Minotaur fighter would ${odds}.`,
  );
});

test("a fight in Dis counts its corrosion, which Duel then offers", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=rat&place=Dis&threats=,search:war+gargoyle");
  await button(page, "Threats").click();
  const usual = page.getByRole("button", { name: "open this fight" });
  const odds = await usual.textContent();
  await usual.click();
  await expect(sentence(page)).toContainText("would win");
  await expect(sentence(page)).not.toContainText(`would ${odds}.`);
  await expect(page.getByRole("alert")).toContainText("Dis corrodes you by 8");
  await button(page, "Corrode Minotaur fighter").click();
  await expect(sentence(page)).toContainText(`would ${odds}.`);
});

test("a floor lists its bands, one of which opens as a group, and says where to go next", async ({ page }) => {
  await open(page);
  await pasteCharacter(page, DUMP);
  await button(page, "Threats").click();
  await expect(sentence(page)).toContainText("Most to fear on");
  await settled(page);
  await expect(card(page, "Where next")).toContainText("not your chance of dying");
  await expect(card(page, "Where next").getByRole("cell").last()).toContainText(/1 in \d+/);
  await expectAccessible(page);
  await page.getByLabel("Search").fill("yak band");
  const fight = rowOf(page, "death yak band").getByRole("button", { name: "open this fight" });
  await fight.click();
  await expect(sentence(page)).toContainText(/Against a group of \d+ \(death yak/);
});
