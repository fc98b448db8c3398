import { Figure } from "../chart/figure";
import { curves, type Point, seriesOf } from "../chart/shapes";
import { amount, percent, whole } from "../format";
import type { KillAnswer } from "../pkg/hitdice";
import { rivals, selectedOf } from "../state/builds";
import { Lead, Named, View } from "../ui/layout";
import { Controls, WorldForm } from "./controls";
import { Extras } from "./extras";
import { contextOf, FormulaMap, markOf, type Result, roundedUp, Topic, usePart } from "./parts";
import { state } from "./state";

const MOST_BARS = 200;

const swingsText = ({ mean_swings, exact }: KillAnswer): string =>
  mean_swings === null ? "never" : `${exact ? "" : "about "}${amount(mean_swings)}`;

/** Each build's chances, gathered into the same steps, without the tails that are too thin to see. */
function swingBars(kills: KillAnswer[]): { step: number; bars: Point[][] } {
  const seen = kills.map(({ swings, swings_step }) => {
    const least = 1e-4 * swings.reduce((a, b) => Math.max(a, b), 0);
    return swings.flatMap((chance, index): Point[] => (chance > least ? [[index * swings_step, chance]] : []));
  });
  const widths = seen.map((points) => (points.at(-1)?.[0] ?? 0) - (points[0]?.[0] ?? 0));
  const finest = Math.max(1, ...kills.map(({ swings_step }) => swings_step));
  const step = finest * Math.max(1, Math.ceil(Math.max(0, ...widths) / MOST_BARS / finest));
  const bars = seen.map((points) => {
    const sums = new Map<number, number>();
    for (const [swings, chance] of points)
      sums.set(step * Math.ceil(swings / step), (sums.get(step * Math.ceil(swings / step)) ?? 0) + chance);
    return [...sums];
  });
  return { step, bars };
}

export function AttackView() {
  const kills = usePart("kill");
  const { results, status } = usePart("attack");
  const context = contextOf(state.value);
  const [best, next] = rivals(kills.results, selectedOf(state.value), ({ kill }) => kill.mean_swings ?? Infinity);
  const needs = ({ build, kill }: Result<"kill">, first: boolean) => (
    <>
      <Named build={build} />{" "}
      {kill.mean_swings === null ? (
        "never kills it"
      ) : (
        <>
          {first ? "kills it in" : "needs"} <b>{swingsText(kill)}</b>
          {first && " swings on average"}
        </>
      )}
    </>
  );
  const lead = (
    <Lead {...kills.status} error={kills.status.error ?? status.error}>
      {best && needs(best, true)}
      {next && <>; {needs(next, false)}</>}.
    </Lead>
  );
  const { step, bars } = swingBars(kills.results.map(({ kill }) => kill));
  const swings = kills.results.map(({ build }, index) => seriesOf(build, bars[index] ?? [], "bars"));
  const reach = (side: "own_attack" | "own_defence"): number =>
    roundedUp(1.2 * Math.max(...results.map(({ hit }) => hit[side])));
  return (
    <View lead={lead} controls={<Controls />}>
      <div class="pair">
        <Figure
          title="Swings to kill"
          chart={curves(
            [step > 1 ? `Swings, in steps of ${whole(step)}` : "Swings", "whole"],
            ["Chance", "share"],
            swings,
          )}
          context={[...context, ...new Set(kills.results.flatMap(({ kill }) => kill.notes))]}
          empty={best?.kill.mean_swings === null ? "No build ever kills it." : undefined}
          {...kills.status}
        />
        <Topic
          title="The kill"
          results={kills.results}
          sources={({ kill }) => [kill]}
          rows={[
            {
              label: "Swings to kill",
              value: ({ kill }) => kill.mean_swings ?? "never",
              format: (_, { kill }) => swingsText(kill),
              better: "lower",
            },
            {
              label: "Life to take",
              hint: "with the players bonus",
              value: () => results[0]?.target_life,
              format: whole,
            },
          ]}
        />
      </div>
      <div class="pair">
        <FormulaMap
          title="Chance to hit, by attack rating and defence"
          map="hit"
          x={["Attack rating, with its bonuses", "whole"]}
          y={["Target's defence", "whole"]}
          value={["Chance to hit", "share"]}
          reach={[reach("own_attack"), reach("own_defence")]}
          marks={results.map(({ build, hit }) => markOf(build, hit.own_attack, hit.own_defence))}
        >
          The colours count chill, stun, freeze and the defence that <Named build={selectedOf(state.value)} /> lowers or
          ignores.
        </FormulaMap>
        <Topic
          title="Hitting"
          results={results}
          sources={({ hit }) => [hit]}
          rows={[
            { label: "Chance to hit", value: ({ hit }) => hit.chance, format: percent, better: "higher" },
            { label: "Final attack rating", value: ({ hit }) => hit.attack, format: whole, better: "higher" },
            { label: "Target's final defence", value: ({ hit }) => hit.defence, format: whole, better: "lower" },
          ]}
        />
      </div>
      <div class="pair">
        <Figure
          title="The target's life, swing by swing"
          chart={curves(
            ["Swings", "whole"],
            ["Mean life left", "number"],
            kills.results.map(({ build, life }) => seriesOf(build, life)),
          )}
          context={context}
          {...kills.status}
        />
        <Topic
          title="Crushing blow"
          results={results}
          sources={({ crushing }) => [crushing]}
          rows={[
            { label: "Takes, of current life", value: ({ crushing }) => `1/${crushing.divisor}` },
            {
              label: "Damage at full life",
              value: ({ build, crushing }) => (build.crushing > 0 ? crushing.damage : null),
              format: whole,
            },
            { label: "Chance on a hit", value: ({ build }) => build.crushing / 100, format: percent, better: "higher" },
          ]}
        >
          <WorldForm keys={["crushing"]} />
        </Topic>
      </div>
      <Extras results={results} context={context} />
    </View>
  );
}
