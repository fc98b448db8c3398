import { gzipSync } from "node:zlib";
import LINKS from "../links.json" with { type: "json" };
import { dragAndRepaint, dragMs, FRAME_MS, range, report } from "./measure.mjs";

const FOES = {
  "death yak": "death+yak",
  hydra: "hydra,heads:8",
  ettin: "ettin,weapon:%2B2+great+mace+of+flaming,offhand:%2B1+dire+flail+of+freezing",
  "fire dragon": "fire+dragon&distance=3",
  "orc sorcerer": "orc+sorcerer",
  yaktaur: "yaktaur",
};

const settings = (foe, shield, measure) =>
  `rules=dcss-0.34&foe=${foe}&a=Heavy,ac:26,ev:8${shield}&b=Dodger,ac:8,ev:24&map=${measure}`;

export async function drags({ open }) {
  for (const [name, foe] of Object.entries(FOES)) {
    for (const shield of ["", ",sh:15,blocks:3"]) {
      for (const measure of ["per_turn", "factor", "ac_or_ev", "death"]) {
        const page = await open(settings(foe, shield, measure));
        const gdr = await dragAndRepaint(page, "GDR", range(60, 30), range(10, 30));
        const hp = await dragAndRepaint(page, "HP", range(60, 10), range(85, 30));
        for (const [slider, { drag, repaint, text }] of Object.entries({ GDR: gdr, HP: hp })) {
          report(
            `${name}${shield && ", shield"}, ${measure}, ${slider}`,
            text,
            "a frame and 3×",
            drag <= FRAME_MS && drag <= 3 * repaint,
          );
        }
        await page.close();
      }
    }
  }
  const page = await open(settings("Royal+Jelly", ",sh:15,blocks:3", "death"));
  const ms = await dragMs(page, "HP", range(85, 60));
  report(
    "Royal Jelly, death (in the worker), HP",
    `${ms.toFixed(1)} ms on the page's thread`,
    "a frame",
    ms <= FRAME_MS,
  );
  await page.close();
}

export async function size({ browser, url }) {
  const character = LINKS.find(({ link }) => link.includes("view=character")).link;
  for (const [what, link, goal] of [
    ["first load", "", 400],
    ["a link with a character", character, 800],
  ]) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const bodies = new Map();
    page.on("response", (response) => response.url().startsWith("http") && bodies.set(response.url(), response.body()));
    await page.goto(url + link, { waitUntil: "networkidle" });
    const kB = (await Promise.all(bodies.values())).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
    report(`${what}, gzipped`, `${Math.round(kB)} kB`, `${goal} kB`, kB < goal);
    await page.close();
  }
}

export async function memory({ open }) {
  const page = await open(settings(FOES["death yak"], "", "death"));
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
  const megabytes = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: result.objectId });
    const functionDeclaration = "function () { return this.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) }";
    const wasm = await session.send("Runtime.callFunctionOn", { objectId: objects.objectId, functionDeclaration });
    return ((await session.send("Runtime.getHeapUsage")).usedSize + wasm.result.value) / 1e6;
  };
  // Without waiting for frames, so that it takes less than 5,000 of them.
  const drags = (count) =>
    page.getByRole("slider", { name: "HP" }).evaluate(async (input, count) => {
      for (let step = 0; step < count; step++) {
        input.value = 1 + (step % 200);
        input.dispatchEvent(new Event("input", { bubbles: true }));
        await (step % 20 === 0 ? new Promise(requestAnimationFrame) : undefined);
      }
    }, count);
  await drags(1000);
  const before = await megabytes();
  await drags(5000);
  const after = await megabytes();
  report(
    "heap and wasm memory over 5,000 drags",
    `${before.toFixed(1)} MB, then ${after.toFixed(1)} MB`,
    "flat",
    after < 1.1 * before,
  );
  await page.close();
}
