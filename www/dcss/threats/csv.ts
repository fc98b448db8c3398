import { fileName, saveCsv } from "../../chart/save";
import { plural } from "../../format";
import { nameOf } from "../../state/builds";
import { report } from "../../state/notices";
import { WAITING } from "../duel/odds";
import { hasCensus } from "../readiness";
import { describeBuild } from "../settings";
import type { State } from "../state";
import type { Cell, ThreatRow } from "./rows";
import { burstInWords } from "./table";

const FIGURES = ["damage per turn", "most before you act", "what does it", "chance that it kills", "chance to win"];

function figuresOf({ burst, outcome }: Cell): unknown[] {
  const win = typeof outcome === "object" ? 1 - outcome.lose : outcome === WAITING ? "not yet worked out" : outcome;
  const ofBurst = burst ? [burst.per_turn, burst.most, burstInWords(burst), burst.kills] : Array(4).fill("not rated");
  return [...ofBurst, win ?? "not rated"];
}

/** Saves the rows as they stand. If fights are still to come, the file, its name and the page all say so. */
export async function saveThreats(state: State, place: string, rows: ThreatRow[]): Promise<void> {
  const {
    builds,
    threats: { search },
  } = state;
  const head = [
    "monster",
    hasCensus(place) ? "chance to meet" : "share",
    "not counted",
    ...builds.flatMap((build) => FIGURES.map((figure) => `${nameOf(build)}: ${figure}`)),
  ];
  const body = rows.map(({ name, share, dangers, cells }) => [
    ...[name, share, dangers.join(" ")],
    ...cells.flatMap(figuresOf),
  ]);
  const waiting = rows.flatMap(({ cells }) => cells).filter(({ outcome }) => outcome === WAITING).length;
  const name = fileName([
    `${waiting > 0 ? "unfinished " : ""}threats of ${place}`,
    search.trim() && `matching ${search}`,
    ...builds.map((build) => describeBuild(state, build)),
  ]);
  if ((await saveCsv(name, [head, ...body])) && waiting > 0) {
    report({
      title: "The CSV file is unfinished.",
      details: [
        `It lacks ${plural(waiting, "fight")} still being worked out. Save it again once the progress bar has gone.`,
      ],
    });
  }
}
