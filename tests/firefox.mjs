// A smoke test of both builds in Firefox, which Playwright cannot drive as it is installed. Usage: npm run test:firefox
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { preview } from "vite";
import { findFirefox } from "../tools/browser.mjs";

const server = await preview({ preview: { port: 4189 }, logLevel: "silent" });
const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });

async function smoke(url) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 1366, height: 768 });
  const says = (text) =>
    page.waitForFunction((text) => document.querySelector(".sentence")?.textContent.includes(text), {}, text);
  const click = (name) => page.locator(`button::-p-text(${name})`).click();

  await page.goto(`${url}#v=1&rules=forum-2015&foe=death+yak&a=Me,ac:18,ev:9,gdr:34&end`);
  await (await page.waitForSelector("input[type=range]")).press("ArrowRight");
  await says("4.56");
  const colours = await page.$eval("canvas", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  assert(colours > 200, "The heatmap is drawn.");

  // The full engine, and the worker.
  await click("Duel");
  await click("Start as Minotaur Fighter");
  await says("When to run");
  await page.select("[aria-label=Game]", "metalstorm");
  await says("seconds on average");
  assert.deepEqual(faults, []);
  console.log(`Firefox: ${new URL(url).protocol} works`);
}

try {
  await smoke(server.resolvedUrls.local[0]);
  await smoke(pathToFileURL("dist/hitdice.html").href);
} finally {
  await browser.close();
  await server.close();
}
