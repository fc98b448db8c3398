import { button, card, expect, open, savedFile, sentence, slider, test } from "./player.mjs";

const heatmap = (page) => card(page, /by AC and EV/);
const handle = (page, name) => page.getByRole("button", { name: `Move ${name}` });
const box = (page, name) => page.getByLabel(`${name} value`, { exact: true });

/** The name of the saved picture, and the texts in it. */
async function textsOf(figure) {
  const { name, bytes } = await savedFile(figure, "SVG");
  return { name, texts: [...String(bytes).matchAll(/<text[^>]*>\s*([^<]*?)\s*</g)].map(([, text]) => text) };
}

test("a key moves a marker along one axis, and a click does not move it", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=yak&a=Far,ac:75,ev:8.5");
  await handle(page, "Far").click({ position: { x: 16, y: 29 } });
  await expect(box(page, "EV")).toHaveValue("8.5");
  await handle(page, "Far").press("ArrowUp");
  await expect(box(page, "EV")).toHaveValue("9");
  await expect(box(page, "AC")).toHaveValue("75");
  await handle(page, "Far").press("ArrowLeft");
  await expect(box(page, "AC")).toHaveValue("74");

  const { x, y } = await handle(page, "Far").boundingBox();
  await page.mouse.move(x + 16, y + 16);
  await page.mouse.down();
  await page.mouse.move(x + 17, y - 60, { steps: 3 });
  await page.mouse.up();
  await expect(slider(page, "EV")).not.toHaveValue("9");
  await expect(box(page, "AC")).toHaveValue("74");
});

test("a dot gives its own figure, whichever build the map is drawn for", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=death+yak&a=Plain,ac:19,ev:9&b=Golden,ac:19,ev:9,aura:10");
  // 4.68 × 0.7
  await handle(page, "Golden").hover();
  await expect(page.locator(".tooltip")).toHaveText("GoldenAC 19, EV 9Damage per turn: 3.27");
  expect((await textsOf(heatmap(page))).texts).toEqual(expect.arrayContaining(["Plain: 4.68", "Golden: 3.27"]));
});

test("a saved file names the settings behind it", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=ogre&a=Me,ac:19,ev:9,gdr:12,aura:4&gozag=dcss-0.27&tables=forum-2015");
  const { name, texts } = await textsOf(heatmap(page));
  expect(name).toContain("an-ogre-rules-of-0.34-me-ac-19-ev-9-gdr-12-aura-4-of-0.27");
  expect(texts.join(" ")).toContain("GDR 12%, aura 4 of 0.27");

  const table = await savedFile(page.locator(".card header", { hasText: "GDR 0.34" }), "CSV");
  expect(table.name).toContain("2015-post-gdr-0.34");
  // The post's example: AC 19 and EV 9.
  expect(Number(String(table.bytes).split("\r\n")[10].split(",")[5])).toBeCloseTo(3.29, 2);

  await button(page, "Gozag").click();
  expect((await savedFile(card(page, "Strength, kill by kill"), "CSV")).name).toContain("gold-aura-of-0.27");
});

test("a map of one cell has no negative damage on its scale", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=rat&a=Me,ac:1,ev:30&map=per_turn,acFrom:1,acTo:1,evFrom:30,evTo:30");
  const { texts } = await textsOf(heatmap(page));
  expect(texts).toContain("0");
  expect(texts.filter((text) => /^-/.test(text))).toEqual([]);
});

test("a risk is a percentage, however small", async ({ page }) => {
  // Each turn's one hit of 1 lands 39 times in 40 on EV 0, so two turns are survived once in 1,600.
  await open(page, "rules=dcss-0.34&foe=,attacks:1,hd:1&a=Frail,hp:1&turns=2");
  await button(page, "Table").last().click();
  await expect(card(page, "Chance to be alive").getByRole("row").nth(3).getByRole("cell")).toHaveText(["0.063%"]);
});

test("on a phone a long name stays whole in a table", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "rules=dcss-0.34&foe=yak&a=Extraordinarily,ac:9&b=Incomprehensibility&c=Uncharacteristically");
  const name = card(page, "Side by side").getByText("Incomprehensibility");
  expect(await name.evaluate((name) => name.getClientRects().length)).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("two close figures get the digits that show their gap", async ({ page }) => {
  // One hit of 1 that lands 39 times in 40, of which an aura of 1 takes 3%: 0.975 and 0.94575.
  await open(page, "rules=dcss-0.34&foe=,attacks:1,hd:1&a=Plain&b=Golden,aura:1");
  const [, less, gap, more] = (await sentence(page).textContent()).match(
    /takes ([\d.]+) .* ([\d.]+)% less .*\(([\d.]+)\)/,
  );
  expect(gap).toBe("3");
  expect(100 * (1 - less / more)).toBeCloseTo(3, 0);
});
