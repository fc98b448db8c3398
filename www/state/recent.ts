// Recent work: each game's state, stored as it changes. A tab rewrites only the entry that it is working on, and
// starts another rather than write over what a different tab, an earlier link or a removed build left there.
import type { Slotted } from "./builds";
import { sameWork } from "./link";
import { browserStorage } from "./storage";

export interface Entry {
  key: string;
  link: string;
  /** When it last changed, in ms since 1970. */
  at: number;
  /** It is a saved build that was deleted, and was never the state of a page. */
  deleted: boolean;
}

/** What this tab last opened or stored. It has no `key` until it is the player's own. */
interface InHand {
  key?: string;
  link: string;
  builds: Slotted[];
}

export const MOST_RECENT = 50;

const inHand = new Map<string, InHand>();

const prefixOf = (game: string): string => `hitdice.${game}.recent.`;

/** The newest comes first. */
export function recentWork(game: string): Entry[] {
  return browserStorage
    .keysFrom(prefixOf(game))
    .flatMap((key) => {
      const [, at, deleted, link] = browserStorage.get(key)?.match(/^(\d{1,15}) (deleted )?(.+)$/) ?? [];
      return link ? [{ key, link, at: Number(at), deleted: Boolean(deleted) }] : [];
    })
    .sort((a, b) => b.at - a.at);
}

export const lastWork = (game: string): string | undefined => recentWork(game).find(({ deleted }) => !deleted)?.link;

/** Notes a state that was opened rather than entered. Opening stores nothing. */
export function takeUp(game: string, link: string, builds: Slotted[]): void {
  const key = recentWork(game).find((entry) => !entry.deleted && sameWork(entry.link, link))?.key;
  inHand.set(game, { key, link, builds });
}

/** Stores a changed state, and gives false if the browser would not. */
export function keepWork(game: string, link: string, builds: Slotted[]): boolean {
  const last = inHand.get(game);
  if (last && !last.key && sameWork(last.link, link)) return true;
  const lostBuild = last?.builds.some(({ id }) => builds.every((build) => build.id !== id));
  const own = recentWork(game).find((entry) => entry.key === last?.key && sameWork(entry.link, last.link));
  const key = store(game, link, false, lostBuild ? undefined : own?.key);
  if (key) inHand.set(game, { key, link, builds });
  return key !== undefined;
}

export function keepDeleted(game: string, link: string): void {
  store(game, link, true);
}

function store(game: string, link: string, deleted: boolean, ownKey?: string): string | undefined {
  const key = ownKey ?? prefixOf(game) + Math.random().toString(36).slice(2);
  const others = recentWork(game).filter((entry) => entry.key !== key);
  // It must sort first even if the clock has been put back.
  const at = Math.max(Date.now(), (others[0]?.at ?? 0) + 1);
  if (!browserStorage.set(key, `${at} ${deleted ? "deleted " : ""}${link}`)) return undefined;
  const kept = others.filter((entry) => !sameWork(entry.link, link)).slice(0, MOST_RECENT - 1);
  for (const entry of others) if (!kept.includes(entry)) browserStorage.remove(entry.key);
  return key;
}
