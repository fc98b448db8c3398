import { Figure } from "../chart/figure";
import { curves, indexed, type Point, seriesOf } from "../chart/shapes";
import { amount, decimal, percent } from "../format";
import type { KillAnswer } from "../pkg/hitdice";
import { rivals, selectedOf } from "../state/builds";
import { Lead, Named, View } from "../ui/layout";
import { Controls, WorldForm } from "./controls";
import { contextOf, FormulaMap, markOf, type Result, roundedUp, Topic, usePart } from "./parts";
import { state } from "./state";

const MOST_BARS = 200;

const whole = (value: number): string => decimal(value, 0);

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
      <Styles results={results} context={context} />
      <OnHit results={results} />
    </View>
  );
}

function Styles({ results, context }: { results: Result<"attack">[]; context: string[] }) {
  const byDistance = (column: 0 | 1) =>
    results.map(({ build, by_distance }) => seriesOf(build, indexed(by_distance.map((row) => row[column]))));
  return (
    <>
      <div class="pair">
        <Figure
          title="Kick damage"
          chart={curves(
            ["Damage", "whole"],
            ["Chance", "share"],
            results.map(({ build, kick_damage }) => seriesOf(build, kick_damage, "bars")),
          )}
          context={context}
        />
        <Topic
          title="Kicks"
          results={results}
          sources={({ kick }) => [kick]}
          rows={[
            { label: "Mean damage", hint: "before resistance", value: ({ kick }) => kick.mean, better: "higher" },
            { label: "Range", value: ({ kick }) => `${whole(kick.min)} to ${whole(kick.max)}` },
          ]}
        >
          <WorldForm keys={["kick"]} />
        </Topic>
      </div>
      <div class="pair">
        <Figure
          title="An arrow's chance to hit, by distance"
          chart={curves(["Distance, in steps", "whole"], ["Chance to hit", "share"], byDistance(0))}
          context={context}
        />
        <Figure
          title="An energy missile's damage, by distance"
          chart={curves(["Distance, in steps", "whole"], ["Mean damage", "number"], byDistance(1))}
          context={context}
        />
      </div>
    </>
  );
}

function OnHit({ results }: { results: Result<"attack">[] }) {
  return (
    <div class="pair">
      <Topic
        title="Open wounds and stone curse"
        results={results}
        sources={({ wounds, curse }) => [wounds, curse]}
        rows={[
          {
            label: "Size of a wound",
            hint: "relative",
            value: ({ wounds }) => (wounds.uptime > 0 ? wounds.damage : null),
            format: whole,
            better: "higher",
          },
          { label: "Time spent bleeding", value: ({ wounds }) => wounds.uptime, format: percent, better: "higher" },
          { label: "Time spent as stone", value: ({ curse }) => curse.uptime, format: percent, better: "higher" },
        ]}
      />
      <Topic
        title="Stealing"
        results={results}
        sources={({ steal }) => [steal]}
        rows={(["life", "mana", "stamina"] as const).map((what) => ({
          label: `Stolen ${what}`,
          hint: "from a mean hit",
          value: ({ steal }: Result<"attack">) => steal[what],
          format: whole,
          better: "higher",
        }))}
      />
      <Topic
        title="Doppelgängers and disintegration"
        results={results}
        sources={({ doppelganger, disintegrate }) => [doppelganger, disintegrate]}
        rows={[
          { label: "A clone within 10 hits", value: ({ doppelganger }) => doppelganger.chance, format: percent },
          {
            label: "The clone's life",
            value: ({ doppelganger }) => (doppelganger.chance > 0 ? doppelganger.clone_life : null),
            format: whole,
          },
          { label: "Disintegrated by a hit", value: ({ disintegrate }) => (disintegrate.destroyed ? "yes" : "no") },
        ]}
      />
      <Topic
        title="Missiles"
        results={results}
        sources={({ missile }) => [missile]}
        rows={[
          { label: "Distance", value: ({ build }) => `${build.distance} steps` },
          { label: "Distance penalty", value: ({ missile }) => `${whole(missile.malus_percent)}%` },
          {
            label: "An arrow's skill bonus",
            hint: "to attack rating",
            value: ({ missile }) => `${whole(missile.skill_percent)}%`,
          },
        ]}
      />
    </div>
  );
}
