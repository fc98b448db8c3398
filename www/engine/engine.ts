// The engine on the page's own thread, with a cache, so that asking again is free and gives the same object.
import type { Answer, Ask, Query, Reply } from "./asks";
import { currentEdition, type Edition, engine, NOT_LOADED, needEngine } from "./editions";
import { guarded } from "./guard";

/** Enough for every query of one view, and few enough that memory stays flat. */
const MOST_REPLIES = 300;

/** Not worth trying on this thread, even to be told so. */
const ALWAYS_SLOW = /^\{"ask":"(duel|encounter|readiness|fatal_fight|best_gear|training|break_even|spell_training)"/;

const replies = new Map<string, Reply | "slow">();
/** The edition that gave them. A larger one knows more of the same monster. */
let repliesFrom: Edition | undefined;

export const queryText = <A extends Ask>(ask: A, query: Query<A>): string => JSON.stringify({ ask, ...query });

export function remember<R extends Reply | "slow">(text: string, reply: R): R {
  replies.delete(text);
  replies.set(text, reply);
  const [oldest] = replies.keys();
  if (replies.size > MOST_REPLIES && oldest !== undefined) replies.delete(oldest);
  return reply;
}

export function parseReply(json: string): Reply {
  const answer: { error?: string } = JSON.parse(json);
  return answer.error === undefined ? { answer } : { error: answer.error };
}

export const isKnown = (text: string): boolean => replies.has(text);

/** The reply, if it is known or fits in a frame. */
export function replyIfQuick(text: string): Reply | undefined {
  if (repliesFrom !== currentEdition()) replies.clear();
  repliesFrom = currentEdition();
  const work = (): Reply | "slow" => {
    if (ALWAYS_SLOW.test(text)) return "slow";
    const json = guarded(() => engine().answerIfQuick(text));
    return json === undefined ? "slow" : parseReply(json);
  };
  const reply = remember(text, replies.get(text) ?? work());
  return reply === "slow" ? undefined : reply;
}

/** For the queries that are always quick. */
export function askNow<A extends Ask>(ask: A, query: Query<A>): Reply<Answer<A>> {
  const text = queryText(ask, query);
  return (replyIfQuick(text) ?? remember(text, parseReply(guarded(() => engine().answer(text))))) as Reply<Answer<A>>;
}

/** For a query that is too large to keep, such as a dump. */
export async function askOnce<A extends Ask>(ask: A, query: Query<A>): Promise<Reply<Answer<A>>> {
  try {
    await needEngine("full");
  } catch {
    return { error: NOT_LOADED };
  }
  return parseReply(guarded(() => engine().answer(queryText(ask, query)))) as Reply<Answer<A>>;
}
