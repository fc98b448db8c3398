// What holds for some builds and not for others says whose it is.
import { Fragment } from "preact";
import { type Asked, statusOf } from "../engine/use-answers";
import { inPlainWords, list } from "../format";
import { nameOf } from "../state/builds";
import { Named } from "../ui/layout";
import type { Build } from "./state";

/** Each note once, after its builds' names unless it is true of all. */
export function notesOf(results: { build: Build; notes: string[] }[]): string[] {
  return [...new Set(results.flatMap(({ notes }) => notes))].map((note) => {
    const owners = results.filter(({ notes }) => notes.includes(note)).map(({ build }) => nameOf(build));
    return owners.length === results.length ? note : `${list(owners)}: ${note}`;
  });
}

/** The status of one query a build. It is an `error` only if all were refused, so that one build cannot blank the rest. */
export function statusAmong(builds: Build[], asked: Asked<unknown>[]) {
  const refusals = notesOf(
    builds.map((build, index) => {
      const error = asked[index]?.error;
      return { build, notes: error ? [inPlainWords(error)] : [] };
    }),
  );
  const allRefused = asked.length > 0 && asked.every(({ error }) => error);
  return { pending: statusOf(...asked).pending, error: allRefused ? refusals.join(" ") : undefined, refusals };
}

/** Goes on from a sentence that names some of the builds, with a figure for each of the rest. */
export function Others<R extends { build: Build }>({ results, figure }: { results: R[]; figure(result: R): string }) {
  if (results.length === 0) return null;
  return (
    <span class={results.length > 1 ? "aside several" : "aside"}>
      {results.map((result, index) => (
        <Fragment key={result.build.slot}>
          {index > 0 && "; "}
          <Named build={result.build} />: {figure(result)}
        </Fragment>
      ))}
      .
    </span>
  );
}
