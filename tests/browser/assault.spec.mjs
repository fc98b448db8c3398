import { card, cells, drag, expect, expectAccessible, open, pick, sentence, settled, test } from "./player.mjs";

const against = (page, foe, build = "Me,ac:10,ev:10") => open(page, `rules=dcss-0.34&foe=${foe}&a=${build}`);

test("a priest's smiting is counted, and nothing reduces it", async ({ page }) => {
  await against(page, "orc+priest&distance=6", "Me,ac:60,ev:60");
  // Only Smiting reaches so far. It does 7 to 17, and is drawn 13 times in 200, or after Pain or Heal Other by a second try.
  await expect(sentence(page)).toContainText("Me takes 0.83 damage a turn from an orc priest 6 squares away");
  await expect(cells(page, "Smiting")).toHaveText(["0.83", "6.9%", "100%", "12.0", "17", "nothing"]);
  await expectAccessible(page);
  await page.getByLabel("Melee only").check();
  await expect(sentence(page)).toContainText("melee damage a turn from an orc priest.");
});

test("an archer comes armed and at a distance, and stops shooting beside you", async ({ page }) => {
  await against(page, "yak");
  await pick(page, "Monster", "centaur");
  await expect(sentence(page)).toContainText("4 squares away");
  await expect(cells(page, "+0 orcbow").nth(1)).toHaveText("80%");
  await expect(cells(page, "Repel missiles would save")).toHaveText([/%\)$/]);
  await drag(page, "Distance", 1);
  await expect(sentence(page)).toContainText("beside you");
  await expect(card(page, "Where the damage comes from")).not.toContainText("orcbow");
});

test("paralysis stands beside the damage, until willpower stops it", async ({ page }) => {
  await against(page, "Grinder", "Me,will:40");
  await expect(sentence(page)).toContainText(/Chance of paralysis in each turn: [\d.]+% for Me/);
  await expect(card(page, "Hexes and stings")).toContainText("never lands at willpower 126");
  await expect(card(page, "Hexes and stings")).toContainText("37% each try");
  await page.getByText("Resistances: Will 40").click();
  await drag(page, "Willpower", 126);
  await settled(page);
  await expect(sentence(page)).not.toContainText("paralysis");
});

test("what can double the damage comes before the number", async ({ page }) => {
  await against(page, "swamp+dragon");
  await expect(sentence(page)).toContainText(/^Its clouds \(poison\) are not counted/);
  await against(page, "Donald");
  await expect(sentence(page)).toContainText(/^These figures are from before it casts/);
  await page.getByRole("group", { name: "Once it has cast" }).getByLabel("might").check();
  await expect(sentence(page)).toContainText(/^Me takes .* from mighty Donald/);
});

test("a constrictor gives its steady rate, and poison its lowest point", async ({ page }) => {
  await against(page, "anaconda", "Me,ac:10,ev:10,hp:20");
  await expect(sentence(page)).toContainText("Once it holds you");
  await page.getByText("Poisoned?").click();
  await drag(page, "Poison", 3);
  await expect(page.getByText("From 20 HP, Me falls to 17 HP and lives.")).toBeVisible();
  await drag(page, "Poison", 40);
  await expect(page.getByText("From 20 HP, Me dies of it.")).toBeVisible();
});
