import { amount, decimal, neverCertain, percent } from "../../format";
import type { Source, ThreatMelee } from "../../pkg/hitdice";
import { areMany, selectedOf } from "../../state/builds";
import { Button } from "../../ui/controls";
import { Named, Scroller } from "../../ui/layout";
import { roughChance, roughOdds } from "../duel/odds";
import { membersInWords } from "../foe";
import { membersFrom } from "../members";
import { hpOf } from "../numbers";
import { START_DISTANCE } from "../queries";
import { type Build, state, update } from "../state";
import { openIn } from "./open";
import { type Cell, isDoubtful, loseOf, type Order, type ThreatRow } from "./rows";

const COLUMNS: [Order, string][] = [
  ["win", "Fight at full HP"],
  ["most", "Most before you act"],
  ["kills", "Chance that kills"],
  ["per_turn", "Damage a turn"],
];

const SOURCES: Partial<Record<Source, string>> = {
  deeper: "out of depth",
  follower: "in a band",
  water: "in water or lava",
  vault: "in a vault",
  sealed: "sealed in",
  unique: "unique",
};

const columnsOf = ({ char }: Build) => COLUMNS.slice(char ? 0 : 1);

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
      class={roomFor(slot)}
      rowSpan={rowSpan}
      aria-sort={current ? (order === "name" ? "ascending" : "descending") : undefined}
    >
      <Button look="link" onClick={() => update({ threats: { ...threats, order }, selected: slot ?? selected })}>
        {label}
      </Button>
    </th>
  );
}

/** As in "45 HP: Bolt of Fire, 2 rounds". */
export function burstInWords({ most, worst_action: action, worst_case }: ThreatMelee): string {
  const causes = [action !== "melee" && action, worst_case].filter(Boolean).join(", ");
  return `${most} HP${causes && `: ${causes}`}`;
}

/** The census is not good to less than this. */
export const RARE = 0.02;

export const meetingInWords = (chance: number): string => (chance < RARE ? "rare" : roughChance(chance));

/** A class, whose colour only repeats what the row's figures say. */
function levelOf(row: ThreatRow, cell: Cell | undefined, hp: number): string {
  const { most = 0, kills = 0, disabled = 0 } = cell?.burst ?? {};
  if (loseOf(cell) >= 0.25 || kills >= 0.05) return "deadly";
  if (loseOf(cell) >= 0.02 || kills > 0) return "risky";
  const disables = disabled > 0 || (typeof cell?.outcome === "object" && cell.outcome.disabled > 0);
  return most >= hp / 2 || disables || isDoubtful(row, cell) ? "wary" : "";
}

function Fight({ cell: { outcome }, build, row }: { cell: Cell; build: Build; row: ThreatRow }) {
  if (typeof outcome !== "object") return <small>{outcome ?? "not rated"}</small>;
  const odds = roughOdds(1 - outcome.lose);
  const open = (): void =>
    openIn("duel", row.monsters, row.corrosion, { selected: build.slot, distance: START_DISTANCE });
  return (
    <>
      <Button look="link" label={`${odds}: open this fight`} onClick={open}>
        {row.dangers.length > 0 ? `${odds} at best` : odds}
      </Button>
      {outcome.spell && <small>with {outcome.spell}</small>}
      {outcome.disabled >= 0.005 && <small class="danger">disabled in {roughChance(outcome.disabled)}</small>}
    </>
  );
}

function Cells({ cell = {}, build, row }: { cell?: Cell; build: Build; row: ThreatRow }) {
  const [room, { burst }] = [roomFor(build.slot), cell];
  const ofHp = (hp: number): string => `${decimal((100 * hp) / hpOf(build), hp < hpOf(build) / 50 ? 1 : 0)}%`;
  const [fight, most, kills, perTurn] = COLUMNS.map(([, heading]) => ({ class: room, "data-heading": heading }));
  const ills = [
    ...new Set(burst?.hexes.flatMap(({ disabling, chance }) => (disabling && chance > 0 ? disabling : []))),
  ];
  return (
    <>
      {build.char && (
        <td {...fight}>
          <Fight cell={cell} build={build} row={row} />
        </td>
      )}
      {burst ? (
        <>
          <td {...most}>
            {ofHp(burst.most)}
            <small>{burstInWords(burst)}</small>
          </td>
          <td {...kills}>{burst.kills > 0 ? <b class="danger">{percent(neverCertain(burst.kills))}</b> : "none"}</td>
          <td {...perTurn}>
            {ofHp(burst.per_turn)}
            <small>{amount(burst.per_turn)} HP</small>
            {ills.length > 0 && (
              <small class="danger">
                {ills.join(" or ")} {percent(burst.disabled)}
              </small>
            )}
          </td>
        </>
      ) : (
        <td class={`${room} words`} colSpan={3}>
          <small>
            {row.monsters.length > 1
              ? "Each member has a row of its own."
              : "It varies too much to rate, so take care."}
          </small>
        </td>
      )}
    </>
  );
}

function Name({ row, cell }: { row: ThreatRow; cell?: Cell }) {
  const { name, monsters, corrosion, source, dangers } = row;
  const { worst, worst_distance: distance = 1 } = cell?.burst ?? {};
  const open = (): void =>
    openIn("defence", worst ? [worst] : monsters, corrosion, { distance: distance > 1 ? distance : null });
  return (
    <th scope="row">
      {monsters.length === 0 ? (
        name
      ) : (
        <Button look="link" label={`Open ${name} in Defence`} onClick={open}>
          {name}
        </Button>
      )}
      <small>{monsters.length > 1 ? membersInWords(membersFrom(monsters)) : source && SOURCES[source]}</small>
      {dangers[0] && <small class="override">{dangers[0]}</small>}
    </th>
  );
}

export function ThreatTable({ rows, builds, census }: { rows: ThreatRow[]; builds: Build[]; census: boolean }) {
  const selected = selectedOf(state.value);
  const [shown, column] = [areMany(builds) ? [selected] : builds, builds.indexOf(selected)];
  const common = rows.some(({ share }) => share !== null) && (census ? "Chance to meet" : "How common");
  return (
    <Scroller label="The threats">
      <table class="threats as-cards">
        <thead>
          <tr>
            <SortingHeader order="name" label="Monster" rowSpan={2} />
            {common && <SortingHeader order="share" label={common} rowSpan={2} />}
            {shown.map((build) => (
              <th key={build.slot} scope="colgroup" class={roomFor(build.slot)} colSpan={columnsOf(build).length}>
                <Named build={build} />, in % of {hpOf(build)} HP
              </th>
            ))}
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
          {rows.map((row) => {
            const share = row.share ?? 0;
            return (
              <tr key={row.name} class={levelOf(row, row.cells[column], hpOf(selected))}>
                <Name row={row} cell={row.cells[column]} />
                {common && (
                  <td data-heading={common}>
                    {census ? meetingInWords(share) : share < 0.001 ? "rare" : `${decimal(100 * share, 1)}%`}
                  </td>
                )}
                {shown.map((build) => (
                  <Cells key={build.slot} cell={row.cells[builds.indexOf(build)]} build={build} row={row} />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroller>
  );
}
