import {
  add,
  button,
  card,
  cells,
  DUMP,
  drag,
  expect,
  leaveReport,
  open,
  openAs,
  paste,
  pasteCharacter,
  pick,
  sentence,
  sentToAFriend,
  slider,
  test,
} from "./player.mjs";

test("paste a dump, try the spare armour on a copy, and share both", async ({ page, browser }) => {
  await open(page);
  await pasteCharacter(page, DUMP);
  for (const row of ["The dump says", "Hitdice computes"])
    await expect(cells(page, row)).toHaveText(["18", "6", "8", "88"]);
  await expect(sentence(page)).toContainText("AC 18.6");
  await button(page, "Duplicate").click();
  await page.getByRole("button", { name: "Wear +2 ring mail" }).hover();
  // Ring mail's 6.5 + 2 against plate's 13 + 1.
  await expect(card(page, "In the pack")).toContainText("AC −5.5");
  await page.getByRole("button", { name: "Wear +2 ring mail" }).click();
  await expect(cells(page, /^AC$/)).toHaveText(["18.6", "13.1"]);
  await expect(cells(page, "Gear")).toHaveText(["+1 plate armour", "+2 ring mail of cold resistance"]);
  await expect(cells(page, "Maximum HP")).toHaveCount(0);
  await button(page, "Drop +1 plate armour").click();
  await expect(page.getByText("Dropped +1 plate armour.").first()).toBeVisible();

  await button(page, "Defence").click();
  const damages = await cells(page, /^Damage per turn$/).allTextContents();
  expect(Number(damages[0])).toBeLessThan(Number(damages[1]));
  const { link, friend } = await sentToAFriend(page, browser);
  await expect(cells(friend, /^Damage per turn$/)).toHaveText(damages);
  expect(link.length).toBeLessThan(700);
});

test("a bare slider adjusts a character, and the adjustment can be removed", async ({ page }) => {
  await open(page);
  await pasteCharacter(page, DUMP);
  await expect(slider(page, "Armour")).toBeVisible();
  await button(page, "Defence").click();
  await drag(page, "AC", 30);
  await expect(page.getByText("adjusted by +11.4")).toBeVisible();
  await button(page, "Character").click();
  await page.getByRole("button", { name: "Remove: AC adjusted" }).click();
  await expect(sentence(page)).toContainText("AC 18.6");
});

test("what is no dump, or no item, gets a message and changes nothing", async ({ page }) => {
  await open(page);
  await paste(page, "Dear diary,\nnothing happened.");
  await expect(page.getByRole("alert")).toContainText("not a character dump");
  await expect(sentence(page)).toContainText("Heavy");
  await button(page, "Dismiss").click();
  await button(page, "Character").click();
  await add(page, "Minotaur fighter");
  await pick(page, "Body", "+2 plate armor");
  await expect(page.getByRole("alert")).toContainText("plate armour");
  await expect(page.getByRole("combobox", { name: "Body" })).toHaveValue("+2 plate armor");
  await pick(page, "Species", "octopode");
  await expect(card(page, "The numbers")).toContainText("cannot use +1 chain mail");
});

test("an opponent that is refused is named beside the character", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=deth+yak");
  await expect(page.locator(".lead")).toContainText(/has AC .*no monster "deth yak"/);
});

test("a dump is read from a file, whatever its bytes", async ({ page }) => {
  await open(page);
  await button(page, "Paste your dump").click();
  const buffer = Buffer.from(DUMP.replace("Secretname", "Sécret").replaceAll("\n", "\r\n"), "latin1");
  await page.getByLabel("choose a dump file").setInputFiles({ name: "morgue.txt", mimeType: "text/plain", buffer });
  await leaveReport(page);
  await expect(slider(page, "Armour")).toHaveValue("6.6");
});

test("a character that would inflate without end is refused", async ({ page }) => {
  const { deflateRawSync } = await import("node:zlib");
  await open(
    page,
    `rules=dcss-0.34&foe=yak&a=Kept,char:${deflateRawSync(Buffer.alloc(10_000_000, "[")).toString("base64url")}`,
  );
  await expect(page.getByRole("alert")).toContainText("damaged, or too large");
  await expect(sentence(page)).toContainText("Kept");
});
