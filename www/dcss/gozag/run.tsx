// How the aura builds over a run of kills.
import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { Figure } from "../../chart/figure";
import { curves, heatmap, indexed, seriesOf } from "../../chart/shapes";
import { askNow } from "../../engine/engine";
import { statusOf, useAnswers } from "../../engine/use-answers";
import { decimal, inPlainWords, percent, plural, steps } from "../../format";
import type { Aura, MonsterAnswer, VictimSize } from "../../pkg/hitdice";
import { answered, nameOf, selectedOf, withChanges } from "../../state/builds";
import { undoable } from "../../state/undo";
import { Compare, type Row } from "../../ui/compare";
import { asOptions, Button, type Options, Select } from "../../ui/controls";
import { Card, Notes } from "../../ui/layout";
import { Picker } from "../../ui/picker";
import { Slider } from "../../ui/slider";
import { monstersOf } from "../queries";
import { GOZAG, type State, state, update, updateGozag } from "../state";
import { type Release, releasesOf, sizeUnder } from "./releases";

const SIZES = asOptions(["tiny", "little", "small", "medium", "large", "big", "giant"]);

const TIMERS: Options<State["gozag"]["timer"]> = [
  ["game", "as the game does it"],
  ["longer", "the post's: keep the longer"],
];

const TIMER_WORDS = { game: "timer of the game", longer: "timer of the forum post" };

const releaseInWords = ({ name, rules }: Release, size: VictimSize): string =>
  `Gold aura of ${name}, from ${sizeUnder(rules, size)} victims`;

/** The last floor of a first ziggurat holds 955 hit dice of monsters. The paces are only somewhere to start. */
const EXAMPLES = [
  ["A band", { kills: 6, every: 4, size: "medium" }],
  ["A ziggurat floor", { kills: 60, every: 1.5, size: "large" }],
] as const;

const PACES = steps(0.5, 10, 0.5);

/** The map runs this far at least, so that most drags of Kills reuse it. */
const MAP_KILLS = 60;

function victimOf({ victim }: State["gozag"]): { answer?: MonsterAnswer; error?: string } {
  const monster = monstersOf("dcss-0.34").monsters.find(({ name }) => name === victim) ?? { name: victim };
  return victim ? askNow("monster", { monster }) : {};
}

export function useRuns() {
  const { gozag } = state.value;
  const { kills, every, timer } = gozag;
  const victim = victimOf(gozag);
  const size = victim.answer?.size ?? gozag.size;
  const releases = releasesOf(state.value);
  const asked = useAnswers(
    "gozag",
    releases.map(({ rules }) => ({ rules, size: sizeUnder(rules, size), kills, every, timer })),
  );
  return { size, results: answered(releases, asked), ...statusOf(victim, ...asked) };
}

type RunProps = { runs: ReturnType<typeof useRuns> };

export function RunSentence({ runs: { results, error, pending } }: RunProps) {
  const { kills, every, timer, name } = state.value.gozag;
  if (error || results.length === 0) return <span class="refusal">{error && inPlainWords(error)}</span>;
  return (
    <>
      {plural(kills, "kill")}, {plural(every, "turn")} apart, {kills === 1 ? "leaves" : "leave"} strength{" "}
      {results.map(({ build, mean_strength = 0 }, index) => (
        <Fragment key={build.slot}>
          {index > 0 && " and "}
          <b>{pending === undefined ? decimal(mean_strength) : "…"}</b>
          {index === 0 && " on average"}
          {name !== "dcss-0.34" && ` in ${build.name}`}
        </Fragment>
      ))}
      {timer === "longer" && ", by the post's timer"}.
    </>
  );
}

export function RunControls() {
  const { gozag } = state.value;
  const { members } = GOZAG;
  const { monsters } = monstersOf("dcss-0.34");
  const names = useMemo(() => monsters.map(({ name = "" }) => name), [monsters]);
  const victim = victimOf(gozag).answer;
  const size = victim?.size ?? gozag.size;
  return (
    <Card title="A run of kills">
      <div class="buttons">
        {EXAMPLES.map(([name, run]) => (
          <Button
            key={name}
            onClick={() => undoable(`Set the run to ${name.toLowerCase()}.`, () => updateGozag({ ...run, victim: "" }))}
          >
            {name}
          </Button>
        ))}
      </div>
      <Slider
        label="Kills"
        value={gozag.kills}
        limits={members.kills}
        range={[1, 100]}
        onChange={(kills) => updateGozag({ kills })}
      />
      <Slider
        label="Turns apart"
        value={gozag.every}
        limits={members.every}
        range={[0.1, 10]}
        hint="Set your own pace. A pause, such as between floors, ends the run."
        onChange={(every) => updateGozag({ every })}
      />
      <Select
        label="Victims' size"
        value={gozag.name === "both" ? size : sizeUnder(gozag.name, size)}
        options={SIZES.filter(([size]) => gozag.name !== "dcss-0.34" || sizeUnder(gozag.name, size) === size)}
        onChange={(size) => updateGozag({ size, victim: "" })}
      />
      {size === "big" && gozag.name !== "dcss-0.27" && (
        <p class="hint override">0.34 has no size big, so its victims are taken as large.</p>
      )}
      <Picker
        label="Victim"
        value={gozag.victim}
        options={names}
        placeholder="or pick a monster"
        onPick={(victim) => updateGozag({ victim })}
      />
      {victim && (
        <p class={victim.leaves_gold ? "hint" : "warning"}>
          {victim.leaves_gold
            ? "It pays by its species' size in 0.34."
            : "It is worth no experience, so it really leaves no gold and no aura."}
        </p>
      )}
      <Select label="Timer" value={gozag.timer} options={TIMERS} onChange={(timer) => updateGozag({ timer })} />
    </Card>
  );
}

