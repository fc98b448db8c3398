// The parts of the Attack view that only some builds use.
import { Figure } from "../chart/figure";
import { curves, indexed, seriesOf } from "../chart/shapes";
import { percent, whole } from "../format";
import { Fold } from "../ui/layout";
import { WorldForm } from "./controls";
import { type Result, Topic } from "./parts";
import type { Build } from "./state";

interface Props {
  results: Result<"attack">[];
  context: string[];
}

const PARTS = [
  [Kicks, ({ style }: Build) => style === "kick"],
  [Missiles, ({ style }: Build) => style === "arrow" || style === "energy"],
  [Wounds, ({ wounds, curse }: Build) => wounds + curse > 0],
  [Stealing, ({ lifeSteal, manaSteal, staminaSteal }: Build) => lifeSteal + manaSteal + staminaSteal > 0],
  [Clones, ({ clone, disintegrates }: Build) => clone > 0 || disintegrates],
] as const;

export function Extras(props: Props) {
  const [used, unused] = [true, false].map((wanted) =>
    PARTS.flatMap(([Part, uses], index) =>
      props.results.some(({ build }) => uses(build)) === wanted ? [<Part key={index} {...props} />] : [],
    ),
  );
  return (
    <>
      <div class="pair">{used}</div>
      <div class="card">
        <Fold title="What these builds do not use">
          <div class="pair">{unused}</div>
        </Fold>
      </div>
    </>
  );
}

function Kicks({ results, context }: Props) {
  return (
    <>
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
    </>
  );
}

function Missiles({ results, context }: Props) {
  const byDistance = (column: 0 | 1) =>
    results.map(({ build, by_distance }) => seriesOf(build, indexed(by_distance.map((row) => row[column]))));
  return (
    <>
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
    </>
  );
}

function Wounds({ results }: Props) {
  return (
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
  );
}

function Stealing({ results }: Props) {
  return (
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
  );
}

function Clones({ results }: Props) {
  return (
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
  );
}
