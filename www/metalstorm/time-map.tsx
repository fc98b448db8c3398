// What would make the selected build kill sooner: a heatmap over any two things, and the worth of a point of each.
import { Figure } from "../chart/figure";
import { heatmap, type Point } from "../chart/shapes";
import type { Asked } from "../engine/use-answers";
import { capitalised, inUnit, percent, whole } from "../format";
import type { NextPoint, NextPointPart, Unit, Variable } from "../pkg/hitdice";
import { nameOf, selectedOf, withChanges } from "../state/builds";
import { Select } from "../ui/controls";
import { Card, Named, Notes, Progress } from "../ui/layout";
import { BUILD_FIELDS } from "./fields";
import { contextOf, markOf, precise, useOnePart } from "./parts";
import { planOf, type State, state, update } from "./state";

const VARIABLES: Record<Variable, { label: string; unit: Unit; point: string }> = {
  frames: { label: "Frames a swing", unit: "whole", point: "a frame less a swing" },
  hit: { label: "Chance to hit", unit: "percent", point: "a point of chance to hit" },
  crushing: { label: "Crushing blow", unit: "percent", point: "a point of crushing blow" },
  wounds: { label: "Open wounds", unit: "percent", point: "a point of open wounds" },
  curse: { label: "Stone curse", unit: "percent", point: "a point of stone curse" },
  players: { label: "Players", unit: "whole", point: "a player less" },
};

const OPTIONS = Object.entries(VARIABLES).map(([variable, { label }]) => [variable as Variable, label] as const);

/** A saving of less than this share of the time is too small to tell from none. */
const LEAST_SAVING = 0.0001;

/** The chance to hit follows from other settings, so it cannot be set. */
function withVariable(now: State, variable: Variable, value: number): State {
  if (variable === "hit") return now;
  if (variable === "players") return { ...now, world: { ...now.world, players: value } };
  return { ...now, ...withChanges(now, selectedOf(now).slot, { [variable]: value }) };
}

/** A link may name one thing for both axes. */
const axesOf = ({ map: { name: x, y } }: State): [Variable, Variable] => [
  x,
  x !== y ? y : x === "frames" ? "crushing" : "frames",
];

interface TimeMapProps {
  hit?: number;
  seconds?: number | null;
}

export function TimeMap({ hit = 0, seconds }: TimeMapProps) {
  const now = state.value;
  const build = selectedOf(now);
  const [x, y] = axesOf(now);
  const valueOn = (axis: Variable): number =>
    axis === "hit" ? Math.round(1e4 * hit) / 100 : axis === "players" ? now.world.players : build[axis];
  const reachOn = (axis: Variable): number =>
    axis === "frames"
      ? 24 * Math.ceil(build.frames / 24)
      : axis === "players"
        ? ([8, 24].find((most) => most >= now.world.players) ?? 128)
        : 0;
  // The map covers every value of its axes, so moving along them asks nothing new.
  const others = withVariable(withVariable(now, x, 1), y, 1);
  const { answer, ...status } = useOnePart("time_map", {
    plan: planOf(others, selectedOf(others)),
    x,
    y,
    reach: [reachOn(x), reachOn(y)],
  });
  const mark = {
    ...markOf(build, valueOn(x), valueOn(y)),
    figure: typeof seconds === "number" ? `${precise(seconds)} s` : "",
  };
  const chart =
    answer?.axes.join() === [x, y].join()
      ? heatmap(
          [VARIABLES[x].label, VARIABLES[x].unit],
          [VARIABLES[y].label, VARIABLES[y].unit],
          {
            label: "Seconds to kill",
            unit: "number",
            scale: "log",
            reversed: true,
            x: answer.x,
            y: answer.y,
            values: answer.values,
          },
          [],
          [mark],
        )
      : undefined;
  // The last cell can lie past the reach. Going there would widen the map under the pointer, again and again.
  const held = (axis: Variable, value: number): number =>
    axis === "frames" ? Math.min(value, reachOn(axis), BUILD_FIELDS.frames.max) : value;
  const move = (_: unknown, [toX, toY]: Point): void =>
    update(withVariable(withVariable(now, x, held(x, toX)), y, held(y, toY)));
  const axes = (
    <div class="fields wide">
      <Select
        label="Across"
        value={x}
        options={OPTIONS}
        onChange={(name) => update({ map: { name, y: name === y ? x : y } })}
      />
      <Select
        label="Up"
        value={y}
        options={OPTIONS}
        onChange={(up) => update({ map: { name: up === x ? y : x, y: up } })}
      />
    </div>
  );
  return (
    <Figure
      title="Seconds to kill"
      chart={chart}
      above={axes}
      settings={[nameOf(build), `${VARIABLES[x].label} and ${VARIABLES[y].label}`.toLowerCase()]}
      context={contextOf(now)}
      empty={answer?.values.flat().every((value) => value === null) ? `${nameOf(build)} never kills it.` : undefined}
      onMove={move}
      {...status}
    >
      <p class="hint">
        With the other settings of <Named build={build} />.
        {[x, y].includes("hit") && " Its chance to hit moves with attack rating, not with the marker."}
      </p>
    </Figure>
  );
}

