import { capitalised } from "../../../format";
import type { EncounterAnswer } from "../../../pkg/hitdice";
import { roughChance, roughOdds } from "../odds";

/** The chance that a hex or a sting lands, which stands beside the chance to win. */
export function Disabled({ fight: { disabled, disabled_by, win_with_hexes } }: { fight: EncounterAnswer }) {
  if (disabled === 0) return null;
  return (
    <span class="aside">
      {" "}
      {capitalised(disabled_by.map(({ disabling }) => disabling).join(" or "))} lands in <b>{roughChance(disabled)}</b>{" "}
      of fights. Counting the turns that it costs, you <b>{roughOdds(win_with_hexes)}</b>.
    </span>
  );
}
