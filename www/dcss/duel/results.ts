// Each character's duel. One that is refused, or has no result, does not hold up the others.
import { fresh, statusOf, useAnswers } from "../../engine/use-answers";
import type { DuelAnswer, DuelFrom, OutgoingAnswer } from "../../pkg/hitdice";
import { statusAmong } from "../by-build";
import { type CharacterBuild, isCharacter } from "../character/editing";
import type { State } from "../state";
import { aidsOf, armouredFoe, duelOf, fighterOf } from "./fights";
import { noCost, settledOr, WAITING } from "./odds";

export interface Result {
  build: CharacterBuild;
  hp: number;
  attack?: OutgoingAnswer;
  /** Only if it has a result. */
  duel?: DuelAnswer;
  /** From current HP. The chance comes first, and the length and cost after. */
  now?: DuelFrom;
  /** The chance to win with no aids, or why there is none. It is left out for a character that has no aids. */
  unaided?: number | string;
  /** What to say in place of a figure that is missing. */
  missing: string;
  refused: boolean;
  /** What makes the real fight worse. */
  dangers: string[];
  notes: string[];
}

const OWN_SPELLS = "Your own spells are not counted in the chance to win, which is with weapons alone.";

export function useResults(state: State) {
  const builds = state.builds.filter(isCharacter);
  const monster = armouredFoe(state);
  const sides = builds.map((build) => ({
    build,
    aided: fighterOf(state, build, true),
    bare: aidsOf(state, build).length > 0 ? fighterOf(state, build, false) : undefined,
  }));
  const attacks = useAnswers(
    "outgoing",
    sides.map(({ aided: { character } }) => ({ character, monster })),
  );
  const wins = useAnswers(
    "duel",
    sides.map(({ aided }) => duelOf(aided, monster, [])),
  );
  const unaided = useAnswers(
    "duel",
    sides.map(({ bare }) => bare && duelOf(bare, monster, [])),
  );
  const details = useAnswers(
    "duel",
    sides.map(({ aided }) => duelOf(aided, monster, ["turns", "cost"])),
  );

  const results = sides.map(({ build, aided: { hp }, bare }, index): Result => {
    const [won, detailed, alone] = [settledOr(wins[index]), settledOr(details[index]), settledOr(unaided[index])];
    const duel = typeof won === "string" ? undefined : typeof detailed === "string" ? won : detailed;
    const now = duel?.by_hp[hp - 1];
    const said = fresh(details[index]) ?? fresh(wins[index]);
    const own = build.char.spells.length > 0 ? [OWN_SPELLS] : [];
    return {
      ...{ build, hp, duel, now },
      attack: fresh(attacks[index]),
      unaided: bare && (typeof alone === "string" ? alone : alone.by_hp[bare.hp - 1]?.win),
      missing:
        typeof won === "string" ? won : typeof detailed === "string" ? detailed : now ? noCost(now.win) : WAITING,
      refused: Boolean(wins[index]?.error),
      dangers: [...own, ...(said?.dangers ?? [])],
      notes: [...own, ...(said?.notes ?? [])],
    };
  });
  return { results, ...statusAmong(builds, wins), pending: statusOf(...attacks, ...wins, ...unaided).pending };
}
