import { Figure } from "../../chart/figure";
import { heatmap, levelLine, seriesOf } from "../../chart/shapes";
import { fresh, useAnswers } from "../../engine/use-answers";
import { amount, inUnit, neverCertain, plural } from "../../format";
import type { GridQuery, Heat, IncomingAnswer } from "../../pkg/hitdice";
import { nameOf, selectedOf } from "../../state/builds";
import { Segments } from "../../ui/controls";
import { Fold, Named } from "../../ui/layout";
import { NumberField } from "../../ui/slider";
import { hpOf, withStats } from "../numbers";
import { defenceOf, is2015 } from "../queries";
import { type Build, MAP, type State, state, update, updateBuild } from "../state";
import { attacksOn } from "./attacks";
import { useDeaths } from "./deaths";

type Result = IncomingAnswer & { build: Build };

type Shown = State["map"]["name"];

const MEASURES: Record<
  Shown,
  Pick<Heat, "label" | "unit" | "scale" | "range" | "reversed"> & { tab: string; reading: string }
> = {
  per_turn: {
    tab: "Damage per turn",
    label: "Damage per turn",
    unit: "number",
    scale: "log",
    reading: "Darker is safer.",
  },
  factor: {
    ...{ tab: "Reduction factor", label: "Reduction factor", unit: "times", scale: "log", reversed: true },
    reading: "At 3× you take a third of what you would with no defences and no aura. Darker is safer.",
  },
  death: {
    ...{ tab: "Chance to die", label: "Chance to die", unit: "share", scale: "log", range: [1e-4, 1] },
    reading: "Nobody heals. Darker is safer; the darkest is 0.01% or less.",
  },
  ac_or_ev: {
    ...{ tab: "+1 AC or +1 EV?", label: "+1 AC saves more by", unit: "lead", scale: "diverging" },
    reading:
      "In orange +1 AC saves more of your damage; in purple, below zero, +1 EV does. The stripes are real: at those ACs GDR rounds up to one more point saved.",
  },
};

const RANGES = [
  ["acFrom", "AC from"],
  ["acTo", "AC to"],
  ["evFrom", "EV from"],
  ["evTo", "EV to"],
] as const;

/** A wider range takes longer steps, so that the map stays quick. */
const MOST_STEPS = 70;

/** Leaves out the build's own AC and EV, so that dragging those reuses the grid. */
function gridOf(state: State, build: Build, measure: Shown): GridQuery {
  const range = (...ends: number[]): [number, number, number] => {
    const [from = 0, to = 0] = ends.map((end) => (is2015(state.rules) ? Math.max(0, end) : end)).sort((a, b) => a - b);
    return [from, to, Math.max(1, Math.ceil((to - from) / MOST_STEPS))];
  };
  const { acFrom, acTo, evFrom, evTo } = state.map;
  const attacks = attacksOn(state, build);
  const hpAndTurns = measure === "death" && { hp: hpOf(build), turns: state.turns };
  return {
    ...attacks,
    ...hpAndTurns,
    defence: { ...attacks.defence, ac: 0, ev: 0 },
    ac: range(acFrom, acTo),
    ev: range(evFrom, evTo),
    measure: measure === "factor" ? "turn_factor" : measure,
  };
}

const shownValues = new WeakMap<Heat["values"], Heat["values"]>();

/** Made once for each answer, so that an unchanged map is known by its identity. */
function forDisplay(measure: Shown, values: Heat["values"]): Heat["values"] {
  if (measure === "death" && !shownValues.has(values))
    shownValues.set(
      values,
      values.map((row) => row.map((value) => value && neverCertain(value))),
    );
  return shownValues.get(values) ?? values;
}

