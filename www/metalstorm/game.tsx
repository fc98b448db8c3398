import { takeBuilds, usePasteAndDrop } from "../ui/brought";
import { Shell } from "../ui/shell";
import { withEngine } from "../ui/with-engine";
import { state, update } from "./state";

const VIEWS = [
  ["attack", "Attack"],
  ["defence", "Defence"],
  ["loot", "Loot and levels"],
] as const;

const later = (name: keyof typeof import("./views")) =>
  withEngine("metalstorm", { load: async () => (await import("./views"))[name] });

const COMPONENTS = { attack: later("AttackView"), defence: later("DefenceView"), loot: later("LootView") };

export function MetalStormGame() {
  usePasteAndDrop(takeBuilds);
  const { view } = state.value;
  const Current = COMPONENTS[view];
  return (
    <Shell
      views={VIEWS}
      view={view}
      onView={(view) => update({ view })}
      footer={<p>MetalStorm is a Diablo II mod by Black Omen Productions. Hitdice is free software under the GPL.</p>}
    >
      <aside class="preface">
        These are the formulae of Nefarius's post of 2008, not measured in the mod. A “Reading” is our choice where the
        post is unclear.
      </aside>
      <Current />
    </Shell>
  );
}
