// The parts of the Attack view that only some builds use.
import { Figure } from "../chart/figure";
import { curves, indexed, seriesOf } from "../chart/shapes";
import { percent, whole } from "../format";
import { precise, type Result, Topic } from "./parts";
import { crushes, steals } from "./reasons";
import type { Build } from "./state";

interface Props {
  results: Result<"attack">[];
  kills: Result<"kill_time">[];
  context: string[];
}

/** Each part, and whether it shows the builds that do not use it, for comparison. */
const PARTS = [
  [Crushing, ({ crushing }: Build) => crushing > 0, true],
  [Wounds, ({ wounds, curse }: Build) => wounds + curse > 0, true],
  [Kicks, ({ style }: Build) => style === "kick", false],
  [Missiles, ({ style }: Build) => style === "arrow" || style === "energy", false],
  [Stealing, steals, true],
  [Clones, ({ clone, disintegrates }: Build) => clone > 0 || disintegrates, true],
] as const;

export function Extras({ results, ...props }: Props) {
  return PARTS.map(([Part, uses, showsAll], index) => {
    const users = results.filter(({ build }) => uses(build));
    return users.length > 0 && <Part key={index} results={showsAll ? results : users} {...props} />;
  });
}

function Crushing({ results }: Props) {
  return (
    <Topic
      title="Crushing blow"
      results={results}
      sources={({ build, crushing }) => (crushes(build) ? [crushing] : [])}
      rows={[
        {
          label: "Takes, of current life",
          value: ({ build, crushing }) => (crushes(build) ? `1/${crushing.divisor}` : null),
        },
        {
          label: "Damage at full life",
          value: ({ build, crushing }) => (crushes(build) ? crushing.damage : null),
          format: whole,
        },
        {
          label: "Chance on a hit",
          value: ({ build }) => (crushes(build) ? build.crushing / 100 : null),
          format: percent,
          better: "higher",
        },
      ]}
    />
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
      />
    </>
  );
}

function Missiles({ results, context }: Props) {
  const byDistance = (style: Build["style"], column: 0 | 1) =>
    results
      .filter(({ build }) => build.style === style)
      .map(({ build, by_distance }) => seriesOf(build, indexed(by_distance.map((row) => row[column]))));
  const [arrows, energy] = [byDistance("arrow", 0), byDistance("energy", 1)];
  return (
    <>
      {arrows.length > 0 && (
        <Figure
          title="An arrow's chance to hit, by distance"
          chart={curves(["Distance, in steps", "whole"], ["Chance to hit", "share"], arrows)}
          context={context}
        />
      )}
      {energy.length > 0 && (
        <Figure
          title="An energy missile's damage, by distance"
          chart={curves(["Distance, in steps", "whole"], ["Mean damage", "number"], energy)}
          context={context}
        />
      )}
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
            value: ({ build, missile }) => (build.style === "arrow" ? `${whole(missile.skill_percent)}%` : null),
          },
        ]}
      />
    </>
  );
}

function Wounds({ kills }: Props) {
  return (
    <Topic
      title="Open wounds and stone curse"
      results={kills}
      sources={() => []}
      rows={[
        {
          label: "A wound takes",
          hint: "on average",
          value: ({ mean_wound, bleeding_share }) => (bleeding_share > 0 ? mean_wound : null),
          format: precise,
          better: "higher",
        },
        {
          label: "Time spent bleeding",
          hint: "in a long fight",
          value: ({ bleeding_share }) => bleeding_share,
          format: percent,
          better: "higher",
        },
        { label: "Time spent as stone", value: ({ stone_share }) => stone_share, format: percent, better: "higher" },
        {
          label: "Swings that hit",
          hint: "with those on stone",
          value: ({ hit_share }) => hit_share,
          format: percent,
          better: "higher",
        },
      ]}
    />
  );
}

function Stealing({ results }: Props) {
  return (
    <Topic
      title="Stealing"
      results={results}
      sources={({ steal }) => [{ ...steal, working: { ...steal.working, title: "One hit, of the mean damage" } }]}
      rows={["life", "mana", "stamina"].map((what, index) => ({
        label: `Stolen ${what}`,
        hint: "the mean over hits",
        value: ({ mean_stolen }: Result<"attack">) => mean_stolen[index],
        format: precise,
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
