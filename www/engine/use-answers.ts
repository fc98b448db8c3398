import { useLayoutEffect, useRef } from "preact/hooks";
import { useRefresh } from "../use-refresh";
import type { Answer, Ask, Query, Reply } from "./asks";
import { request } from "./background";
import { queryText } from "./engine";
import { Pace } from "./pace";

export interface Asked<T> {
  /** While `pending`, this is the best so far or else the answer to the query before, so that the view does not flicker. */
  answer?: T;
  error?: string;
  /** The share that is done, while the worker has the query. */
  pending?: number;
}

/** Answers at once where that fits in a frame, and otherwise from the worker. A missing query gets no answer. */
export function useAnswers<A extends Ask>(ask: A, queries: (Query<A> | undefined)[]): Asked<Answer<A>>[] {
  const refresh = useRefresh();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const last = useRef<Asked<unknown>[]>([]);
  const jobs = useRef(new Map<string, { done: number; soFar?: unknown; reply?: Reply; withdraw(): void }>()).current;

  const paces = useRef<Pace[]>([]).current;
  const texts = queries.map((query) => query && queryText(ask, query));
  const asked = texts.map((text, index): Asked<unknown> => {
    if (text === undefined) return {};
    const job = jobs.get(text);
    paces[index] ??= new Pace();
    return (
      (job ? job.reply : paces[index].replyTo(text)) ?? {
        answer: job?.soFar ?? last.current[index]?.answer,
        pending: job?.done ?? 0,
      }
    );
  });
  last.current = asked;

  useLayoutEffect(() => {
    const wanted = new Set(texts);
    for (const [text, job] of jobs) {
      if (wanted.has(text)) continue;
      job.withdraw();
      jobs.delete(text);
    }
    for (const [index, text] of texts.entries()) {
      if (text === undefined || jobs.has(text) || asked[index]?.pending === undefined) continue;
      const change = (changes: { done: number; soFar?: unknown; reply?: Reply }): void => {
        Object.assign(job, changes);
        // Hundreds of duels can end in a second, and need not each cost a render.
        timer.current ??= setTimeout(
          () => {
            timer.current = undefined;
            refresh();
          },
          Math.min(400, jobs.size / 2),
        );
      };
      const listener = {
        onProgress: (done: number, soFar: unknown) => change({ done, soFar }),
        onReply: (reply: Reply) => change({ done: 1, reply }),
      };
      const job = { done: 0, withdraw: request(text, listener) };
      jobs.set(text, job);
    }
  });
  useLayoutEffect(
    () => () => {
      for (const job of jobs.values()) job.withdraw();
    },
    [jobs],
  );
  return asked as Asked<Answer<A>>[];
}

export function useAnswer<A extends Ask>(ask: A, query: Query<A> | undefined): Asked<Answer<A>> {
  return useAnswers(ask, [query])[0] ?? {};
}

/** The first error among some answers, and their progress together. */
export function statusOf(...asked: Asked<unknown>[]): Omit<Asked<never>, "answer"> {
  const waiting = asked.some(({ pending }) => pending !== undefined);
  const done = asked.reduce((sum, { pending }) => sum + (pending ?? 1), 0);
  return { error: asked.find(({ error }) => error)?.error, pending: waiting ? done / asked.length : undefined };
}

/** Only the answer to the present query, for where a number must not outlive its question. */
export const fresh = <T>(asked: Asked<T> | undefined): T | undefined =>
  asked?.pending === undefined ? asked?.answer : undefined;
