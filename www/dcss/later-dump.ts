// A later dump of a character that is on the page takes that build's place.
import { signal } from "@preact/signals";
import type { DumpAnswer } from "../pkg/hitdice";
import { nameOf, withChanges } from "../state/builds";
import { undoable } from "../state/undo";
import { dumpOf, profileOf, reportOn } from "./imported";
import type { Profile } from "./profile";
import { type Build, type State, store } from "./state";

/** By the dump that came after it. It is never in the link. */
export const earlierProfiles = signal(new Map<DumpAnswer, Profile>());

/** Copies of a build share its moment, so the one that its dump made comes first. */
function earlierBuild({ moment, character }: DumpAnswer): Build | undefined {
  const isEarlier = ({ char }: Build): boolean =>
    Boolean(
      moment &&
        char?.moment?.owner === moment.owner &&
        char.moment.turn < moment.turn &&
        char.character.xl <= character.xl,
    );
  const earlier = store.state.peek().builds.filter(isEarlier);
  return earlier.find(dumpOf) ?? earlier[0];
}

/** Gives whether there was a build to update. `changes` are made in the same step. */
export function updateFrom(dump: DumpAnswer, changes: Partial<State>): boolean {
  const build = earlierBuild(dump);
  if (!build?.char) return false;
  earlierProfiles.value = new Map(earlierProfiles.peek()).set(dump, build.char);
  const roster = withChanges(store.state.peek(), build.slot, { char: profileOf(dump) });
  undoable(`Updated ${nameOf(build)} from a later dump.`, () => store.update({ ...roster, ...changes }), store);
  reportOn(build, dump);
  return true;
}
