import { readFileSync } from "node:fs";
import { engineMs, report } from "./measure.mjs";

const DUMP = readFileSync("crate/tests/minotaur.txt", "utf8");
const MORGUE = DUMP.replace(
  "file.\n",
  "file.\n\n1 Name (level 10, -3/88 HPs)\nSlain by a death yak (9 damage)\n... on level 2 of the Lair of Beasts.\nThe game lasted 01:00:00.\n",
);

/** The milliseconds from the paste to the first frame with a line of the report, and to the first with all of it. */
const pasteMs = (page, text) =>
  page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    const start = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    const until = async (selector) => {
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      return performance.now() - start;
    };
    return [await until(".lines li"), await until(".report .copy button:enabled")];
  }, text);

export async function reports({ open }) {
  for (const [what, text] of Object.entries({ dump: DUMP, morgue: MORGUE })) {
    const page = await open("rules=dcss-0.34&foe=yak&a=Me", "allow");
    // A player takes some seconds to fetch a dump, and by then the page has its offline copy.
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.waitForTimeout(1000);
    const [first, whole] = await pasteMs(page, text);
    const [engine] = await engineMs(page, [{ ask: "report", text }]);
    const ratio = `${(whole / engine.ms).toFixed(1)}× the engine alone (${engine.ms.toFixed(0)} ms)`;
    report(`a ${what} on the opening page, to its first card`, `${first.toFixed(0)} ms`, "300 ms", first < 300);
    report("and to its whole report", `${whole.toFixed(0)} ms, ${ratio}`, "3 s", whole < 3000);
    await page.close();
  }
  const page = await open("rules=dcss-0.34&foe=yak&a=Me");
  const [first] = await pasteMs(page, DUMP);
  report(
    "a dump before the offline copy is made",
    `${first.toFixed(0)} ms, with the engine's download`,
    "300 ms",
    first < 300,
  );
  await page.close();
}
