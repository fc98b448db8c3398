// One row for each monster and each band, with every build's figures, and their order.
import type { Answer } from "../../engine/asks";
import { type Asked, fresh, statusOf, useAnswers } from "../../engine/use-answers";
import { capitalised, inPlainWords } from "../../format";
import type { EncounterAnswer, FightRow, MonsterInput, Source, ThreatMelee } from "../../pkg/hitdice";
import { answered } from "../../state/builds";
import { notesOf, statusAmong } from "../by-build";
import { FINEST, WAITING } from "../duel/odds";
import { searched } from "../monster-names";
import { hpOf, ownDefence } from "../numbers";
import { AURA_CAP, START_DISTANCE, USUAL_DISTANCE } from "../queries";
import { hasCensus, useReadiness } from "../readiness";
import type { Build, State } from "../state";

/** A whole fight from full HP. */
export interface Outcome {
  /** With the turns that hexes cost. */
  lose: number;
  disabled: number;
  spell?: string | null;
}

export interface Cell {
  /** A band has none of its own. */
  burst?: ThreatMelee;
  /** Or why there is none. Bare numbers have neither. */
  outcome?: Outcome | string;
  /** The engine's measure, on a floor that has a census. */
  danger?: number;
}

export interface ThreatRow {
  name: string;
  /** As they are usually met. It is empty for one that cannot be rated. */
  monsters: MonsterInput[];
  /** On a floor with a census, the chance to meet it. Elsewhere, its share of the monsters. */
  share: number | null;
  source?: Source;
  /** What is not counted, and can double the damage. */
  dangers: string[];
  cells: Cell[];
  /** What its place lays on the player, which a character's figures count. */
  corrosion: number;
}

export type Order = State["threats"]["order"];

export const OPENING_PLACE = "Lair";

const NEVER_ENDS = "neither can end the fight";

function ofRating({ rating }: FightRow, pending: boolean): Outcome | string | undefined {
  if (!rating) return pending ? WAITING : undefined;
  return rating.ends ? rating : NEVER_ENDS;
}

function ofEncounter(asked: Asked<EncounterAnswer> | undefined): Outcome | string {
  const fight = fresh(asked);
  if (!fight) return asked?.error ? inPlainWords(asked.error) : WAITING;
  const lose = 1 - fight.win_with_hexes;
  // Rounding alone must not put a harmless monster above one that cannot be rated.
  return fight.ends ? { lose: lose < FINEST ? 0 : lose, disabled: fight.disabled, spell: fight.spell } : NEVER_ENDS;
}

/** Only a character's `rated` fights include a vault's crowds. */
function rowsOf(
  { threats, census, fights, corrosion }: Answer<"threats">,
  rated: FightRow[] | undefined,
): Omit<ThreatRow, "cells">[] {
  const alone = threats.map(({ name, share, melee }) => ({
    ...{ name, corrosion, monsters: melee ? [melee.monster] : [], dangers: melee?.dangers ?? [] },
    ...{ share: census?.[name]?.chance ?? share, source: census?.[name]?.source },
  }));
  const all = rated ?? Object.entries(fights ?? {}).map(([name, fight]) => ({ name, ...fight }));
  const bands = all.filter(({ monsters }) => monsters.length > 1);
  const dangersOf = (monsters: MonsterInput[]): string[] =>
    alone
      .filter(({ name }) => monsters.some((monster) => monster.name === name))
      .flatMap(({ name, dangers }) => dangers.map((danger) => `${capitalised(name)}: ${danger}`));
  return [
    ...alone,
    ...bands.map(({ name, monsters, chance }) => ({
      name,
      corrosion,
      monsters,
      share: chance,
      dangers: dangersOf(monsters),
    })),
  ];
}

