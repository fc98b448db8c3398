import {
  button,
  card,
  cells,
  drag,
  expect,
  open,
  picture,
  saved,
  sentence,
  sentToAFriend,
  slider,
  test,
} from "./player.mjs";

test("one game shows none of the other's controls, and Back returns", async ({ page }) => {
  await open(page);
  await page.getByRole("combobox", { name: "Game" }).selectOption("metalstorm");
  await expect(sentence(page)).toContainText(/kills it in [\d.]+ swings/);
  await expect(slider(page, "AC")).toHaveCount(0);
  await page.goBack();
  await expect(slider(page, "AC")).toBeVisible();
  await expect(slider(page, "Players")).toHaveCount(0);
});

test("attack: the players count, both readings, and a target that cannot be hurt", async ({ page, browser }) => {
  await open(page, "game=metalstorm&target=monster,life:100,armour:1000&a=Me,rating:1000,min:50,max:50");
  // Two hits at 50%.
  await expect(cells(page, "Swings to kill")).toHaveText(["4.00"]);
  const before = await picture(card(page, "Swings to kill"));
  await drag(page, "Players", 8);
  await expect(cells(page, "Takes, of current life")).toHaveText(["1/16"]);
  await page.getByRole("combobox", { name: "Crushing blow" }).selectOption("additive");
  await expect(cells(page, "Takes, of current life")).toHaveText(["1/20"]);
  await expect.poll(() => picture(card(page, "Swings to kill"))).not.toBe(before);
  await card(page, "Hitting").getByText("Show the steps").click();
  await expect(card(page, "Hitting")).toContainText("100 × 1000 / (1000 + 4500)");
  await sentToAFriend(page, browser);
  await page.getByText("More about it").click();
  await drag(page, "Its physical resistance", 100);
  await expect(cells(page, "Swings to kill")).toHaveText(["never"]);
  await expect(card(page, "Swings to kill")).toContainText("No build ever kills it.");
});

test("a boss of a million life at 128 players is answered, and labelled", async ({ page }) => {
  await open(page, "game=metalstorm&world=hell,players:128&target=boss,life:1000000,frozen:1&a=Me,min:50,max:150");
  // 77,200,000 life at 100 a swing.
  await expect(sentence(page)).toContainText("about 772,00");
  await expect(card(page, "The kill")).toContainText("approximated");
});

test("defence: the post's resistances", async ({ page }) => {
  await open(page, "game=metalstorm&view=defence&world=hell&a=Me");
  await drag(page, "Fire", 75);
  await expect(sentence(page)).toContainText("18% fire resistance in hell: you need 225 more");
  await drag(page, "Its pierce", 75);
  await expect(sentence(page)).toContainText("4% fire");
});

test("loot: a full party", async ({ page }) => {
  await open(page, "game=metalstorm&target=monster,life:10,experience:100&a=Me,min:5,max:9");
  await button(page, "Loot and levels").click();
  await drag(page, "Players", 8);
  await drag(page, "Party", 8);
  await expect(cells(page, "Chance of a drop")).toHaveText(["95.2%"]);
  await expect(cells(page, /^Experience$/)).toHaveText(["380"]);
  expect(String(await saved(card(page, "Chance of a drop, by"), "CSV"))).toContain("\r\n1,0.5,");
});

test("typing a greater maximum leaves the minimum alone", async ({ page }) => {
  await open(page, "game=metalstorm&a=Me,min:80,max:160");
  const box = page.getByLabel("Max damage value");
  await box.selectText();
  await box.pressSequentially("200");
  await expect(page).toHaveURL(/min:80,max:200/);
});

test("a party that is larger than the game is pointed out", async ({ page }) => {
  await open(page, "game=metalstorm&view=loot&world=normal,players:1,party:8&a=Me");
  await expect(page.locator(".lead")).toContainText("needs at least 8 players");
});
