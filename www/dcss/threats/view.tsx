import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { csvOf, download } from "../../chart/save";
import { list, plural } from "../../format";
import { areMany, nameOf, selectedOf } from "../../state/builds";
import { Button } from "../../ui/controls";
import { Card, Lead, Named, Notes, Progress, View } from "../../ui/layout";
import { Picker } from "../../ui/picker";
import { BuildsCard } from "../builds";
import { hpOf } from "../numbers";
import { monstersOf } from "../queries";
import { type Build, state, update } from "../state";
import { isUnknownDanger, OPENING_PLACE, ordered, type ThreatRow, useThreats } from "./rows";
import { ThreatTable } from "./table";

const EVERYWHERE = new Map([
  ["all", "in the whole game"],
  ["uniques", "among the uniques"],
]);

/** A long table shows this many rows until it is asked for more. */
const FIRST_ROWS = 40;

async function saveCsv(rows: ThreatRow[], builds: Build[]): Promise<void> {
  const figures = [
    "melee damage per turn",
    "most before you act",
    "worst case",
    "chance that it kills",
    "chance to win",
  ];
  const head = [
    "monster",
    "share",
    "not counted",
    ...builds.flatMap((build) => figures.map((figure) => `${nameOf(build)}: ${figure}`)),
  ];
  const body = rows.map(({ name, share, other_weapons, lasting_effects, cells }) => [
    ...[name, share, [...other_weapons, ...lasting_effects].join("; ")],
    ...cells.flatMap((cell) => [cell?.per_turn, cell?.most, cell?.worst_case, cell?.kills, cell?.win]),
  ]);
  download("hitdice-threats.csv", await csvOf([head, ...body]));
}

export function ThreatsView() {
  const now = state.value;
  const { builds, threats } = now;
  const [selected, place] = [selectedOf(now), now.place || OPENING_PLACE];
  const column = builds.indexOf(selected);
  const { rows, status, dueling, notes } = useThreats(now, builds);
  const { places } = monstersOf("dcss-0.34");
  const options = useMemo(() => [...EVERYWHERE.keys(), ...places], [places]);
  const [worst] = ordered(rows, "most", column, "");
  const lethal = rows.filter(({ cells }) => (cells[column]?.kills ?? 0) > 0).length;
  const unknown = rows.filter(isUnknownDanger).length;
  const lead = (
    <Lead
      {...status}
      warning={
        unknown > 0 &&
        `Melee only. ${unknown} of these ${rows.length} also have spells or missiles, or cannot be rated; they are listed apart, and a low figure does not make them safe.`
      }
    >
      {status.pending !== undefined && "Working it out…"}
      {worst && status.pending === undefined && (
        <>
          <b>{lethal === 0 ? "No monster" : plural(lethal, "monster")}</b> {EVERYWHERE.get(place) ?? `of ${place}`} can
          kill <Named build={selected} /> from {hpOf(selected)} HP in melee before your next action. The worst,{" "}
          {worst.name}, can take <b>{worst.cells[column]?.most} HP</b>
          {Boolean(worst.cells[column]?.worst_case) && ` (${worst.cells[column]?.worst_case})`}
          {worst.lasting_effects.length > 0 && `, and ${list(worst.lasting_effects)} on top`}.
        </>
      )}
    </Lead>
  );
  const controls = (
    <>
      <Card title="Where">
        <Picker label="Place" value={place} options={options} onPick={(place) => update({ place })} />
        <label class="inline">
          <span>Search</span>
          <input
            type="search"
            value={threats.search}
            maxLength={40}
            onInput={({ currentTarget }) => update({ threats: { ...threats, search: currentTarget.value } })}
          />
        </label>
        {EVERYWHERE.has(place) || (
          <Button onClick={() => update({ view: "defence", rules: "dcss-0.34", foe: { ...now.foe, place } })}>
            AC or EV for {place}?
          </Button>
        )}
      </Card>
      <BuildsCard />
    </>
  );
  const shown = ordered(rows, threats.order, column, threats.search);
  const csv = (
    <Button look="quiet" label="Save as CSV" onClick={() => saveCsv(shown, builds)}>
      CSV
    </Button>
  );
  return (
    <View
      lead={
        <>
          {lead}
          <Progress done={status.pending === undefined ? dueling : undefined} />
        </>
      }
      controls={controls}
    >
      <p role="status" class={shown.length > 0 ? "unseen" : undefined}>
        {threats.search.trim() && rows.length > 0 && `${plural(shown.length, "monster")} here for “${threats.search}”.`}
      </p>
      <Group
        title="Melee is their weapon"
        rows={shown.filter((row) => !isUnknownDanger(row))}
        builds={builds}
        aside={csv}
        busy={status.pending !== undefined}
      />
      <Group
        title="More dangerous than their melee"
        rows={shown.filter(isUnknownDanger)}
        builds={builds}
        busy={status.pending !== undefined}
      />
      <Card title="How to read this">
        <Notes
          notes={[
            "A + after a figure means that something uncounted, such as poison or a spell, comes on top.",
            ...notes,
            ...(builds.some(({ aura, char }) => aura > 0 || char?.character.statuses?.length)
              ? ["Statuses and Gozag's aura are taken to last the whole fight."]
              : []),
            "The worst burst is the most HP that it can take before you act again. It supposes its extra actions during your attack, and the worst weapon, heads or merge that it plausibly has. The other columns suppose its usual ones.",
          ]}
        />
        {!selected.char && (
          <p class="hint">
            Bare numbers act once a turn. With a character, the table also shows the chance to win a duel.
          </p>
        )}
      </Card>
    </View>
  );
}

interface GroupProps {
  title: string;
  rows: ThreatRow[];
  builds: Build[];
  busy: boolean;
  aside?: ComponentChildren;
}

function Group({ title, rows, builds, busy, aside }: GroupProps) {
  const [all, setAll] = useState(false);
  if (rows.length === 0) return null;
  return (
    <Card title={title} aside={aside}>
      {builds.length > 1 && (
        <p class={areMany(builds) ? "hint" : "hint on-phones"}>For the build that is selected under Builds.</p>
      )}
      <div aria-busy={busy}>
        <ThreatTable label={title} rows={all ? rows : rows.slice(0, FIRST_ROWS)} builds={builds} />
      </div>
      {!all && rows.length > FIRST_ROWS && <Button onClick={() => setAll(true)}>Show all {rows.length}</Button>}
    </Card>
  );
}
