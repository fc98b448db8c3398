import { Shell } from "../ui/shell";
import { withEngine } from "../ui/with-engine";
import { DefenceView } from "./defence/view";
import { ImportButton, Importer } from "./import";
import { view as shownView, update, VIEW_EDITIONS } from "./state";

const VIEWS = [
  ["report", "Report"],
  ["defence", "Defence"],
  ["character", "Character"],
  ["threats", "Threats"],
  ["duel", "Duel"],
  ["gozag", "Gozag"],
] as const;
const later = (name: keyof typeof import("./character-views")) => ({
  load: async () => (await import("./character-views"))[name],
});

const COMPONENTS = {
  report: withEngine(VIEW_EDITIONS.report, later("ReportView")),
  defence: withEngine(VIEW_EDITIONS.defence, DefenceView),
  character: withEngine(VIEW_EDITIONS.character, later("CharacterView")),
  threats: withEngine(VIEW_EDITIONS.threats, later("ThreatsView")),
  duel: withEngine(VIEW_EDITIONS.duel, later("DuelView")),
  gozag: withEngine(VIEW_EDITIONS.gozag, { load: async () => (await import("./gozag/view")).GozagView }),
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
      <Current />
    </Shell>
  );
}
