// What to wear and train for a floor, in brief. The Character view asks the same questions.
import { fresh, statusOf, useAnswer, useAnswers } from "../../engine/use-answers";
import { capitalised, decimal, list } from "../../format";
import type { BestGearAnswer } from "../../pkg/hitdice";
import { goTo } from "../../ui/focus";
import { applied, keepOf } from "../advice/best-gear";
import { aimOf, attackOf, LEAST_GAIN, share } from "../advice/goal";
import { describeTargets, pointsOf } from "../advice/training";
import type { Editor } from "../character/editing";
import { killsByOf, SCROLLS } from "../profile";
import { type State, update } from "../state";
import { type Line, type Section, sentences } from "./section";

const MOST_LINES = 5;
const MOST_SPELLS = 2;

/** The first level of a skill is so cheap that it would lead, however little it gave. */
const WORTH_A_LINE = 0.01;

/** A spell is offered if it costs no more than this many times the points that are to be spent. */
const WITHIN_REACH = 3;

/** The state in which the Character view gives this same advice. */
export const advising = (now: State, place: string): State => ({
  ...now,
  foe: { ...now.foe, place },
  advice: { ...now.advice, name: "cost_per_kill" },
});

/** Shows the Character view's card whose title starts so. */
export function openCard(title: string, changes: Partial<State> = {}): void {
  update({ view: "character", ...changes });
  goTo(`.card[aria-label^="${title}"]`);
}

const opener =
  ({ foe, advice }: State, title: string, changes: Partial<State["advice"]> = {}) =>
  (): void =>
    openCard(title, { foe, advice: { ...advice, ...changes } });

const questionOf = (now: State, { character, profile }: Editor) => ({
  character,
  attack: attackOf(profile),
  ...aimOf(now),
});

const gainOf = (from: { cost_per_kill: number }, to: { cost_per_kill: number }): number =>
  1 - to.cost_per_kill / from.cost_per_kill;

const saving = (gain: number) => ({ figure: `saves ${share(gain)}`, filled: Math.min(1, 2 * gain) });

/** For the first outfit that gains enough, if there is one. */
function outfitLine(editor: Editor, { now, suggestions }: BestGearAnswer, open: () => void): Line | undefined {
  const outfit = suggestions.find((outfit) => gainOf(now, outfit) >= LEAST_GAIN);
  if (!outfit) return undefined;
  return {
    title: outfit.put_on.length > 0 ? list(outfit.put_on) : `Take off ${list(outfit.take_off)}`,
    ...saving(gainOf(now, outfit)),
    detail: sentences(
      outfit.put_on.length > 0 && outfit.take_off.length > 0 && `In place of ${list(outfit.take_off)}.`,
      // A word takes a capital, and "rF" does not.
      `${editor.preview(applied(editor, outfit)).replace(/^[a-z]+ /, capitalised)}.`,
    ),
    open,
  };
}

export function useWear(now: State, editor: Editor): Section {
  const question = questionOf(now, editor);
  const search = { ...question, spares: editor.profile.spares, keep: keepOf(now, editor) };
  const [strict = {}, loose = {}] = useAnswers("best_gear", [
    search,
    now.advice.relaxed ? undefined : { ...search, keep: { ...search.keep, present: false } },
  ]);
  const [enchant_armour = 0, enchant_weapon = 0] = SCROLLS.map((name) => editor.profile.scrolls?.[name]);
  const scrolls = enchant_armour + enchant_weapon > 0 ? { ...question, enchant_armour, enchant_weapon } : undefined;
  const enchanting = useAnswer("best_enchant", scrolls);

  const [best, risky, enchanted] = [fresh(strict), fresh(loose), fresh(enchanting)];
  const change = best && outfitLine(editor, best, opener(now, "What to wear"));
  const isBestWorn = best && !change;
  const lines = change ? [change] : [];
  if (best && risky && gainOf(best, risky) >= 0.02) {
    const line = outfitLine(editor, risky, opener(now, "What to wear", { relaxed: true }));
    if (line) lines.push({ ...line, aside: "gives up a defence" });
  }
  if (enchanted && enchanted.uses.length > 0) {
    lines.push({
      title: "Scrolls of enchantment",
      ...saving(gainOf(enchanted.now, enchanted.after)),
      detail: `Read ${list(enchanted.uses.map(({ scrolls, item }) => `${scrolls} on your ${item.replace(/ \{.*/, "")}`))}.`,
      open: opener(now, "Scrolls"),
    });
  }
  return {
    ...statusOf(strict, loose, enchanting),
    title: "Wear",
    legend: "by the HP lost per fight here",
    lines,
    note: isBestWorn
      ? "Nothing in the pack beats what you wear without giving up a resistance, a spell or an effect that is not counted."
      : undefined,
  };
}

export function useTrain(now: State, editor: Editor): Section {
  const { character, sheet, profile } = editor;
  const { points, failure } = now.advice;
  const training = useAnswer("training", { ...questionOf(now, editor), points });
  const nearest = Object.entries(sheet.spell_failure)
    .filter(([, rate]) => rate > failure)
    .toSorted((a, b) => a[1] - b[1])
    .slice(0, MOST_SPELLS)
    .map(([spell]) => spell);
  const studies = useAnswers(
    "spell_training",
    nearest.map((spell) => ({ character, spell, failure })),
  );

  const spells = nearest.flatMap((spell, index): Line[] => {
    const study = fresh(studies[index]);
    if (!study?.targets?.length || pointsOf(study.targets) > WITHIN_REACH * points) return [];
    const figure = `fails ${study.now}% → ${study.after}%`;
    const detail = `${describeTargets(study.targets)}, for ${decimal(pointsOf(study.targets))} points.`;
    return [{ title: spell, figure, detail, open: opener(now, "Training for a spell", { spell }) }];
  });
  const answer = fresh(training);
  const gainful = (answer?.ranking ?? []).filter(({ gain }) => gain >= LEAST_GAIN);
  const weighty = gainful.filter(({ gain }) => gain >= WORTH_A_LINE);
  const lessons = (weighty.length >= 2 ? weighty : gainful).slice(0, MOST_LINES - spells.length).map(
    (lesson): Line => ({
      title: describeTargets([lesson]),
      ...saving(lesson.gain),
      detail: `It costs ${decimal(lesson.points)} skill points.`,
      open: opener(now, "What to train"),
    }),
  );
  const casts = killsByOf(profile) === "spells";
  const [attribute] = (["str", "int", "dex"] as const).toSorted(
    (a, b) => (answer?.[`${b}_gain`] ?? 0) - (answer?.[`${a}_gain`] ?? 0),
  );
  return {
    ...statusOf(training, ...studies),
    title: "Train",
    legend: "the most for its cost first",
    lines: [...lessons, ...spells],
    note:
      answer &&
      sentences(
        attribute && `Take ${capitalised(attribute)} next.`,
        `Skills for ${casts ? "buffs" : "spells"}, gods, evoking and stealth are not weighed.`,
      ),
  };
}
