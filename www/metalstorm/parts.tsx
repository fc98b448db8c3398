// What the three views share: asking about every build, a topic's card, and a heatmap.
import type { ComponentChildren } from "preact";
import { Figure } from "../chart/figure";
import { heatmap, type Point } from "../chart/shapes";
import type { Parts } from "../engine/asks";
import { type Asked, statusOf, useAnswer, useAnswers } from "../engine/use-answers";
import { decimal, plural } from "../format";
import type * as E from "../pkg/hitdice";
import { answered, nameOf, selectedOf } from "../state/builds";
import { Compare, type Row } from "../ui/compare";
import { Card, Fold, Named, Notes, Workings } from "../ui/layout";
import { type Build, planOf, type State, state } from "./state";

type PlanPart = Exclude<keyof Parts, "map" | "time_map" | "ties">;

export type Result<P extends PlanPart> = Parts[P][1] & { build: Build };

export function usePart<P extends PlanPart>(part: P, now: State = state.value) {
  const asked = useAnswers(
    "metalstorm_plan",
    now.builds.map((build) => ({ part, ...planOf(now, build) })),
  );
  return { results: answered(now.builds, asked as Asked<Parts[P][1]>[]), status: statusOf(...asked) };
}

/** One question whose form depends on its part. */
export function useOnePart<P extends keyof Parts>(part: P, query: Parts[P][0] | undefined) {
  return useAnswer("metalstorm_plan", query && { part, ...query }) as Asked<Parts[P][1]>;
}

const figures = new Intl.NumberFormat("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

/** Three figures at least, however small the number. */
export const precise = (value: number): string =>
  value >= 100 || value === 0 ? decimal(value, 0) : figures.format(value);

/** How far a figure is from another's, as in "12% less". Nothing where that would round to 0%. */
export function gapText(value: number, other: number, [below, above]: [string, string]): string | undefined {
  const gap = Math.abs(value / other - 1);
  if (!(gap >= 0.005)) return undefined;
  return `${value > 0 && value < other / 100 ? "over 99" : decimal(100 * gap, 0)}% ${value < other ? below : above}`;
}

export function contextOf({ view, world, target }: State): string[] {
  return [
    `MetalStorm's published formulae. A level ${target.level} ${target.name} of ${target.life} life, with ${plural(world.players, "player")}, ${view === "defence" ? `in ${world.name}` : `a wound factor of ${world.woundFactor}% and the ${world.crushing} reading of crushing blow`}.`,
  ];
}

interface TopicProps<R> {
  title: string;
  results: R[];
  rows: NoInfer<Row<R>>[];
  /** The formulae behind the rows, whose readings and steps are shown. */
  sources(result: R): { working: E.Working; notes: string[] }[];
  children?: ComponentChildren;
}

export function Topic<R extends { build: Build }>({ title, results, rows, sources, children }: TopicProps<R>) {
  const selected = results.find(({ build }) => build === selectedOf(state.value));
  return (
    <Card title={title}>
      <Compare label={title} results={results} rows={rows} />
      {children}
      <Notes notes={results.flatMap(sources).flatMap(({ notes }) => notes)} />
      {selected && sources(selected).length > 0 && (
        <Fold title="Show the steps">
          <p>
            For <Named build={selected.build} />.
          </p>
          <Workings workings={sources(selected).map(({ working }) => working)} />
        </Fold>
      )}
    </Card>
  );
}

interface MapProps {
  title: string;
  map: E.MapKind;
  x: [label: string, unit: E.Unit];
  y: [label: string, unit: E.Unit];
  value: [label: string, unit: E.Unit];
  reach: Point;
  /** The most cells along a side, less one. */
  cells?: number;
  marks: E.Mark[];
  onMove?(mark: E.Mark, to: Point): void;
  children?: ComponentChildren;
}

export const markOf = (build: Build, x: number, y: number): E.Mark => ({
  name: nameOf(build),
  colour: build.slot,
  x,
  y,
});

/** The least of 1, 2, 5, 10, 20… that is enough, so that an axis does not move with every drag. */
export function roundedUp(value: number): number {
  const decade = 10 ** Math.floor(Math.log10(value));
  return decade * ([1, 2, 5].find((step) => step * decade >= value) ?? 10);
}

export function FormulaMap({
  title,
  map,
  x,
  y,
  value: [label, unit],
  reach,
  cells,
  marks,
  onMove,
  children,
}: MapProps) {
  const build = selectedOf(state.value);
  const { answer, ...status } = useOnePart("map", { map, reach, cells, plan: planOf(state.value, build) });
  const chart = answer && heatmap(x, y, { label, unit, scale: "linear", ...answer }, [], marks);
  return (
    <Figure
      title={title}
      chart={chart}
      context={[`With the other settings of ${nameOf(build)}.`, ...contextOf(state.value)]}
      onMove={onMove}
      {...status}
    >
      <p class="hint">{children}</p>
    </Figure>
  );
}
