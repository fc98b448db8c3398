import {
  add,
  button,
  card,
  cells,
  DUMP,
  expect,
  open,
  pasteCharacter,
  pick,
  sentToAFriend,
  settled,
  test,
} from "./player.mjs";

test("a suggestion becomes a build with the promised numbers", async ({ page, browser }) => {
  await open(page);
  await button(page, "Character").click();
  await add(page, "Minotaur fighter");
  await page.getByRole("radio", { name: "Least damage per turn" }).check();
  const best = card(page, "What to wear").getByRole("listitem").first();
  await expect(best).toContainText(/Put on .*ring of evasion.*damage taken per turn from/);
  await settled(page);
  const [, before, after] = (await best.textContent()).match(/per turn from ([\d.]+) to ([\d.]+)/);
  await button(page, "Make suggestion 1 a build").click();
  await expect(card(page, "What to wear")).toContainText("Nothing in the pack beats");
  await expect(card(page, "Break-even")).toContainText("Best gear beats Minotaur fighter");
  await sentToAFriend(page, browser);
  await button(page, "Defence").click();
  await expect(cells(page, /^Damage per turn$/)).toHaveText([before, after]);
  await button(page, "Character").click();
  await pick(page, "Monster", "all of Lair");
  await expect(card(page, "What to wear")).toContainText("against the fights of Lair");
});

test("training gives targets, and an impossible condition is named", async ({ page }) => {
  await open(page);
  await pasteCharacter(page, DUMP);
  await expect(card(page, "What to train")).toContainText(/With 1,500 points, train \w+ to [\d.]+/);
  await expect(card(page, "Training for a spell")).toContainText(/Apportation fails .* Train /);
  await page.getByText("More conditions").click();
  await page.getByLabel("rElec", { exact: true }).check();
  await expect(card(page, "What to wear")).toContainText("keeps elec at 1");
});
