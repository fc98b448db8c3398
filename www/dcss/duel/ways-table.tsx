// Every way to kill the monster, in one table.
import { amount, decimal } from "../../format";
import { Button } from "../../ui/controls";
import { Notes, Scroller } from "../../ui/layout";
import { noCost, odds, roughChance } from "./odds";
import type { WayRow } from "./ways";

interface Column {
  heading: string;
  /** Null where the figure does not apply. */
  value(row: WayRow): string | null;
}

const orNull = (value: number | null, format: (value: number) => string): string | null =>
  value === null ? null : format(value);

const FIGURES: Column[] = [
  { heading: "Turns to kill", value: ({ turns_to_kill: turns }) => (turns === null ? "too many" : turns.toFixed(1)) },
  { heading: "Dead before it arrives", value: (row) => orNull(row.kills_before_contact, roughChance) },
  { heading: "Dead before MP run out", value: (row) => orNull(row.kills_before_dry, roughChance) },
  { heading: "Damage a turn", value: (row) => orNull(row.per_turn, amount) },
  { heading: "Damage an MP", value: (row) => orNull(row.per_mp, amount) },
];

function Outcome({ duel }: WayRow) {
  if (duel === undefined) return null;
  if (typeof duel === "string") return <small>{duel}</small>;
  return (
    <>
      {odds(duel.win)}
      <small>{duel.cost === null ? noCost(duel.win) : `costs ${decimal(duel.cost, 0)} HP`}</small>
    </>
  );
}

interface WaysTableProps {
  rows: WayRow[];
  /** A spell that is only being tried. */
  tried?: string;
  /** What its spells are paid with. */
  currency: "MP" | "HP";
  onWield(row: WayRow): void;
}

export function WaysTable({ rows, tried, currency, onWield }: WaysTableProps) {
  const rated = rows.filter((row) => row.per_turn !== null);
  const columns = FIGURES.filter(({ value }, index) => index === 0 || rated.some((row) => value(row) !== null));
  const weapons = rows.filter(({ loadout }) => loadout !== null);
  const shared = weapons[0]?.notes.filter((note) => weapons.every(({ notes }) => notes.includes(note))) ?? [];
  const facts = ({ name, loadout, mp, failure, range }: WayRow): string =>
    [
      name === tried && "not learnt",
      loadout === 0 && "in hand",
      mp !== null && `${mp} ${currency}, fails ${failure}%`,
      range !== null && (range > 1 || mp !== null) && `range ${range}`,
    ]
      .filter(Boolean)
      .join(", ");
  const line = (row: WayRow) => {
    const { name, char, chance, usable, loadout } = row;
    const notes = row.notes.filter((note) => loadout === null || !shared.includes(note));
    const hasFigures = row.per_turn !== null;
    return (
      <tbody key={name} class={[name === tried && "tried", !usable && "barred"].filter(Boolean).join(" ")}>
        <tr>
          <th scope="row" rowSpan={hasFigures && notes.length > 0 ? 2 : 1}>
            {char ? (
              <Button look="link" label={`Wield ${name}`} onClick={() => onWield(row)}>
                {name}
              </Button>
            ) : (
              name
            )}
            <small>{facts(row)}</small>
          </th>
          {hasFigures ? (
            columns.map(({ heading, value }) => <td key={heading}>{value(row)}</td>)
          ) : (
            <td class="words" colSpan={columns.length}>
              {chance !== null && chance > 0 && `Takes hold on ${roughChance(chance)} of casts.`}
              {loadout !== null && "It cannot hurt this monster."}
              <small>{notes.join(" ")}</small>
            </td>
          )}
          <td>
            <Outcome {...row} />
          </td>
        </tr>
        {hasFigures && notes.length > 0 && (
          <tr>
            <td class="words" colSpan={columns.length + 1}>
              <small>{notes.join(" ")}</small>
            </td>
          </tr>
        )}
      </tbody>
    );
  };
  return (
    <>
      <Scroller label="The ways to kill it">
        <table class="ways">
          <thead>
            <tr>
              {["With", ...columns.map(({ heading }) => heading.replace("MP", currency)), "In a duel"].map(
                (heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ),
              )}
            </tr>
          </thead>
          {rows.map(line)}
        </table>
      </Scroller>
      <Notes notes={shared.map((note) => (weapons.length < rows.length ? `With any weapon: ${note}` : note))} />
    </>
  );
}
