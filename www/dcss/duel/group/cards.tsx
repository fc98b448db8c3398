// The charts and tables of a whole fight.
import { Figure } from "../../../chart/figure";
import { curves, indexed, seriesOf } from "../../../chart/shapes";
import { fresh, statusOf, useAnswers } from "../../../engine/use-answers";
import { decimal } from "../../../format";
import type { EncounterAnswer, Ground, WithFoe } from "../../../pkg/hitdice";
import { nameOf } from "../../../state/builds";
import { Compare, type Row } from "../../../ui/compare";
import { Button } from "../../../ui/controls";
import { Card, Named, Notes, Progress } from "../../../ui/layout";
import type { CharacterBuild } from "../../character/editing";
import { asOpponent, movedTo } from "../../members";
import { membersOf } from "../../queries";
import { state, update } from "../../state";
import { roughChance, roughOdds } from "../odds";
import { encounterOf, type GroupResult } from "./results";
import { roughlyWhenToRun } from "./when-to-run";

interface CurvesProps {
  results: GroupResult[];
  settings: string[];
  context: string[];
  pending?: number;
}

export function WinCurves({ results, ...figure }: CurvesProps) {
  const points = ({ by_hp }: EncounterAnswer) =>
    indexed(
      by_hp.map(({ win_with_hexes }) => Math.round(100 * win_with_hexes) / 100),
      1,
    );
  const series = results.flatMap(({ build, open, corridor }) => [
    ...(open ? [{ ...seriesOf(build, points(open)), name: nameOf(build) + (corridor ? ", in the open" : "") }] : []),
    ...(corridor ? [{ ...seriesOf(build, points(corridor), "dashed"), name: `${nameOf(build)}, in a corridor` }] : []),
  ]);
  const marks = results.flatMap(({ build, open, hp }) =>
    open ? [{ name: "now", colour: build.slot, x: hp, y: open.win_with_hexes }] : [],
  );
  return (
    <Figure
      title="Chance to win, by your current HP"
      chart={curves(["Your HP at the start", "whole"], ["Chance to win", "share", 0, 1.02], series, marks)}
      empty={series.length === 0 && figure.pending === undefined ? "No fight here has a result to draw." : undefined}
      {...figure}
    >
      <p class="hint">
        You stand your ground and use nothing. The turns that hexes cost are counted. It is good to about 3 points, and
        at worst 10.
      </p>
    </Figure>
  );
}

export function Outcomes({ results, notes, busy }: { results: GroupResult[]; notes: string[]; busy: boolean }) {
  const hasCorridor = results.some(({ corridor }) => corridor);
  const hexes = results.some(({ open }) => open?.disabled);
  const rowsOn = (ground: Ground, where: string): (Row<GroupResult> | false)[] => [
    {
      label: `Outcome${where}`,
      value: (result) => result[ground]?.win_with_hexes ?? result.missing,
      format: roughOdds,
      better: "higher",
    },
    hexes && {
      label: `Disabled${where}`,
      hint: "by a hex or a sting, at least once",
      value: (result) => result[ground]?.disabled,
      format: roughChance,
      better: "lower",
    },
    hexes && {
      label: `If never disabled${where}`,
      value: (result) => result[ground]?.win,
      format: roughOdds,
      better: "higher",
    },
    {
      label: `When to run${where}`,
      hint: `at a risk of ${state.value.risk}%`,
      value: (result) => result[ground] && roughlyWhenToRun(result[ground]),
    },
  ];
  const rows: (Row<GroupResult> | false)[] = [
    { label: "Current HP", value: ({ hp }) => hp, format: (hp) => decimal(hp) },
    results.some(({ open }) => open?.spell) && {
      label: "Fights with",
      value: ({ open }) => open && (open.spell ?? "the weapon"),
    },
    ...rowsOn("open", hasCorridor ? " in the open" : ""),
    ...(hasCorridor ? rowsOn("corridor", " in a corridor") : []),
    results.some(({ unaided }) => unaided) && {
      label: "Unaided",
      hint: "no potion, ability or aura",
      value: ({ unaided, open }) => (unaided ?? open)?.win_with_hexes,
      format: roughOdds,
      better: "higher",
    },
  ];
  return (
    <Card title="Side by side">
      <div aria-busy={busy}>
        <Compare label="The fight" results={results} rows={rows} />
      </div>
      <Notes notes={notes} />
    </Card>
  );
}

function Odds({ fight }: { fight?: WithFoe }) {
  return (
    <span class="gauge" style={{ "--filled": fight?.win_with_hexes ?? 0 }}>
      {fight ? roughOdds(fight.win_with_hexes) : "…"}
    </span>
  );
}

/** How the chance falls with each further foe, and whom to go for first. */
export function Tactics({ build }: { build: CharacterBuild }) {
  const now = state.value;
  const asked = useAnswers("encounter", [
    { ...encounterOf(now, build, "open"), with: ["by_foes", "kill_first"] },
    { ...encounterOf(now, build, "corridor"), with: ["by_foes"] },
  ]);
  const [open, corridor] = asked.map(({ answer }) => answer);
  const { pending } = statusOf(...asked);
  const putFirst = ({ entry }: WithFoe): void => update(asOpponent(movedTo(membersOf(now), entry, 0)));
  const targets = open?.kill_first ?? [];
  return (
    <div class={`pair colour-${build.slot}`} aria-busy={pending !== undefined}>
      <Card title="With each further foe">
        <table class="gauges">
          <thead>
            <tr>
              <th scope="col">
                <Named build={build} />
              </th>
              <th scope="col">In the open</th>
              <th scope="col">In a corridor</th>
            </tr>
          </thead>
          <tbody>
            {corridor?.by_foes?.map((fight, index) => {
              const inOpen = open?.by_foes?.[index];
              return (
                <tr key={index}>
                  <th scope="row">
                    {index + 1}
                    <small>
                      {[...new Set([inOpen?.name, fight.name])].filter(Boolean).join(", or in a corridor ")}
                    </small>
                  </th>
                  <td>
                    <Odds fight={inOpen} />
                  </td>
                  <td>
                    <Odds fight={fight} />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
        <Progress done={pending} />
      </Card>
      {targets.length > 1 && (
        <Card title="Which to kill first">
          <table class="gauges">
            <tbody>
              {targets.map((target) => (
                <tr key={target.entry}>
                  <th scope="row">
                    <Button
                      look="link"
                      label={`Kill the ${target.name} first`}
                      disabled={!fresh(asked[0])}
                      onClick={() => putFirst(target)}
                    >
                      {target.name}
                    </Button>
                  </th>
                  <td>
                    <Odds fight={target} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="hint">
            In the open. Archers and those with reach hang back, so they come last whatever you choose.
          </p>
        </Card>
      )}
    </div>
  );
}
