// Bringing dumps to the page, and what it says when a file of its own does not arrive.
import { test as unwatched } from "@playwright/test";
import { drop, messages, names } from "./keeper.mjs";
import {
  add,
  button,
  card,
  DUMP,
  expect,
  leaveReport,
  open,
  paste,
  pasteCharacter,
  sentence,
  test,
} from "./player.mjs";

const TROLL = DUMP.replace("(MiFi)", "(TrFi)");

test("the dialog holds no text from the last import, and keeps text that it refused", async ({ page }) => {
  await open(page);
  const box = page.getByLabel("The dump's text");
  for (const text of [DUMP, TROLL]) {
    await button(page, "Paste your dump").first().click();
    await expect(box).toHaveValue("");
    await paste(page, text);
    await button(page, "Import").click();
    await expect(box).toHaveCount(0);
  }
  await leaveReport(page);
  await expect(names(page)).toHaveText(["Minotaur", "Troll"]);
  await button(page, "Paste your dump").first().click();
  await box.fill("Dear diary");
  await button(page, "Import").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("not a character dump");
  await button(page, "Cancel").click();
  await button(page, "Paste your dump").first().click();
  await expect(box).toHaveValue("Dear diary");
  await paste(page, DUMP);
  await expect(box).toHaveValue(DUMP);
});

test("a dump that is pasted twice while the engine loads shows the wait, and makes one build", async ({ page }) => {
  await open(page);
  await expect(sentence(page)).toBeVisible();
  const held = [];
  await page.route("**/*.wasm", (route) => held.push(route));
  await paste(page, DUMP);
  await expect(messages(page)).toContainText("Reading the dump…");
  await paste(page, DUMP);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await leaveReport(page);
  await expect(sentence(page)).toContainText("AC 18.6");
  await expect(messages(page)).not.toContainText("Reading");
  await expect(names(page)).toHaveText(["Minotaur"]);
});

test("every dropped file is imported, or named", async ({ page }) => {
  await open(page);
  await drop(page, { "one.txt": DUMP, "diary.txt": "Dear diary", "two.txt": TROLL, "builds.txt": "v=1&a=Bare&end" });
  await leaveReport(page);
  await expect(names(page)).toHaveText(["Bare", "Minotaur", "Troll"]);
  await expect(page.getByRole("alert")).toContainText(/diary.txt: .*not a character dump/);
});

test("a dump with no room can take a build's place, and that can be undone", async ({ page }) => {
  await open(page, "foe=yak&a=A&b=B&c=C&d=D&e=E&f=F&selected=2");
  await paste(page, DUMP);
  await button(page, "Replace C").click();
  await leaveReport(page);
  await expect(names(page)).toHaveText(["A", "B", "Minotaur", "D", "E", "F"]);
  await expect(card(page, /^Imported/)).toBeVisible();
  await button(page, "Undo").click();
  await expect(names(page)).toHaveText([..."ABCDEF"]);
});

test("an import's report stays with its own character", async ({ page }) => {
  await open(page);
  await pasteCharacter(page, DUMP);
  await add(page, "Troll monk");
  await page.getByRole("radio", { name: "Minotaur", exact: true }).check();
  await expect(card(page, /^Imported/)).toBeVisible();
  await card(page, "Builds").getByRole("button", { name: "Remove", exact: true }).click();
  await add(page, "Deep Elf conjurer");
  await expect(names(page)).toHaveText(["Deep Elf conjurer", "Troll monk"]);
  await expect(card(page, /^Imported/)).toHaveCount(0);
});

const FAILURES = {
  "drops the connection": (route) => route.abort(),
  "answers 503": (route) => route.fulfill({ status: 503, body: "Unavailable" }),
  "answers with a page": (route) => route.fulfill({ contentType: "text/html", body: "<h1>Log in</h1>" }),
};

// A failed request is a console error, so these watch only for what is thrown.
for (const [how, fail] of Object.entries(FAILURES)) {
  unwatched(`the connection is named when the host ${how}`, async ({ page }) => {
    const thrown = [];
    page.on("pageerror", ({ message }) => thrown.push(message));
    const cases = [
      [/index-.*\.js$/],
      [/\.wasm$/],
      [/papaparse/, () => page.getByRole("button", { name: "Save as CSV" }).first().click()],
      [/shelf-.*\.js$/, () => page.getByText("Save and load").click()],
      [/character-views/, () => button(page, "Threats").click()],
      [/\.wasm$/, () => paste(page, DUMP)],
    ];
    for (const [file, act] of cases) {
      await page.goto("about:blank");
      if (!act) await page.route(file, fail);
      await open(page, "foe=yak&a=Mine");
      if (act) {
        await expect(sentence(page)).toBeVisible();
        await page.route(file, fail);
        await act();
      }
      await expect(page.getByText("could not be loaded. Check the connection"), String(file)).toBeVisible();
      await page.unroute(file);
    }
    expect(thrown).toEqual([]);
  });
}
