// The sentence for a whole fight, and its advice on when to run.
import { list } from "../../../format";
import type { EncounterAnswer } from "../../../pkg/hitdice";
import { nameOf } from "../../../state/builds";
import { Named } from "../../../ui/layout";
import { groupInWords } from "../../foe";
import { state } from "../../state";
import { aidsOf, startingDistance } from "../fights";
import { roughChance, roughOdds, safeFrom, WAITING } from "../odds";
import { OUTRUNS } from "../verdict";
import { Disabled } from "./disabled";
import type { GroupResult } from "./results";

export function whenToRun({ by_hp, dangers }: EncounterAnswer): string {
  const safe = safeFrom(
    by_hp.map(({ win_with_hexes: win }) => ({ win })),
    state.value.risk,
  );
  if (safe === undefined) return "at once, as even full HP is too risky";
  if (dangers.length > 0) return "not known, as too much is left out";
  return safe === 1 ? "no need, at any HP" : `below about ${safe} HP`;
}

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
      Against {foe}, from {hp} HP, <Named build={build} /> would <b>{roughOdds(open.win)}</b>
      {open.dangers.length > 0 && " at best"}
      {corridor && (
        <>
          {" "}
          in the open and <b>{roughChance(corridor.win)}</b> in a corridor
        </>
      )}
      {aids.length > 0 && `, with ${list(aids)}`}
      {unaided && ` (unaided, ${roughOdds(unaided.win)})`}. When to run{corridor && " in the open"}:{" "}
      <b>{whenToRun(open)}</b>.
      {open.outruns && ` ${corridor ? "Some are faster than you, so you need a better escape than walking." : OUTRUNS}`}
      <Disabled fight={open} />
    </>
  );
}
