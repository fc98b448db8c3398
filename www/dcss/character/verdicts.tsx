// How the characters fare against the opponent: a sentence, and some rows of their table.
import { fresh, useAnswers } from "../../engine/use-answers";
import { amount, amountsApart } from "../../format";
import type { VerdictAnswer } from "../../pkg/hitdice";
import { answered, rivals } from "../../state/builds";
import { Named } from "../../ui/layout";
import { aimOf, attackOf, figureOf, goalInWords, KILLS_BY_WORDS, LEAST_GAIN, opponentOf, share } from "../advice/goal";
import { Others, statusAmong } from "../by-build";
import { hpOf } from "../numbers";
import { killsByOf } from "../profile";
import { state } from "../state";
import type { CharacterBuild } from "./editing";

export type Judged = VerdictAnswer & { build: CharacterBuild };

export function useVerdicts(builds: CharacterBuild[]) {
  const { monster, distance } = aimOf(state.value);
  const asked = useAnswers(
    "verdict",
    builds.map(({ char }) => ({ character: char.character, attack: attackOf(char), monster, distance })),
  );
  const verdicts = answered(
    builds,
    asked.map((each) => ({ answer: fresh(each) })),
  );
  return { verdicts, ...statusAmong(builds, asked) };
}

/** The selected character against the best of the others, by the goal of the advice. */
export function VerdictSentence({ verdicts, selected }: { verdicts: Judged[]; selected: CharacterBuild }) {
  const { goal } = aimOf(state.value);
  const [best, next] = rivals(verdicts, selected, (verdict) => figureOf(verdict, goal));
  if (!best || best.per_turn === 0) return null;
  const less = next ? 1 - figureOf(best, goal) / figureOf(next, goal) : 0;
  const [, ours] = amountsApart(figureOf(next ?? best, goal), figureOf(best, goal));
  return (
    <>
      <span class="aside">
        Against {opponentOf(state.value)}, {KILLS_BY_WORDS[killsByOf(best.build.char)]}: <b>{ours}</b>{" "}
        {goalInWords(goal)}
        {goal === "cost_per_kill" && best.cost_per_kill >= hpOf(best.build) && " (if you could not die)"}
        {next && (
          <>
            {" "}
            for <Named build={best.build} />, {less < LEAST_GAIN ? "the same as" : <b>{share(less)} less than</b>} for{" "}
            <Named build={next.build} />
          </>
        )}
        .
      </span>{" "}
      <Others
        results={verdicts.filter((verdict) => verdict !== best && verdict !== next)}
        figure={(verdict) => amount(figureOf(verdict, goal))}
      />
    </>
  );
}
