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
  settled,
  slider,
  test,
} from "./player.mjs";

test("one game shows none of the other's controls, and Back returns", async ({ page }) => {
  await open(page);
  await page.getByRole("combobox", { name: "Game" }).selectOption("metalstorm");
  await expect(sentence(page)).toContainText(/kills it in [\d.]+ seconds/);
  await expect(slider(page, "AC")).toHaveCount(0);
  await page.goBack();
  await expect(slider(page, "AC")).toBeVisible();
  await expect(slider(page, "Players")).toHaveCount(0);
});

test("attack: the players count, both readings, and a target that cannot be hurt", async ({ page, browser }) => {
  await open(page, "game=metalstorm&target=monster,life:100,armour:1000&a=Me,rating:1000,min:50,max:50,frames:25");
  // Two hits at 50%.
  await expect(cells(page, "Seconds to kill")).toHaveText(["4.00"]);
  const before = await picture(card(page, "Chance that it is dead"));
  await drag(page, "Players", 8);
  await drag(page, "Crushing blow", 10);
  await expect(cells(page, "Takes, of current life")).toHaveText(["1/16"]);
  await page.getByRole("combobox", { name: "Crushing blow" }).selectOption("additive");
  await expect(cells(page, "Takes, of current life")).toHaveText(["1/20"]);
  await expect.poll(() => picture(card(page, "Chance that it is dead"))).not.toBe(before);
  await card(page, "Hitting").getByText("Show the steps").click();
  await expect(card(page, "Hitting")).toContainText("100 × 1000 / (1000 + 4500)");
  await settled(page);
  await sentToAFriend(page, browser);
  await page.getByText("More about it").click();
  await drag(page, "Its physical resistance", 100);
  await expect(cells(page, "Seconds to kill")).toHaveText(["never"]);
  await expect(card(page, "Chance that it is dead")).toContainText("No build ever kills it.");
  await expect(page.locator(".lead")).toContainText("no hit deals damage");
});

test("a boss of a million life at 128 players is answered, and labelled", async ({ page }) => {
  await open(page, "game=metalstorm&world=hell,players:128&target=boss,life:1000000,frozen:1&a=Me,min:50,max:150");
  // 77,200,000 life at 100 a swing, and 12 frames a swing.
  await expect(sentence(page)).toContainText("370,560 seconds");
  await expect(card(page, "The kill")).toContainText("Approximated");
});

