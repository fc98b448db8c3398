// Takes a monster or a band from the table to another view.
import type { MonsterInput } from "../../pkg/hitdice";
import { nameOf, selectedOf } from "../../state/builds";
import { report } from "../../state/notices";
import { replaceFoe } from "../foe";
import { asOpponent, membersFrom } from "../members";
import { type State, state, updateBuild } from "../state";

/** Defence could be under rules that lack this monster. */
export function openIn(
  view: "defence" | "duel",
  monsters: MonsterInput[],
  corrosion: number,
  changes: Partial<State>,
): void {
  const { foe, others } = asOpponent(membersFrom(monsters));
  replaceFoe(foe, { view, others, ...changes, ...(view === "defence" && { rules: "dcss-0.34", melee: false }) });
  offerCorrosion(corrosion);
}

/** One monster is met in no place, so its figures would be kinder than those of the table. */
function offerCorrosion(corrosion: number): void {
  const build = selectedOf(state.value);
  if (!build.char || (build.char.character.corrosion ?? 0) >= corrosion) return;
  const corrode = (): void => {
    const { slot, char } = state.value.builds.find(({ id }) => id === build.id) ?? {};
    if (char && slot !== undefined)
      updateBuild(slot, { char: { ...char, character: { ...char.character, corrosion } } });
  };
  report({
    title: `${state.value.place} corrodes you by ${corrosion}, which Threats counts, but Defence and Duel do not.`,
    details: [],
    action: { label: `Corrode ${nameOf(build)}`, run: corrode },
  });
}
