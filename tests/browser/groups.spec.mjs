import {
  button,
  card,
  cells,
  expect,
  expectAccessible,
  open,
  openAs,
  pick,
  sentence,
  sentToAFriend,
  settled,
  test,
} from "./player.mjs";

const percents = async (locator) =>
  [...(await locator.textContent()).matchAll(/(\d+)%/g)].map(([, figure]) => Number(figure));

test("a monster is offered its band, whose members can be added, removed and ordered", async ({ page, browser }) => {
  await open(page, "rules=dcss-0.34&foe=orc+warrior&a=Me,ac:10,ev:10");
  await button(page, "With its band").click();
  await expect(sentence(page)).toContainText("a group of 4 (orc warrior, orc ×2, orc wizard)");
  await pick(page, "Add", "ogre");
  await button(page, "One fewer orc").click();
  await button(page, "Kill the orc sooner").click();
  await button(page, "One fewer orc wizard").click();
  await expect(sentence(page)).toContainText("a group of 3 (orc, orc warrior, ogre)");
  await expectAccessible(page);
  await sentToAFriend(page, browser);
  await pick(page, "Monster", "rat");
  await expect(sentence(page)).toContainText("from a rat");
  await page.getByRole("button", { name: "Undo" }).first().click();
  await expect(sentence(page)).toContainText("a group of 3");
});

test("with no shield to share, three yaks do three times the damage of one", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=yak&a=Me,ac:10,ev:10");
  const one = Number(await cells(page, "Damage per turn").textContent());
  await open(page, "rules=dcss-0.34&foe=yak,count:3&a=Me,ac:10,ev:10");
  await expect(sentence(page)).toContainText("a group of 3");
  expect(Number(await cells(page, "Damage per turn").textContent())).toBeCloseTo(3 * one, 1);
});

test("a group past the limit is refused, and a full one takes no more", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=yak,count:12&foe2=rat&a=Me");
  await expect(sentence(page)).toContainText("from 1 to 12");
  await expect(button(page, "One more yak")).toBeDisabled();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("forum-2015");
  await expect(page.locator(".lead .warning")).toContainText("no groups, so only the first monster counts");
});

test("a pack is better met in a corridor, and each further foe lowers the chance", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=elephant,count:3&foe2=death+yak");
  await expect(sentence(page)).toContainText(/in the open and .* in a corridor/);
  await settled(page);
  const [inOpen, inCorridor] = await percents(sentence(page));
  expect(inCorridor).toBeGreaterThan(inOpen);
  const falling = await percents(card(page, "With each further foe").getByRole("table"));
  expect(falling).toHaveLength(8);
  expect(falling.at(-2)).toBe(inOpen);
  expect(falling[0]).toBeGreaterThan(inOpen);
  await expectAccessible(page);
  await button(page, "Kill the death yak first").click();
  await expect(sentence(page)).toContainText("(death yak, elephant ×3)");
});

test("a caster's spells count in a duel, and a sting's paralysis stands beside the chance to win", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=ancient+lich");
  await expect(sentence(page)).toContainText(/would win [12]?\d%/);
  await expect(sentence(page)).toContainText("Petrification lands in");
  await pick(page, "Monster", "hornet");
  await expect(sentence(page)).toContainText(/Against a hornet, from 116 HP.*Paralysis lands in \d+% of fights/);
});

test("a fight with hexes has one chance to win, in Threats, the sentence and the tables", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=rat&place=Lair&threats=,search:hornet");
  await button(page, "Threats").click();
  const row = page.getByRole("row").filter({ has: button(page, "Open hornet in Defence") });
  const fight = row.getByRole("button", { name: "open this fight" });
  const odds = await fight.textContent();
  await fight.click();
  await expect(sentence(page)).toContainText(`would ${odds}`);
  await expect(sentence(page)).toContainText(/Paralysis lands in \d+% of fights, which is counted/);
  await expect(cells(page, /^Outcome/)).toContainText([odds]);
});

test("a distance that was set for a duel does not make a monster look harmless in Defence", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=yak&a=Me,ac:10,ev:10&distance=5");
  await expect(sentence(page)).toContainText("damage a turn from a yak.");
  await open(page, "rules=dcss-0.34&foe=gnoll,weapon:spear&a=Me,ac:10,ev:10&distance=5");
  await expect(sentence(page)).toContainText(/No direct damage.*5 squares away.*A turn beside you: [\d.]+ for Me/);
});
