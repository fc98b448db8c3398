// The worst fights of a floor, and the floors that come next.
import { type Asked, fresh } from "../../engine/use-answers";
import { capitalised } from "../../format";
import type { FearAnswer, FearRow, PlaceReadiness, ReadinessAnswer } from "../../pkg/hitdice";
import { roughChance, roughOdds } from "../duel/odds";
import { update } from "../state";
import { openIn } from "../threats/open";
import { barOf, lossesInWords, riskOf } from "../threats/where-next";
import { type Line, type Section, sentences } from "./section";

/** Below this chance of losing, a fight with an uncounted danger is dangerous only by that. */
const SLIGHT = 0.01;

/** A fight that is lost more often is a warning. */
const GRAVE = 0.1;

function verdictOf({ ends, lose, dangers = [], why }: FearRow): Pick<Line, "figure" | "detail" | "filled"> {
  const [danger] = dangers;
  const detail = `${capitalised(why)}.`;
  if (!ends) return { figure: "never ends", detail };
  if (danger && lose < SLIGHT) return { figure: "odds not known", detail: danger };
  return { figure: `${roughOdds(1 - lose)}${danger ? " at best" : ""}`, filled: 1 - lose, detail };
}

/** What follows the character's name. */
export function verdictOn(place: string, { answer, error, pending }: Asked<FearAnswer>): string {
  const [worst] = answer?.fear ?? [];
  if (error) return `could not be rated on ${place}.`;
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
      grave: fight.lose >= GRAVE || verdict.filled === undefined,
      detail: sentences(verdict.detail, helps.length > 0 && `Helps: ${helps.join(", ")}.`),
      open: () => openIn("duel", fight.monsters, answer?.corrosion ?? 0, {}),
    };
  });
  const isSafe = answer && pending === undefined && lines.length === 0;
  return {
    error,
    pending,
    title: "Fear",
    legend: "from full HP in the open, never running",
    lines,
    note: sentences(isSafe && "No usual fight here beats you from full HP.", "You use no god, ally, wand or potion."),
  };
}

function floorLine(floor: PlaceReadiness): Line {
  const [worst] = floor.worst;
  return {
    title: floor.place,
    aside: floor.understated ? "if vaults mob you" : undefined,
    figure: lossesInWords(riskOf(floor)),
    filled: barOf(riskOf(floor)),
    detail: worst?.name ?? "",
    open: () => update({ view: "threats", place: floor.place }),
  };
}

export function nextSection(asked: Asked<ReadinessAnswer>): Section {
  const floors = (fresh(asked)?.places ?? []).toSorted((a, b) => riskOf(a) - riskOf(b));
  return {
    title: "Where next",
    legend: "the share of each floor's fights that you would lose if you never ran, and its worst fight",
    lines: floors.map(floorLine),
    error: asked.error,
    pending: asked.pending,
  };
}
