// The queries of a duel, with and without the aids that are switched on.
import { askNow } from "../../engine/engine";
import type { CharacterInput, DuelExtra, DuelQuery, MonsterInput, Status } from "../../pkg/hitdice";
import { selectedOf } from "../../state/builds";
import { type CharacterBuild, optionsOf } from "../character/editing";
import { aboutFoe } from "../foe";
import { hpOf } from "../numbers";
import { killsByOf } from "../profile";
import { AURA_CAP, isGroup, membersOf, monsterOf, START_DISTANCE } from "../queries";
import { AIDS, type State } from "../state";

/** The monster as it is really met: with its usual armour, unless the player says otherwise. */
export function armouredFoe(state: State): MonsterInput {
  const usual = aboutFoe(state).answer;
  const { ac, ev, hp } = state.foe;
  return { ...monsterOf(state), ac: ac ?? usual?.ac, ev: ev ?? usual?.ev, ...(hp !== null && { hp }) };
}

export const armouredGroup = (state: State): MonsterInput[] =>
  membersOf(state).map((foe) => ({ ...armouredFoe({ ...state, foe }), count: foe.count }));

/** A group, an archer or a caster, and a character that kills from afar, start apart. One plain monster starts beside you. */
export function startingDistance(state: State): number {
  const { char } = selectedOf(state);
  const isAtRange = isGroup(state) || castsOrShoots(state) || (char && killsByOf(char) !== "weapon");
  return state.distance ?? (isAtRange ? START_DISTANCE : 1);
}

export const WEAPON = "weapon";

/** Whether it is one against one, toe to toe and with weapons, which is solved exactly and in more detail. */
export function isPlainDuel(state: State): boolean {
  const { char } = selectedOf(state);
  const casts = state.ways.with === "" ? char && killsByOf(char) === "spells" : state.ways.with !== WEAPON;
  return !isGroup(state) && !castsOrShoots(state) && !casts && startingDistance(state) === 1;
}

const castsOrShoots = (state: State): boolean => {
  const { launcher, missile } = monsterOf(state);
  return Boolean(launcher || missile || aboutFoe(state).answer?.casts);
};

const isAid = (status: Status): boolean => AIDS.some((aid) => aid === status);

/** The aids that this character cannot have, each with the reason. */
export const barredAids = ({ char }: CharacterBuild): Map<Status, string> =>
  new Map(optionsOf(char.character)?.barred.filter(([status]) => isAid(status)));

/** Those of the aids switched on that it can have. */
const takenAids = ({ aids }: State, build: CharacterBuild): Status[] =>
  aids.filter((aid) => !barredAids(build).has(aid));

/** Those switched on, those that the character came with, and the aura. */
export function aidsOf(state: State, build: CharacterBuild): string[] {
  const { char, aura } = build;
  return [
    ...new Set([...takenAids(state, build), ...(char.character.statuses ?? []).filter(isAid)]),
    ...(aura > 0 ? ["Gozag's aura"] : []),
  ];
}

export interface Fighter {
  character: CharacterInput;
  hp: number;
  aura: number;
}

/** Unaided, it also loses the aids that it came with. */
export function fighterOf(state: State, build: CharacterBuild, aided: boolean): Fighter {
  const { character } = build.char;
  const own = character.statuses ?? [];
  const statuses = aided ? [...new Set([...own, ...takenAids(state, build)])] : own.filter((status) => !isAid(status));
  const hp = hpOf(build);
  return {
    character: { ...character, statuses },
    hp: statuses.length === own.length ? hp : (askNow("hp_under", { character, hp, statuses }).answer?.hp ?? hp),
    aura: aided ? Math.min(build.aura, AURA_CAP) : 0,
  };
}

/** Current HP is left out: one solve answers for all, so that dragging HP is free. */
export const duelOf = ({ character, aura }: Fighter, monster: MonsterInput, extras: DuelExtra[]): DuelQuery => ({
  character,
  monster,
  aura,
  lasting: true,
  with: extras,
});
