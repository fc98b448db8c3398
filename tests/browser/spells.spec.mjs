import { button, card, cells, drag, expect, openAs, pick, sentence, sentToAFriend, settled, test } from "./player.mjs";

const table = (page) => card(page, "Every way to kill it");

test("a caster's duel leads with its best spell, and distance and MP move the chances", async ({ page, browser }) => {
  await openAs(page, "Deep Elf conjurer", "view=duel&foe=yak");
  await expect(sentence(page)).toContainText(
    /would win .*, with Fireball.*With Fireball, Deep Elf conjurer kills a yak in [\d.]+ turns/,
  );
  await expect(table(page).getByRole("rowheader")).toContainText(["Fireball", "+1 dagger", "unarmed", "Blink"]);
  await expect(cells(page, /^Blink/).first()).toContainText("Not counted, as it moves you");
  const [beforeItArrives, beforeMpRunOut] = [1, 2].map((column) => cells(page, /^Fireball/).nth(column));
  await drag(page, "Distance", 7);
  await expect(beforeItArrives).toHaveText(/9\d%/);
  await drag(page, "Distance", 1);
  await expect(beforeItArrives).toHaveText(/^(under 1|\d)%/);
  await expect(table(page)).toContainText("caught in its blast");
  await drag(page, "Your MP", 4);
  await expect(beforeMpRunOut).toHaveText("0%");
  await expect(table(page)).toContainText("it costs 5 MP, and you have 4");
  await settled(page);
  await sentToAFriend(page, browser);
});

test("a spell is tried, with the training that it needs, and then learnt", async ({ page }) => {
  await openAs(page, "Deep Elf conjurer", "view=duel&foe=yak");
  await pick(page, "Try a spell", "Bombard");
  await expect(table(page).getByRole("rowheader", { name: /^Bombard/ })).toContainText("not learnt");
  await expect(table(page).getByRole("status")).toContainText(
    /Train .*Earth Magic to .* would kill it in [\d.]+ turns/,
  );
  await pick(page, "Try a spell", "Slow");
  await expect(cells(page, /^Slow/).first()).toContainText(/Takes hold on \d+% of casts/);
  await button(page, "Learn Slow").click();
  await expect(table(page)).not.toContainText("not learnt");
  await button(page, "Character").click();
  await expect(cells(page, /^Slow/)).toHaveText([/^fails \d+%, power \d+%$/]);
});

test("a caster is advised by its spells, until it is said to kill by a weapon", async ({ page, browser }) => {
  await openAs(page, "Deep Elf conjurer", "view=character&foe=yak");
  const training = card(page, "What to train");
  await expect(page.getByRole("radio", { name: "Spells" })).toBeChecked();
  await training.scrollIntoViewIfNeeded();
  await expect(training).toContainText(/Fire Magic to .*Int gains/);
  await expect(training).not.toContainText("Short Blades");
  await page.getByRole("radio", { name: "A weapon" }).check();
  await expect(training).toContainText("Short Blades to");
  await expect(sentence(page)).toContainText("in melee");
  await settled(page);
  await sentToAFriend(page, browser);
});
