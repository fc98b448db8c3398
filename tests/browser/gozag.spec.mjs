import {
  button,
  card,
  cells,
  drag,
  expect,
  open,
  pick,
  saved,
  sentence,
  sentToAFriend,
  slider,
  test,
} from "./player.mjs";

const GOZAG = "rules=dcss-0.34&view=gozag&foe=death+yak&a=Me,ac:19,ev:9";

test("each slider gives the right numbers under both rule sets", async ({ page, browser }) => {
  await open(page, `${GOZAG}&gozag=both`);
  await drag(page, "Aura strength", 10);
  await expect(cells(page, "Chance to distract")).toHaveText(["30%", "26.26%"]);
  await expect(cells(page, "Actions lost, left alone")).toHaveText(["56.25%", "51.65%"]);
  // 4.68 × 0.7, and 4.68 × 0.97^10
  await expect(sentence(page)).toContainText(
    /gold aura.* 3\.27 .* in 0\.34, 30% less.* 3\.45 .* in 0\.27, 26\.3% less/,
  );
  await drag(page, "Crowd", 16);
  await expect(cells(page, "crowd of 16")).toHaveText(["9.00", "8.26"]);
  await drag(page, "Turns apart", 3);
  await expect(cells(page, "Mean strength at the end")).toHaveText(["3.96", "3.12"]);
  await page.getByLabel("Timer").selectOption("longer");
  await expect(cells(page, "Mean strength at the end")).toHaveText(["10.00", "16.16"]);
  await drag(page, "Kills", 2);
  // The second kill adds 1 with chance 9/10.
  await expect(cells(page, "Mean strength at the end")).toHaveText(["2.00", "1.90"]);
  await pick(page, "Victim", "stone giant");
  await expect(cells(page, "Gold per kill")).toHaveText(["22 (11 to 33)", "22 (11 to 33)"]);
  expect(String(await saved(card(page, "Strength, kill by kill"), "CSV"))).toContain("\r\n2,2,2,2,1.9");
  const { friend } = await sentToAFriend(page, browser);
  await expect(cells(friend, "Gold per kill").first()).toHaveText("22 (11 to 33)");
});

test("one click takes the strength to the Defence view", async ({ page }) => {
  await open(page, GOZAG);
  await button(page, "Take strength 6 to Defence").click();
  await expect(slider(page, "AC")).toBeVisible();
  await expect(slider(page, "Aura strength")).toHaveValue("6");
});

test("what 0.34 does not have gets a message", async ({ page }) => {
  await open(page, GOZAG);
  await page.getByLabel("Aura strength value").fill("11");
  await expect(page.getByRole("alert")).toContainText("from 0 to 10");
  const size = page.getByLabel("Victims' size");
  await expect(size.getByRole("option")).toHaveText(["tiny", "little", "small", "medium", "large", "giant"]);
  await page.getByRole("radio", { name: "0.27" }).check();
  await size.selectOption("big");
  await page.getByRole("radio", { name: "Both" }).check();
  // Large victims pay from a base of 17, and big ones from 19.
  await expect(cells(page, "Gold per kill")).toHaveText([/^16 /, /^18 /]);
  await expect(page.getByText("0.34 has no size big")).toBeVisible();
});

test("with both releases on show, each takes the strength that its own run leaves", async ({ page }) => {
  await open(page, "rules=dcss-0.34&view=gozag&foe=yak&a=Me&gozag=both");
  await button(page, "A ziggurat floor").click();
  await expect(cells(page, "Mean strength at the end").last()).toHaveText(/^[2-9]\d\./);
  const means = await cells(page, "Mean strength at the end").allTextContents();
  await expect(cells(page, /^Strength$/)).toHaveText(means.map((mean) => String(Math.round(Number(mean)))));
});

test("the slider shows the strength in use, and goes down to none", async ({ page }) => {
  await open(page, GOZAG);
  await expect(slider(page, "Aura strength")).toHaveValue("6");
  await drag(page, "Aura strength", 1);
  await slider(page, "Aura strength").press("ArrowLeft");
  await page.reload();
  await expect(sentence(page)).toContainText("With no gold aura, Me takes 4.68");
  await button(page, "Follow the run of kills").click();
  await expect(sentence(page)).toContainText("at strength 6, 18% less");
});

test("rules that were chosen in one view are shown in the other, and can be changed there", async ({ page }) => {
  await open(page, "rules=forum-2015&view=gozag&foe=death+yak&a=Me,ac:19,ev:9,aura:10&gozag=dcss-0.27");
  await expect(page.locator(".lead")).toContainText("rules of the 2015 post");
  await page.getByLabel("Melee rules").selectOption("dcss-0.34");
  await button(page, "Defence").click();
  await expect(page.locator(".lead")).toContainText(/takes 3\.45 .*aura is that of 0\.27/);
  await page.getByLabel("Gold aura").selectOption("dcss-0.34");
  await expect(sentence(page)).toContainText("takes 3.27");
});