export function useThreats(now: State, builds: Build[]) {
  const place = now.place || OPENING_PLACE;
  const census = hasCensus(place);
  const asked = useAnswers(
    "threats",
    builds.map((build) => ({
      ...{ place, census, lasting: true, distance: USUAL_DISTANCE },
      hp: hpOf(build),
      aura: Math.min(build.aura, AURA_CAP),
      ...(build.char ? { character: build.char.character } : { defence: ownDefence(build) }),
    })),
  );
  const any = asked.find(({ answer }) => answer)?.answer;
  const status = statusAmong(builds, asked);
  const profiles = builds.map(({ char }) => char);
  const rated = useReadiness(profiles, census ? [place] : [], true);
  const ratedRows = rated.find(({ answer }) => answer)?.answer?.places[0]?.rows ?? undefined;
  const listed = any ? rowsOf(any, status.pending === undefined ? ratedRows : undefined) : [];
  // Where there is no census, each monster's fight waits for the other columns, and a change withdraws it.
  const queries = (census || status.pending !== undefined ? [] : listed).flatMap(({ monsters, corrosion }) =>
    profiles.map((profile) => {
      if (!profile || monsters.length === 0) return undefined;
      const character = { ...profile.character, corrosion: Math.max(profile.character.corrosion ?? 0, corrosion) };
      return { character, spells: profile.spells, monsters, distance: START_DISTANCE };
    }),
  );
  const fights = useAnswers("encounter", queries);
  const byName = rated.map(({ answer }) => new Map(answer?.places[0]?.rows?.map((row) => [row.name, row])));
  const cellOf = ({ name, monsters }: Omit<ThreatRow, "cells">, row: number, column: number): Cell => {
    const burst = asked[column]?.answer?.threats[row]?.melee ?? undefined;
    if (!profiles[column] || monsters.length === 0) return { burst };
    if (!census) return { burst, outcome: ofEncounter(fights[row * builds.length + column]) };
    const [fight, { error, pending } = {}] = [byName[column]?.get(name), rated[column]];
    return {
      burst,
      outcome: error ? inPlainWords(error) : fight && ofRating(fight, pending !== undefined),
      danger: fight?.danger,
    };
  };
  const ofFloors = answered(builds, rated).map(({ build, notes, places }) => ({
    build,
    notes: [...(places[0]?.notes ?? []), ...notes],
  }));
  return {
    rows: listed.map(
      (row, index): ThreatRow => ({ ...row, cells: builds.map((_, column) => cellOf(row, index, column)) }),
    ),
    census,
    status,
    fighting: statusOf(
      ...rated.filter((_, column) => census && profiles[column]),
      ...fights.filter((_, index) => queries[index]),
    ).pending,
    notes: [...notesOf(answered(builds, asked)), ...notesOf(ofFloors)],
  };
}

export const loseOf = ({ outcome }: Cell = {}): number => (typeof outcome === "object" ? outcome.lose : 0);

/** Whether its figures are missing or leave out much, so that it must not pass for safe. */
export const isDoubtful = ({ monsters, dangers }: ThreatRow, { outcome }: Cell = {}): boolean =>
  monsters.length === 0 || dangers.length > 0 || (typeof outcome === "string" && outcome !== WAITING);

/** The most dangerous first, by the selected build's figures. What is not fully counted comes before what is safe. */
export function ordered(rows: ThreatRow[], order: Order, column: number, search: string): ThreatRow[] {
  const keys = (row: ThreatRow): number[] => {
    const [{ share }, cell] = [row, row.cells[column]];
    const { most = 0, kills = 0, per_turn = 0 } = cell?.burst ?? {};
    const doubt = Number(isDoubtful(row, cell));
    const danger = cell?.danger ?? (share ?? 1) * (cell?.outcome ? loseOf(cell) : kills);
    const first = { danger, most, kills, per_turn, win: loseOf(cell), share: share ?? 0, name: 0 }[order];
    return order === "name" ? [] : [first, doubt, most];
  };
  const keyed = searched(rows, search).map((row) => ({ row, keys: keys(row) }));
  const apart = (a: number[], b: number[]): number => a.map((key, index) => (b[index] ?? 0) - key).find(Boolean) ?? 0;
  return keyed.sort((a, b) => apart(a.keys, b.keys) || a.row.name.localeCompare(b.row.name)).map(({ row }) => row);
}
