// The duel's sentence, and its advice on when to run.

import { fresh, useAnswer } from "../../engine/use-answers";
import { list } from "../../format";
import type { DuelAnswer, MonsterAnswer } from "../../pkg/hitdice";
import { nameOf } from "../../state/builds";
import { Named } from "../../ui/layout";
import { Others } from "../by-build";
import { foeInWords } from "../foe";
import { state } from "../state";
import { aidsOf } from "./fights";
import { Disabled } from "./group/disabled";
import { encounterOf } from "./group/results";
import { roughlyWhenToRun } from "./group/when-to-run";
import { odds, safeFrom, WAITING } from "./odds";
import type { Result } from "./results";

const stings = (duel?: DuelAnswer): boolean =>
  Boolean(duel?.hexes.some(({ disabling, chance }) => disabling && chance > 0));

/** The HP below which to run. There is none where the duel leaves out what could kill you from higher up. */
export const runBelow = (duel: DuelAnswer): number | undefined =>
  duel.uncounted.length > 0 || stings(duel) ? undefined : safeFrom(duel.by_hp, state.value.risk);

export function whenToRun(duel: DuelAnswer): string {
  const safe = safeFrom(duel.by_hp, state.value.risk);
  if (safe === undefined) return "at once, as even full HP is too risky";
  if (duel.uncounted.length > 0) return `not known, as this leaves out its ${list(duel.uncounted)}`;
  return `${safe === 1 ? "no need, at any HP" : `below ${safe} HP`}${stings(duel) ? ", if no sting disables you" : ""}`;
}

export const OUTRUNS = "It is faster than you, so you need a better escape than walking.";

export function Verdict({ result, about }: { result: Result; about: MonsterAnswer }) {
  const { build, hp, now, duel, unaided, missing, refused } = result;
  const foe = foeInWords(state.value);
  // The exact duel supposes that no sting disables you, so what they cost comes from the rougher solver of groups.
  const stung = fresh(useAnswer("encounter", stings(duel) ? encounterOf(state.value, build, "open") : undefined));
  if (about.attacks.length === 0) return <>Hitdice cannot rate a fight with {foe}, which does not fight in melee.</>;
  if (!now || !duel) {
    if (missing === WAITING)
      return (
        <>
          Working out {nameOf(build)} against {foe}…
        </>
      );
    return (
      <>
        There is no result for <Named build={build} /> against {foe}
        {refused ? `. ${missing}` : `: ${missing}.`}
      </>
    );
  }
  const partial = duel.uncounted.length > 0;
  return (
    <>
      Against {foe}
      {partial && ", counting melee alone"}, from {hp} HP, <Named build={build} /> would{" "}
      {partial || stings(duel) ? odds(now.win) : <b>{odds(now.win)}</b>}
      {stings(duel) && " at best"}
      {unaided !== undefined && ` with ${list(aidsOf(state.value, build))}`}
      {typeof unaided === "number" && ` (unaided, ${odds(unaided)})`}. When to run:{" "}
      <b>{stung && !partial ? roughlyWhenToRun(stung) : whenToRun(duel)}</b>.{duel.outruns && ` ${OUTRUNS}`}
      {stung && <Disabled fight={stung} />}
    </>
  );
}

export function OtherOutcomes({ results }: { results: Result[] }) {
  return (
    <Others
      results={results}
      figure={({ now, hp, missing, refused }) =>
        now ? `${odds(now.win)} from ${hp} HP` : refused ? "no result" : missing
      }
    />
  );
}
