// What a player enters stays as entered, whatever else is changed.
import { button, card, cells, expect, open, openAs, pick, sentence, slider, test } from "./player.mjs";

const box = (page, name) => page.getByRole("combobox", { name, exact: true });
const hp = (page) => page.getByLabel("HP value", { exact: true });
const pack = (page) => card(page, "In the pack").getByRole("list").first();

test("the HP box sets a character's current HP, and never its maximum", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=rat");
  await hp(page).fill("200");
  await hp(page).blur();
  await expect(page.getByRole("alert")).toContainText("from 1 to 116");
  await hp(page).selectText();
  await hp(page).pressSequentially("105");
  await expect(sentence(page)).toContainText("from 105 HP");
  await expect(page.getByText("of a maximum of 116")).toBeVisible();
});

test("a wounded character keeps its current HP in a copy whose maximum differs", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=duel&foe=rat");
  await hp(page).fill("50");
  await button(page, "Character").click();
  await pick(page, "Add to pack", "+0 dagger {HP+20}");
  await button(page, "Compare with +0 dagger {HP+20}").click();
  await expect(cells(page, "Maximum HP")).toHaveText(["116", "136"]);
  await button(page, "Duel").click();
  await button(page, "Wield +0 dagger {HP+20}").click();
  await expect(page.getByText("of a maximum of 136")).toBeVisible();
  await expect(cells(page, "Current HP")).toHaveText(["50", "50"]);
});

test("each ring stays on its hand, and a correction leaves nothing in the pack", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=rat");
  await pick(page, "Ring 2", "+3 ring of slaying");
  await pick(page, "Ring 2", "+6 ring of strength");
  await pick(page, "Ring 1", "ring of willpower");
  await expect(box(page, "Ring 1")).toHaveValue("ring of willpower");
  await expect(box(page, "Ring 2")).toHaveValue("+6 ring of strength");
  await pick(page, "Weapon", "+5 war axe");
  await expect(pack(page)).toContainText("+4 ring of protection");
  await expect(pack(page)).not.toContainText(/slaying|\+3 war axe/);
  await card(page, "Equipment").getByRole("button", { name: "Keep that in the pack" }).click();
  await expect(pack(page)).toContainText("+3 war axe");
});

test("a typed item shows how it was read, and what is left out", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=rat");
  await pick(page, "Cloak", 'the +1 cloak "Zob" {rC+ *Noise}');
  await expect(card(page, "Equipment")).toContainText(/is read as \+1 cloak \{rC\+ \*Noise\}\. Not counted: \*Noise/);
  await pick(page, "Add to pack", "a +1 robe {keep this}");
  await expect(card(page, "In the pack")).toContainText("is read as +1 robe. Left out as an inscription: keep this.");
});

test("each Compare shows its table, with damage and delay, and is named in the sentence", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=yak");
  await button(page, "Compare with +4 morningstar").click();
  await button(page, "Compare with +0 plate armour").click();
  await expect(sentence(page)).toContainText("Plate armour");
  await expect(sentence(page)).toContainText("Morningstar");
  await expect(cells(page, "Gear").first()).toBeInViewport();
  await expect(cells(page, "Damage dealt per turn")).toHaveCount(3);
  // A war axe takes 15 aut, less half of Axes 15, and the kite shield adds a little.
  await expect(cells(page, "Attack delay").first()).toHaveText(/^0\.8\d$/);
  await expect(page.getByLabel("As this rises").getByRole("option")).toContainText(["Axes", "Maces & Flails"]);
});

test("the preview of the last item in a full pack can be seen whole", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=rat");
  for (let plus = 0; plus < 7; plus++) await pick(page, "Add to pack", `+${plus} robe`);
  await button(page, "Wear +6 robe").hover();
  await expect(pack(page).getByRole("listitem").last()).toContainText("In place of +1 chain mail");
  expect(await pack(page).evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
});

test("a second search replaces the first, and a name in full picks what it names", async ({ page }) => {
  await open(page);
  await pick(page, "Monster", "stone giant");
  await page.keyboard.type("hydra");
  await page.keyboard.press("Enter");
  await expect(sentence(page)).toContainText("from a hydra");
  await box(page, "Monster").click();
  await page.keyboard.type("8-headed hydra");
  await page.keyboard.press("Enter");
  await expect(slider(page, "Heads")).toHaveValue("8");
  for (const branch of ["Snake", "spider", "Swamp"]) {
    await pick(page, "Monster", branch);
    await expect(box(page, "Monster")).toHaveValue(new RegExp(`^all of ${branch}$`, "i"));
  }
});

test("a box says what else came off, and what is still on when its text is refused", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=rat");
  await pick(page, "Weapon", "+7 great mace “Firestarter”");
  await expect(box(page, "Weapon")).toHaveValue('+7 great mace "Firestarter"');
  await expect(card(page, "Equipment")).toContainText("To make room, +1 kite shield came off.");
  await pick(page, "Cloak", "+2 cape");
  await expect(page.getByRole("alert")).toContainText("It is still +1 cloak.");
});

test("a ring stays on its hand when the other is taken off", async ({ page }) => {
  await openAs(page, "Minotaur fighter", "view=character&foe=rat");
  await pick(page, "Ring 2", "+3 ring of slaying");
  await pick(page, "Ring 1", "nothing");
  await expect(box(page, "Ring 1")).toHaveValue("");
  await pick(page, "Ring 1", "ring of willpower");
  await expect(pack(page)).not.toContainText("slaying");
  await expect(box(page, "Ring 1")).toHaveValue("ring of willpower");
  await expect(box(page, "Ring 2")).toHaveValue("+3 ring of slaying");
});
