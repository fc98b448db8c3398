import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const FRAME_MS = 1000 / 60;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const range = (from, count) => Array.from({ length: count }, (_, index) => from + index);

export function report(what, figures, goal, met) {
  console.log(`  ${what.padEnd(46)} ${figures.padEnd(62)} ${met ? "meets" : "MISSES"} ${goal}`);
}

/** The native command's answer and its milliseconds for one query, JSON included. Nothing is cached between queries. */
export function native(query, repeats) {
  const time = (count) => {
    const input = `${JSON.stringify(query)}\n`.repeat(count);
    const start = performance.now();
    spawnSync("target/release/hitdice", ["eval"], { input, stdio: ["pipe", "ignore", "inherit"] });
    return performance.now() - start;
  };
  const { stdout } = spawnSync("target/release/hitdice", ["eval"], { input: JSON.stringify(query), maxBuffer: 1e9 });
  const startUp = median(range(0, 3).map(() => time(1)));
  return { answer: JSON.parse(stdout), ms: (median(range(0, 3).map(() => time(repeats + 1))) - startUp) / repeats };
}

/**
 * The main thread's mean CPU milliseconds from a slider's input to the painted frame: script, layout, paint,
 * and the rasterising of the canvases.
 */
export async function dragMs(page, name, values) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpu = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  const input = await page.getByRole("slider", { name, exact: true }).first().elementHandle();
  const before = await cpu();
  await input.evaluate(async (input, values) => {
    for (const value of values) {
      input.value = value;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
      for (const canvas of document.querySelectorAll("canvas")) canvas.getContext("2d").getImageData(0, 0, 1, 1);
    }
  }, values);
  const ms = (1000 * ((await cpu()) - before)) / values.length;
  await session.detach();
  return ms;
}

/** Drags through new values, and then through the same again: the answers are then cached, so that is repainting alone. */
export async function dragAndRepaint(page, name, warmUp, values) {
  await dragMs(page, name, warmUp);
  const drag = await dragMs(page, name, values);
  const repaint = await dragMs(page, name, values);
  return {
    drag,
    repaint,
    text: `${drag.toFixed(1)} ms, ${(drag / repaint).toFixed(1)}× repainting alone (${repaint.toFixed(1)} ms)`,
  };
}

/** Times each query in a fresh copy of the full engine, inside the page's browser. */
export function engineMs(page, queries) {
  const [glue, wasm] = [readFileSync("www/pkg/hitdice.js", "utf8"), readFileSync("www/pkg/hitdice_bg.wasm", "base64")];
  return page.evaluate(
    async ({ glue, wasm, queries }) => {
      const engine = await import(URL.createObjectURL(new Blob([glue], { type: "text/javascript" })));
      const { memory } = await engine.default({
        module_or_path: Uint8Array.from(atob(wasm), (char) => char.charCodeAt(0)),
      });
      return queries.map((query) => {
        const start = performance.now();
        const answer = JSON.parse(engine.answer(JSON.stringify(query)));
        if (answer.error) throw new Error(answer.error);
        return { ms: performance.now() - start, answer, megabytes: memory.buffer.byteLength / 1e6 };
      });
    },
    { glue, wasm, queries },
  );
}

/** For each query, the milliseconds of its native solve and of its simulation, from this example of the crate. */
export function solvedAndSimulated(example, queries) {
  const { stdout } = spawnSync("cargo", ["run", "--quiet", "--locked", "--release", "--example", example], {
    input: queries.map((query) => JSON.stringify(query)).join("\n"),
    encoding: "utf8",
    stdio: ["pipe", "pipe", "inherit"],
  });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
