// The generated types name the browser's canvas and WebAssembly.
/// <reference lib="dom" />
import type { Answer, Ask, Query } from "../www/engine/asks.js";

export type { Answer, Ask, Query };

/** A query that is malformed, passes a limit, or would take too long. The message names the cause. */
export class Refusal extends Error {}

/**
 * Answers one of the queries of docs/queries.md.
 * @throws {Refusal}
 */
export function ask<A extends Ask>(name: A, query: Query<A>): Answer<A>;
