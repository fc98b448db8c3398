import { Figure } from "../chart/figure";
import { curves, type Point } from "../chart/shapes";
import { NEUTRAL } from "../chart/theme";
import { percent, whole } from "../format";
import type { ResistanceAnswer } from "../pkg/hitdice";
import { nameOf, rivals, selectedOf } from "../state/builds";
import { Card, Lead, Named, Notes, View } from "../ui/layout";
import { Controls } from "./controls";
import { ELEMENTS } from "./fields";
import { contextOf, FormulaMap, gapText, markOf, precise, type Result, Topic, usePart } from "./parts";
import { state } from "./state";

const DIFFICULTIES = [
  ["Normal", 2, "line"],
  ["Nightmare", NEUTRAL, "dashed"],
  ["Hell", 3, "line"],
] as const;

const STAMINA = [
  "Skills cost stamina, and so do hits.",
  "When it runs low, hits interrupt you more often, and then they stun you.",
  "The post gives no figures for any of this, so none is computed.",
];

const toCap = ({ short }: ResistanceAnswer): string =>
  short === null ? "cap out of reach" : short > 0 ? `${whole(short)} to cap` : "capped";

function Verdict({ results }: { results: Result<"defence">[] }) {
  const [best, next] = rivals(results, selectedOf(state.value), ({ damage_an_attack }) => damage_an_attack);
  if (!best) return null;
  const gap = next && gapText(best.damage_an_attack, next.damage_an_attack, ["less", "more"]);
  const [lasts, nextLasts] = [best.attacks_to_die, next?.attacks_to_die];
  return (
    <>
      <Named build={best.build} /> takes{" "}
      <b>{best.damage_an_attack > 0 ? precise(best.damage_an_attack) : "no"} damage</b> an attack
      {next && (
        <>
          , {gap ? `${gap} than` : "about the same as"} <Named build={next.build} /> ({precise(next.damage_an_attack)})
        </>
      )}
      {next && lasts && nextLasts && nextLasts > lasts && gapText(nextLasts, lasts, ["less", "more"]) && (
        <>
          , but <Named build={next.build} /> lasts longer: {precise(nextLasts)} attacks to {precise(lasts)}
        </>
      )}
      .
    </>
  );
}

