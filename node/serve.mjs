#!/usr/bin/env node
// `npx hitdice`: serves the page to this machine alone.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

/** A browser keeps saved builds by port, so this is also the port of `npm start`. */
const USUAL_PORT = "4173";

const USAGE = `Usage: hitdice [--port NUMBER]

Serves the Hitdice page to this machine, on port ${USUAL_PORT} unless another is given. Port 0 takes any free one.
The commands table and eval belong to the Rust program of the same name.`;

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`hitdice: ${message}`);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

/** @param {string} port */
function serve(port) {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) fail(`--port must be a number from 0 to 65535, not "${port}".`);
  const server = createServer(sirv(fileURLToPath(new URL("../dist", import.meta.url)), { etag: true }));
  server.on("error", ({ message }) => fail(`Port ${port} cannot be used (${message}). Choose another with --port.`));
  server.listen(Number(port), "127.0.0.1", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Hitdice is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
  });
}

const { port = USUAL_PORT, help } = readOptions();
if (help) console.log(USAGE);
else serve(port);
