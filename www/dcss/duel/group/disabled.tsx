import { capitalised } from "../../../format";
import type { EncounterAnswer } from "../../../pkg/hitdice";
import { roughChance, roughOdds } from "../odds";

/** The chance that a hex or a sting lands. It follows a chance to win, in which its cost `isCounted` or not. */
export function Disabled({ fight, isCounted }: { fight: EncounterAnswer; isCounted?: boolean }) {
  const { disabled, disabled_by, win, win_with_hexes } = fight;
  if (disabled === 0) return null;
  const [counted, spared] = [roughOdds(win_with_hexes), roughOdds(win)];
  return (
    <span class="aside">
      {" "}
      {capitalised(disabled_by.map(({ disabling }) => disabling).join(" or "))} lands in <b>{roughChance(disabled)}</b>{" "}
      of fights
      {isCounted ? (
        `, which is counted${spared === counted ? "" : `: without it you would ${spared}`}.`
      ) : (
        <>
          . Counting the turns that it costs, you <b>{counted}</b>.
        </>
      )}
    </span>
  );
}
