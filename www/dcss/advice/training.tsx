import { fresh, useAnswer } from "../../engine/use-answers";
import { capitalised, decimal, inPlainWords, list } from "../../format";
import type { CharacterInput, SkillTarget } from "../../pkg/hitdice";
import { Button } from "../../ui/controls";
import { Card, Notes, Progress } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { compareWith, hasRoom } from "../character/comparing";
import type { Editor } from "../character/editing";
import { skillLabel } from "../labels";
import { killsByOf } from "../profile";
import { STATE, state, updateAdvice } from "../state";
import { aimOf, attackOf, describeGain, goalInWords, LEAST_GAIN, share } from "./goal";

export const describeTargets = (targets: SkillTarget[]): string =>
  list(targets.map(({ skill, level }) => `${skillLabel(skill)} to ${level}`));

export const pointsOf = (targets: SkillTarget[]): number => targets.reduce((sum, { points }) => sum + points, 0);

export const withTraining = (character: CharacterInput, targets: SkillTarget[]): CharacterInput => ({
  ...character,
  skills: { ...character.skills, ...Object.fromEntries(targets.map(({ skill, level }) => [skill, level])) },
});

/** Opens the comparison that shows what the training does. */
export function CompareTrained({ editor, targets }: { editor: Editor; targets: SkillTarget[] }) {
  return (
    <Button
      look="quiet"
      label={`Compare with ${describeTargets(targets)}`}
      disabled={!hasRoom()}
      onClick={() => compareWith(editor, "Trained", editor.changed(withTraining(editor.character, targets)))}
    >
      Compare
    </Button>
  );
}

export function Training({ editor }: { editor: Editor }) {
  const { points } = state.value.advice;
  const aim = aimOf(state.value);
  const asked = useAnswer("training", {
    character: editor.character,
    attack: attackOf(editor.profile),
    ...aim,
    points,
  });
  const answer = fresh(asked);
  const lessons = answer?.ranking.filter(({ gain }) => gain >= LEAST_GAIN) ?? [];
  const casts = killsByOf(editor.profile) === "spells";
  const attributes = (["str", "int", "dex"] as const)
    .filter((name) => casts || name !== "int")
    .map((name) => ({ name, gain: answer?.[`${name}_gain`] ?? 0 }))
    .toSorted((a, b) => b.gain - a.gain);
  const attribute = attributes[0]?.name;
  return (
    <Card title="What to train">
      <Slider
        label="Skill points"
        value={points}
        limits={STATE.members.advice.members.points}
        range={[0, 10_000]}
        step={50}
        hint="At aptitude 0, a skill costs 600 points from level 10 to 11."
        onChange={(points) => updateAdvice({ points })}
      />
      {asked.error && <p class="refusal">{inPlainWords(asked.error)}</p>}
      <div class="training">
        {answer && attribute && (
          <ul class="rows advice">
            <li>
              <span role="status">
                {answer.split.length === 0 ? (
                  "That is too few points for a step in any skill."
                ) : (
                  <>
                    With {decimal(points)} points, train <b>{describeTargets(answer.split)}</b>:{" "}
                    {describeGain(answer.now, answer.after, aim.goal)}.
                  </>
                )}
              </span>
              {answer.split.length > 0 && <CompareTrained editor={editor} targets={answer.split} />}
            </li>
            {lessons.length > 0 && <li class="caption">Or one step at a time, the best value first:</li>}
            {lessons.map((lesson, rank) => (
              <li key={lesson.skill}>
                <span>
                  {rank + 1}. {describeTargets([lesson])} costs {decimal(lesson.points)} points and gains{" "}
                  {share(lesson.gain)}: <b>{share((1000 * lesson.gain) / lesson.points)}</b> for each 1,000 points.
                </span>
                <CompareTrained editor={editor} targets={[lesson]} />
              </li>
            ))}
            <li>
              <span>
                For your next attribute point, take <b>{capitalised(attribute)}</b>:{" "}
                {list(attributes.map(({ name, gain }) => `${capitalised(name)} gains ${share(gain)}`))}.
              </span>
              <Button
                look="quiet"
                label="Compare with the attribute point"
                disabled={!hasRoom()}
                onClick={() =>
                  compareWith(
                    editor,
                    "One more point",
                    editor.changed({ [attribute]: editor.character[attribute] + 1 }),
                  )
                }
              >
                Compare
              </Button>
            </li>
          </ul>
        )}
      </div>
      <Notes
        notes={[
          `A gain is the fall in ${goalInWords(aim.goal)}, measured against your maximum HP so that Fighting's HP count.${casts ? "" : " What a skill does for spells is not counted."}`,
          ...(answer?.notes ?? []),
        ]}
      />
      <Progress done={asked.pending} />
    </Card>
  );
}
