import { Figure } from "../../chart/figure";
import { curves, indexed, seriesOf } from "../../chart/shapes";
import { fresh, statusOf, useAnswers } from "../../engine/use-answers";
import { amount, decimal, inPlainWords, neverCertain, otherwise, percent, plural } from "../../format";
import type { Guard, IncomingAnswer } from "../../pkg/hitdice";
import { answered, nameOf, selectedOf } from "../../state/builds";
import { Compare, type Row } from "../../ui/compare";
import { Card, Named, Notes } from "../../ui/layout";
import { GUARDS } from "../labels";
import { hpOf } from "../numbers";
import { is2015, isGroup, placeOf } from "../queries";
import { type Build, type State, state } from "../state";
import { attacksOn } from "./attacks";
import { Hexes, Sources } from "./breakdown";

type Result = IncomingAnswer & { build: Build; deaths: number[]; refusal?: string };

interface ChartProps {
  results: Result[];
  settings: string[];
  context: string[];
}

interface SideBySideProps {
  now: State;
  attacks: Omit<Result, "deaths">[];
  notes: string[];
  settings: string[];
}

/** The chance of being alive is drawn for at least this many turns. */
const SHORTEST_CURVE = 20;

/** A round is one action of one monster. A group has only turns. */
const spanOf = (now: State): string => (isGroup(now) && !placeOf(now) ? "turn" : "round");

export function SideBySide({ now, attacks, notes, settings }: SideBySideProps) {
  const turns = Math.max(now.turns, SHORTEST_CURVE);
  const asked = useAnswers(
    "incoming",
    attacks.map(({ build }) => ({ ...attacksOn(now, build), hp: hpOf(build), turns })),
  );
  const builds = attacks.map(({ build }) => build);
  const details = useAnswers(
    "incoming",
    builds.map((build) => (is2015(now.rules) ? undefined : { ...attacksOn(now, build), breakdown: true })),
  );
  const sources = answered(builds, details).find(({ build }) => build === selectedOf(now))?.sources ?? [];
  const busy = statusOf(...details).pending !== undefined;
  const results = attacks.map((attack, index) => ({
    ...attack,
    pips: details[index]?.answer?.pips,
    deaths: asked[index]?.answer?.death_by_turn ?? [],
    death: fresh(asked[index])?.death_by_turn?.[now.turns - 1],
    refusal: asked[index]?.error,
  }));
  return (
    <>
      <Hexes results={results} />
      {sources.length > 0 && <Sources build={selectedOf(now)} sources={sources} busy={busy} />}
      <Comparison now={now} results={results} notes={notes} busy={busy} />
      <div class="pair">
        <Distribution results={results} settings={settings} context={notes} />
        <Survival results={results} settings={settings} context={notes} {...statusOf(...asked)} />
      </div>
    </>
  );
}

const saving = (stat: "ac" | "ev" | "sh"): Row<Result> => ({
  label: `+1 ${stat.toUpperCase()} would save`,
  hint: stat === "ac" ? "damage per turn" : undefined,
  value: ({ saves }) => saves[stat],
  format: (saved, { per_turn }) => savedInWords(saved, per_turn),
});

const savedInWords = (saved: number, perTurn: number): string =>
  saved > 1e-12 ? `${amount(saved)} (${decimal((100 * saved) / perTurn, 1)}%)` : "nothing";

const pip = (guard: Guard): Row<Result> => ({
  label: `${guard === "repel_missiles" ? "Repel missiles" : guard === "will" ? "Will+" : `${GUARDS[guard]}+`} would save`,
  value({ pips, per_turn, disabled }) {
    const bought = pips?.find((pip) => pip.guard === guard);
    if (!bought) return pips && "nothing";
    const damage =
      bought.saves < 0
        ? `none: it hexes less, and deals ${amount(-bought.saves)} more`
        : savedInWords(bought.saves, per_turn);
    if (bought.disabled >= disabled) return damage;
    return `${bought.saves === 0 ? "" : `${damage}\n`}disabled ${percent(bought.disabled)} a turn, from ${percent(disabled)}`;
  },
});

function Comparison({ now, results, notes, busy }: { now: State; results: Result[]; notes: string[]; busy: boolean }) {
  const { rules, turns } = now;
  const rows: (Row<Result> | false)[] = [
    { label: "Damage per turn", value: ({ per_turn }) => per_turn, better: "lower" },
    {
      label: "Reduction factor",
      hint: "against having no defences or aura",
      value: ({ turn_factor }) => turn_factor ?? "takes no damage",
      format: (factor) => `${amount(factor)}×`,
      better: "higher",
    },
    {
      label: "Chance to be hurt",
      hint: `in one ${spanOf(now)}`,
      value: ({ hurt }) => neverCertain(hurt),
      format: percent,
      better: "lower",
    },
    { label: `Worst ${spanOf(now)}`, value: ({ max }) => max, format: (max) => `${max} HP`, better: "lower" },
    {
      label: `Chance to die in ${plural(turns, "turn")}`,
      value: ({ death, refusal }) =>
        typeof death === "number" ? neverCertain(death) : refusal ? inPlainWords(refusal) : "…",
      format: percent,
      better: "lower",
    },
    saving("ac"),
    saving("ev"),
    !is2015(rules) && saving("sh"),
    ...[...new Set(results.flatMap(({ pips }) => pips?.map(({ guard }) => guard) ?? []))].map(pip),
  ];
  return (
    <Card title="Side by side">
      <div aria-busy={busy}>
        <Compare label="The builds" results={results} rows={rows} />
      </div>
      <Notes notes={notes} />
    </Card>
  );
}

function Distribution({ results, settings, context }: ChartProps) {
  const series = results.map(({ build, damage }) => seriesOf(build, indexed(damage.slice(1), 1), "bars"));
  return (
    <Figure
      title={`Damage in one ${spanOf(state.value)}`}
      chart={curves(["HP lost", "whole"], ["Chance", "share"], series)}
      settings={settings}
      context={[
        `No damage: ${results.map(({ build, hurt }) => `${nameOf(build)} ${percent(otherwise(hurt))}`).join(", ")}.`,
        ...context,
      ]}
    >
      <p class="facts">
        No damage:
        {results.map(({ build, hurt }) => (
          <span key={build.slot}>
            <Named build={build} /> {percent(otherwise(hurt))}
          </span>
        ))}
      </p>
    </Figure>
  );
}

function Survival({ results, ...figure }: ChartProps & { error?: string; pending?: number }) {
  const series = results.map(({ build, deaths }) => seriesOf(build, indexed([0, ...deaths].map(otherwise))));
  return (
    <Figure
      title="Chance to be alive"
      chart={curves(["Turn", "whole"], ["Alive", "share", 0, 1.02], series)}
      {...figure}
    >
      <p class="hint">Nobody heals or flees. A fast monster gets its extra rounds.</p>
    </Figure>
  );
}
