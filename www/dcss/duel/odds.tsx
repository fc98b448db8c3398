// A chance to win in a player's words: whole percents in the middle, and odds in the tails.
import { twoFigures } from "../../format";
import type { DuelFrom } from "../../pkg/hitdice";

/** The engine's chances are good to about this. */
const FINEST = 1e-4;

/** Within this of either end, a percentage says too little. */
const TAIL = 0.02;

const wholePercent = (win: number): string => `win ${Math.floor(100 * win + 1e-4)}%`;

/** Rounded against the player, so that the words never promise more than the number. */
export function odds(win: number): string {
  const loss = 1 - win;
  if (loss < FINEST) return "lose under 1 in 10,000";
  if (loss < TAIL) return `lose 1 in ${twoFigures.format(Math.floor(1 / loss))}`;
  if (win < FINEST) return "win under 1 in 10,000";
  return win < TAIL ? `win 1 in ${twoFigures.format(Math.ceil(1 / win))}` : wholePercent(win);
}

/** For a column, which always speaks of winning, so that its rows compare at a glance. */
export function ColumnOdds({ win }: { win: number }) {
  if (1 - win < FINEST) return <>win &gt;99.99%</>;
  if (win < FINEST) return <>win &lt;0.01%</>;
  if (1 - win >= TAIL) return <>{odds(win)}</>;
  return (
    <>
      {wholePercent(win)}
      <small>{odds(win)}</small>
    </>
  );
}

/** The least HP from which the risk stays within `percent`, if there is one. */
export function safeFrom(byHp: DuelFrom[], percent: number): number | undefined {
  const lastRisky = byHp.findLastIndex(({ win }) => 1 - win > percent / 100);
  return lastRisky === byHp.length - 1 ? undefined : lastRisky + 2;
}
