// A chance to win in a player's words: whole percents in the middle, and odds in the tails.
import { twoFigures } from "../../format";
import type { DuelFrom } from "../../pkg/hitdice";

/** The engine's chances are good to about this. */
const FINEST = 1e-4;

/** Rounded against the player, so that the words never promise more than the number. */
export function odds(win: number): string {
  const loss = 1 - win;
  if (loss < FINEST) return "lose under 1 in 10,000";
  if (loss < 0.02) return `lose 1 in ${twoFigures.format(Math.floor(1 / loss))}`;
  if (win < FINEST) return "win under 1 in 10,000";
  return win < 0.02 ? `win 1 in ${twoFigures.format(Math.ceil(1 / win))}` : `win ${Math.floor(100 * win + 1e-4)}%`;
}

/** For a narrow column. */
export const briefOdds = (win: number): string =>
  1 - win < FINEST ? "win >99.99%" : win < FINEST ? "win <0.01%" : odds(win);

/** The least HP from which the risk stays within `percent`, if there is one. */
export function safeFrom(byHp: DuelFrom[], percent: number): number | undefined {
  const lastRisky = byHp.findLastIndex(({ win }) => 1 - win > percent / 100);
  return lastRisky === byHp.length - 1 ? undefined : lastRisky + 2;
}
