import { useMemo } from "preact/hooks";
import { Figure } from "../chart/figure";
import { curves, indexed, type Point, seriesOf } from "../chart/shapes";
import { NEUTRAL } from "../chart/theme";
import { decimal, list, percent, plural } from "../format";
import type { PlayersCount, Scaling, Stroke } from "../pkg/hitdice";
import { nameOf, rivals, selectedOf, withChanges } from "../state/builds";
import { Lead, Named, Notes, View } from "../ui/layout";
import { Controls } from "./controls";
import { contextOf, FormulaMap, gapText, markOf, precise, type Result, Topic, useOnePart, usePart } from "./parts";
import { crushes, isMonster } from "./reasons";
import { planOf, state, update } from "./state";
import { Readings, useTies } from "./ties";

type Measure = "experience_a_minute" | "drops_a_minute" | "damage_an_attack";
type Sweep = Result<"by_the_minute">;

const HIGHEST_LEVEL = 110;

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
const bestOf = ({ counts }: Pick<Sweep, "counts">, measure: Measure): PlayersCount =>
  counts.reduce((best, count) => (count[measure] > best[measure] ? count : best));

/** The nearest count that can hold the party. */
const countAt = ({ counts }: Sweep, players: number): PlayersCount =>
  counts.reduce((nearest, count) => (count.players <= players ? count : nearest));

/** The measure by which the builds are compared: experience, unless none earns any. */
const measureOf = (results: Sweep[], players: number): Measure =>
  results.some((result) => countAt(result, players).experience_a_minute > 0) ? "experience_a_minute" : "drops_a_minute";

/** The readings that decide between the two builds in the sentence. */
function useDecidingReadings(results: Sweep[], players: number) {
  const now = state.value;
  const measure = measureOf(results, players);
  const pair = rivals(results, selectedOf(now), (result) => -countAt(result, players)[measure]);
  const counts = pair.map((result) => countAt(result, players));
  // Builds that get the same from a kill tie where their times do.
  const [first, second] = counts.map((count) => count[measure] * ((count.seconds ?? 0) + now.world.between));
  const alike = first && second && Math.abs(first / second - 1) < 1e-9;
  const builds = alike ? pair.map(({ build }) => build) : [];
  return useTies(builds, { ...now, world: { ...now.world, players } });
}

/** Where the other reading of crushing blow moves the selected build's best players count, a sentence that says so. */
function useOtherBest(selected: Sweep | undefined) {
  const now = state.value;
  const build = selectedOf(now);
  const crushing = now.world.crushing === "posted" ? "additive" : "posted";
  const plan = planOf({ ...now, world: { ...now.world, players: 1, crushing } }, build);
  const { answer, pending } = useOnePart("by_the_minute", crushes(build) ? plan : undefined);
  if (!selected || !answer || pending !== undefined) return { pending };
  const moved = (["experience", "drops"] as const).flatMap((what) => {
    const [here, other] = [selected, answer].map((sweep) => bestOf(sweep, `${what}_a_minute`).players);
    return other && other !== here ? [`the most ${what} at ${plural(other, "player")}`] : [];
  });
  return {
    pending,
    sentence: moved.length > 0 && `By the ${crushing} reading of crushing blow, ${nameOf(build)} gets ${list(moved)}.`,
  };
}

