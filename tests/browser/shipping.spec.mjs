// The ways that the page reaches a player: as one file, from a host, and offline.
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { release, startHost } from "./host.mjs";
import { test as base, button, card, expect, expectAccessible, open, saved, sentence, settled } from "./player.mjs";
import { unfold, VIEWS } from "./views.mjs";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost(release("first"));
    await use(host);
    host.close();
  },
});

/** Loads every view afresh. The duel needs the worker, and a CSV file needs a script of its own. */
async function tour(page, url) {
  test.slow();
  for (const [view, settings] of Object.entries(VIEWS)) {
    await page.goto("about:blank");
    await page.goto(`${url}#v=1&${settings}&end`);
    await unfold(page);
    await settled(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
    if (view === "duel") await expect(sentence(page)).toContainText("would win");
  }
  // Defence is the last of them.
  const figure = card(page, "Damage in one round");
  for (const format of ["SVG", "PNG", "CSV"]) expect((await saved(figure, format)).length).toBeGreaterThan(100);
  expect(await page.locator("h1 img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
}

test.describe("the single file", () => {
  test("shows every view from disk, with nothing beside it", async ({ page }, testInfo) => {
    const copy = testInfo.outputPath("hitdice.html");
    copyFileSync("dist/hitdice.html", copy);
    await tour(page, pathToFileURL(copy).href);
    await button(page, "Gozag").click();
    await expect(page).toHaveURL(/^file:.*view=gozag/);
    await button(page, "Copy link").click();
    await expect(page.getByText("a file on your disk, which only you can open")).toBeVisible();
  });

  test("holds one engine, the full one", () => {
    const engines = readFileSync("dist/hitdice.html", "utf8").match(/(?<=base64,)AGFzbQ[\w+/=]*/g);
    expect(engines.map((text) => Buffer.from(text, "base64").length)).toEqual([
      statSync("www/pkg/hitdice_bg.wasm").size,
    ]);
  });
});

test.describe("the security policy", () => {
  /** The directives that get violated, in any page of this tab. */
  async function violations(page) {
    const directives = [];
    await page.exposeFunction("violated", (directive) => directives.push(directive));
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) => window.violated(event.effectiveDirective)),
    );
    return directives;
  }

  test("is violated by no view, and lets axe run", async ({ page, baseURL }) => {
    const directives = await violations(page);
    await tour(page, baseURL);
    expect(directives).toEqual([]);
    await expectAccessible(page);
  });

  test("refuses inline scripts, inline style sheets and eval", async ({ browser }) => {
    // Not the watched context: a refusal is a console error.
    const page = await browser.newPage();
    const directives = await violations(page);
    await open(page);
    await page.evaluate(() => {
      for (const tag of ["script", "style"])
        document.head.append(Object.assign(document.createElement(tag), { textContent: "window.ran = true" }));
      setTimeout("window.ran = true");
    });
    await expect.poll(() => directives.toSorted()).toEqual(["script-src", "script-src-elem", "style-src-elem"]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await page.close();
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", baseURL: async ({ host }, use) => use(`${host.origin}/deep/er/`) });

  /** The releases that are kept, each after its folder. */
  const kept = async (page) =>
    (await page.evaluate(() => caches.keys())).map((name) => name.replace(/.*:\d+(.*)-\w+$/, "$1"));

  async function visit(page, url = "") {
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }

  /** Has the browser look for a new worker now, and gives the state that it ends in. */
  const update = (page) =>
    page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state))
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state;
    });

  /** The browser's own cache is emptied, or it would do the service worker's job. */
  async function cutOff(page, host, state = "unplugged") {
    host.state = state;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  }

  async function expectRelease(page, name, url = "", view = "Defence") {
    await page.goto("about:blank");
    await page.goto(url);
    await expect(sentence(page)).toBeVisible();
    await expect(page).toHaveTitle(`${view} · ${name}`);
  }

  test("every view works after one visit", async ({ page, host, baseURL }) => {
    await visit(page);
    await cutOff(page, host);
    await tour(page, baseURL);
    // An address with no link opens the work that the tour last changed.
    await expectRelease(page, "first", "index.html?from=forum", "Character");
  });

  for (const state of ["stalled", "failing"]) {
    test(`the copy stands in for a ${state} host`, async ({ page, host }) => {
      await visit(page);
      await cutOff(page, host, state);
      await expectRelease(page, "first");
    });
  }

  test("nothing is fetched for it until the first view shows", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.serviceWorker.register = async () => {
        window.shownFirst ??= document.querySelector(".sentence") !== null;
      };
    });
    await page.route("**/*.wasm", (route) => setTimeout(() => route.continue(), 2000));
    await open(page);
    await expect.poll(() => page.evaluate(() => window.shownFirst)).toBe(true);
  });

  test("the next visit shows a new release and keeps it, while an open tab carries on", async ({
    page,
    context,
    host,
  }) => {
    await visit(page);
    host.files = release("second");
    const next = await context.newPage();
    await expectRelease(next, "second");
    await expect.poll(() => kept(next)).toContain("/deep/er/ second");
    expect(await update(next)).toBe("activated");
    await cutOff(next, host);
    await expectRelease(next, "second");

    // This view needs an engine that the old tab has not loaded.
    await button(page, "Character").click();
    await expect(button(page, "Start as Minotaur Fighter")).toBeVisible();
    await expect(page).toHaveTitle("Character · first");
  });

  test("two releases are kept, and a copy in another folder is left alone", async ({ page, host }) => {
    await visit(page, "/other/");
    await visit(page);
    for (const name of ["second", "third"]) {
      host.files = release(name);
      expect(await update(page)).toBe("activated");
    }
    expect(await kept(page)).toEqual(["/other/ first", "/deep/er/ second", "/deep/er/ third"]);
  });

  test("a half-published release does not replace a whole one", async ({ page, host }) => {
    await visit(page);
    const stalePage = new Map([...release("second"), ["index.html", host.files.get("index.html")]]);
    const noEngine = new Map([...release("third")].filter(([path]) => !path.endsWith(".wasm")));
    for (const files of [stalePage, noEngine]) {
      host.files = files;
      expect(await update(page)).toBe("redundant");
    }
    await cutOff(page, host);
    await expectRelease(page, "first");
  });
});

for (const [what, url] of Object.entries({ site: "", "single file": pathToFileURL("dist/hitdice.html").href })) {
  test(`without WebAssembly, the ${what} says what it needs`, async ({ page }) => {
    await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.goto(url);
    await expect(page.getByText("Hitdice needs WebAssembly, which this browser lacks")).toBeVisible();
  });
}
