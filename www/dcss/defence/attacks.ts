// The queries of the Defence view, which counts all that a monster does unless it is told not to.
import type { IncomingQuery } from "../../pkg/hitdice";
import { aboutFoe } from "../foe";
import { hpOf } from "../numbers";
import { is2015, isGroup, meleeOf, membersOf, monsterOf, placeOf, USUAL_DISTANCE } from "../queries";
import type { Build, State } from "../state";

export const countsAll = ({ rules, melee }: State): boolean => !is2015(rules) && !melee;

/** An archer stops shooting once it is beside you, so it starts further off. What can only strike is always beside you. */
export function distanceOf(state: State): number {
  if (!strikesFromAfar(state)) return 1;
  return state.distance ?? (!placeOf(state) && !isGroup(state) && monsterOf(state).launcher ? USUAL_DISTANCE : 1);
}

export const hasOtherWeapons = (state: State): boolean =>
  placeOf(state) !== "" || membersOf(state).some((foe) => aboutFoe({ ...state, foe }).answer?.other_weapons.length);

export const strikesFromAfar = (state: State): boolean =>
  hasOtherWeapons(state) || membersOf(state).some((foe) => (aboutFoe({ ...state, foe }).answer?.reach ?? 1) > 1);

/** Whether the distance makes any difference. Only the full engine takes one. */
export function hasRange(state: State): boolean {
  return countsAll(state) && (distanceOf(state) > 1 || hasOtherWeapons(state));
}

export function attacksOn(state: State, build: Build): IncomingQuery {
  const range = hasRange(state) && { distance: distanceOf(state), hp: hpOf(build), xl: build.char?.character.xl };
  return { ...meleeOf(state, build), ...(countsAll(state) && { lasting: true }), ...range };
}

/** As in " 4 squares away". It is empty where the distance plays no part. */
export function whereInWords(state: State): string {
  if (!hasRange(state)) return "";
  return distanceOf(state) === 1 ? " beside you" : ` ${distanceOf(state)} squares away`;
}
