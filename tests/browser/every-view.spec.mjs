import { expect, expectAccessible, open, sentence, settled, test } from "./player.mjs";

const METALSTORM =
  "game=metalstorm&world=hell&target=boss,life:900,armour:500,rating:500,damage:50,experience:100&a=One,rating:900,min:9,max:40&b=Two&view=";

const VIEWS = {
  duel: "rules=dcss-0.34&view=duel&foe=ogre&a=One",
  threats: "rules=dcss-0.34&view=threats&place=D:2&a=One&b=Two",
  character: "rules=dcss-0.34&view=character&a=One",
  "MetalStorm's attack": `${METALSTORM}attack`,
  "MetalStorm's defence": `${METALSTORM}defence`,
  "MetalStorm's loot": `${METALSTORM}loot`,
  gozag: "rules=dcss-0.34&view=gozag&foe=black+mamba&a=One,aura:5&gozag=both",
  defence:
    "rules=dcss-0.34&foe=ettin,weapon:dire+flail&a=One,ac:9,gdr:3&b=Two,ev:9&c=Three&d=Four&e=Five&f=Six&tables=forum-2015",
};

async function unfold(page) {
  await expect(sentence(page)).toBeVisible();
  const ready = page.getByRole("button", { name: "Minotaur fighter" });
  if (await ready.count()) await ready.click();
  await settled(page);
  const folded = page.locator("details:not([open]) > summary");
  while ((await folded.count()) > 0) await folded.first().click();
}

for (const [view, settings] of Object.entries(VIEWS)) {
  for (const colorScheme of ["light", "dark"]) {
    test(`${view} has no axe violation in the ${colorScheme} theme`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await open(page, settings);
      await unfold(page);
      await expectAccessible(page);
    });
  }

  test.describe("on a phone", () => {
    test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true });

    test(`${view} is one sharp column, with the result beside each slider`, async ({ page }) => {
      await open(page, settings);
      await unfold(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      const ratios = await page
        .locator("canvas")
        .evaluateAll((all) => all.map(({ width, clientWidth }) => width / clientWidth));
      expect(ratios.filter((ratio) => ratio !== 2)).toEqual([]);
      await page.getByRole("slider").last().scrollIntoViewIfNeeded();
      await expect(sentence(page)).toBeInViewport({ ratio: 1 });
    });
  });
}
