import { Figure } from "../../chart/figure";
import { curves, seriesOf } from "../../chart/shapes";
import { statusOf, useAnswers } from "../../engine/use-answers";
import { capitalised } from "../../format";
import type { Skill } from "../../pkg/hitdice";
import { answered } from "../../state/builds";
import { type Options, Select } from "../../ui/controls";
import { skillLabel } from "../labels";
import { describeBuild } from "../settings";
import { state, update } from "../state";
import type { CharacterBuild, Editor } from "./editing";

const ATTRIBUTES = ["str", "int", "dex"];

/** What each number depends on, the likeliest first. */
const OVER: Record<string, string[]> = {
  ac: ["armour", "shapeshifting"],
  ev: ["dodging", "dex", "str", "armour", "shields", "shapeshifting"],
  sh: ["shields", "dex"],
  hp: ["fighting", "shapeshifting"],
};

const labelOf = (over: string): string =>
  ATTRIBUTES.includes(over) ? capitalised(over) : `${skillLabel(over as Skill)} skill`;

export function Curves({ builds, editor: { profile, options } }: { builds: CharacterBuild[]; editor: Editor }) {
  const { curve } = state.value;
  const measures: Options<string> = [
    ...Object.keys(OVER).map((stat) => [stat, stat.toUpperCase()] as const),
    ...profile.spells.map((spell) => [spell, `${spell} failure`] as const),
  ];
  const [measure = "ac", label = "AC"] = measures.find(([name]) => name === curve.name) ?? [];
  const schools = options.spells.find(([name]) => name === measure)?.[1] ?? [];
  const overs = OVER[measure] ?? [...schools, "spellcasting", "int", "armour", "str", "shields"];
  const over = overs.includes(curve.over) ? curve.over : (overs[0] ?? "");
  const asked = useAnswers(
    "character_curve",
    builds.map(({ char: { character } }) => ({ character, measure, over })),
  );
  const results = answered(builds, asked);
  const marks = results.flatMap(({ build: { slot: colour }, steps, now }) => [
    ...(measure in OVER && steps.length <= 30 ? steps : []).map(([x, y]) => ({ name: "", colour, x, y })),
    { name: "now", colour, x: now[0], y: now[1] },
  ]);
  const chart = curves(
    [labelOf(over), "number"],
    [label, measure in OVER ? "number" : "percent"],
    results.map(({ build, points }) => seriesOf(build, points, "steps")),
    marks,
  );
  const pickers = (
    <div class="fields wide">
      <Select
        label="Show"
        value={measure}
        options={measures}
        onChange={(name) => update({ curve: { name, over: "" } })}
      />
      <Select
        label="As this changes"
        value={over}
        options={overs.map((name) => [name, labelOf(name)])}
        onChange={(over) => update({ curve: { name: measure, over } })}
      />
    </div>
  );
  return (
    <Figure
      title={`${label} by ${labelOf(over)}`}
      chart={chart}
      settings={builds.map((build) => describeBuild(state.value, build))}
      above={pickers}
      {...statusOf(...asked)}
    >
      {measure in OVER && <p class="hint">The small dots are where the number that the game displays goes up.</p>}
    </Figure>
  );
}
