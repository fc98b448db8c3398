import { plural } from "../../format";
import { selectedOf } from "../../state/builds";
import { Named } from "../../ui/layout";
import { Others } from "../by-build";
import { roughOdds } from "../duel/odds";
import { hpOf } from "../numbers";
import type { Build, State } from "../state";
import { isDoubtful, loseOf, ordered, type ThreatRow } from "./rows";
import { burstInWords, meetingInWords, RARE } from "./table";

/** The group solver is not good to less than this. */
const LEAST_RISK = 0.01;

interface VerdictProps {
  now: State;
  where: string;
  rows: ThreatRow[];
  census: boolean;
  /** Whether fights are still being worked out. */
  fighting: boolean;
}

/** The fight most to be feared, and then what can kill at a stroke. That nothing can is no verdict while some dangers are uncounted. */
export function Verdict({ now, where, rows, census, fighting }: VerdictProps) {
  // Almost anything can turn up in some vault.
  const likely = census ? rows.filter(({ share }) => (share ?? 0) >= RARE) : rows;
  const figures = now.builds.map((build, column) => {
    const [worst] = ordered(likely, "most", column, "");
    const lethal = likely.filter(({ cells }) => (cells[column]?.burst?.kills ?? 0) > 0).length;
    return { build, column, name: worst?.name, burst: worst?.cells[column]?.burst, lethal };
  });
  const selected = selectedOf(now);
  const { name, burst, column = 0, lethal = 0 } = figures.find(({ build }) => build === selected) ?? {};
  if (!burst)
    return (
      <>
        <Named build={selected} /> cannot be rated here.
      </>
    );
  const unknown = likely.filter((row) => row.monsters.length <= 1 && isDoubtful(row, row.cells[column])).length;
  const feared = ordered(rows, "danger", column, "").find(({ cells }) => loseOf(cells[column]) >= LEAST_RISK);
  return (
    <>
      {feared && (
        <Feared build={selected} row={feared} lose={loseOf(feared.cells[column])} where={where} census={census} />
      )}
      {selected.char && !feared && !fighting && unknown === 0 && (
        <>
          <Named build={selected} /> should win every fight {where} that can be rated, from full HP.
        </>
      )}{" "}
      {!feared && lethal === 0 && unknown > 0 && (
        <>
          <b>{plural(unknown, "monster")}</b> {where} {unknown === 1 ? "has" : "have"} dangers that are not counted.{" "}
        </>
      )}
      <span class={selected.char ? "aside" : undefined}>
        <b>{lethal === 0 ? "No monster" : plural(lethal, "monster")}</b> {where} can kill <Named build={selected} />{" "}
        from {hpOf(selected)} HP before your next action{census && ", rare ones apart"}
        {lethal === 0 && unknown > 0 && ", by what is counted"}. The hardest hitter is {name} ({burstInWords(burst)}).
      </span>{" "}
      <Others
        results={figures.filter(({ build, burst }) => build !== selected && burst)}
        figure={({ build, burst, lethal }) =>
          `${lethal || "none"} can kill from ${hpOf(build)} HP, and the worst takes ${burst?.most}`
        }
      />
    </>
  );
}

function Feared({
  build,
  row,
  lose,
  where,
  census,
}: {
  build: Build;
  row: ThreatRow;
  lose: number;
  where: string;
  census: boolean;
}) {
  const meeting = meetingInWords(row.share ?? 0);
  return (
    <>
      Most to fear {where}: <b>{row.name}</b>
      {census && (meeting === "rare" ? ", which is rare" : `, met in ${meeting} of games`)}. <Named build={build} />{" "}
      would <b>{roughOdds(1 - lose)}</b>
      {row.dangers.length > 0 && " at best"}.
    </>
  );
}
