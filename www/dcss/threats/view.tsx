import { useMemo, useState } from "preact/hooks";
import { plural } from "../../format";
import { areMany, selectedOf } from "../../state/builds";
import { Button, Select } from "../../ui/controls";
import { Card, Lead, Notes, Progress, View } from "../../ui/layout";
import { Picker } from "../../ui/picker";
import { BuildsCard } from "../builds";
import { flawsWarning } from "../flaws";
import { passingWarning } from "../passing";
import { monstersOf } from "../queries";
import { state, update } from "../state";
import { saveThreats } from "./csv";
import { OPENING_PLACE, ordered, useThreats } from "./rows";
import { ThreatTable } from "./table";
import { Verdict } from "./verdict";
import { WhereNext } from "./where-next";

const EVERYWHERE = new Map([
  ["all", "in the whole game"],
  ["uniques", "among the uniques"],
]);

/** A long table shows this many rows until it is asked for more. */
const FIRST_ROWS = 10;

const ORDERS = [
  ["danger", "Danger: how likely, times how deadly"],
  ["win", "Chance to lose"],
  ["most", "Most before you act"],
  ["kills", "Chance that kills"],
  ["per_turn", "Damage a turn"],
  ["share", "How common"],
  ["name", "Name"],
] as const;

export function ThreatsView() {
  const now = state.value;
  const { builds, threats } = now;
  const [selected, place] = [selectedOf(now), now.place || OPENING_PLACE];
  const column = builds.indexOf(selected);
  const { rows, census, status, fighting, notes } = useThreats(now, builds);
  const [all, setAll] = useState(false);
  const { places, floors } = monstersOf("dcss-0.34");
  const options = useMemo(() => [...new Set([...EVERYWHERE.keys(), ...places, ...floors])], [places, floors]);
  const lead = (
    <Lead
      error={status.error}
      pending={status.pending}
      warning={[
        flawsWarning(builds),
        passingWarning(builds),
        ...status.refusals,
        !census &&
          !EVERYWHERE.has(place) &&
          floors.some((floor) => floor.startsWith(`${place}:`)) &&
          `These are the natives of ${place}, one at a time. Pick one floor, such as ${place}:1, for its bands, vaults and uniques.`,
      ]}
    >
      {status.pending === undefined ? (
        <Verdict
          now={now}
          where={EVERYWHERE.get(place) ?? `${census ? "on" : "in"} ${place}`}
          rows={rows}
          census={census}
          fighting={fighting !== undefined}
        />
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
        <Select
          label="Order"
          value={threats.order}
          options={ORDERS.filter(([order]) => order !== "win" || selected.char || threats.order === order)}
          onChange={(order) => update({ threats: { ...threats, order } })}
        />
        {places.includes(place) && (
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
          <Progress done={status.pending === undefined ? fighting : undefined} />
        </>
      }
      first={
        <p role="status" class={searching ? undefined : "unseen"}>
          {searching && (
            <>
              {plural(shown.length, "row")} of {rows.length} here for “{threats.search}”.{" "}
              <Button look="link" onClick={() => update({ threats: { ...threats, search: "" } })}>
                Clear the search
              </Button>
            </>
          )}
        </p>
      }
      controls={controls}
    >
      {shown.length > 0 && (
        <Card title="What to fear" aside={csv}>
          {builds.length > 1 && (
            <p class={areMany(builds) ? "hint" : "hint on-phones"}>For the build that is selected under Builds.</p>
          )}
          <div aria-busy={status.pending !== undefined}>
            <ThreatTable rows={all ? shown : shown.slice(0, FIRST_ROWS)} builds={builds} census={census} />
          </div>
          {shown.length > FIRST_ROWS && (
            <Button onClick={() => setAll(!all)}>
              {all ? `Show the first ${FIRST_ROWS}` : `Show all ${shown.length}`}
            </Button>
          )}
        </Card>
      )}
      <WhereNext waits={census && fighting !== undefined} />
      <Card title="How to read this">
        <Notes
          notes={[
            "The chance to win counts the turns that hexes cost. For a group or a caster it is good to about 3 points, and at worst 10.",
            ...notes,
            ...(builds.some(({ aura, char }) => aura > 0 || char?.character.statuses?.length)
              ? ["Statuses are taken to last the whole fight. Gozag's aura counts only in the damage a turn."]
              : []),
            "The most before you act counts spells, shots and poison, from beside you or from 4 squares. It supposes its extra actions during your attack, and the worst weapon, heads or merge that it plausibly has. The other columns suppose its usual ones.",
          ]}
        />
        {!selected.char && (
          <p class="hint">
            Bare numbers act once a turn. With a character, the table also shows the chance to win each fight, and where
            to go next.
          </p>
        )}
      </Card>
    </View>
  );
}
