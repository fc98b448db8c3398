import {
  button,
  card,
  cells,
  drag,
  expect,
  open,
  openAs,
  pick,
  picture,
  saved,
  sentence,
  settled,
  slider,
  test,
} from "./player.mjs";

const heatmap = (page) => card(page, /by AC and EV|Chance to die within/);

test("opens on an answer that fits the first screen", async ({ page }) => {
  await open(page);
  await expect(sentence(page)).toContainText(
    /Heavy takes [\d.]+ damage a turn from a death yak, \d+% less than Dodger/,
  );
  for (const part of [
    heatmap(page).locator("canvas"),
    ...["AC", "EV", "GDR", "Aura strength"].map((name) => slider(page, name)),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("each slider gives the numbers of the 2015 post", async ({ page }) => {
  await open(page, "rules=forum-2015&foe=death+yak&a=Me,ac:1,ev:1");
  await expect(cells(page, "Reduction factor")).toHaveText(["1.07×"]);
  const seen = new Set([await picture(heatmap(page))]);
  for (const [name, value] of [
    ["AC", 19],
    ["EV", 9],
    ["GDR", 34],
  ]) {
    await drag(page, name, value);
    seen.add(await picture(heatmap(page)));
  }
  expect(seen.size).toBe(4);
  await expect(cells(page, "Reduction factor")).toHaveText(["3.29×"]);
  await expect(sentence(page)).toContainText("4.56");
  // 4.561 × 0.97^5
  await drag(page, "Aura strength", 5);
  await expect(sentence(page)).toContainText("3.92");
});

test("SH, HP and turns give the numbers of today's game", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=stone+giant&a=Me,ac:9.3,ev:24.3");
  await drag(page, "SH", 19);
  await drag(page, "HP", 67);
  await drag(page, "Turns", 6);
  await expect(cells(page, "Chance to die in 6 turns")).toHaveText(["5.7%"]);
});

test("GDR follows AC until it is dragged, and can follow again", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=death+yak&a=Me,ac:16,ev:9");
  await expect(slider(page, "GDR")).toHaveValue("32");
  await drag(page, "AC", 19);
  await expect(slider(page, "GDR")).toHaveValue("33");
  await expect(sentence(page)).toContainText("4.68");
  await drag(page, "GDR", 0);
  await expect(page.getByText("Overridden")).toBeVisible();
  await expect(cells(page, "Worst round")).toHaveText(["30 HP"]);
  await button(page, "Follow AC again").click();
  await expect(cells(page, "Worst round")).toHaveText(["21 HP"]);
});

test("the picker searches, arms the monster, and warns of what is not counted", async ({ page }) => {
  await open(page);
  await pick(page, "Monster", "  ORC  kni");
  await expect(page.getByRole("combobox", { name: "Weapon" })).toHaveValue("+1 long sword");
  await pick(page, "Weapon", "+3 wet noodle");
  await expect(sentence(page)).toContainText('no weapon "wet noodle"');
  await expect(page.getByRole("combobox", { name: "Weapon" })).toHaveValue("+3 wet noodle");
  await pick(page, "Monster", "orb of fire");
  await expect(sentence(page)).toContainText("damage a turn from an orb of fire");
  await page.getByLabel("Melee only").check();
  await expect(sentence(page)).toContainText("spells");
  await expect(sentence(page)).not.toContainText("takes");
});

test("builds are added, duplicated, renamed and removed", async ({ page }) => {
  await open(page);
  await button(page, "Duplicate").click();
  await expect(slider(page, "AC")).toHaveValue("26");
  await page.getByLabel("Name", { exact: true }).fill("Twin");
  await expect(sentence(page)).toContainText("the same as Twin");
  for (let more = 0; more < 3; more++) await button(page, "Add").click();
  await expect(button(page, "Add")).toBeDisabled();
  for (let fewer = 0; fewer < 5; fewer++) await button(page, "Remove").click();
  await expect(button(page, "Remove")).toBeDisabled();
});

test("a build moves on the map by mouse and by keyboard, and values are read there", async ({ page }) => {
  await open(page);
  const handle = page.getByRole("button", { name: /^Move Heavy/ });
  await handle.press("ArrowUp");
  await expect(slider(page, "EV")).toHaveValue("9");
  const dodger = await page.getByRole("button", { name: /^Move Dodger/ }).boundingBox();
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(dodger.x + dodger.width / 2, dodger.y + dodger.height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(sentence(page)).toContainText("the same as");
  await heatmap(page).locator("canvas").press("ArrowRight");
  await expect(page.locator(".tooltip")).toContainText(/AC \d+, EV \d+Damage per turn: [\d.]+/);
});

test("a number that cannot be used is kept and explained", async ({ page }) => {
  await open(page);
  await page.getByLabel("HP value").fill("9000");
  await expect(page.getByRole("alert")).toContainText("from 1 to 5,000");
  await expect(page.getByLabel("HP value")).toHaveValue("9000");
});

test("the tables of 2015 are one click away, and the real game's one more", async ({ page }) => {
  await open(page);
  await button(page, "Show the 2015 tables").click();
  const example = page.getByRole("table").last().getByRole("row").nth(10).getByRole("cell").nth(4);
  await expect(example).toHaveText("3.29");
  await page.getByLabel("What the game really did").check();
  await expect(example).toHaveText("3.31");
});

test("slow work goes to the worker, and the newest request wins", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=slymdra,heads:8&a=Me,sh:20,blocks:4,hp:400&turns=20&map=death");
  await expect(heatmap(page).getByRole("progressbar")).toBeVisible();
  await page.getByLabel("Turns value").fill("1");
  await settled(page);
  await heatmap(page).getByRole("button", { name: "Table" }).click();
  // Eight bites of at most 33 + 12 cannot take 400 HP.
  await expect(heatmap(page).getByRole("cell").first()).toHaveText("0%");
});

for (const name of ["<img src=x onerror=alert(1)>", "=1+1"]) {
  test(`a build named ${name} stays text`, async ({ page }) => {
    await open(page);
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.reload();
    await expect(sentence(page)).toContainText(name);
    await expect(page.locator("main img")).toHaveCount(0);
    const svg = String(await saved(heatmap(page), "SVG"));
    const parsed = await page.evaluate((svg) => {
      const root = new DOMParser().parseFromString(svg, "image/svg+xml");
      return { strays: root.querySelectorAll("img, parsererror").length, text: root.documentElement.textContent };
    }, svg);
    expect(parsed).toEqual({ strays: 0, text: expect.stringContaining(name) });
    const csv = String(await saved(card(page, "Damage in one round"), "CSV"));
    expect(csv.split("\r\n")[0]).toBe(`\uFEFFHP lost,${name.startsWith("=") ? `"'${name}"` : name},Dodger`);
    expect((await saved(heatmap(page), "PNG")).subarray(1, 4).toString()).toBe("PNG");
  });
}

test("a number that is refused leaves no trace of its first digits", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=yak&a=Me,ac:26");
  const box = page.getByLabel("AC value", { exact: true });
  await box.selectText();
  await box.pressSequentially("600");
  await expect(page.getByRole("alert")).toContainText("It is still 26.");
  await expect(box).toHaveValue("600");
  await expect(page).toHaveURL(/ac:26/);
});

test("the sentence names what sets the monster apart, and answers the map's question", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=hydra,heads:8,statuses:berserk&a=Me,ac:9");
  await expect(sentence(page)).toContainText("a berserk 8-headed hydra");
  await open(page, "rules=forum-2015&foe=hydra&a=Me,ac:9");
  await expect(page.locator(".lead")).toContainText("counts one head");
  // One hit of 1 lands 39 times in 40, and one turn of it cannot take 2 HP.
  await open(page, "rules=dcss-0.34&foe=,attacks:1,hd:1&a=Frail,hp:1&b=Hale,hp:2&turns=1&map=death");
  await expect(sentence(page)).toContainText("0% for Hale from 2 HP; 97.5% for Frail from 1 HP");
});