export function LootView() {
  const now = state.value;
  const { world, target } = now;
  const { results, status } = usePart("loot");
  // These curves cover every players count, so dragging that reuses them.
  const sweep = usePart("by_the_minute", { ...now, world: { ...world, players: 1 } });
  const selected = sweep.results.find(({ build }) => build === selectedOf(now));
  const context = contextOf(now);
  const players = Math.max(world.players, world.party);
  const ties = useDecidingReadings(sweep.results, players);
  const otherBest = useOtherBest(selected);
  const lead = (
    <Lead
      pending={sweep.status.pending ?? otherBest.pending ?? ties.pending}
      error={status.error ?? sweep.status.error}
      warning={[
        world.party > world.players &&
          `A party of ${world.party} needs at least ${world.party} players, so the figures for a minute use that many.`,
        !isMonster(target) && `A ${target.name} gives no experience or drops. Change its Kind, under Target.`,
        selected?.counts[0]?.seconds === null && `${nameOf(selected.build)} never kills it, as no hit deals damage.`,
        ...ties.sentences,
        otherBest.sentence,
      ]}
    >
      {selected && sweep.results.length === now.builds.length ? (
        <Verdict results={sweep.results} selected={selected} players={players} />
      ) : (
        "Working out each players count…"
      )}
    </Lead>
  );
  const peaks = sweep.results.flatMap((result) => [
    bestOf(result, "experience_a_minute"),
    bestOf(result, "drops_a_minute"),
  ]);
  const needed = Math.max(players, world.party + 4, ...peaks.map((peak) => 1.5 * peak.players));
  const last = [8, 16, 32, 64].find((last) => last >= needed) ?? 128;
  const byPlayers = (title: string, measure: Measure, scale = 1) => {
    const pointOf = (count: PlayersCount): Point => [count.players, scale * count[measure]];
    const marks = sweep.results.map((result) => {
      const [x, y] = pointOf(countAt(result, players));
      return { name: "", colour: result.build.slot, x, y };
    });
    const series = sweep.results.map(({ build, counts }) =>
      seriesOf(build, counts.filter((count) => count.players <= last).map(pointOf)),
    );
    return (
      <Figure
        title={title}
        chart={curves(["Players", "whole"], [title, "number"], series, marks)}
        context={[...context, ...(selected?.notes ?? [])]}
        {...sweep.status}
      />
    );
  };
  const dropsAreRare = peaks.some(({ drops_a_minute: drops }) => drops > 0 && drops < 0.1);
  const scaled = (lines: typeof STEEP) =>
    lines.map(([key, name, stroke = "line"], index) => ({
      name,
      stroke,
      colour: stroke === "line" ? 2 + index : NEUTRAL,
      points: indexed(selected?.scaling.slice(0, last).map((row) => row[key]) ?? [], 1),
    }));
  // Dragging Players does not change these.
  const [steep, gentle] = useMemo(
    () => [
      curves(["Players", "whole"], ["Bonus", "percent"], scaled(STEEP)),
      curves(["Players", "whole"], ["Bonus", "whole"], scaled(GENTLE)),
    ],
    [selected?.scaling, last],
  );

  return (
    <View lead={lead} controls={<Controls />}>
      <div class="pair">
        {byPlayers("Experience a minute", "experience_a_minute")}
        {dropsAreRare
          ? byPlayers("Drops an hour", "drops_a_minute", 60)
          : byPlayers("Drops a minute", "drops_a_minute")}
        <Topic
          title={`A minute, at ${plural(players, "player")}`}
          results={sweep.results.map((result) => ({ ...result, ...countAt(result, players) }))}
          sources={() => []}
          rows={[
            { label: "Seconds to kill", value: ({ seconds }) => seconds ?? "never", format: precise, better: "lower" },
            {
              label: "Experience a minute",
              value: ({ experience_a_minute }) => experience_a_minute,
              format: precise,
              better: "higher",
            },
            {
              label: "Drops a minute",
              value: ({ drops_a_minute }) => drops_a_minute,
              format: precise,
              better: "higher",
            },
            ...(["experience", "drops"] as const).map((what) => ({
              label: `Players for the most ${what}`,
              value: (result: Sweep) => {
                const best = bestOf(result, `${what}_a_minute`);
                return best[`${what}_a_minute`] > 0 ? best.players : null;
              },
              format: (count: number) => decimal(count),
            })),
          ]}
        >
          <Notes notes={selected?.notes ?? []} />
        </Topic>
        <Topic
          title={`One kill, at ${plural(world.players, "player")}`}
          results={results}
          sources={({ experience, drops, scaling }) => [experience, drops, scaling]}
          rows={[
            {
              label: "Experience",
              value: ({ experience, disintegrated }) =>
                disintegrated ? "none: disintegrated" : isMonster(target) ? experience.experience : null,
              format: (points) => decimal(points),
              better: "higher",
            },
            { label: "Kept after the level gap", value: ({ experience }) => `${experience.kept_percent}%` },
            {
              label: "No-drop weight",
              hint: `from ${target.weight}, against an item weight of ${target.itemWeight}`,
              value: ({ drops }) => drops.no_drop,
              format: (weight) => decimal(weight),
            },
            {
              label: "Chance of a drop",
              value: ({ drops, disintegrated }) => (disintegrated || !isMonster(target) ? 0 : drops.drop_chance),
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
          onMove={(mark, [x, party]) =>
            update({ world: { ...world, players: x === mark.x ? world.players : x, party } })
          }
        >
          Both stop counting at 8. A minion's kill counts as its owner's.
        </FormulaMap>
        <FormulaMap
          title="Experience, by level"
          map="experience"
          x={["Your level", "whole"]}
          y={["Its level", "whole"]}
          value={["Experience", "whole"]}
          reach={[HIGHEST_LEVEL, HIGHEST_LEVEL]}
          cells={HIGHEST_LEVEL}
          marks={now.builds.map((build) => markOf(build, build.level, target.level))}
          onMove={({ colour }, [level, its]) =>
            update({ ...withChanges(now, colour, { level }), target: { ...target, level: its } })
          }
        >
          For a monster worth {decimal(target.experience)}. Within 10 levels nothing is lost.
        </FormulaMap>
        {byPlayers("Damage taken per attack", "damage_an_attack")}
        <Readings>
          <p>The time to kill, and so the best players count, depends on these.</p>
        </Readings>
        <Figure title="What rises steeply with players" chart={steep} {...sweep.status} />
        <Figure title="What rises gently with players" chart={gentle} {...sweep.status} />
      </div>
    </View>
  );
}

function Verdict({ results, selected, players }: { results: Sweep[]; selected: Sweep; players: number }) {
  const measure = measureOf(results, players);
  const noun = measure === "drops_a_minute" ? "drops" : "experience";
  const earned = (result: Sweep): number => countAt(result, players)[measure];
  if (!results.some(earned)) return "No build earns anything from this target.";
  const [best = selected, next] = rivals(results, selected.build, (result) => -earned(result));
  const gap = next && gapText(earned(best), earned(next), ["less", "more"]);
  const peak = (measure: Measure, noun: string) => {
    const top = bestOf(selected, measure);
    const gain = gapText(top[measure], countAt(selected, players)[measure], ["less", "more"]);
    return (
      top[measure] > 0 && (
        <>
          the most {noun} at <b>{plural(top.players, "player")}</b>
          {gain && ` (${gain} than at ${players})`}
        </>
      )
    );
  };
  const [first, second] = [peak("experience_a_minute", "experience"), peak("drops_a_minute", "drops")].filter(Boolean);
  return (
    <>
      At {plural(players, "player")}, <Named build={best.build} /> earns{" "}
      <b>
        {precise(earned(best))} {noun}
      </b>{" "}
      a minute
      {next &&
        (earned(next) > 0 ? (
          <>
            , {gap ? `${gap} than` : "about the same as"} <Named build={next.build} />
          </>
        ) : (
          <>
            ; <Named build={next.build} /> earns none
          </>
        ))}
      .{" "}
      {first && (
        <span class="aside">
          <Named build={selected.build} /> gets {first}
          {second && <>, and {second}</>}.
        </span>
      )}
    </>
  );
}
