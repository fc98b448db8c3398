import { Shell } from "../ui/shell";
import { DefenceView } from "./defence/view";
import { GozagView } from "./gozag/view";
import { state, update } from "./state";

const VIEWS = [
  ["defence", "Defence"],
  ["gozag", "Gozag"],
] as const;
const COMPONENTS = { defence: DefenceView, gozag: GozagView };

const FOOTER = (
  <p>
    Exact odds, worked out in your browser: nothing is sampled or sent anywhere. Rules and monsters are those of Dungeon
    Crawl Stone Soup 0.34.1, by the DCSS developers. Hitdice is free software under the GPL.
  </p>
);

export function DcssGame() {
  const { view } = state.value;
  const Current = COMPONENTS[view];
  return (
    <Shell views={VIEWS} view={view} onView={(view) => update({ view })} footer={FOOTER}>
      <Current />
    </Shell>
  );
}
