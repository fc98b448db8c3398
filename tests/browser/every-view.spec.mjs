import { expect, expectAccessible, open, sentence, test } from "./player.mjs";
import { unfold, VIEWS } from "./views.mjs";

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
      expect([...new Set(ratios)]).toEqual(view === "threats" ? [] : [2]);
      await page.getByRole("slider").last().scrollIntoViewIfNeeded();
      await expect(sentence(page)).toBeInViewport({ ratio: 1 });
    });
  });
}
