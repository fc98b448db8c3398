import { button, card, cells, DUMP, expect, open, pasteCharacter, sentence, sentToAFriend, test } from "./player.mjs";

test("a resistance or a spell that differs from the dump is not reported as a match", async ({ page }) => {
  await open(page);
  await pasteCharacter(page, DUMP.replace("rNeg    . . .", "rNeg    + + +").replace("100%", "12%"));
  const report = card(page, "Imported, with differences");
  await expect(cells(page, /^rN$/).first()).toHaveText("+++");
  await expect(cells(page, "Apportation, failure")).toHaveText(["12%", "100%"]);
  await expect(report).toContainText("rN differs, probably because of something that the text does not show.");
});

test("a dump that is cut short keeps its worn gear, and the report leads with the cut", async ({ page }) => {
  await open(page);
  await pasteCharacter(page, DUMP.slice(0, DUMP.indexOf(" i - a +3 flail")));
  const report = card(page, "Imported, but check the text");
  await expect(report.locator(".warning").first()).toContainText("cut short in the inventory");
  // With no skills: plate 10 + 1, cloak 1 + 1, boots 1 and tough skin 1.
  await expect(cells(page, "Hitdice computes").first()).toHaveText("15");
  await expect(report).toContainText("probably because of the part of the dump that is missing");
});

test("a cut is named in every view and to a friend, until it is hidden", async ({ page, browser }) => {
  await open(page);
  await pasteCharacter(page, DUMP.slice(0, DUMP.indexOf(" + Level 11.0 Axes")));
  await expect(card(page, /^Imported/)).toContainText("cut short in the skills");
  const { friend } = await sentToAFriend(page, browser);
  for (const view of ["Character", "Defence", "Threats", "Gozag", "Duel"]) {
    await button(friend, view).click();
    await expect(friend.locator(".lead")).toContainText(/dump of Minotaur needs checking.*cut short in the skills/);
  }
  await friend.getByRole("button", { name: /^Hide this/ }).click();
  await friend.reload();
  await expect(sentence(friend)).toContainText("Minotaur would");
  await expect(friend.locator(".lead")).not.toContainText("cut short");
});

test("willpower is said to match only if the dump gives it", async ({ page }) => {
  await open(page);
  await pasteCharacter(page, DUMP.replace(/^Will .*\n/m, ""));
  await expect(card(page, /^Imported/)).toContainText("Resistances match.");
});

test("two dumps in one text are named as such", async ({ page }) => {
  await open(page);
  await pasteCharacter(page, DUMP + DUMP.replace("(MiFi)", "(TrFi)").replace("70/88", "70/110"));
  await expect(card(page, /^Imported/)).toContainText(/holds two dumps.*Minotaur.*Troll/);
});

test("a level that the game no longer has opens as the branch's deepest", async ({ page }) => {
  await open(page);
  await pasteCharacter(page, DUMP.replace("level 2 of the Lair", "level 7 of the Lair"));
  await button(page, "Make the monsters of Lair:5 the opponent").click();
  await expect(sentence(page)).toContainText("Against the fights of Lair:5");
  await button(page, "Threats").click();
  await expect(sentence(page)).toContainText("Most to fear on Lair:5");
});
