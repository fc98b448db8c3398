// The sentence for a whole fight.
import { list } from "../../../format";
import { nameOf } from "../../../state/builds";
import { Named } from "../../../ui/layout";
import { groupInWords } from "../../foe";
import { state } from "../../state";
import { aidsOf, startingDistance } from "../fights";
import { roughOdds, roughWin, WAITING } from "../odds";
import { OUTRUNS } from "../verdict";
import { Disabled } from "./disabled";
import type { GroupResult } from "./results";
import { roughlyWhenToRun } from "./when-to-run";

export function GroupVerdict({ result: { build, hp, open, corridor, unaided, missing } }: { result: GroupResult }) {
  const now = state.value;
  const distance = startingDistance(now);
  const foe = `${groupInWords(now)} ${distance === 1 ? "beside you" : `${distance} squares away`}`;
  if (!open) {
    return missing === WAITING ? (
      <>
        Working out {nameOf(build)} against {foe}…
      </>
    ) : (
      <>
        There is no result for <Named build={build} /> against {foe}: {missing.replace(/\.$/, "")}.
      </>
    );
  }
  const aids = [...(open.spell ? [open.spell] : []), ...aidsOf(now, build)];
  return (
    <>
      {open.dangers[0] && <span class="grave">{open.dangers[0]} </span>}
      Against {foe}, from {hp} HP, <Named build={build} /> would <b>{roughOdds(open.win_with_hexes)}</b>
      {open.dangers.length > 0 && " at best"}
      {corridor && (
        <>
          {" "}
          in the open and <b>{roughWin(corridor.win_with_hexes)}</b> in a corridor
          {open.dangers.length === 0 && corridor.dangers.length > 0 && " at best"}
        </>
      )}
      {aids.length > 0 && `, with ${list(aids)}`}
      {unaided && ` (unaided, ${roughOdds(unaided.win_with_hexes)})`}. When to run{corridor && " in the open"}:{" "}
      <b>{roughlyWhenToRun(open)}</b>.
      {open.outruns && ` ${corridor ? "Some are faster than you, so you need a better escape than walking." : OUTRUNS}`}
      <Disabled fight={open} isCounted />
    </>
  );
}