test("the slowest fight that can be entered is charted", async ({ page }) => {
  await open(page, "game=metalstorm&world=,players:128&target=,life:1000000000,frozen:1&a=Me,min:1,max:1,frames:1000");
  // 77,200,000,000 swings of 40 seconds.
  await expect(sentence(page)).toContainText("3,088,000,000,000 seconds");
  const csv = String(await saved(card(page, "Chance that it is dead"), "CSV"));
  expect(csv.split("\r\n").length).toBeLessThan(300);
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
  await expect(cells(page, "No-drop weight")).toHaveText(["1"]);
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

const BOSS = "game=metalstorm&target=boss,life:20000,frozen:1";
const lead = (page) => page.locator(".lead");

test("the faster weapon wins by the clock, though it needs more swings", async ({ page }) => {
  await open(page, `${BOSS}&a=Slow,min:100,max:100,frames:24,crushing:5&b=Fast,min:100,max:100,frames:6`);
  // 200 swings of 6 frames.
  await expect(sentence(page)).toContainText(/Fast kills it in 48\.0 seconds on average, \d+% sooner than Slow/);
  await expect(sentence(page)).toContainText("The best next point for Slow is crushing blow");
});

test("a reading that decides is named, with the value at which the builds tie", async ({ page }) => {
  await open(page, `${BOSS}&a=Plain,min:110,max:110,frames:25&b=Bleeder,min:100,max:100,frames:25,wounds:100`);
  await expect(sentence(page)).toContainText("Plain kills it in");
  await expect(lead(page)).toContainText(/they tie at a wound factor of 3[12]\d%, and above it Bleeder wins/);
  await page.getByLabel("Wound factor value").fill("400");
  await expect(sentence(page)).toContainText("Bleeder kills it in");
  await open(page, `${BOSS}&world=,players:8&a=Crusher,min:100,max:100,crushing:100&b=Plain,min:846,max:846`);
  await expect(lead(page)).toContainText(/reverses the order: they tie where a blow takes 1\/3[67]/);
});

test("the map of seconds takes any two axes, and its marker changes one value", async ({ page, browser }) => {
  await open(page, `${BOSS}&a=Me,min:100,max:100,wounds:7`);
  await page.getByRole("combobox", { name: "Across" }).selectOption("players");
  await page.getByRole("combobox", { name: "Up" }).selectOption("wounds");
  await page.getByRole("button", { name: "Move Me" }).press("ArrowRight");
  await expect(page).toHaveURL(/players:2.*map=players,y:wounds.*wounds:7/);
  await settled(page);
  await sentToAFriend(page, browser);
});

test("the marker stops at the edge of the map of seconds", async ({ page }) => {
  await open(page, `${BOSS}&a=Me,min:100,max:100,frames:47`);
  const marker = page.getByRole("button", { name: "Move Me" });
  await marker.press("ArrowUp");
  await marker.press("ArrowUp");
  await expect(page.getByLabel("Frames a swing value")).toHaveValue("48");
});

test("an energy missile's crushing blow is a dash, and a zombie does not bleed", async ({ page }) => {
  await open(page, `${BOSS},undead:lower&a=Me,min:9,max:9,wounds:50&b=Mage,style:energy,min:9,max:9,crushing:50`);
  await expect(cells(page, "Damage at full life")).toHaveText(["–", "–"]);
  await expect(cells(page, "Time spent bleeding")).toHaveText(["0%", "0%"]);
  await page.getByText("More about it").click();
  await page.getByLabel("It has acid blood").check();
  await expect(cells(page, "Time spent bleeding")).toHaveText([/9\d/, "0%"]);
});

test("a bare link opens on the example, a long number fits its box, and a fold stays open", async ({ page }) => {
  await open(page, "game=metalstorm");
  const box = page.getByLabel("Its life value");
  await expect(box).toHaveValue("2000");
  await box.fill("1000000000");
  expect(await box.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
  await page.getByText("On a hit", { exact: true }).click();
  await expect(slider(page, "Life steal")).toHaveValue("5");
  await page.getByRole("radio", { name: "Duellist" }).check();
  await expect(slider(page, "Life steal")).toHaveValue("0");
});

test("defence compares the builds, in the hit and over time", async ({ page }) => {
  const target = "target=monster,damage:100,perSecond:200,frames:125";
  await open(page, `game=metalstorm&view=defence&${target}&a=Bare,life:800&b=Warded,fire:40,poison:100,maxResist:25`);
  await expect(sentence(page)).toContainText("Warded takes 57.0 damage an attack, 40% less than Bare (95.0)");
  await expect(cells(page, "Damage in all")).toHaveText(["1,000", "0"]);
  await expect(cells(page, "Hit recoveries")).toHaveText(["5", "0"]);
});

test("loot compares the builds by the minute, at a count that holds the party", async ({ page }) => {
  const builds = "a=Slow,min:100,max:100,frames:25&b=Fast,min:200,max:200,frames:25";
  await open(
    page,
    `game=metalstorm&view=loot&world=,players:6,party:6&target=,life:1500,frozen:1,experience:100&${builds}`,
  );
  // 6,000 life and 300 experience.
  await expect(sentence(page)).toContainText("Fast earns 600 experience a minute, 100% more than Slow");
  await expect(sentence(page)).toContainText("the most drops at 6 players");
  const csv = String(await saved(card(page, "Experience a minute"), "CSV"));
  expect(csv.trim().split("\r\n").at(-1)).toMatch(/^16,/);
  await page.getByRole("combobox", { name: "Kind" }).selectOption("player");
  await expect(lead(page)).toContainText("A player gives no experience or drops.");
});

test("defence says when the build that takes more damage lasts longer", async ({ page }) => {
  await open(page, "game=metalstorm&view=defence&target=,damage:100&a=Stout,life:1900&b=Warded,life:950,fire:5");
  // 19 hits and 10, each at 95%.
  await expect(sentence(page)).toContainText("but Stout lasts longer: 20.0 attacks to 10.5");
});

test("loot names the readings that decide the better build and the best players count", async ({ page }) => {
  const builds = "a=Plain,min:110,max:110,frames:25&b=Bleeder,min:100,max:100,frames:25,wounds:100";
  await open(page, `${BOSS},experience:100&view=loot&${builds}`);
  await expect(lead(page)).toContainText(/they tie at a wound factor of 3[12]\d%, and above it Bleeder wins/);
  // As posted, a blow takes a quarter of the life at up to 3 players.
  await open(
    page,
    "game=metalstorm&view=loot&target=,life:20000,frozen:1,experience:100&a=Me,min:9,max:9,crushing:100",
  );
  await expect(sentence(page)).toContainText("the most experience at 3 players");
  await expect(lead(page)).toContainText(
    "By the additive reading of crushing blow, Me gets the most experience at 1 player and the most drops at 1 player.",
  );
});

test("a key on a marker of the loot maps changes one value, by one", async ({ page }) => {
  await open(page, "game=metalstorm&view=loot&world=,players:50&target=,level:60,life:9&a=Me,level:60,max:9");
  await page.getByRole("button", { name: "Move This game" }).press("ArrowUp");
  await page.getByRole("button", { name: "Move Me" }).press("ArrowRight");
  await expect(page).toHaveURL(/players:50,party:2&target=,level:60,.*a=Me,level:61/);
});

const EXAMPLE =
  "target=,level:60,life:2000,armour:1200,rating:1800,damage:120,perSecond:40,frames:125,experience:3000" +
  "&a=Me,level:60,life:800,str:120,dex:100,rating:2000,min:80,max:160,armour:1500,fire:150,poison:100,bootsMax:80";

for (const [view, style] of [
  ["attack", "melee"],
  ["attack", "kick"],
  ["attack", "energy"],
  ["defence", "melee"],
  ["loot", "melee"],
]) {
  test(`${view}, ${style}: every control moves a figure, or says why it does not`, async ({ page }) => {
    test.slow();
    const reset = () => open(page, `game=metalstorm&view=${view}&world=hell&${EXAMPLE},style:${style}`);
    await reset();
    await expect(sentence(page)).toContainText("Me");
    for (const fold of await page.locator(".controls summary").filter({ hasNotText: "Save" }).all()) await fold.click();
    const figures = async () => (await page.locator(".results td, .sentence").allTextContents()).join();
    await expect(page.locator(".controls details[open]:not(:has(.setting))")).toHaveCount(0);
    await settled(page);
    const before = await figures();
    const settings = await page.locator(".setting").all();
    expect(settings.length).toBeGreaterThan(15);
    for (const setting of settings) {
      const label = await setting.textContent();
      if (label.includes("No effect here")) continue;
      // Gives the control a value far from its own.
      await setting
        .locator("input, select")
        .first()
        .evaluate((control) => {
          if (control.type === "checkbox") return control.click();
          const { min, max, value, options } = control;
          if (options) control.value = [...options].findLast((option) => option.value !== value).value;
          else control.value = value - min > max - value ? min : max;
          for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
        });
      const moved = async () => (await page.getByRole("progressbar").count()) === 0 && (await figures()) !== before;
      await expect.configure({ soft: true, timeout: 5000 }).poll(moved, { message: label }).toBe(true);
      await reset();
      await expect.poll(figures).toBe(before);
    }
  });
}