test("the factor counts the aura in the sentence, the table and the map", async ({ page }) => {
  await open(
    page,
    "rules=forum-2015&foe=death+yak&a=Me,ac:19,ev:9,gdr:34,aura:10&map=factor,acFrom:19,acTo:19,evFrom:9,evTo:9",
  );
  // The post's 3.288, divided by 0.97^10.
  await expect(sentence(page)).toContainText("Reduction factor: 4.46× for Me");
  await expect(cells(page, "Reduction factor")).toHaveText(["4.46×"]);
  await heatmap(page).getByRole("button", { name: "Table" }).click();
  await expect(heatmap(page).getByRole("cell")).toHaveText(["4.46×"]);
});

test("a spriggan berserker is picked berserk", async ({ page }) => {
  await open(page);
  await pick(page, "Monster", "spriggan berserker");
  await expect(page.getByText("Statuses: berserk")).toBeVisible();
});

test("harm adds a fifth to the damage that its wearer takes", async ({ page }) => {
  await openAs(page, "Troll monk", "view=character&foe=,attacks:500,hd:10");
  await pick(page, "Cloak", "scarf");
  await button(page, "Duplicate").click();
  await pick(page, "Cloak", "scarf of harm");
  await button(page, "Defence").click();
  await expect(cells(page, /^Damage per turn$/)).toHaveCount(3);
  const [, plain, harmed] = await cells(page, /^Damage per turn$/).allTextContents();
  expect(Math.abs(harmed / plain - 1.2)).toBeLessThan(0.01);
});
