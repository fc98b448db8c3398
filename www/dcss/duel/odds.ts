// How a duel ends, in a player's words.
import { askNow } from "../../engine/engine";
import type { Asked } from "../../engine/use-answers";
import { decimal, inPlainWords } from "../../format";
import type { DuelAnswer, DuelFrom } from "../../pkg/hitdice";

/** The engine's chances are good to about this. */
export const FINEST = 1e-4;

/** A whole percent, with decimals near either end. It is rounded down, so that it never promises more than the number. */
export function winChance(win: number): string {
  if (1 - win < FINEST) return "over 99.99%";
  if (win < FINEST) return "under 0.01%";
  const fromEnd = Math.min(win, 1 - win);
  const digits = fromEnd < 0.001 ? 2 : fromEnd < 0.02 ? 1 : 0;
  return `${decimal(Math.floor(100 * 10 ** digits * win + 1e-4) / 10 ** digits)}%`;
}

/** For a chance that is only good to a point or so. It can be nothing at all, but is never called certain. */
export const roughChance = (chance: number): string =>
  chance === 0 ? "0%" : chance < 0.01 ? "under 1%" : chance > 0.99 ? "over 99%" : `${decimal(100 * chance, 0)}%`;

export const odds = (win: number): string => `win ${winChance(win)}`;

export const roughWin = (win: number): string => roughChance(Math.max(win, FINEST));

export const roughOdds = (win: number): string => `win ${roughWin(win)}`;

export const WAITING = "…";

const NO_RESULT = { stalemate: "neither can end the fight", unsettled: "too long a fight to follow" };

/** The duel, if it has a result, or else the reason that it has none. */
export function settledOr({ answer, error, pending }: Asked<DuelAnswer> = {}): DuelAnswer | string {
  if (error) return inPlainWords(error);
  if (!answer || pending !== undefined) return WAITING;
  return answer.outcome === "settled" ? answer : NO_RESULT[answer.outcome];
}

/** Why a settled duel has no cost. */
export const noCost = (win: number): string => (win < 0.01 ? "wins are too rare to say" : NO_RESULT.unsettled);

/** The least HP from which the risk stays within `percent`, if there is one. */
export const safeFrom = (byHp: Pick<DuelFrom, "win">[], percent: number): number | undefined =>
  askNow("when_to_run", { wins: byHp.map(({ win }) => win), risk: percent / 100 }).answer?.safe_from ?? undefined;
