// Serves the page from its sources, and reloads it when they change. One edition of the engine stands in for all three.
// Usage: npm run dev [-- all-queries|defence|metalstorm]
import { createServer } from "vite";
import { fail } from "./shell.mjs";
import { buildEdition } from "./wasm.mjs";

/** An editor can save several files at once. */
const PAUSE_MS = 100;

/** A change then compiles in seconds. */
const INCREMENTAL = ["incremental=true", "codegen-units=256"].flatMap((setting) => [
  "--config",
  `profile.quick.package.hitdice.${setting}`,
]);

const [queries = "all-queries"] = process.argv.slice(2);
const build = () => buildEdition(queries, "www/pkg", "quick", INCREMENTAL);
if (!(await build())) fail("The engine could not be built.");

const server = await createServer();
/** @type {NodeJS.Timeout | undefined} */
let timer;
server.watcher.add(["crate/src", "crate/data"].map((folder) => `${process.cwd()}/${folder}`)).on("change", (path) => {
  if (!/\.(rs|jsonl|txt)$/.test(path)) return;
  clearTimeout(timer);
  timer = setTimeout(async () => (await build()) && server.ws.send({ type: "full-reload" }), PAUSE_MS);
});
await server.listen();
server.printUrls();
