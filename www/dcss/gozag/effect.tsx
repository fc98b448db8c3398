// What an aura of a given strength does.
import type { ComponentChildren } from "preact";
import { Figure } from "../../chart/figure";
import { curves, indexed, seriesOf } from "../../chart/shapes";
import { NEUTRAL } from "../../chart/theme";
import { statusOf, useAnswers } from "../../engine/use-answers";
import { decimal, neverCertain } from "../../format";
import type { MonsterAnswer } from "../../pkg/hitdice";
import { answered, nameOf } from "../../state/builds";
import { Compare, type Row } from "../../ui/compare";
import { Card, Notes } from "../../ui/layout";
import { type Build, state } from "../state";
import type { Strength } from "./releases";

const LINES = [
  ["lost_alone", "Actions lost, left alone", 2],
  ["lost_attacked", "Actions lost, attacked", 3],
  ["chance", "Chance to distract, per action", NEUTRAL],
] as const;

/** Two decimals, to set beside the post's figures. */
const precisely = (share: number): string => (share > 0.9999 ? "over 99.99%" : `${decimal(100 * share)}%`);

interface EffectProps {
  build: Build;
  releases: Strength[];
  about?: MonsterAnswer;
  withoutAura?: number;
  /** The damage per turn under each release. */
  withAura: (number | undefined)[];
  /** Goes between the curves and the crowd. */
  children: ComponentChildren;
}

export function Effect({ build, releases, about, withoutAura, withAura, children }: EffectProps) {
  const { crowd } = state.value.gozag;
  const speed = about?.aura_speed ?? 10;
  const useCrowd = (attacked: boolean) =>
    useAnswers(
      "gozag",
      releases.map((release) => ({
        rules: release.rules,
        strength: release.strength,
        speed,
        attacked,
        monsters: crowd,
      })),
    );
  const [alone, attacked] = [useCrowd(false), useCrowd(true)];
  const asked = useAnswers(
    "gozag_curves",
    releases.map(({ rules, most }) => ({ rules, most, speed })),
  );

  const lines = answered(releases, asked).flatMap((result) =>
    LINES.map(([key, label, colour]) => ({
      name: releases.length > 1 ? `${label} (${result.build.name})` : label,
      colour,
      stroke: releases.length > 1 ? result.build.stroke : key === "chance" ? ("dashed" as const) : ("line" as const),
      points: indexed(result[key].map(neverCertain)),
      strength: result.build.strength,
    })),
  );
  const marks = lines.flatMap(({ colour, points, strength }) =>
    points.slice(strength, strength + 1).map(([x, y]) => ({ name: "", colour, x, y })),
  );
  const results = answered(releases, alone).map((result, index) => ({
    ...result,
    attacked: attacked[index]?.answer,
    damage: withAura[index],
  }));
  const rows: Row<(typeof results)[number]>[] = [
    {
      label: "Strength",
      value: (result) => result.build.strength,
      format: (strength) => decimal(strength),
    },
    { label: "Chance to distract", hint: "at each of its actions", value: ({ chance }) => chance, format: precisely },
    { label: "Actions lost, left alone", value: ({ lost }) => lost, format: precisely },
    {
      label: "Actions lost, attacked",
      hint: "by you, every turn",
      value: ({ attacked }) => attacked?.lost,
      format: precisely,
    },
    {
      label: `Distracted, of a crowd of ${crowd}`,
      hint: "on average, left alone",
      value: ({ mean_distracted }) => mean_distracted,
    },
    { label: "Damage per turn, no aura", hint: `to ${nameOf(build)}`, value: () => withoutAura },
    { label: "Damage per turn, with it", hint: "as you attack every turn", value: ({ damage }) => damage },
  ];
  const context = [`For a monster that attacks as if at speed ${speed}.`];
  const settings = [
    ...releases.map(({ name, strength }) => `Gold aura of ${name}, at strength ${strength}`),
    `speed ${speed}`,
  ];
  const crowds = results.map((result) => seriesOf(result.build, indexed(result.distracted ?? []), "bars"));
  return (
    <>
      <div class="pair">
        <Figure
          title="By strength"
          chart={curves(["Aura strength", "whole"], ["Share", "share"], lines, marks)}
          settings={settings}
          context={context}
          {...statusOf(...asked)}
        >
          <p class="hint">
            {context}{" "}
            {speed === 10 &&
              "At this speed an attacked monster loses just the chance to distract, so two lines coincide."}
          </p>
        </Figure>
        <Card
          title={new Set(releases.map(({ strength }) => strength)).size > 1 ? "At these strengths" : "At this strength"}
        >
          {about && !about.distractible && (
            <p class="warning">The aura never distracts this monster; the shares are for others of its speed.</p>
          )}
          <Compare label="The aura's effect" results={results} rows={rows} />
          <Notes notes={results.flatMap(({ notes = [] }) => notes)} />
        </Card>
      </div>
      {children}
      {releases.some(({ strength }) => strength > 0) && (
        <Figure
          title={`How many of ${crowd} stand distracted`}
          chart={curves(["Monsters distracted", "whole"], ["Chance", "share"], crowds)}
          settings={settings}
          context={context}
        />
      )}
    </>
  );
}
