import { card, cells, DUMP, expect, open, paste, test } from "./player.mjs";

test("a resistance or a spell that differs from the dump is not reported as a match", async ({ page }) => {
  await open(page);
  await paste(page, DUMP.replace("rNeg    . . .", "rNeg    + + +").replace("100%", "12%"));
  const report = card(page, "Imported, with differences");
  await expect(cells(page, /^rN$/).first()).toHaveText("+++");
  await expect(cells(page, "Apportation, failure")).toHaveText(["12%", "100%"]);
  await expect(report).toContainText("rN differs, probably because of something that the text does not show.");
});

test("a dump that is cut short keeps its worn gear, and the report leads with the cut", async ({ page }) => {
  await open(page);
  await paste(page, DUMP.slice(0, DUMP.indexOf(" i - a +3 flail")));
  const report = card(page, "Imported, but check the text");
  await expect(report.locator(".warning").first()).toContainText("cut short in the inventory");
  // With no skills: plate 10 + 1, cloak 1 + 1, boots 1 and tough skin 1.
  await expect(cells(page, "Hitdice computes").first()).toHaveText("15");
  await expect(report).toContainText("probably because of the part of the dump that is missing");
});
