// A new dump's worst fight becomes the opponent in the other views. A killer is made so by the import itself.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DumpAnswer, FearRow } from "../../pkg/hitdice";
import { amend } from "../../state/address";
import { replaceFoe } from "../foe";
import { asOpponent, membersFrom } from "../members";
import { update } from "../state";

const reported = new WeakSet<DumpAnswer>();

/** It follows the `worst` so far until the floor `isRated`, or the player leaves. After that the opponent is theirs. */
export function useAsOpponent(dump: DumpAnswer | undefined, worst: FearRow | undefined, isRated: boolean): void {
  const followed = useRef<DumpAnswer>(undefined);
  useLayoutEffect(() => {
    if (!dump || dump.killer?.monster || !worst) return;
    const { foe, others } = asOpponent(membersFrom(worst.monsters));
    if (!reported.has(dump)) amend(() => replaceFoe(foe, { others }));
    else if (followed.current === dump) amend(() => update({ foe, others }));
    else return;
    reported.add(dump);
    followed.current = isRated ? undefined : dump;
  }, [dump, worst?.name, isRated]);
}
