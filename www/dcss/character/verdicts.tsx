// How the characters fare against the opponent: a sentence, and two rows of their table.
import { fresh, useAnswers } from "../../engine/use-answers";
import { amount } from "../../format";
import type { VerdictAnswer } from "../../pkg/hitdice";
import { rivals } from "../../state/builds";
import { Named } from "../../ui/layout";
import { aimOf, figureOf, GOAL_WORDS, opponentOf, share } from "../advice/goal";
import { state } from "../state";
import type { CharacterBuild } from "./editing";

export type Judged = VerdictAnswer & { build: CharacterBuild };

export function useVerdicts(builds: CharacterBuild[]): Judged[] {
  const { monster } = aimOf(state.value);
  const asked = useAnswers(
    "verdict",
    builds.map(({ char: { character } }) => ({ character, monster })),
  );
  return builds.flatMap((build, index) => {
    const answer = fresh(asked[index]);
    return answer ? [{ ...answer, build }] : [];
  });
}

/** The selected character against the best of the others, by the goal of the advice. */
export function VerdictSentence({ verdicts, selected }: { verdicts: Judged[]; selected: CharacterBuild }) {
  const { goal } = aimOf(state.value);
  const [best, next] = rivals(verdicts, selected, (verdict) => figureOf(verdict, goal));
  if (!best || best.per_turn === 0) return null;
  const less = next ? 1 - figureOf(best, goal) / figureOf(next, goal) : 0;
  return (
    <span class="aside">
      Against {opponentOf(state.value)}, in melee: <b>{amount(figureOf(best, goal))}</b> {GOAL_WORDS[goal]}
      {next && (
        <>
          {" "}
          for <Named build={best.build} />, {less < 0.0005 ? "the same as" : <b>{share(less)} less than</b>} for{" "}
          <Named build={next.build} />
        </>
      )}
      .
    </span>
  );
}
