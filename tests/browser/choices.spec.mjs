// Starts, scrolls, shops, potions, the rows of the pack, and a later dump.
import {
  button,
  card,
  cells,
  DUMP,
  expect,
  expectAccessible,
  leaveReport,
  open,
  openAs,
  paste,
  pasteCharacter,
  pick,
  sentence,
  sentToAFriend,
  settled,
  test,
} from "./player.mjs";

const names = (page) => card(page, "Builds").getByRole("radio");

test("two starts are compared on the first floors", async ({ page }) => {
  await open(page, "rules=dcss-0.34&view=character&foe=rat&a=Bare");
  await page.getByLabel("First weapon").selectOption("war axe");
  // The game's own figures for this start.
  await expect(card(page, "Start a character")).toContainText("19 HP, AC 6, EV 8, SH 4.");
  await button(page, "Start as Minotaur Fighter").click();
  await page.getByLabel("New species").selectOption("Felid");
  await expect(page.getByLabel("Background").getByRole("option", { name: "Hunter" })).toHaveCount(0);
  await page.getByLabel("Background").selectOption("Summoner");
  await button(page, "Start as Felid Summoner").click();
  await expect(cells(page, "Fights lost on D:1")).toHaveCount(2);
  await expect(cells(page, "Fights lost on D:1").first().locator("strong")).toHaveText(/1 in \d+/);
  await expect(card(page, "The first floors")).toContainText("Summon Small Mammal");
});

test("the pack is sorted by gain, and a ring replaces the one that it is rated against", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=death+yak");
  const rows = card(page, "In the pack").getByRole("list").first().getByRole("listitem");
  await expect(rows.filter({ hasText: "battleaxe" })).toContainText(
    /In place of \+3 war axe and \+1 kite shield: .*SH −11/,
  );
  await settled(page);
  const gains = (await rows.locator(".gain").allTextContents()).map(
    (gain) => Number.parseFloat(gain) * (gain.endsWith("worse:") ? -1 : 1),
  );
  expect(gains).toHaveLength(5);
  expect(gains).toEqual(gains.toSorted((a, b) => b - a));
});

test("the scrolls of a dump are shared out within the game's limits", async ({ page, browser }) => {
  await open(page);
  await pasteCharacter(page, DUMP.replace("Potions", "Scrolls\n k - 11 scrolls of enchant weapon\nPotions"));
  const scrolls = card(page, "Scrolls of enchantment");
  await expect(scrolls).toContainText(/Read 7 on \+2 war axe of flaming.*Keep 4 of enchant weapon/);
  await page.getByLabel("Enchant armour value").fill("1");
  await expect(scrolls).toContainText(/Read 7 on .* and 1 on /);
  await settled(page);
  await button(page, "Make the enchanted gear a build").click();
  await expect(scrolls).toContainText("Keep 4 of enchant weapon");
  const { friend } = await sentToAFriend(page, browser);
  await expect(friend.getByLabel("Enchant weapon value")).toHaveValue("4");
});

test("a shop is ranked, and what is no gear says so", async ({ page, browser }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=death+yak");
  await page
    .getByLabel("The items on offer")
    .fill("a - 40 gold a potion of curing\nb - 90 gold a +0 dagger\nc - 700 gold a +9 broad axe");
  const shop = card(page, "Pick one");
  await expect(shop.getByRole("status")).toContainText("Take +9 broad axe");
  await expect(shop.locator(".rows li")).toHaveText([
    /better: \+9 broad axe, for 700 gold/,
    /worse: \+0 dagger/,
    /not gear/,
  ]);
  await expectAccessible(page);
  const { friend } = await sentToAFriend(page, browser);
  await expect(card(friend, "Pick one").getByRole("status")).toContainText("Take +9 broad axe");
});

test("the potions of the pack are switches in a duel", async ({ page }) => {
  await open(page);
  await pasteCharacter(page, DUMP.replace("Potions", "Potions\n k - a potion of invisibility"));
  await pick(page, "Monster", "dire elephant");
  await button(page, "Duel").click();
  const potions = card(page, "Potions");
  await expect(potions).toContainText("Not modelled: invisibility.");
  await settled(page);
  const alone = (await potions.getByRole("listitem").textContent()).match(/Alone: (win .*%)/)[1];
  await page.getByLabel("might (2)").check();
  await expect(potions.getByRole("status")).toContainText(`After drinking might, Minotaur would ${alone}`);
  await expectAccessible(page);
});

test("a later dump updates its build, and another player's does not", async ({ page }) => {
  const later = DUMP.replace("9000", "9500")
    .replace("Level 11.0 Axes", "Level 12.0 Axes")
    .replace("+3 flail", "+3 trident");
  await open(page);
  await paste(page, DUMP);
  await expect(sentence(page)).toContainText("Minotaur has");
  await paste(page, later);
  await expect(card(page, "What changed in 500 turns")).toContainText(
    /Skills: axes 11 to 12.*New in the pack: \+3 trident/,
  );
  await leaveReport(page);
  await expect(names(page)).toHaveCount(1);
  await pasteCharacter(page, later.replace("9500", "9900").replace("Secretname", "Other"));
  await expect(names(page)).toHaveCount(2);
});
