// Every speed goal, each beside its peer in this one run. docs/benchmark.md gives the method.
// Usage: npm run bench [-- PART...]
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions } from "../../tools/browser.mjs";
import { advice } from "./advice.mjs";
import * as defence from "./defence.mjs";
import { duels } from "./duels.mjs";
import { gozag } from "./gozag.mjs";
import { groups } from "./groups.mjs";
import { icepool } from "./icepool.mjs";
import { limits } from "./limits.mjs";
import { metalstorm } from "./metalstorm.mjs";
import { reports } from "./report.mjs";
import { casting } from "./spells.mjs";
import { start } from "./start.mjs";
import { sweep } from "./sweep.mjs";

const PARTS = { icepool, ...defence, gozag, metalstorm, duels, groups, advice, casting, reports, limits };
/** These take long, so they run only when they are named. */
const ON_REQUEST = { sweep, start };

const server = await preview({ preview: { port: 4188 }, logLevel: "silent" });
const browser = await chromium.launch(launchOptions);

/** A fresh page, on the link with these settings. */
async function open(settings, serviceWorkers = "block") {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    bypassCSP: true,
    serviceWorkers,
  });
  await page.goto(`${server.resolvedUrls.local[0]}#v=1&${settings}&end`);
  await page.waitForFunction(() => document.querySelector(".sentence") && !document.querySelector("progress"));
  return page;
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  await { ...PARTS, ...ON_REQUEST }[name]({ open, browser, url: server.resolvedUrls.local[0] });
}
await browser.close();
await server.close();
