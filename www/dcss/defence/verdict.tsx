import { amount, decimal, list } from "../../format";
import type { MonsterAnswer } from "../../pkg/hitdice";
import { rivals } from "../../state/builds";
import { Named } from "../../ui/layout";
import type { Build } from "../state";

interface VerdictProps {
  foe: string;
  /** None for a place. */
  about?: MonsterAnswer;
  results: { build: Build; per_turn: number }[];
  selected: Build;
}

/** The one sentence: the build being edited against the best of the others, the better one first. */
export function Verdict({ foe, about, results, selected }: VerdictProps) {
  const [best, next] = rivals(results, selected, ({ per_turn }) => per_turn);
  if (!best) return null;
  if (about?.attacks.length === 0) {
    return (
      <>
        Hitdice cannot rate your builds against {foe}: it fights with its {list(about.other_weapons) || "other powers"},
        not in melee.
      </>
    );
  }
  const less = next && next.per_turn > 0 ? 1 - best.per_turn / next.per_turn : 0;
  const margin =
    less < 1e-9
      ? "the same as"
      : `${less < 0.001 ? "a shade" : `${decimal(Math.min(100 * less, best.per_turn > 0 ? 99 : 100), less < 0.1 ? 1 : 0)}%`} less than`;
  return (
    <>
      <Named build={best.build} /> takes <b>{amount(best.per_turn)}</b> {about?.other_weapons.length !== 0 && "melee "}
      damage a turn from {foe}
      {next && (
        <>
          , {margin} <Named build={next.build} /> ({amount(next.per_turn)})
        </>
      )}
      .
    </>
  );
}
