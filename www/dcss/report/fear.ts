// The worst fights of a floor, and the floors that come next.
import { type Asked, fresh } from "../../engine/use-answers";
import { capitalised, list } from "../../format";
import type { FearAnswer, FearRow, PlaceReadiness, ReadinessAnswer } from "../../pkg/hitdice";
import { roughChance, roughOdds } from "../duel/odds";
import { update } from "../state";
import { openIn } from "../threats/open";
import { barOf, lossesInWords } from "../threats/where-next";
import { type Line, type Section, sentences } from "./section";

/** Below this chance of losing, a fight with an uncounted danger is dangerous only by that. */
const SLIGHT = 0.01;

const MOST_SPELLS = 4;

/** A floor whose worst fight is met and lost less often than this holds little to fear. */
const RARE = 0.002;

function verdictOf({ ends, lose, dangers = [], why, spell }: FearRow): Pick<Line, "figure" | "detail" | "filled"> {
  const [danger] = dangers;
  const detail = sentences(`${capitalised(why)}.`, spell && `You cast ${spell}.`);
  if (!ends) return { figure: "never ends", detail };
  if (danger && lose < SLIGHT) return { figure: "odds not known", detail: danger };
  return { figure: `${roughOdds(1 - lose)}${danger ? " at best" : ""}`, filled: lose, detail };
}

/** What follows the character's name. */
export function verdictOn(place: string, { answer, error, pending }: Asked<FearAnswer>): string {
  const [worst] = answer?.fear ?? [];
  if (error) return `could not be rated on ${place}.`;
  const isKnown = answer?.fear.every(({ ends, dangers, chance }) => chance < SLIGHT || (ends && !dangers?.length));
  if (worst && pending === undefined && isKnown && worst.chance * worst.lose < RARE)
    return `has little to fear on ${place}. The worst is ${worst.name}.`;
  if (worst) return `has most to fear from ${worst.name} on ${place}.`;
  return pending === undefined ? `has little to fear on ${place}.` : `is being rated on ${place}…`;
}

export function fearSection({ answer, error, pending }: Asked<FearAnswer>): Section {
  const lines = (answer?.fear ?? []).map((fight): Line => {
    const verdict = verdictOf(fight);
    const helps = fight.lose >= SLIGHT ? fight.helps.slice(0, 2).map(([what]) => what) : [];
    return {
      ...verdict,
      title: fight.name,
      aside: `in ${roughChance(fight.chance)} of games`,
      grave: true,
      detail: sentences(verdict.detail, helps.length > 0 && `Helps: ${helps.join(", ")}.`),
      open: () => openIn("duel", fight.monsters, answer?.corrosion ?? 0, {}),
    };
  });
  const spells = answer?.uncounted_spells ?? [];
  const uncounted =
    spells.length > MOST_SPELLS
      ? [...spells.slice(0, MOST_SPELLS - 1), `${spells.length - MOST_SPELLS + 1} more spells`]
      : spells;
  const others = [...(answer?.hazard ? [`the ${answer.hazard} here`] : []), ...uncounted];
  const isSafe = answer && pending === undefined && lines.length === 0;
  return {
    error,
    pending,
    title: "Fear",
    legend: "from full HP in the open, never running",
    lines,
    note: sentences(
      isSafe && "No usual fight here beats you from full HP.",
      `Your god, allies, wands and potions are not counted${others.length > 0 ? `, nor ${list(others)}` : ""}.`,
    ),
  };
}

function floorLine(floor: PlaceReadiness): Line {
  const [worst] = floor.worst;
  return {
    title: floor.place,
    aside: floor.understated ? "rough" : undefined,
    figure: `lose ${lossesInWords(floor.risk)}`,
    grave: true,
    filled: barOf(floor.risk),
    detail: [floor.hazard && `${capitalised(floor.hazard)} not counted`, worst?.name].filter(Boolean).join(" · "),
    open: () => update({ view: "threats", place: floor.place }),
  };
}

export function nextSection(asked: Asked<ReadinessAnswer>): Section {
  const floors = (fresh(asked)?.places ?? []).toSorted((a, b) => a.risk - b.risk);
  return {
    title: "Where next",
    legend: "the share of each floor's fights that you would lose if you never ran, and its worst fight",
    lines: floors.map(floorLine),
    error: asked.error,
    pending: asked.pending,
  };
}
