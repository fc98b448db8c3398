import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { plural } from "../../format";
import { areMany, selectedOf } from "../../state/builds";
import { Button } from "../../ui/controls";
import { Card, Lead, Notes, Progress, View } from "../../ui/layout";
import { Picker } from "../../ui/picker";
import { BuildsCard } from "../builds";
import { flawsWarning } from "../flaws";
import { passingWarning } from "../passing";
import { monstersOf } from "../queries";
import { type Build, state, update } from "../state";
import { saveThreats } from "./csv";
import { isUnknownDanger, OPENING_PLACE, ordered, type ThreatRow, useThreats } from "./rows";
import { ThreatTable } from "./table";
import { Verdict } from "./verdict";

const EVERYWHERE = new Map([
  ["all", "in the whole game"],
  ["uniques", "among the uniques"],
]);

/** A long table shows this many rows until it is asked for more. */
const FIRST_ROWS = 40;

export function ThreatsView() {
  const now = state.value;
  const { builds, threats } = now;
  const [selected, place] = [selectedOf(now), now.place || OPENING_PLACE];
  const column = builds.indexOf(selected);
  const { rows, status, dueling, notes } = useThreats(now, builds);
  const { places } = monstersOf("dcss-0.34");
  const options = useMemo(() => [...EVERYWHERE.keys(), ...places], [places]);
  const unknown = rows.filter(isUnknownDanger).length;
  const lead = (
    <Lead
      error={status.error}
      pending={status.pending}
      warning={[
        flawsWarning(builds),
        passingWarning(builds),
        ...status.refusals,
        unknown > 0 &&
          `Melee only. ${unknown} of these ${rows.length} also have spells or missiles, or cannot be rated; they are listed apart, and a low figure does not make them safe.`,
      ]}
    >
      {status.pending === undefined ? (
        <Verdict now={now} where={EVERYWHERE.get(place) ?? `of ${place}`} rows={rows} />
      ) : (
        "Working it out…"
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
  const searching = threats.search.trim() !== "" && rows.length > 0;
  const csv = (
    <Button
      look="quiet"
      label="Save as CSV"
      disabled={status.pending !== undefined}
      onClick={() => saveThreats(now, place, shown)}
    >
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
      <p role="status" class={searching ? undefined : "unseen"}>
        {searching && (
          <>
            {plural(shown.length, "monster")} of {rows.length} here for “{threats.search}”.{" "}
            <Button look="link" onClick={() => update({ threats: { ...threats, search: "" } })}>
              Clear the search
            </Button>
          </>
        )}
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
        aside={shown.every(isUnknownDanger) && csv}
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
