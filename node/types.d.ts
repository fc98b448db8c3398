// The generated types name the browser's canvas and WebAssembly.
/// <reference lib="dom" />
import type { Answer, Ask, Parts, Query, Systems } from "../www/engine/asks.js";
import type { Worked } from "../www/pkg/hitdice.js";

export type { Answer, Ask, Query };

/** A query that is malformed, passes a limit, or would take too long. The message names the cause. */
export class Refusal extends Error {}

/** Works one of MetalStorm's formulae. */
export function ask<S extends keyof Systems>(
  name: "metalstorm",
  query: { system: S } & Systems[S][0],
): Worked<Systems[S][1]>;

/** Works out one part of a MetalStorm plan. */
export function ask<P extends keyof Parts>(name: "metalstorm_plan", query: { part: P } & Parts[P][0]): Parts[P][1];

/**
 * Answers one of the queries of docs/queries.md.
 * @throws {Refusal}
 */
export function ask<A extends Exclude<Ask, "metalstorm" | "metalstorm_plan">>(name: A, query: Query<A>): Answer<A>;
