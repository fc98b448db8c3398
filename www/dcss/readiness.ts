// Rates the fights of some floors. The work is cut into parts for the workers, and no fight is solved twice.
import { askNow } from "../engine/engine";
import { type Asked, fresh, statusOf, useAnswer, useAnswers } from "../engine/use-answers";
import type { FearAnswer, Rating, ReadinessAnswer, ReadinessQuery } from "../pkg/hitdice";
import type { Profile } from "./profile";
import { monstersOf, START_DISTANCE } from "./queries";

/** The first part of a floor is its likeliest dangers, and is small enough to come within a tenth of a second. */
const PARTS = 16;

/** So many of a floor's likeliest dangers are solved at once, for a first answer. */
const FIRST_FEW = 3;

/** Enough for six builds, and the ones before them. */
const MOST_KEPT = 12;

/** For a character that came from no dump: the first floor of each branch of an ordinary game. */
const MILESTONES = ["D:1", "D:8", "Lair:1", "Orc:1", "Swamp:1", "Vaults:1", "Depths:1", "Zot:1"];

export const hasCensus = (place: string): boolean => monstersOf("dcss-0.34").floors.includes(place);

export const nextPlacesOf = ({ places }: Profile): string[] => (places ?? MILESTONES).filter(hasCensus);

interface Ledger {
  ratings: Map<string, Rating>;
  /** By the places: the parts that were planned for them, so that asking again is the same question. */
  plans: Map<string, ReadinessQuery[]>;
  answers: Map<string, { solved: number; answer?: ReadinessAnswer }>;
}

const ledgers = new Map<string, Ledger>();

const baseOf = ({ character, spells }: Profile) => ({ character, spells, distance: START_DISTANCE });

function ledgerOf(profile: Profile): Ledger {
  const key = JSON.stringify(baseOf(profile));
  const ledger = ledgers.get(key) ?? { ratings: new Map(), plans: new Map(), answers: new Map() };
  ledgers.delete(key);
  ledgers.set(key, ledger);
  const [oldest] = ledgers.keys();
  if (ledgers.size > MOST_KEPT && oldest !== undefined) ledgers.delete(oldest);
  return ledger;
}

function partsOf(profile: Profile, places: string[]): ReadinessQuery[] {
  const { ratings, plans } = ledgerOf(profile);
  const solved = [...ratings.values()];
  const parts =
    plans.get(places.join()) ??
    Array.from(
      { length: PARTS },
      (_, part): ReadinessQuery => ({ ...baseOf(profile), places, solved, part: [part, PARTS], with: ["solved"] }),
    );
  plans.set(places.join(), parts);
  return parts;
}

/** The floors as they stand with the fights that are solved so far. */
function joined(profile: Profile, places: string[], withRows: boolean): ReadinessAnswer | undefined {
  const { ratings, answers } = ledgerOf(profile);
  const key = [...places, withRows].join();
  if (answers.get(key)?.solved !== ratings.size) {
    const query = { ...baseOf(profile), places, solved: [...ratings.values()] };
    const { answer } = askNow("readiness", { ...query, with: withRows ? ["no_solving", "rows"] : ["no_solving"] });
    answers.set(key, { solved: ratings.size, answer });
  }
  return answers.get(key)?.answer;
}

/** For each character. While it is `pending`, its answer is of the fights that are solved so far. */
export function useReadiness(
  profiles: (Profile | null)[],
  places: string[],
  withRows = false,
): Asked<ReadinessAnswer>[] {
  const plans = profiles.map((profile) => (profile && places.length > 0 ? partsOf(profile, places) : []));
  const asked = useAnswers("readiness", plans.flat());
  let next = 0;
  return profiles.map((profile, index) => {
    const parts = asked.slice(next, next + (plans[index]?.length ?? 0));
    next += parts.length;
    if (!profile || parts.length === 0) return {};
    const { ratings } = ledgerOf(profile);
    for (const rating of parts.flatMap((part) => fresh(part)?.solved ?? [])) ratings.set(rating.key, rating);
    const status = statusOf(...parts);
    return { ...status, answer: status.error ? undefined : joined(profile, places, withRows) };
  });
}

/** What would help each character most on each floor. Its fights must be rated already. */
export function useHelps(profiles: (Profile | null)[], answers: Asked<ReadinessAnswer>[]) {
  const queries = profiles.map((profile, index) =>
    (fresh(answers[index])?.places ?? []).map(({ place, worst }): ReadinessQuery | undefined => {
      const solved = worst.flatMap(({ rating }) => rating ?? []);
      return profile && solved.length > 0
        ? { ...baseOf(profile), places: [place], solved, with: ["no_solving", "helps"] }
        : undefined;
    }),
  );
  const asked = useAnswers("readiness", queries.flat());
  let next = 0;
  const helps = queries.map((places) => places.map(() => fresh(asked[next++])?.places[0]?.helps ?? undefined));
  return { helps, pending: statusOf(...asked).pending };
}

/** The worst fights of a floor. Until all its fights are rated, they are the worst of its likeliest dangers. */
export function useFear(profile: Profile, place: string): Asked<FearAnswer> & { isRated: boolean } {
  const [floor = {}] = useReadiness([profile], [place], true);
  const question = { character: profile.character, spells: profile.spells, place };
  const solved = fresh(floor)?.places[0]?.rows?.flatMap(({ rating }) => rating ?? []);
  const whole = useAnswer("fear", solved && { ...question, solved, most: 0, helps: true });
  if (fresh(whole)) return { ...whole, isRated: true };
  const { answer, error } = askNow(
    "fear",
    solved ? { ...question, solved, most: 0 } : { ...question, most: FIRST_FEW },
  );
  return {
    answer,
    error: error ?? whole.error,
    pending: statusOf(floor, whole).pending,
    isRated: solved !== undefined,
  };
}
