import {
  add,
  button,
  card,
  cells,
  drag,
  expect,
  leaveReport,
  open,
  pick,
  saved,
  sentence,
  sentToAFriend,
  settled,
  slider,
  test,
} from "./player.mjs";

/** The Mountain Dwarf whose fights with a stone giant were measured in the game. */
const DWARF = `Anon the Severer (Mountain Dwarf Fighter) Turns: 1, Time: 00:00:01
Health: 70/152 AC: 17 Str: 26 XL: 17
Magic: 1/1 EV: 8 Int: 8 God:
Gold: 0 SH: 12 Dex: 12 Spells: 0/0 levels left
@: no status effects
Inventory:
Hand Weapons
a - a +4 broad axe (weapon)
b - a +4 executioner's axe
c - a +4 eveningstar
Armour
d - a +2 plate armour (worn)
e - a +1 kite shield (worn)
Skills:
+ Level 14.0 Fighting
+ Level 18.0 Axes
+ Level 12.0 Armour
+ Level 5.0 Dodging
+ Level 12.0 Shields`;

async function importDwarf(page, foe) {
  await open(page);
  await button(page, "Paste your dump").click();
  await page.getByLabel("The dump's text").fill(DWARF);
  await button(page, "Import").click();
  await leaveReport(page);
  await expect(page.getByText("all four numbers match")).toBeVisible();
  await pick(page, "Monster", foe);
}

test("a duel gives the measured chances, with and without the shield", async ({ page, browser }) => {
  await importDwarf(page, "stone giant");
  await button(page, "Duel").click();
  await pick(page, "Throws", "none");
  await expect(sentence(page)).toContainText("win 76%");
  await expect(page.locator(".lead")).toContainText("missiles");
  await expect(cells(page, "executioner's axe, without +1 kite shield").last()).toContainText("win 65%");
  await page.getByLabel("berserk", { exact: true }).check();
  await expect(sentence(page)).toContainText("unaided, win 76%");
  await expect(page.locator(".lead")).toContainText("When berserk ends you are slowed");
  await settled(page);
  await sentToAFriend(page, browser);
});

test("an axe does not rank first against a hydra, and a knight has its armour", async ({ page }) => {
  await importDwarf(page, "hydra");
  await button(page, "Duel").click();
  await expect(card(page, "Every way to kill it").getByRole("rowheader").first()).toContainText("eveningstar", {
    timeout: 60_000,
  });
  await pick(page, "Monster", "orc knight");
  await expect(slider(page, "Its AC")).toHaveValue("11");
  await pick(page, "Monster", "black mamba");
  await expect(sentence(page)).toContainText("faster than you");
});

test("threats are sorted, searched, exported and opened", async ({ page }) => {
  await open(page, "rules=dcss-0.34&view=threats&foe=yak&a=Me,hp:200&place=Lair");
  await expect(sentence(page)).toContainText("No monster in Lair can kill Me from 200 HP");
  await drag(page, "HP", 144);
  await expect(cells(page, /^Open hydra/).nth(1)).toHaveText("100%144 HP: 8 heads");
  await page.getByLabel("Search").fill("DEATH");
  expect(String(await saved(card(page, "What to fear"), "CSV"))).toMatch(/\r\ndeath yak,0\.\d+,,15\.11/);
  await button(page, "Open death yak in Defence").click();
  await expect(sentence(page)).toContainText("15.1 damage a turn from a death yak");
  await pick(page, "Monster", "all of Lair");
  await expect(sentence(page)).toContainText("average monster of Lair");
});

test("threats show today's controls while the rules of 2015 are chosen, and keep that choice", async ({ page }) => {
  await open(page, "rules=forum-2015&view=threats&foe=yak&a=Me,ac:20,sh:30");
  await expect(slider(page, "SH")).toHaveValue("30");
  await expect(page.getByText("This view uses today's rules")).toBeVisible();
  await drag(page, "EV", 12);
  await button(page, "Defence").click();
  await expect(page.getByRole("combobox", { name: "Rules" })).toHaveValue("forum-2015");
});

test("what is set in a duel shows where else it counts", async ({ page }) => {
  await open(page, "rules=dcss-0.34&view=duel&foe=yak,hp:300&a=Me");
  await add(page, "Deep Elf conjurer");
  await expect(sentence(page)).toContainText(/Against a yak 5 squares away.*would win/);
  await page.getByLabel("HP value", { exact: true }).fill("30");
  await button(page, "Character").click();
  await expect(sentence(page)).toContainText("a yak with HP 300");
  await button(page, "Reset").click();
  await expect(sentence(page)).toContainText("Against a yak, with spells");
  await page.getByLabel("XL value").fill("27");
  await button(page, "Duel").click();
  await expect(sentence(page)).toContainText("from 30 HP");
});
