import { button, card, DUMP, expect, expectAccessible, open, paste, sentence, sentToAFriend, test } from "./player.mjs";

const morgue = (death) =>
  DUMP.replace(
    "file.\n",
    `file.\n\n1 Name (level 10, -3/88 HPs)\n${death}\n... on level 2 of the Lair of Beasts.\nThe game lasted 01:00:00.\n`,
  );

const lines = (page, title) => card(page, title).getByRole("listitem").getByRole("button");

async function reportOn(page, text) {
  await open(page);
  await paste(page, text);
  await expect(button(page, "Copy for a forum")).toBeEnabled();
}

async function copied(page, name) {
  await page.getByRole("button", { name }).first().click();
  await expect(page.getByText(/^Copied as Markdown/)).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a dump gives one screen, whose worst fight becomes the opponent in one step", async ({ page }) => {
  await reportOn(page, DUMP);
  await expect(sentence(page)).toHaveText(/^Minotaur has most to fear from .+ on Lair:2\.$/);
  await expect(page.locator(".lead")).toContainText("70/88 HP");
  await expect(page.locator(".lead")).toBeFocused();
  await expect(lines(page, "Fear")).toHaveCount(5);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(768);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);

  const worst = await lines(page, "Fear").first().locator("b").textContent();
  await button(page, "Duel").click();
  await expect(sentence(page)).toContainText(worst.replace(" band", ""));
  await page.goBack();
  await page.goBack();
  await expect(sentence(page)).toContainText("Heavy takes");
});

test("each line opens the view that gives the same figure", async ({ page }) => {
  await reportOn(page, DUMP);
  const odds = await lines(page, "Fear").first().locator(".gauge").textContent();
  const lesson = await lines(page, "Train").first().locator("b").textContent();
  const saving = await lines(page, "Train").first().locator(".gauge").textContent();
  await lines(page, "Train").first().press("Enter");
  await expect(card(page, "What to train")).toBeInViewport();
  await expect(card(page, "What to train")).toContainText(
    new RegExp(`\\d\\. ${lesson} costs .* gains ${saving.replace("saves ", "")}`),
  );
  await button(page, "Report").click();
  await button(page, "Threats").click();
  await expect(sentence(page)).toContainText(odds.replace(" at best", ""));
  await button(page, "Report").click();
  const floor = await lines(page, "Where next").last().locator("b").textContent();
  await lines(page, "Where next").last().click();
  await expect(sentence(page)).toContainText(floor);
});

test("a morgue leads with its killer, for a friend too", async ({ page, browser }) => {
  await reportOn(page, morgue("Slain by a death yak (9 damage)"));
  await expect(sentence(page)).toContainText("died on Lair:2. Slain by a death yak");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(768);
  const fight = await lines(page, "What killed you").first().textContent();
  const { friend } = await sentToAFriend(page, browser);
  await expect(lines(friend, "What killed you").first()).toHaveText(fight);
  await button(page, "Defence").click();
  await expect(sentence(page)).toContainText("from a death yak");
});

test("a death that no monster dealt is named, with no odds", async ({ page }) => {
  await reportOn(page, morgue("Drowned in deep water"));
  await expect(sentence(page)).toContainText("Drowned");
  await expect(lines(page, "What killed you")).toHaveCount(0);
  await expect(card(page, "What killed you")).toContainText(/not model/);
});

test("the report is copied as Markdown, in which a name stays text", async ({ page }) => {
  await reportOn(page, DUMP);
  await button(page, "Character").click();
  await page.getByLabel("Name", { exact: true }).fill("*a* [b](c)");
  await button(page, "Report").click();
  await expect(button(page, "Copy for a forum")).toBeEnabled();
  const post = await copied(page, "Copy for a forum");
  expect(post).toMatch(/^\*\*\\\*a\\\* \\\[b\\\]\(c\)\*\* has most to fear/);
  for (const title of ["Fear", "Wear", "Train", "Where next"]) expect(post).toContain(`\n**${title}** (`);
  expect(post).toMatch(/\[Open this in Hitdice\]\(http[^()\s]+view=report[^()\s]+&end\)$/);
});

test("a table is copied as Markdown, under its sentence", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "rules=dcss-0.34&foe=yak&a=A|B,ac:0,ev:0&b=Two,ac:5");
  const post = await copied(page, /^Copy for a forum: The builds/);
  // On AC 0 and EV 0, 39 swings in 40 land, for a mean of 9.5.
  expect(post).toMatch(/^\| +\| A\\\|B \| Two \|\n\| --- \| --- \| --- \|\n\| Damage per turn.*? \| 9\.26/m);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("the cards stack, with Fear first", async ({ page }) => {
    await reportOn(page, DUMP);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect(lines(page, "Fear").first()).toBeInViewport({ ratio: 1 });
    const [fear, wear] = await Promise.all(["Fear", "Wear"].map((title) => card(page, title).boundingBox()));
    expect(wear.y).toBeGreaterThan(fear.y + fear.height);
  });
});
