// Each character's whole fight, on both kinds of ground.
import { type Asked, fresh, statusOf, useAnswers } from "../../../engine/use-answers";
import { inPlainWords } from "../../../format";
import type { EncounterAnswer, EncounterQuery, Ground } from "../../../pkg/hitdice";
import { statusAmong } from "../../by-build";
import { type CharacterBuild, isCharacter } from "../../character/editing";
import { sheetIn } from "../../numbers";
import { isGroup } from "../../queries";
import type { State } from "../../state";
import { aidsOf, armouredGroup, fighterOf, startingDistance, WEAPON } from "../fights";
import { WAITING } from "../odds";
import { startOf } from "../ways";

export interface GroupResult {
  build: CharacterBuild;
  hp: number;
  /** Each is there only if it has a result. One monster has no corridor. */
  open?: EncounterAnswer;
  corridor?: EncounterAnswer;
  /** In the open, with no potion, ability or aura, for a character that has any. */
  unaided?: EncounterAnswer;
  /** What to say in place of a figure that is missing. */
  missing: string;
  notes: string[];
}

/** A character that does not know the chosen spell fights as it does best. */
function wayOf(state: State, build: CharacterBuild): Pick<EncounterQuery, "spell" | "spells" | "mp"> {
  const { spells } = build.char;
  if (state.ways.with === WEAPON || spells.length === 0) return {};
  const mp = sheetIn(build)?.mp ? startOf(state, build).mp : undefined;
  return spells.includes(state.ways.with) ? { spell: state.ways.with, mp } : { spells, mp };
}

export const encounterOf = (state: State, build: CharacterBuild, ground: Ground, aided = true): EncounterQuery => ({
  ...fighterOf(state, build, aided),
  ...wayOf(state, build),
  monsters: armouredGroup(state),
  distance: startingDistance(state),
  ground,
});

const ended = (asked: Asked<EncounterAnswer> | undefined): EncounterAnswer | undefined =>
  asked?.answer?.ends ? asked.answer : undefined;

export function useGroupResults(state: State) {
  const builds = state.builds.filter(isCharacter);
  const open = useAnswers(
    "encounter",
    builds.map((build) => encounterOf(state, build, "open")),
  );
  const corridor = useAnswers(
    "encounter",
    builds.map((build) => (isGroup(state) ? encounterOf(state, build, "corridor") : undefined)),
  );
  const unaided = useAnswers(
    "encounter",
    builds.map((build) => (aidsOf(state, build).length > 0 ? encounterOf(state, build, "open", false) : undefined)),
  );
  const results = builds.map((build, index): GroupResult => {
    const error = open[index]?.error;
    return {
      build,
      hp: fighterOf(state, build, true).hp,
      open: ended(open[index]),
      corridor: ended(corridor[index]),
      unaided: ended(unaided[index]),
      missing: error ? inPlainWords(error) : fresh(open[index]) ? "neither side can end the fight" : WAITING,
      notes: [...new Set([open, corridor].flatMap((asked) => asked[index]?.answer?.notes ?? []))],
    };
  });
  return { results, ...statusAmong(builds, open), pending: statusOf(...open, ...corridor, ...unaided).pending };
}
