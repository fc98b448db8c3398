import type { EncounterAnswer } from "../../../pkg/hitdice";
import { state } from "../../state";
import { safeFrom } from "../odds";

export function roughlyWhenToRun({ by_hp, dangers }: EncounterAnswer): string {
  const safe = safeFrom(
    by_hp.map(({ win_with_hexes: win }) => ({ win })),
    state.value.risk,
  );
  if (safe === undefined) return "at once, as even full HP is too risky";
  if (dangers.length > 0) return "not known, as too much is left out";
  return safe === 1 ? "no need, at any HP" : `below about ${safe} HP`;
}
