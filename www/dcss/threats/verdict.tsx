import { list, plural } from "../../format";
import { selectedOf } from "../../state/builds";
import { Named } from "../../ui/layout";
import { Others } from "../by-build";
import { hpOf } from "../numbers";
import type { State } from "../state";
import { isUnknownDanger, ordered, type ThreatRow } from "./rows";

/** The one sentence. That nothing can kill in melee is no verdict where there are other ways to die, so those lead. */
export function Verdict({ now, where, rows }: { now: State; where: string; rows: ThreatRow[] }) {
  const figures = now.builds.map((build, column) => {
    const [worst] = ordered(rows, "most", column, "");
    const lethal = rows.filter(({ cells }) => (cells[column]?.kills ?? 0) > 0).length;
    return { build, worst, cell: worst?.cells[column], lethal };
  });
  const selected = selectedOf(now);
  const { worst, cell, lethal = 0 } = figures.find(({ build }) => build === selected) ?? {};
  if (!worst || !cell)
    return (
      <>
        <Named build={selected} /> cannot be rated here.
      </>
    );
  const unknown = rows.filter(isUnknownDanger).length;
  const victim = (
    <>
      <Named build={selected} /> from {hpOf(selected)} HP before your next action
    </>
  );
  return (
    <>
      {lethal === 0 && unknown > 0 ? (
        <>
          <b>
            {unknown} of the {rows.length} monsters
          </b>{" "}
          {where} {unknown === 1 ? "has" : "have"} dangers that are not counted. By melee alone, none can kill {victim}.
        </>
      ) : (
        <>
          <b>{lethal === 0 ? "No monster" : plural(lethal, "monster")}</b> {where} can kill {victim}, in melee.
        </>
      )}{" "}
      The hardest hitter, {worst.name}, can take <b>{cell.most} HP</b>
      {cell.worst_case && ` (${cell.worst_case})`}
      {worst.lasting_effects.length > 0 && `, and ${list(worst.lasting_effects)} on top`}.{" "}
      <Others
        results={figures.filter(({ build, cell }) => build !== selected && cell)}
        figure={({ build, cell, lethal }) =>
          `${lethal || "none"} can kill from ${hpOf(build)} HP, and the worst takes ${cell?.most}`
        }
      />
    </>
  );
}
