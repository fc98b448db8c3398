// Work outlasts reloads, other games, other tabs and other people's links, and every deletion can be undone.
import { chooseGame, messages, names, openShelf, rename } from "./keeper.mjs";
import {
  button,
  card,
  DUMP,
  drag,
  expect,
  expectAccessible,
  open,
  pasteCharacter,
  pick,
  sentence,
  slider,
  test,
} from "./player.mjs";

const blockStorage = (page) =>
  page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
  });

async function openRecentWork(page) {
  await openShelf(page);
  await page.getByText("Recent work").click();
}

for (const blocked of [false, true]) {
  test(`each game's builds outlast a reload in the other${blocked ? ", even with storage blocked" : ""}`, async ({
    page,
  }) => {
    if (blocked) await blockStorage(page);
    await open(page, "foe=hydra&a=Bare,ac:3");
    await pasteCharacter(page, DUMP);
    await pick(page, "Monster", "hydra");
    await expect(names(page)).toHaveText(["Bare", "Minotaur"]);
    await chooseGame(page, "metalstorm");
    await rename(page, "Zealot");
    await page.reload();
    await chooseGame(page, "dcss");
    await expect(sentence(page)).toContainText(/Minotaur has AC 18.6.*hydra/);
    await page.reload();
    await chooseGame(page, "metalstorm");
    await expect(names(page)).toHaveText(["Zealot", "Duellist"]);
  });
}

test("a later visit opens the last work of each game, and can start afresh", async ({ page, context }) => {
  await open(page);
  await rename(page, "Mine");
  await chooseGame(page, "metalstorm");
  await rename(page, "Zealot");
  await page.close();
  const later = await context.newPage();
  await open(later);
  await expect(names(later)).toHaveText(["Mine", "Dodger"]);
  await chooseGame(later, "metalstorm");
  await expect(names(later)).toHaveText(["Zealot", "Duellist"]);
  await openRecentWork(later);
  await button(later, "Start afresh").click();
  await expect(names(later)).toHaveText(["Crusher", "Duellist"]);
  await expect(button(later, "Restore Zealot, Duellist")).toBeVisible();
  await button(later, "Undo").click();
  await expect(names(later)).toHaveText(["Zealot", "Duellist"]);
});

test("somebody's link takes nothing away, whether it is only read or is changed", async ({ page, context }) => {
  await open(page);
  await drag(page, "AC", 41);
  const visit = await context.newPage();
  await open(visit, "foe=yak&a=Theirs");
  await button(visit, "Gozag").click();
  await open(page);
  await expect(slider(page, "AC")).toHaveValue("41");

  await open(page, "foe=yak&a=Theirs");
  await button(page, "Undo").click();
  await expect(slider(page, "AC")).toHaveValue("41");

  await rename(visit, "Borrowed");
  await open(visit);
  await expect(names(visit)).toHaveText(["Borrowed"]);
  await openRecentWork(visit);
  await button(visit, "Restore Heavy, Dodger").click();
  await expect(slider(visit, "AC")).toHaveValue("41");
});

test("two tabs that start alike each keep their own work", async ({ page, context }) => {
  await open(page);
  await rename(page, "Both");
  const other = await context.newPage();
  await open(other);
  await expect(names(other).first()).toHaveText("Both");
  for (const round of [1, 2]) {
    await rename(page, `Left ${round}`);
    await rename(other, `Right ${round}`);
  }
  await chooseGame(other, "metalstorm");
  await chooseGame(page, "metalstorm");
  await page.reload();
  await chooseGame(page, "dcss");
  await expect(names(page).first()).toHaveText("Left 2");
  await openRecentWork(page);
  await expect(page.getByRole("list", { name: "Recent work" }).getByRole("listitem")).toHaveText([/^Right 2/]);
});

test("going back to the start of the history does not write over the work", async ({ page }) => {
  await open(page);
  await drag(page, "AC", 41);
  await page.goBack();
  await expect(slider(page, "AC")).toHaveValue("26");
  await open(page);
  await expect(slider(page, "AC")).toHaveValue("41");
});

test("Undo brings back removed builds in turn, and keeps what was changed since", async ({ page }) => {
  await open(page, "foe=yak&a=One,ac:1&b=Two,ac:2&c=Three,ac:3");
  await button(page, "Remove").dblclick();
  await expect(names(page)).toHaveText(["Two", "Three"]);
  await button(page, "Remove").click();
  await drag(page, "AC", 30);
  await button(page, "Add").click();
  await expectAccessible(page);
  await button(page, "Undo: Removed Two.").click();
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(page).toHaveURL(/&a=,ac:10,ev:10&b=Two,ac:2&c=Three,ac:30&d=One,ac:1&/);
  await expect(button(page, "Nothing to undo")).toBeDisabled();
});

test("a removed character can be had back after a reload", async ({ page }) => {
  await open(page, "foe=yak&a=Bare");
  await pasteCharacter(page, DUMP);
  await expect(slider(page, "Armour")).toBeVisible();
  await card(page, "Builds").getByRole("button", { name: "Remove", exact: true }).click();
  await page.reload();
  await openRecentWork(page);
  await button(page, "Restore Bare, Minotaur").click();
  await expect(sentence(page)).toContainText("Minotaur has AC 18.6");
});

test("a browser that refuses to change the address loses nothing", async ({ page }) => {
  await page.addInitScript(() => {
    for (const method of ["pushState", "replaceState"]) {
      const real = history[method].bind(history);
      history[method] = (...given) => {
        if (window.refusing) throw new DOMException("More than 100 times per 10 seconds", "SecurityError");
        real(...given);
      };
    }
  });
  const refuse = (refusing) => page.evaluate((refusing) => Object.assign(window, { refusing }).refusing, refusing);
  await open(page);
  await expect(sentence(page)).toBeVisible();
  await refuse(true);
  await drag(page, "AC", 41);
  await refuse(false);
  await expect(page).toHaveURL(/Heavy,ac:41,/);
  await refuse(true);
  await drag(page, "AC", 52);
  await page.reload();
  await expect(slider(page, "AC")).toHaveValue("52");
});

test("with storage blocked the page says so, and saves nothing", async ({ page }) => {
  await blockStorage(page);
  await open(page);
  await rename(page, "Mine");
  await expect(page.getByRole("alert")).toContainText("last as long as this tab");
  await openShelf(page);
  await button(page, "Save in this browser").click();
  await expect(page.getByRole("alert")).toContainText("nothing was saved");
});

test("with storage full, what was saved before is kept", async ({ page }) => {
  await open(page, "rules=dcss-0.34&foe=yak&a=Mine,ac:11");
  await openShelf(page);
  await button(page, "Save in this browser").click();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await drag(page, "AC", 22);
  await button(page, "Save in this browser").click();
  await expect(messages(page)).toContainText("nothing was saved");
  await button(page, "Load Mine").click();
  await expect(slider(page, "AC")).toHaveValue("11");
});
