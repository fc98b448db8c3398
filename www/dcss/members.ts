// Changes to the opponent's group.
import { dequal } from "dequal/lite";
import type { MonsterInput } from "../pkg/hitdice";
import { foeOf } from "./queries";
import { type Foe, type State, state } from "./state";

/** The armour that each usually wears is looked up again when it is needed. Neighbours that are alike are one entry. */
export function membersFrom(monsters: MonsterInput[]): Foe[] {
  const members: Foe[] = [];
  for (const { ac: _ac, ev: _ev, ...monster } of monsters) {
    const [foe, last] = [foeOf(monster), members.at(-1)];
    if (last && dequal({ ...last, count: 1 }, foe)) last.count += 1;
    else members.push(foe);
  }
  return members;
}

export function asOpponent([foe = state.peek().foe, ...others]: Foe[]): Pick<State, "foe" | "others"> {
  return { foe: { ...foe, place: "" }, others };
}

export const movedTo = (members: Foe[], from: number, to: number): Foe[] =>
  members.toSpliced(from, 1).toSpliced(to, 0, ...members.slice(from, from + 1));