const isSaving = ({ seconds_saved: saved }: NextPoint, seconds: number): boolean =>
  (saved ?? 0) > LEAST_SAVING * seconds;

/** A frame is a far greater step than a point, so it is named beside the best point and not ranked with them. */
export function BestPoint({ points, mean_seconds, rating_for_a_point: rating }: NextPointPart) {
  const seconds = mean_seconds ?? 0;
  const saving = points.filter((point) => isSaving(point, seconds));
  const [best, frame] = [false, true].map((wanted) =>
    saving.find(({ variable }) => (variable === "frames") === wanted),
  );
  const share = ({ seconds_saved }: NextPoint): string => percent((seconds_saved ?? 0) / seconds);
  if (!best && !frame) return null;
  return (
    <>
      The best next point for <Named build={selectedOf(state.value)} />{" "}
      {best ? (
        <>
          is <b>{VARIABLES[best.variable].label.toLowerCase()}</b>
          {best.variable === "hit" && rating ? ` (+${whole(rating)} rating)` : ""}, which saves {share(best)}
        </>
      ) : (
        "is attack speed"
      )}
      {frame && `; ${VARIABLES.frames.point} saves ${share(frame)}`}.
    </>
  );
}

export function NextPoints({ answer, pending }: Asked<NextPointPart>) {
  const seconds = answer?.mean_seconds ?? 0;
  const rating = answer?.rating_for_a_point;
  const row = (point: NextPoint) => {
    const { variable, value, seconds_saved: saved } = point;
    const { point: step, unit } = VARIABLES[variable];
    return (
      <tr key={variable}>
        <th scope="row">
          {capitalised(step)}
          <small>
            from {inUnit(value, unit)}
            {variable === "hit" && rating ? `, for ${whole(rating)} more attack rating` : ""}
          </small>
        </th>
        {saved !== null && isSaving(point, seconds) ? (
          <>
            <td>{precise(saved)}</td>
            <td>{percent(saved / seconds)}</td>
          </>
        ) : (
          <td colSpan={2}>{saved === null ? "at its limit" : "nothing"}</td>
        )}
      </tr>
    );
  };
  return (
    <Card title={`The next point for ${nameOf(selectedOf(state.value))}`}>
      <table class="compare" aria-busy={pending !== undefined}>
        <thead>
          <tr>
            <td />
            <th scope="col">Seconds saved</th>
            <th scope="col">Of the kill</th>
          </tr>
        </thead>
        <tbody>{answer?.points.map(row)}</tbody>
      </table>
      <Notes notes={["A point that saves under 2% is given the mean of the next three."]} />
      <Progress done={pending} />
    </Card>
  );
}