export function DefenceView() {
  const { target, world } = state.value;
  const { results, status } = usePart("defence");
  const selected = results.find(({ build }) => build === selectedOf(state.value));
  const element = ELEMENTS.findIndex(([name]) => name === target.element);
  const label = ELEMENTS[element]?.[1].toLowerCase();
  const resisted = selected?.resistances[element];
  const listed = selected?.build[target.element] ?? 0;
  const lead = (
    <Lead
      {...status}
      warning={
        world.name === "nightmare" &&
        `Nightmare's penalty was not published. This uses the ${world.nightmare} that is set under Game.`
      }
    >
      <Verdict results={results} />{" "}
      {selected && resisted && (
        <span class="aside">
          <Named build={selected.build} />, with {listed}% listed, has <b>{whole(resisted.effective)}%</b> {label}{" "}
          resistance in {world.name}
          {resisted.short === null && `: the cap of ${resisted.cap}% is out of reach`}
          {resisted.short === 0 && ", which is the cap"}
          {resisted.short ? (
            <>
              : you need <b>{whole(resisted.short)}</b> more, {whole(listed + resisted.short)}% listed, to reach your
              cap of {resisted.cap}%
            </>
          ) : null}
          .
        </span>
      )}
    </Lead>
  );
  if (!selected || !resisted) return <View lead={lead} controls={<Controls />} />;
  const byListed = DIFFICULTIES.map(([name, colour, stroke], index) => ({
    name: name === "Nightmare" ? `Nightmare, at your penalty of ${world.nightmare}` : name,
    colour,
    stroke,
    points: selected.by_listed.map(([listed, effective]): Point => [listed, effective[index] ?? 0]),
  }));
  const here = markOf(selected.build, listed, resisted.effective);
  return (
    <View lead={lead} controls={<Controls />}>
      <div class="pair">
        <Figure
          title={`Listed and effective ${label} resistance`}
          chart={curves(["Listed", "percent"], ["Effective", "percent", -100, 100], byListed, [here])}
          context={[`For ${nameOf(selected.build)}, against ${target.pierce}% pierce.`, ...contextOf(state.value)]}
        />
        <Topic
          title="Being hit"
          results={results}
          sources={({ hit }) => [hit]}
          rows={[
            { label: "Chance to be hit", value: ({ hit }) => hit.chance, format: percent, better: "lower" },
            {
              label: "Damage from a hit",
              hint: "after players and resistance",
              value: ({ damage_a_hit }) => damage_a_hit,
              format: whole,
              better: "lower",
            },
            { label: "Damage per attack", value: ({ damage_an_attack }) => damage_an_attack, better: "lower" },
            {
              label: "Attacks to kill you",
              hint: "on average, from full life",
              value: ({ attacks_to_die }) => attacks_to_die ?? "never",
              format: precise,
              better: results.every(({ attacks_to_die }) => attacks_to_die) ? "higher" : undefined,
            },
            { label: "Your final defence", value: ({ hit }) => hit.defence, format: whole, better: "higher" },
            { label: "Its final attack rating", value: ({ hit }) => hit.attack, format: whole },
          ]}
        />
      </div>
      <div class="pair">
        <FormulaMap
          title={`Effective ${label} resistance, by pierce`}
          map="resistance"
          x={["Listed resistance", "percent"]}
          y={["Pierce", "percent"]}
          value={["Effective", "percent"]}
          reach={[500, 100]}
          marks={results.map(({ build }) => markOf(build, build[target.element], target.pierce))}
        >
          In {world.name}, with the maximum and base resistance of <Named build={selected.build} />. Choose the element
          under Attacker.
        </FormulaMap>
        <Topic
          title="Resistances"
          results={results}
          sources={({ resistances }) => resistances.slice(element, element + 1)}
          rows={ELEMENTS.map(([, label], index) => ({
            label,
            value: ({ resistances }: Result<"defence">) => resistances[index]?.effective,
            format: (effective, { resistances }: Result<"defence">) =>
              `${whole(effective)}%\n${resistances[index] && toCap(resistances[index])}`,
          }))}
        />
      </div>
      <div class="pair">
        <Topic
          title="Poison, burning, acid and open wounds"
          results={results}
          sources={({ drain }) => [drain]}
          rows={[
            {
              label: "Damage in all",
              hint: `${target.overTime === "wounds" ? "open wounds" : target.overTime} of ${target.perSecond} a second for ${target.frames} frames, less resistance`,
              value: ({ drain }) => drain.damage,
              format: whole,
              better: "lower",
            },
            {
              label: "Hit recoveries",
              hint: "one a second",
              value: ({ drain }) => drain.recoveries,
              format: whole,
            },
            { label: "Kills from full life", value: ({ drain }) => (drain.lethal ? "yes" : "no") },
          ]}
        />
        <Topic
          title="Durability"
          results={results}
          sources={({ weapon, armour }) => [
            { ...weapon, working: { ...weapon.working, title: "The weapon" } },
            { ...armour, working: { ...armour.working, title: "A piece of armour" } },
          ]}
          rows={[
            { label: "Hits until the weapon breaks", value: ({ weapon }) => weapon.mean_events, better: "higher" },
            {
              label: "Hits until a piece of armour breaks",
              value: ({ armour }) => armour.mean_events,
              better: "higher",
            },
            { label: "It then shatters for good", value: ({ weapon }) => weapon.shatter_chance, format: percent },
          ]}
        />
      </div>
      <Card title="Stamina">
        <Notes notes={STAMINA} />
      </Card>
    </View>
  );
}
