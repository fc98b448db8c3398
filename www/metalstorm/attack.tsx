import { Figure } from "../chart/figure";
import { curves, type Point, seriesOf } from "../chart/shapes";
import { percent, whole } from "../format";
import { rivals, selectedOf } from "../state/builds";
import { Compare, type Row } from "../ui/compare";
import { Lead, Named, View } from "../ui/layout";
import { Controls } from "./controls";
import { Extras } from "./extras";
import {
  contextOf,
  FormulaMap,
  gapText,
  markOf,
  precise,
  type Result,
  roundedUp,
  Topic,
  useOnePart,
  usePart,
} from "./parts";
import { planOf, state } from "./state";
import { Readings, useTies } from "./ties";
import { BestPoint, NextPoints, TimeMap } from "./time-map";

type Kill = Result<"kill_time">;

/** A chart ends where every fight that can end is this likely to be over. */
const NEARLY_ALL = 0.998;

const MOST_CHART_STEPS = 240;

/** The least and the greatest end of an axis of the map of chances to hit. */
const REACH = { least: 100, most: 1e9 };

const TIMES: Row<Kill>[] = [
  {
    label: "Seconds to kill, on average",
    value: ({ mean_seconds }) => mean_seconds ?? "never",
    format: precise,
    better: "lower",
  },
  ...["1 fight in 10 is", "Half of fights are", "9 fights in 10 are"].map(
    (share, index): Row<Kill> => ({
      label: `${share} over by`,
      value: ({ seconds_at }) => seconds_at?.[index],
      format: precise,
      better: "lower",
    }),
  ),
];

/** The value of a curve at a time. At a jump it is the value after it. */
function valueAt(curve: Point[], time: number): number {
  const index = curve.findLastIndex(([at]) => at <= time + 1e-9);
  const [from, before] = curve[index] ?? [0, 0];
  const [to, after] = curve[index + 1] ?? [Infinity, before];
  return before + ((after - before) * (time - from)) / (to - from);
}

/** Each build's curve at the same round times, so that the pointer and the table give all builds at once. */
function overTime(kills: Kill[], curve: "dead" | "life") {
  const ending = kills.filter(({ mean_seconds }) => mean_seconds !== null);
  const last = Math.max(
    0.2,
    ...ending.map(({ dead }) => (dead.find(([, chance]) => chance >= NEARLY_ALL) ?? dead.at(-1))?.[0] ?? 0),
  );
  const step = roundedUp(last / MOST_CHART_STEPS);
  const times = Array.from({ length: Math.ceil((1.03 * last) / step) + 1 }, (_, index) =>
    Number((index * step).toFixed(3)),
  );
  return ending.map((kill) =>
    seriesOf(
      kill.build,
      times.map((time): Point => [time, valueAt(kill[curve], time)]),
    ),
  );
}

function Verdict({ best, next }: { best: Kill; next?: Kill }) {
  if (best.mean_seconds === null) {
    return next ? (
      "No build ever kills it."
    ) : (
      <>
        <Named build={best.build} /> never kills it.
      </>
    );
  }
  const gap = next?.mean_seconds ? gapText(best.mean_seconds, next.mean_seconds, ["sooner", "later"]) : undefined;
  return (
    <>
      <Named build={best.build} /> kills it in <b>{precise(best.mean_seconds)} seconds</b> on average
      {next?.mean_seconds === null && (
        <>
          ; <Named build={next.build} /> never does
        </>
      )}
      {typeof next?.mean_seconds === "number" && (
        <>
          , {gap ? `${gap} than` : "about the same as"} <Named build={next.build} /> ({precise(next.mean_seconds)})
        </>
      )}
      .
    </>
  );
}

export function AttackView() {
  const now = state.value;
  const build = selectedOf(now);
  const kills = usePart("kill_time");
  const { results, status } = usePart("attack");
  const points = useOnePart("next_point", planOf(now, build));
  const [best, next] = rivals(kills.results, build, ({ mean_seconds }) => mean_seconds ?? Infinity);
  const ties = useTies(best && next ? [best.build, next.build] : []);
  const [own] = kills.results.filter((kill) => kill.build === build);
  const seconds = own?.mean_seconds;
  const context = contextOf(now);
  const endless = [best, next].flatMap((kill) => (kill?.mean_seconds === null ? kill.notes.slice(0, 1) : []));
  const lead = (
    <Lead
      error={kills.status.error ?? status.error}
      pending={kills.status.pending ?? points.pending ?? ties.pending}
      warning={[
        now.target.life === 1 && "The target has 1 life: set it under Target.",
        ...new Set(endless),
        ...ties.sentences,
      ]}
    >
      {best ? <Verdict best={best} next={next} /> : "Working out the fight…"}{" "}
      {best && seconds && <span class="aside">{points.answer ? <BestPoint {...points.answer} /> : "\u00a0"}</span>}
    </Lead>
  );
  const empty = best?.mean_seconds === null ? "No build ever kills it." : undefined;
  const notes = [...context, ...new Set(kills.results.flatMap(({ notes }) => notes))];
  const reach = (side: "own_attack" | "own_defence"): number =>
    Math.min(REACH.most, roundedUp(Math.max(REACH.least, ...results.map(({ hit }) => 1.2 * hit[side]))));
  return (
    <View lead={lead} controls={<Controls />}>
      <div class="pair">
        <Figure
          title="Chance that it is dead"
          chart={curves(
            ["Seconds", "number"],
            ["Chance that it is dead", "share", 0, 1],
            overTime(kills.results, "dead"),
          )}
          context={notes}
          empty={empty}
          {...kills.status}
        >
          <Compare label="The time to kill" results={kills.results} rows={TIMES} />
        </Figure>
        <TimeMap hit={results.find((result) => result.build === build)?.hit.chance} seconds={seconds} />
        {seconds ? <NextPoints {...points} /> : null}
        <Readings>
          {best && next && ties.pending === undefined && !ties.error && ties.sentences.length === 0 && (
            <p>
              No reading decides between <Named build={best.build} /> and <Named build={next.build} />.
            </p>
          )}
          {ties.sentences.length > 0 && <p>{ties.sentences.join(" ")}</p>}
        </Readings>
        <Figure
          title="The target's life"
          chart={curves(["Seconds", "number"], ["Mean life left", "number"], overTime(kills.results, "life"))}
          context={notes}
          empty={empty}
          {...kills.status}
        />
        <Topic
          title="The kill"
          results={kills.results}
          sources={(kill) => [kill]}
          rows={[
            { label: "Swings", hint: "on average", value: ({ mean_swings }) => mean_swings, format: precise },
            {
              label: "Life to take",
              hint: "with the players bonus",
              value: () => results[0]?.target_life,
              format: whole,
            },
          ]}
        />
        <FormulaMap
          title="Chance to hit, by attack rating and defence"
          map="hit"
          x={["Attack rating, with its bonuses", "whole"]}
          y={["Target's defence", "whole"]}
          value={["Chance to hit", "share"]}
          reach={[reach("own_attack"), reach("own_defence")]}
          marks={results.map(({ build, hit }) => markOf(build, hit.own_attack, hit.own_defence))}
        >
          The colours count chill, stun, freeze and the defence that <Named build={build} /> lowers or ignores.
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
        <Extras results={results} kills={kills.results} context={context} />
      </div>
    </View>
  );
}
