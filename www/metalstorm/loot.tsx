import { useMemo } from "preact/hooks";
import { Figure } from "../chart/figure";
import { curves, indexed, seriesOf } from "../chart/shapes";
import { NEUTRAL } from "../chart/theme";
import { amount, decimal, percent, plural } from "../format";
import type { Scaling, Stroke } from "../pkg/hitdice";
import { selectedOf, withChanges } from "../state/builds";
import { Lead, Named, Notes, View } from "../ui/layout";
import { Controls } from "./controls";
import { contextOf, FormulaMap, markOf, type Result, Topic, usePart } from "./parts";
import { state, update } from "./state";

type Measure = "experience_a_swing" | "drops_a_swing" | "damage_an_attack";

const STEEP: [keyof Scaling, string, Stroke?][] = [
  ["life_percent", "Life, and the crushing penalty"],
  ["defence_percent", "Defence"],
  ["attack_percent", "Attack rating, and experience"],
  ["chest_undead_percent", "Undead from barrels and chests"],
];

const GENTLE: typeof STEEP = [
  ["damage_percent", "Damage, in percent"],
  ["skill_levels", "Skill levels"],
  ["speed_percent", "Speed, in percent (switched off in the mod)", "dashed"],
];

/** The players count at which a measure peaks; the lowest, where several tie. */
const bestOf = (values: number[]): number => values.indexOf(Math.max(...values)) + 1;

export function LootView() {
  const now = state.value;
  const { world, target } = now;
  const { results, status } = usePart("loot");
  // These curves cover every players count, so dragging that reuses them.
  const sweep = usePart("by_players", { ...now, world: { ...world, players: 1 } });
  const selected = sweep.results.find(({ build }) => build === selectedOf(now));
  const context = contextOf(now);
  const lead = (
    <Lead
      {...sweep.status}
      error={status.error ?? sweep.status.error}
      warning={
        world.party > world.players &&
        `A party of ${world.party} needs at least ${world.party} players, so these drops cannot happen in a game.`
      }
    >
      {selected && <Best result={selected} players={world.players} />}
    </Lead>
  );
  const byPlayers = (title: string, measure: Measure) => {
    const marks = sweep.results.map((result) => ({
      name: "",
      colour: result.build.slot,
      x: world.players,
      y: result[measure][world.players - 1] ?? 0,
    }));
    const series = sweep.results.map((result) => seriesOf(result.build, indexed(result[measure], 1)));
    return (
      <Figure
        title={title}
        chart={curves(["Players", "whole"], [title, "number"], series, marks)}
        context={context}
        {...sweep.status}
      >
        {measure !== "damage_an_attack" && <Notes notes={selected?.notes ?? []} />}
      </Figure>
    );
  };
  const scaled = (lines: typeof STEEP) =>
    lines.map(([key, name, stroke = "line"], index) => ({
      name,
      stroke,
      colour: stroke === "line" ? 2 + index : NEUTRAL,
      points: indexed(selected?.scaling.map((row) => row[key]) ?? [], 1),
    }));
  // Dragging Players does not change these.
  const [steep, gentle] = useMemo(
    () => [
      curves(["Players", "whole"], ["Bonus", "percent"], scaled(STEEP)),
      curves(["Players", "whole"], ["Bonus", "whole"], scaled(GENTLE)),
    ],
    [selected?.scaling],
  );

  return (
    <View lead={lead} controls={<Controls />}>
      <div class="pair">
        {byPlayers("Experience per swing", "experience_a_swing")}
        {byPlayers("Drops per swing", "drops_a_swing")}
        {byPlayers("Damage taken per attack", "damage_an_attack")}
        <Topic
          title={`One kill, at ${plural(world.players, "player")}`}
          results={results}
          sources={({ experience, drops, scaling }) => [experience, drops, scaling]}
          rows={[
            {
              label: "Experience",
              value: ({ experience, disintegrated }) => (disintegrated ? "none: disintegrated" : experience.experience),
              format: (points) => decimal(points),
              better: "higher",
            },
            { label: "Kept after the level gap", value: ({ experience }) => `${experience.kept_percent}%` },
            {
              label: "Chance of a drop",
              value: ({ drops, disintegrated }) => (disintegrated ? 0 : drops.drop_chance),
              format: percent,
            },
          ]}
        />
        <FormulaMap
          title="Chance of a drop, by players and party"
          map="drops"
          x={["Players", "whole"]}
          y={["Party", "whole"]}
          value={["Chance of a drop", "share"]}
          reach={[8, 8]}
          marks={[{ name: "This game", colour: NEUTRAL, x: Math.min(8, world.players), y: world.party }]}
          onMove={(_, [players, party]) => update({ world: { ...world, players, party } })}
        >
          Both stop counting at 8. A minion's kill counts as its owner's.
        </FormulaMap>
        <FormulaMap
          title="Experience, by level"
          map="experience"
          x={["Your level", "whole"]}
          y={["Its level", "whole"]}
          value={["Experience", "whole"]}
          reach={[101, 101]}
          marks={now.builds.map((build) => markOf(build, build.level, target.level))}
          onMove={({ colour }, [level, its]) =>
            update({ ...withChanges(now, colour, { level }), target: { ...target, level: its } })
          }
        >
          For a monster worth {decimal(target.experience)}. Within 10 levels nothing is lost.
        </FormulaMap>
        <Figure title="What rises steeply with players" chart={steep} {...sweep.status} />
        <Figure title="What rises gently with players" chart={gentle} {...sweep.status} />
      </div>
    </View>
  );
}

function Best({ result, players }: { result: Result<"by_players">; players: number }) {
  const { build, experience_a_swing: experience, drops_a_swing: drops } = result;
  if (![...experience, ...drops].some(Boolean))
    return (
      <>
        <Named build={build} /> earns nothing from this target.
      </>
    );
  if (!experience.some(Boolean))
    return (
      <>
        <Named build={build} /> gets the most drops per swing at <b>{plural(bestOf(drops), "player")}</b>.
      </>
    );
  const best = bestOf(experience);
  return (
    <>
      <Named build={build} /> earns the most experience per swing at <b>{plural(best, "player")}</b> (about{" "}
      {amount(experience[best - 1] ?? 0)}
      {best !== players && `, against ${amount(experience[players - 1] ?? 0)} at ${players}`}), and the most drops at{" "}
      <b>{bestOf(drops)}</b>.
    </>
  );
}
