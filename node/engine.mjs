// The engine, for a Node program. Its types are in types.d.ts.
import { readFileSync } from "node:fs";
import { answer, initSync } from "../www/pkg/hitdice.js";

initSync({ module: readFileSync(new URL("../www/pkg/hitdice_bg.wasm", import.meta.url)) });

/** @type {typeof import("./types.js").Refusal} */
export const Refusal = class extends Error {
  name = "Refusal";
};

/** @type {(name: string, query: object) => unknown} */
export function ask(name, query) {
  const reply = JSON.parse(answer(JSON.stringify({ ...query, ask: name })));
  if (reply.error !== undefined) throw new Refusal(reply.error);
  return reply;
}
