// What putting on each item of the pack would change, the greatest gain first.
import { statusOf, useAnswer } from "../../engine/use-answers";
import type { CharacterAnswer, ItemAnswer } from "../../pkg/hitdice";
import { aimOf, attackOf } from "../advice/goal";
import type { Profile } from "../profile";
import { state } from "../state";
import { describeChange, type Editor, lacking, wearing } from "./editing";

export interface Swap {
  item: ItemAnswer;
  /** In the pack. */
  index: number;
  gain?: number;
  /** As in "In place of +1 chain mail: AC +2, EV −1". */
  change: string;
  tried(): Profile;
}

const wornIn = ({ equipment }: CharacterAnswer): string[] => equipment.map(({ text }) => text);

const instead = (taken: string[], change: string): string =>
  `${taken.length > 0 ? `In place of ${taken.join(" and ")}: ` : ""}${change || "No change to these numbers"}.`;

export function useSwaps({ profile, character, sheet, preview }: Editor) {
  const { spares, spells } = profile;
  const query = { ...aimOf(state.value), character, spares, spells, attack: attackOf(profile) };
  const asked = useAnswer("spares", spares.length > 0 ? query : undefined);
  // While the next answer is on its way the last one stands, so its rows are found by name.
  const { spares: rows = [], now } = asked.answer ?? {};
  const swaps = sheet.spares.map((item, index) => {
    const rank = rows.findIndex((row) => row.item === item.text);
    const row = rows[rank];
    const replaced = row?.replaces ?? -1;
    const isStillWorn = sheet.equipment[replaced]?.text === now?.equipment[replaced]?.text;
    const tried = () => wearing(profile, spares[index] ?? "", replaced >= 0 && isStillWorn ? replaced : undefined);
    // The engine does not try a talisman, nor anything if it refuses the opponent.
    const byHand = (): string => instead(tried().spares.slice(spares.length - 1), preview(tried()));
    const unscored = item.use === "worn" && (row || asked.error) ? byHand : () => "";
    const change =
      row?.sheet && now ? instead(lacking(wornIn(now), wornIn(row.sheet)), describeChange(now, row.sheet)) : unscored();
    return { item, index, gain: row?.gain ?? undefined, change, tried, rank: row ? rank : rows.length };
  });
  return { swaps: swaps.sort((a, b) => a.rank - b.rank) satisfies Swap[], ...statusOf(asked) };
}
