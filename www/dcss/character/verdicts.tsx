// How the characters fare against the opponent: a sentence, and two rows of their table.
import { fresh, statusOf, useAnswers } from "../../engine/use-answers";
import { amount } from "../../format";
import type { VerdictAnswer } from "../../pkg/hitdice";
import { answered, nameOf, rivals } from "../../state/builds";
import { Named } from "../../ui/layout";
import { aimOf, figureOf, GOAL_WORDS, LEAST_GAIN, opponentOf, share } from "../advice/goal";
import { hpOf } from "../numbers";
import { state } from "../state";
import type { CharacterBuild } from "./editing";

export type Judged = VerdictAnswer & { build: CharacterBuild };

export function useVerdicts(builds: CharacterBuild[]) {
  const { monster } = aimOf(state.value);
  const asked = useAnswers(
    "verdict",
    builds.map(({ char: { character } }) => ({ character, monster })),
  );
  const verdicts = answered(
    builds,
    asked.map((each) => ({ answer: fresh(each) })),
  );
  return { verdicts, ...statusOf(...asked) };
}

/** A note that is not true of every build says whose it is. */
export const notesOf = (verdicts: Judged[]): string[] =>
  verdicts.flatMap(({ build, notes }) =>
    notes.map((note) => (verdicts.every((other) => other.notes.includes(note)) ? note : `${nameOf(build)}: ${note}`)),
  );

/** The selected character against the best of the others, by the goal of the advice. */
export function VerdictSentence({ verdicts, selected }: { verdicts: Judged[]; selected: CharacterBuild }) {
  const { goal } = aimOf(state.value);
  const [best, next] = rivals(verdicts, selected, (verdict) => figureOf(verdict, goal));
  if (!best || best.per_turn === 0) return null;
  const less = next ? 1 - figureOf(best, goal) / figureOf(next, goal) : 0;
  return (
    <span class="aside">
      Against {opponentOf(state.value)}, in melee: <b>{amount(figureOf(best, goal))}</b> {GOAL_WORDS[goal]}
      {goal === "cost_per_kill" && best.cost_per_kill >= hpOf(best.build) && " (if you could not die)"}
      {next && (
        <>
          {" "}
          for <Named build={best.build} />, {less < LEAST_GAIN ? "the same as" : <b>{share(less)} less than</b>} for{" "}
          <Named build={next.build} />
        </>
      )}
      .
    </span>
  );
}
