import { fileName, saveCsv } from "../../chart/save";
import { plural } from "../../format";
import { nameOf } from "../../state/builds";
import { report } from "../../state/notices";
import { WAITING } from "../duel/odds";
import { describeBuild } from "../settings";
import type { State } from "../state";
import type { Cell, ThreatRow } from "./rows";

const FIGURES = ["melee damage per turn", "most before you act", "worst case", "chance that it kills", "chance to win"];

function figuresOf(cell: Cell | undefined): unknown[] {
  if (!cell) return FIGURES.map(() => "not rated");
  const win =
    cell.win === WAITING ? "not yet worked out" : (cell.win ?? (cell.most === 0 ? "no melee" : "needs a character"));
  return [cell.per_turn, cell.most, cell.worst_case, cell.kills, win];
}

/** Saves the rows as they stand. If duels are still to come, the file, its name and the page all say so. */
export async function saveThreats(state: State, place: string, rows: ThreatRow[]): Promise<void> {
  const {
    builds,
    threats: { search },
  } = state;
  const head = [
    "monster",
    "share",
    "not counted",
    ...builds.flatMap((build) => FIGURES.map((figure) => `${nameOf(build)}: ${figure}`)),
  ];
  const body = rows.map(({ name, share, other_weapons, lasting_effects, cells }) => [
    ...[name, share, [...other_weapons, ...lasting_effects].join("; ")],
    ...cells.flatMap(figuresOf),
  ]);
  const waiting = rows.flatMap(({ cells }) => cells).filter((cell) => cell?.win === WAITING).length;
  const name = fileName([
    `${waiting > 0 ? "unfinished " : ""}threats of ${place}`,
    search.trim() && `matching ${search}`,
    ...builds.map((build) => describeBuild(state, build)),
  ]);
  if ((await saveCsv(name, [head, ...body])) && waiting > 0) {
    report({
      title: "The CSV file is unfinished.",
      details: [
        `It lacks ${plural(waiting, "duel")} still being worked out. Save it again once the progress bar has gone.`,
      ],
    });
  }
}
