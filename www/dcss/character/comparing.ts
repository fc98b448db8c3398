import { MOST_BUILDS, withAdded } from "../../state/builds";
import { goTo } from "../../ui/focus";
import { keepingHp } from "../numbers";
import type { Profile } from "../profile";
import { state, update } from "../state";
import type { Editor } from "./editing";

export const hasRoom = (): boolean => state.value.builds.length < MOST_BUILDS;

/** The builds, with a copy of the one being edited in which the character is changed. */
export const withVariant = ({ build }: Editor, name: string, char: Profile) =>
  withAdded(state.value, { ...build, name, char: keepingHp(build, char) });

/** Adds such a copy, and shows the table. The original stays selected, so that it can be varied again. */
export function compareWith(editor: Editor, name: string, char: Profile): void {
  update({ ...withVariant(editor, name, char), selected: editor.build.slot });
  goTo(".card:has(.compare)");
}
