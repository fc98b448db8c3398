import { useState } from "preact/hooks";
import { Figure } from "../../chart/figure";
import { curves, seriesOf } from "../../chart/shapes";
import { fresh, useAnswer } from "../../engine/use-answers";
import { capitalised, decimal, inPlainWords } from "../../format";
import type { Skill } from "../../pkg/hitdice";
import { nameOf } from "../../state/builds";
import { Select } from "../../ui/controls";
import { Card, Named, Progress } from "../../ui/layout";
import { type CharacterBuild, type Editor, optionsOf } from "../character/editing";
import { skillLabel } from "../labels";
import { sheetIn } from "../numbers";
import { killsByOf } from "../profile";
import { describeBuild } from "../settings";
import { OFFENSIVE_SKILLS, type State, state, updateAdvice } from "../state";
import { aimOf, attackOf, goalInWords, opponentOf } from "./goal";
import { CompareTrained, describeTargets, pointsOf } from "./training";

type Offered = State["advice"]["skill"];

const DEFENSIVE: Offered[] = ["armour", "dodging", "shields", "fighting"];

/** The skills of what a character kills with. */
function offensiveSkills(build: CharacterBuild): (Skill | undefined)[] {
  const { character, spells } = build.char;
  if (killsByOf(build.char) !== "spells") return [sheetIn(build)?.weapon_skill];
  const known = optionsOf(character)?.spells.filter(([name]) => spells.includes(name)) ?? [];
  return ["spellcasting", ...known.flatMap(([, schools]) => schools)];
}

const skillsFor = (builds: CharacterBuild[]): Offered[] => [
  ...DEFENSIVE,
  ...OFFENSIVE_SKILLS.filter((skill) => builds.flatMap(offensiveSkills).includes(skill)),
];

export function BreakEven({ editor: { build }, builds }: { editor: Editor; builds: CharacterBuild[] }) {
  const aim = aimOf(state.value);
  const [rivalSlot, setRivalSlot] = useState<number>();
  const others = builds.filter((other) => other !== build);
  const other = others.find(({ slot }) => slot === rivalSlot) ?? others[0];
  const skills = skillsFor(other ? [build, other] : [build]);
  const skill = skills.find((skill) => skill === state.value.advice.skill) ?? "armour";
  const asked = useAnswer(
    "break_even",
    other && {
      characters: [build.char.character, other.char.character],
      attacks: [attackOf(build.char), attackOf(other.char)],
      skill,
      ...aim,
    },
  );
  const answer = fresh(asked);
  if (!other) {
    return (
      <Card title="Break-even">
        <p>
          With a second character, such as this one in other armour, this shows the skill level at which one overtakes
          the other. Click Compare on anything in the pack.
        </p>
      </Card>
    );
  }
  const [leader, trailer] = answer?.leader === 1 ? [other, build] : [build, other];
  const series = [build, other].map((each, index) =>
    seriesOf(each, answer?.curve.map(([level, first, second]) => [level, index === 0 ? first : second]) ?? []),
  );
  const crossing = answer?.curve.find(([level]) => level > 0 && level === answer.from);
  const marks = crossing
    ? [{ name: `from ${crossing[0]}`, colour: leader.slot, x: crossing[0], y: Math.min(crossing[1], crossing[2]) }]
    : [];
  const verdict = (
    <>
      {others.length > 1 && (
        <Select<number>
          label="Against"
          value={other.slot}
          options={others.map((each) => [each.slot, nameOf(each)])}
          onChange={setRivalSlot}
        />
      )}
      <Select
        label="As this rises"
        value={skill}
        options={skills.map((skill) => [skill, skillLabel(skill)])}
        onChange={(skill) => updateAdvice({ skill })}
      />
      <p>
        {answer && (
          <>
            <Named build={leader} /> {answer.leader === null ? "ends level with" : "beats"} <Named build={trailer} />{" "}
            {answer.leader === null ? (
              "at the top of the skill"
            ) : answer.from > 0 ? (
              <b>
                from {skillLabel(skill)} {answer.from}
              </b>
            ) : (
              `at every level of ${skillLabel(skill)}, and is never overtaken`
            )}
            .
          </>
        )}
      </p>
    </>
  );
  const chart = curves(
    [`${skillLabel(skill)} skill`, "number"],
    [capitalised(goalInWords(aim.goal)), "number"],
    series,
    marks,
  );
  return (
    <Figure
      title="Break-even"
      chart={chart}
      above={verdict}
      settings={[
        `${skillLabel(skill)} skill`,
        `against ${opponentOf(state.value)}`,
        ...[build, other].map((each) => describeBuild(state.value, each)),
      ]}
      context={answer?.notes}
      error={asked.error}
      pending={asked.pending}
    />
  );
}

export function SpellTraining({ editor }: { editor: Editor }) {
  const { failure, spell: chosen } = state.value.advice;
  const { spells } = editor.profile;
  const hardest = Object.entries(editor.sheet.spell_failure).toSorted((a, b) => b[1] - a[1])[0]?.[0];
  const spell = spells.includes(chosen) ? chosen : hardest;
  const asked = useAnswer("spell_training", spell ? { character: editor.character, spell, failure } : undefined);
  const answer = fresh(asked);
  const targets = answer?.targets;
  return (
    <Card title="Training for a spell">
      {spell ? (
        <Select
          label="Spell"
          value={spell}
          options={spells.map((name) => [name, name])}
          onChange={(spell) => updateAdvice({ spell })}
        />
      ) : (
        <p>Add a spell above, to see the least training that makes it castable in this armour.</p>
      )}
      {asked.error && <p class="refusal">{inPlainWords(asked.error)}</p>}
      {answer && (
        <p>
          {spell} fails {answer.now}% of the time. {!targets && `No training brings it to ${failure}% in this gear.`}
          {targets?.length === 0 && `That is already within ${failure}%.`}
          {targets && targets.length > 0 && (
            <>
              Train <b>{describeTargets(targets)}</b>, for {decimal(pointsOf(targets))} points, and it fails{" "}
              {answer.after}%. <CompareTrained editor={editor} targets={targets} />
            </>
          )}
        </p>
      )}
      {spell && <p class="hint">Set the rate to aim for with “Spells under”, in the goal.</p>}
      <Progress done={asked.pending} />
    </Card>
  );
}