/** A build's own figure, which the colour under its dot need not be: the map is drawn for the selected build. */
function ownFigure(
  measure: Shown,
  { per_turn, turn_factor: factor, saves }: Result,
  death: number | null | undefined,
): string {
  if (measure === "per_turn") return amount(per_turn);
  if (measure === "death") return typeof death === "number" ? inUnit(neverCertain(death), "share") : "";
  if (factor === null) return "no damage";
  return measure === "factor" ? inUnit(factor, "times") : inUnit((saves.ac - saves.ev) / per_turn, "lead");
}

export function Heatmap({ results, settings, notes }: { results: Result[]; settings: string[]; notes: string[] }) {
  const now = state.value;
  const { map, rules, turns } = now;
  const selected = selectedOf(now);
  const setMap = (changes: Partial<State["map"]>): void => update({ map: { ...map, ...changes } });
  const measures = Object.keys(MEASURES) as Shown[];
  // One slot for each measure, so that a stale map is never drawn on another measure's scale.
  const grid =
    useAnswers(
      "grid",
      measures.map((name) => (name === map.name ? gridOf(now, selected, name) : undefined)),
    )[measures.indexOf(map.name)] ?? {};
  const damages = useAnswers(
    "grid",
    results.map(({ build }) => gridOf(now, build, "per_turn")),
  );
  const deaths = useDeaths(
    now,
    results.map(({ build }) => build),
  );

  const { reading, tab: _, ...scale } = MEASURES[map.name];
  const lines = results.map(({ build, per_turn }, index) => {
    const damage = damages[index]?.answer;
    return seriesOf(build, damage ? levelLine(damage.ac, damage.ev, damage.values, per_turn) : []);
  });
  const marks = results.map((result, index) => {
    const { build } = result;
    const { ac = 0, ev = 0 } = defenceOf(build, rules);
    const figure = ownFigure(map.name, result, fresh(deaths[index])?.death);
    return { name: nameOf(build), figure, colour: build.slot, x: ac, y: ev };
  });
  const heat = grid.answer && {
    ...scale,
    x: grid.answer.ac,
    y: grid.answer.ev,
    values: forDisplay(map.name, grid.answer.values),
  };
  const chart = heat && heatmap(["AC", "whole"], ["EV", "whole"], heat, lines, marks);
  const offMap =
    chart && marks.some(({ x, y }) => x < chart.x.min || x > chart.x.max || y < chart.y.min || y > chart.y.max);
  const title =
    map.name === "death"
      ? `Chance to die within ${plural(turns, "turn")} from ${hpOf(selected)} HP`
      : map.name === "ac_or_ev"
        ? "Which is worth more here, +1 AC or +1 EV?"
        : `${scale.label} by AC and EV`;
  return (
    <Figure
      title={title}
      chart={chart}
      error={grid.error}
      pending={grid.pending}
      settings={settings}
      context={[
        reading,
        `The colours use the shield, GDR, aura and resistances of ${nameOf(selected)}. Each dot has its own figure, and a line of equal damage.`,
        ...notes,
      ]}
      above={
        <Segments
          label="The map shows"
          value={map.name}
          options={measures.map((name) => [name, MEASURES[name].tab])}
          onChange={(name) => setMap({ name })}
        />
      }
      onMove={({ colour, x, y }, [ac, ev]) => {
        const moved = { ...(ac !== x && { ac }), ...(ev !== y && { ev }) };
        updateBuild(colour, withStats(selectedOf({ ...now, selected: colour }), moved));
      }}
    >
      <p class="hint">
        {reading} Drag a dot to move a build; along its line it takes the same damage. The colours use{" "}
        <Named build={selected} />
        's other settings; each label is its build's own figure.{" "}
        {offMap && <b>A build lies outside these ranges, and is drawn at the edge.</b>}
      </p>
      <Fold title="Ranges">
        <div class="fields">
          {RANGES.map(([key, label]) => (
            <NumberField
              key={key}
              label={label}
              value={map[key]}
              limits={MAP.members[key]}
              onChange={(end) => setMap({ [key]: end })}
            />
          ))}
        </div>
      </Fold>
    </Figure>
  );
}
