// The queries behind the table of ways to kill. The engine ranks them; each loadout's duel is asked apart, to be cached.
import { useMemo } from "preact/hooks";
import { askNow } from "../../engine/engine";
import { statusOf, useAnswer, useAnswers } from "../../engine/use-answers";
import type { DuelFrom, Way, WaysQuery } from "../../pkg/hitdice";
import { type CharacterBuild, optionsOf } from "../character/editing";
import { keepingHp, sheetIn } from "../numbers";
import type { Profile } from "../profile";
import { type State, state } from "../state";
import { armouredFoe, duelOf, fighterOf, startingDistance } from "./fights";
import { settledOr, WAITING } from "./odds";

export interface WayRow extends Way {
  /** For a weapon that is not in hand, the character with it. */
  char?: Profile;
  /** For a weapon, its duel, or why there is none. */
  duel?: DuelFrom | string;
}

/** The spell being tried, as the game spells it, unless the character already knows it. */
export function triedSpell({ ways }: State, { char }: CharacterBuild): string | undefined {
  const [name] =
    optionsOf(char.character)?.spells.find(([name]) => name.toLowerCase() === ways.name.toLowerCase()) ?? [];
  return name && !char.spells.includes(name) ? name : undefined;
}

/** Where the kill starts from, within what this character sees and has. */
export function startOf(now: State, build: CharacterBuild): { distance: number; mp: number } {
  const { sight = 1, mp = 0 } = sheetIn(build) ?? {};
  // From beside you there would be no race to tell of.
  const distance = now.distance ?? (startingDistance(now) > 1 ? startingDistance(now) : sight);
  return { distance: Math.min(distance, sight), mp: Math.min(now.ways.mp ?? mp, mp) };
}

export const waysOf = (now: State, build: CharacterBuild, spells: string[]): WaysQuery => ({
  character: fighterOf(now, build, true).character,
  monster: armouredFoe(now),
  spells,
  ...startOf(now, build),
});

function loadoutsOf({ character, spares }: Profile) {
  const loadouts = askNow("loadouts", { character, spares }).answer?.loadouts ?? [];
  return loadouts.map(({ name, equipment, spares }, index) => ({
    name,
    changes: index === 0 ? {} : { character: { ...character, equipment }, spares },
  }));
}

export function useWays(build: CharacterBuild | undefined) {
  const now = state.value;
  // Dragging HP changes only the wounds.
  const { character, spares, spells = [] } = build?.char ?? {};
  const loadouts = useMemo(() => (build ? loadoutsOf(build.char) : []), [character, spares]);
  const choices = (build ? [build] : []).flatMap((build) =>
    loadouts.map(({ name, changes }) => {
      const char = keepingHp(build, { ...build.char, ...changes });
      return { name, char, fighter: fighterOf(now, { ...build, char }, true) };
    }),
  );
  const monster = armouredFoe(now);
  const asked = useAnswers(
    "duel",
    choices.map(({ fighter }) => duelOf(fighter, monster, ["cost"])),
  );
  const duels = choices.map(({ fighter }, index) => {
    const duel = settledOr(asked[index]);
    return typeof duel === "string" ? duel : (duel.by_hp[fighter.hp - 1] ?? WAITING);
  });
  const dueling = statusOf(...asked).pending;
  const fights = duels.map((duel) => (typeof duel === "string" ? null : { win: duel.win, cost: duel.cost }));
  const tried = build && triedSpell(now, build);
  const { answer, error, pending } = useAnswer(
    "ways_to_kill",
    build && {
      ...waysOf(now, build, tried ? [...spells, tried] : spells),
      spares,
      fights: dueling === undefined ? fights : [],
    },
  );
  // While the next answer is on its way, the last may be of another pack, so a row finds its loadout by name.
  const rows = (answer?.ways ?? []).map((way): WayRow => {
    const index = choices.findIndex(({ name }) => name === way.name);
    return way.loadout === null
      ? way
      : { ...way, duel: duels[index] ?? WAITING, char: index > 0 ? choices[index]?.char : undefined };
  });
  const better =
    pending === undefined ? rows.find(({ loadout }) => loadout !== null && loadout === answer?.better) : undefined;
  return { rows, better, tried, error, stale: pending !== undefined, pending: pending ?? dueling };
}

export type Ranking = ReturnType<typeof useWays>;
