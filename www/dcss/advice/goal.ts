// The opponent and the goal that all advice shares, in queries and in words.
import { amountsApart, decimal, list } from "../../format";
import type { AttackInput, Goal, KillsBy, MonsterInput, Verdict } from "../../pkg/hitdice";
import { armouredFoe, armouredGroup } from "../duel/fights";
import { groupInWords } from "../foe";
import { killsByOf, type Profile } from "../profile";
import { isGroup, placeOf, USUAL_DISTANCE } from "../queries";
import { type State, state } from "../state";

interface Aim {
  monster: MonsterInput;
  goal: Goal;
  distance: number;
}

export const aimOf = (state: State): Aim => ({
  monster: placeOf(state)
    ? { place: placeOf(state), census: true }
    : isGroup(state)
      ? { group: armouredGroup(state) }
      : armouredFoe(state),
  goal: state.advice.name,
  distance: USUAL_DISTANCE,
});

export function attackOf(profile: Profile): AttackInput {
  const by = killsByOf(profile);
  return by === "spells" ? { by, spells: profile.spells } : { by };
}

export const KILLS_BY_WORDS: Record<KillsBy, string> = {
  weapon: "in melee",
  launcher: "with a launcher",
  spells: "with spells",
};

/** The figures that were set in the Duel view, as in "HP 300". They count in all advice. */
export const overridesOf = ({ foe }: State): string =>
  list(
    (["ac", "ev", "hp"] as const).flatMap((stat) => (foe[stat] === null ? [] : [`${stat.toUpperCase()} ${foe[stat]}`])),
  );

export function opponentOf(state: State): string {
  if (placeOf(state)) return `the fights of ${state.foe.place}`;
  const overrides = overridesOf(state);
  return groupInWords(state) + (overrides && ` with ${overrides}`);
}

export function goalInWords(goal: Goal): string {
  const now = state.value;
  if (goal === "damage_taken") return `damage taken per turn${isGroup(now) && !placeOf(now) ? " from each" : ""}`;
  return `HP lost per ${placeOf(now) || isGroup(now) ? "fight" : "kill"}`;
}

export const figureOf = (verdict: Verdict, goal: Goal): number =>
  goal === "damage_taken" ? verdict.per_turn : verdict.cost_per_kill;

/** A smaller gain would show as 0%. */
export const LEAST_GAIN = 0.0005;

export const share = (gain: number): string => `${decimal(100 * gain, 1)}%`;

/** As in "HP lost per kill from 21.0 to 17.9 (15% less)". */
export function describeGain(before: Verdict, after: Verdict, goal: Goal): string {
  const [from, to] = [figureOf(before, goal), figureOf(after, goal)];
  return `${goalInWords(goal)} from ${amountsApart(from, to).join(" to ")} (${share(Math.abs(1 - to / from) || 0)} ${to <= from ? "less" : "more"})`;
}
