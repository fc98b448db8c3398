import { Shell } from "../ui/shell";
import { WithEngine } from "../ui/with-engine";
import { CharacterView } from "./character/view";
import { DefenceView } from "./defence/view";
import { DuelView } from "./duel/view";
import { GozagView } from "./gozag/view";
import { ImportButton, Importer } from "./import";
import { view as shownView, update } from "./state";
import { ThreatsView } from "./threats/view";

const VIEWS = [
  ["defence", "Defence"],
  ["character", "Character"],
  ["threats", "Threats"],
  ["duel", "Duel"],
  ["gozag", "Gozag"],
] as const;
const COMPONENTS = {
  defence: DefenceView,
  character: CharacterView,
  threats: ThreatsView,
  duel: DuelView,
  gozag: GozagView,
};

const FOOTER = (
  <p>
    Exact odds, worked out in your browser: nothing is sampled or sent anywhere. Rules and monsters are those of Dungeon
    Crawl Stone Soup 0.34.1, by the DCSS developers. Hitdice is free software under the GPL.
  </p>
);

export function DcssGame() {
  const view = shownView.value;
  const Current = COMPONENTS[view];
  return (
    <Shell views={VIEWS} view={view} onView={(view) => update({ view })} footer={FOOTER} action={<ImportButton />}>
      <Importer />
      <WithEngine edition={view === "defence" || view === "gozag" ? "defence" : "full"}>
        <Current />
      </WithEngine>
    </Shell>
  );
}
