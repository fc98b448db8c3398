import { amount, decimal, list, neverCertain, percent } from "../../format";
import type { MonsterInput } from "../../pkg/hitdice";
import { areMany, selectedOf } from "../../state/builds";
import { Button } from "../../ui/controls";
import { Named, Scroller } from "../../ui/layout";
import { odds } from "../duel/odds";
import { type Build, state, update } from "../state";
import { openIn } from "./open";
import type { Cell, Order, ThreatRow } from "./rows";

const COLUMNS: [Order, string][] = [
  ["most", "Worst burst, HP"],
  ["kills", "Chance it kills"],
  ["win", "Duel, as usually met"],
  ["per_turn", "Damage a turn"],
];

const columnsOf = ({ char }: Build) => (char ? COLUMNS : COLUMNS.filter(([order]) => order !== "win"));

/** A phone has room for the columns of only the selected build. */
const roomFor = (slot?: number): string =>
  slot === undefined || slot === selectedOf(state.value).slot ? "" : "not-on-phones";

function SortingHeader({
  order,
  label,
  slot,
  rowSpan,
}: {
  order: Order;
  label: string;
  slot?: number;
  rowSpan?: number;
}) {
  const { threats, selected } = state.value;
  const current = threats.order === order && (slot ?? selected) === selected;
  return (
    <th
      scope="col"
      class={order === "share" ? "not-on-phones" : roomFor(slot)}
      rowSpan={rowSpan}
      aria-sort={current ? (order === "name" ? "ascending" : "descending") : undefined}
    >
      <Button look="link" onClick={() => update({ threats: { ...threats, order }, selected: slot ?? selected })}>
        {label}
      </Button>
    </th>
  );
}

/** The monster behind the selected build's worst burst. */
const worstOf = ({ cells, melee }: ThreatRow, builds: Build[]): MonsterInput =>
  (cells[builds.indexOf(selectedOf(state.value))] ?? melee)?.worst ?? {};

function Cells({ cell, build, row }: { cell: Cell | undefined; build: Build; row: ThreatRow }) {
  const room = roomFor(build.slot);
  if (!cell || cell.most === 0) {
    return (
      <td class={room} colSpan={columnsOf(build).length}>
        {cell ? "no melee: not rated" : row.melee ? "not rated: see the warning above" : "varies: not rated"}
      </td>
    );
  }
  // What is not counted can only add to these.
  const more = row.other_weapons.length + row.lasting_effects.length > 0 ? "+" : "";
  const caveat = more !== "" && <small>hits only</small>;
  return (
    <>
      <td class={room}>
        {cell.most + more}
        <small>{cell.worst_case}</small>
      </td>
      <td class={cell.kills > 0 ? `${room} danger` : room}>
        {cell.kills > 0 ? percent(neverCertain(cell.kills)) : "none"}
        {caveat}
      </td>
      {build.char && (
        <td class={typeof cell.win === "number" && cell.win < 0.99 ? `${room} danger` : room}>
          {typeof cell.win === "number" ? (
            <Button
              look="link"
              label={`${odds(cell.win)}: open this duel`}
              onClick={() => openIn("duel", row, cell.monster, build.slot)}
            >
              {odds(cell.win)}
            </Button>
          ) : (
            <small>{cell.win}</small>
          )}
          {caveat}
        </td>
      )}
      <td class={room}>{amount(cell.per_turn) + more}</td>
    </>
  );
}

export function ThreatTable({ label, rows, builds }: { label: string; rows: ThreatRow[]; builds: Build[] }) {
  const shown = areMany(builds) ? [selectedOf(state.value)] : builds;
  const hasShares = rows.some(({ share }) => share !== null);
  return (
    <Scroller label={label}>
      <table class="threats">
        <thead>
          <tr>
            <SortingHeader order="name" label="Monster" rowSpan={2} />
            {shown.map((build) => (
              <th key={build.slot} scope="colgroup" class={roomFor(build.slot)} colSpan={columnsOf(build).length}>
                <Named build={build} />
              </th>
            ))}
            {hasShares && <SortingHeader order="share" label="How common" rowSpan={2} />}
          </tr>
          <tr>
            {shown.flatMap((build) =>
              columnsOf(build).map(([order, label]) => (
                <SortingHeader key={`${build.slot}${order}`} order={order} label={label} slot={build.slot} />
              )),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name}>
              <th scope="row">
                {row.melee ? (
                  <>
                    <Button
                      look="link"
                      label={`Open ${row.name} in Defence`}
                      onClick={() => openIn("defence", row, worstOf(row, builds))}
                    >
                      {row.name}
                    </Button>{" "}
                    <Button
                      look="quiet"
                      label={`Open ${row.name} in Duel`}
                      onClick={() => openIn("duel", row, worstOf(row, builds))}
                    >
                      duel
                    </Button>
                  </>
                ) : (
                  row.name
                )}
                {row.other_weapons.length + row.lasting_effects.length > 0 && (
                  <small class="override">Also {list([...row.other_weapons, ...row.lasting_effects])}</small>
                )}
              </th>
              {shown.map((build) => (
                <Cells key={build.slot} cell={row.cells[builds.indexOf(build)]} build={build} row={row} />
              ))}
              {hasShares && (
                <td class="not-on-phones">
                  {(row.share ?? 0) < 0.001 ? "rare" : `${decimal(100 * (row.share ?? 0), 1)}%`}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
