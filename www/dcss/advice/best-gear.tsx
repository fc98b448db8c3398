import { fresh, useAnswer } from "../../engine/use-answers";
import { amount, decimal, inPlainWords, list, plural } from "../../format";
import type { Keep, Suggestion } from "../../pkg/hitdice";
import { Button, Check, Checks } from "../../ui/controls";
import { Card, Fold, Notes, Progress } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { hasRoom, withVariant } from "../character/comparing";
import type { Editor } from "../character/editing";
import { RESISTS } from "../labels";
import type { Profile } from "../profile";
import { STATE, type State, state, update, updateAdvice } from "../state";
import { aimOf, attackOf, describeGain, figureOf, opponentOf } from "./goal";

const listed = (joined: string): string[] => joined.split("|").filter(Boolean);

/** A spell that is under the rate now is kept so, unless it is switched off; any other only if it is switched on. */
function keptSpells({ advice }: State, { sheet }: Editor): string[] {
  const switched = listed(advice.spells);
  return Object.entries(sheet.spell_failure).flatMap(([spell, failure]) =>
    failure <= advice.failure !== switched.includes(spell) ? [spell] : [],
  );
}

const gearOf = ({ sheet }: Editor): string[] => [
  ...new Set([...sheet.equipment, ...sheet.spares].map(({ text }) => text)),
];

export function keepOf(now: State, editor: Editor): Keep {
  const { failure, items, resists, relaxed, careless } = now.advice;
  return {
    spells: Object.fromEntries(keptSpells(now, editor).map((spell) => [spell, failure])),
    resists: Object.fromEntries(resists.map((name) => [name, Math.max(1, editor.sheet.resists[name] ?? 0)])),
    items: listed(items).filter((item) => gearOf(editor).includes(item)),
    present: !relaxed,
    uncounted: !careless,
  };
}

export function Conditions({ editor }: { editor: Editor }) {
  const now = state.value;
  const { advice } = now;
  const { spell_failure: failures } = editor.sheet;
  const spells = Object.keys(failures);
  const keepSpells = (kept: string[]): void =>
    updateAdvice({
      spells: spells.filter((spell) => (failures[spell] ?? 0) <= advice.failure !== kept.includes(spell)).join("|"),
    });
  return (
    <>
      <Check
        label="Keep my resistances, willpower and the like"
        value={!advice.relaxed}
        onChange={(keep) => updateAdvice({ relaxed: !keep })}
      />
      <Check
        label="Keep items whose effects are not counted"
        value={!advice.careless}
        onChange={(keep) => updateAdvice({ careless: !keep })}
      />
      {spells.length > 0 && (
        <Slider
          label="Spells under"
          unit="%"
          value={advice.failure}
          limits={STATE.members.advice.members.failure}
          onChange={(failure) => updateAdvice({ failure })}
        />
      )}
      <Fold title="More conditions">
        {spells.length > 0 && (
          <Checks
            label={`Keep at ${advice.failure}% failure or less`}
            value={keptSpells(now, editor)}
            options={spells.map((spell) => [spell, spell])}
            onChange={keepSpells}
          />
        )}
        <Checks
          label="Have"
          value={advice.resists}
          options={RESISTS}
          onChange={(resists) => updateAdvice({ resists })}
        />
        <Checks
          label="Keep on"
          value={listed(advice.items)}
          options={gearOf(editor).map((item) => [item, item])}
          onChange={(items) => updateAdvice({ items: items.join("|").slice(0, 4000) })}
        />
      </Fold>
    </>
  );
}

export function applied({ profile, sheet }: Editor, { equipment, put_on, take_off }: Suggestion): Profile {
  const spares = sheet.spares.map(({ text }) => text);
  for (const item of put_on) spares.splice(spares.indexOf(item), 1);
  return { ...profile, character: { ...profile.character, equipment }, spares: [...spares, ...take_off] };
}

export const swaps = ({ put_on, take_off }: Suggestion): string =>
  [
    put_on.length > 0 && `Put on ${list(put_on)}`,
    take_off.length > 0 && `${put_on.length > 0 ? "take" : "Take"} off ${list(take_off)}`,
  ]
    .filter(Boolean)
    .join("; ");

export function BestGear({ editor }: { editor: Editor }) {
  const now = state.value;
  const { goal } = aimOf(now);
  const query = {
    character: editor.character,
    attack: attackOf(editor.profile),
    spares: editor.profile.spares,
    ...aimOf(now),
    keep: keepOf(now, editor),
  };
  const asked = useAnswer("best_gear", query);
  const loose = fresh(
    useAnswer("best_gear", now.advice.relaxed ? undefined : { ...query, keep: { ...query.keep, present: false } }),
  );
  const careless = fresh(
    useAnswer("best_gear", now.advice.careless ? undefined : { ...query, keep: { ...query.keep, uncounted: false } }),
  );
  // While the search runs, only its own best so far is shown, which is not yet exact.
  const answer = asked.pending === undefined || asked.answer?.exact === false ? asked.answer : undefined;
  const changes = answer?.suggestions.filter(({ put_on, take_off }) => put_on.length + take_off.length > 0) ?? [];
  const relaxations = [
    [loose, "Giving up a resistance or willpower", { relaxed: true }],
    [careless, "Giving up items with uncounted effects", { careless: true }],
  ] as const;
  const offer = (suggestion: Suggestion, index: number) => {
    const char = applied(editor, suggestion);
    const [before, after] = [answer?.now ?? suggestion, suggestion].map(({ dealt }) => amount(dealt));
    return (
      <li key={index}>
        <span>
          <b>{swaps(suggestion)}</b>: {answer && describeGain(answer.now, suggestion, goal)}.
          <small>
            {editor.preview(char)}
            {before !== after && `; damage dealt ${before} to ${after} a turn`}. {suggestion.notes.join(" ")}
          </small>
        </span>
        <Button
          disabled={!hasRoom() || asked.pending !== undefined}
          label={`Make suggestion ${index + 1} a build`}
          onClick={() => update(withVariant(editor, "Best gear", char))}
        >
          Make it a build
        </Button>
      </li>
    );
  };
  return (
    <Card title={`What to wear against ${opponentOf(now)}`}>
      {asked.error && <p class="refusal">{inPlainWords(asked.error)}</p>}
      {asked.pending !== undefined && <p class="hint">{answer ? "Searching. The best so far:" : "Searching…"}</p>}
      <p role="status" class={changes.length > 0 ? "unseen" : undefined}>
        {answer &&
          asked.pending === undefined &&
          (changes[0]
            ? `Best: ${swaps(changes[0])}.`
            : "Nothing in the pack beats what you wear, under these conditions.")}
      </p>
      <ul class="rows advice">{changes.map(offer)}</ul>
      {relaxations.map(
        ([other, what, relax]) =>
          answer &&
          other &&
          figureOf(other, goal) < 0.999 * figureOf(answer, goal) && (
            <p key={what}>
              {what} would take {describeGain(answer, other, goal)}.{" "}
              <Button look="link" label={`Show: ${what}`} onClick={() => updateAdvice(relax)}>
                Show how
              </Button>
            </p>
          ),
      )}
      {answer && (
        <Notes
          notes={[
            ...answer.notes,
            answer.exact
              ? `The best of ${plural(answer.possible, "possible outfit")}.`
              : `${decimal(answer.evaluated)} of ${plural(answer.possible, "possible outfit")} have been scored.`,
          ]}
        />
      )}
      <Progress done={asked.pending} />
    </Card>
  );
}