/** "6 (3 to 9)". */
const spread = (mean: number, chances: number[] = []): string =>
  `${decimal(mean)} (${chances.findIndex(Boolean)} to ${chances.length - 1})`;

export function RunResults({ runs: { results, size, error, pending } }: RunProps) {
  const { kills, every, timer } = state.value.gozag;
  const notes = [...new Set(results.flatMap(({ notes = [] }) => notes))];
  const figure = {
    settings: [
      ...results.map(({ build }) => releaseInWords(build, size)),
      `${plural(kills, "kill")}, ${plural(every, "turn")} apart`,
      TIMER_WORDS[timer],
    ],
    ...{ context: notes, error, pending },
  };
  // A long run has thousands of points, and its answers outlast many frames of a drag.
  const growth = useMemo(() => {
    const series = results.map(({ build, by_kill = [] }) => ({
      ...seriesOf(build, indexed([0, ...by_kill.map(([mean]) => mean)])),
      band: [[0, 0, 0], ...by_kill].map(([, low = 0, high = 0]): [number, number] => [low, high]),
    }));
    return curves(["Kill", "whole"], ["Strength", "number"], series);
  }, [results[0]?.by_kill, results[1]?.by_kill]);
  // Past here the chances are too small to see.
  const visible = (chances: number[]): number[] =>
    chances.slice(1, Math.max(2, chances.findLastIndex((chance) => chance > 1e-9) + 1));
  const atEnd = results.map(({ build, strength = [] }) => seriesOf(build, indexed(visible(strength), 1), "bars"));
  const rows: Row<(typeof results)[number]>[] = [
    {
      label: "Mean strength at the end",
      value: ({ mean_strength }) => mean_strength,
      format: (mean) => mean.toFixed(2),
    },
    {
      label: "Chance that it never lapsed",
      value: ({ never_lapsed = 0 }) => (never_lapsed > 1 - 1e-12 ? 1 : never_lapsed),
      format: percent,
    },
    { label: "Gold per kill", value: ({ mean_gold }) => mean_gold, format: (mean, { gold }) => spread(mean, gold) },
    {
      label: "Turns of aura per kill",
      hint: "when the kill renews it",
      value: ({ mean_duration }) => mean_duration,
      format: (mean, { duration }) => spread(mean, duration),
    },
  ];
  const take = (aura: number, name: Aura): void => {
    const now = state.value;
    const build = selectedOf(now);
    undoable(`Gave ${nameOf(build)} strength ${aura}.`, () =>
      update({ ...withChanges(now, build.slot, { aura }), gozag: { ...now.gozag, name }, view: "defence" }),
    );
  };
  return (
    <>
      <div class="pair">
        <Figure title="Strength, kill by kill" chart={growth} {...figure}>
          <p class="hint">The line is the mean. The band runs from the 10th to the 90th percentile.</p>
        </Figure>
        <Card title={`After ${plural(kills, "kill")}`}>
          <div aria-busy={pending !== undefined}>
            <Compare label="The run of kills" results={results} rows={rows} />
          </div>
          <Notes notes={notes} />
          <div class="buttons">
            {results.map(({ build, mean_strength = 0 }) => (
              <Button
                key={build.slot}
                disabled={pending !== undefined}
                onClick={() => take(Math.round(mean_strength), build.rules)}
              >
                Take strength {Math.round(mean_strength)} to Defence{results.length > 1 && ` (${build.name})`}
              </Button>
            ))}
          </div>
        </Card>
      </div>
      <Paces size={size} />
      <Figure
        title="Strength after the last kill"
        chart={curves(["Strength", "whole"], ["Chance", "share"], atEnd)}
        {...figure}
      />
    </>
  );
}

function Paces({ size }: { size: VictimSize }) {
  const { kills, every, timer } = state.value.gozag;
  const releases = releasesOf(state.value);
  const reach = kills > MAP_KILLS ? 200 : MAP_KILLS;
  const asked = useAnswers(
    "gozag_paces",
    releases.map(({ rules }) => ({ rules, size: sizeUnder(rules, size), timer, kills: reach, every: PACES })),
  );
  // One scale for both releases, so that their colours can be compared.
  const strongest = Math.max(1, ...asked.flatMap(({ answer }) => answer?.values.map((row) => Math.max(...row)) ?? []));
  return (
    <div class="pair">
      {releases.map((release, index) => {
        const { name, slot } = release;
        const { answer, ...status } = asked[index] ?? {};
        const heat =
          answer &&
          ({
            label: "Mean strength",
            unit: "number",
            scale: "linear",
            range: [0, strongest] as [number, number],
            x: PACES,
            y: steps(1, answer.values[0]?.length ?? 1),
            values: answer.values,
          } as const);
        const marks = kills <= reach && every <= 10 ? [{ name: "This run", colour: slot, x: every, y: kills }] : [];
        return (
          <Figure
            key={name}
            title={`Mean strength by pace, in ${name}`}
            chart={heat && heatmap(["Turns between kills", "number"], ["Kills", "whole"], heat, [], marks)}
            settings={[releaseInWords(release, size), TIMER_WORDS[timer]]}
            onMove={(_, [every, kills]) => updateGozag({ every, kills })}
            {...status}
          >
            <p class="hint">
              Evenly spaced kills can fall into step with the timer, so a slower pace is sometimes better.{" "}
              {marks.length === 0 && "This run lies off the map."}
            </p>
          </Figure>
        );
      })}
    </div>
  );
}
