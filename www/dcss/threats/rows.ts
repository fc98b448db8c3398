// One row for each monster, with every build's figures, and their order.
import { statusOf, useAnswers } from "../../engine/use-answers";
import type { Threat, ThreatMelee } from "../../pkg/hitdice";
import { answered } from "../../state/builds";
import { notesOf, statusAmong } from "../by-build";
import { isCharacter } from "../character/editing";
import { duelOf, fighterOf } from "../duel/fights";
import { settledOr } from "../duel/odds";
import { searched } from "../monster-names";
import { hpOf, ownDefence } from "../numbers";
import { AURA_CAP } from "../queries";
import type { Build, State } from "../state";

export interface Cell extends ThreatMelee {
  /** The chance to win a duel, or why there is none. Bare numbers have neither. */
  win?: number | string;
}

export interface ThreatRow extends Threat {
  cells: (Cell | undefined)[];
  /** What its place lays on the player, which a character's figures count. */
  corrosion: number;
}

export type Order = State["threats"]["order"];

export const OPENING_PLACE = "Lair";

/** Whether melee says too little about it for a low figure to mean safety. */
export const isUnknownDanger = ({ other_weapons, melee }: Threat): boolean => other_weapons.length > 0 || !melee;

export function useThreats(now: State, builds: Build[]) {
  const place = now.place || OPENING_PLACE;
  const asked = useAnswers(
    "threats",
    builds.map((build) => ({
      place,
      hp: hpOf(build),
      aura: Math.min(build.aura, AURA_CAP),
      ...(build.char ? { character: build.char.character } : { defence: ownDefence(build) }),
    })),
  );
  const any = asked.find(({ answer }) => answer)?.answer;
  const threats = any?.threats ?? [];
  const corrosion = any?.corrosion ?? 0;
  const status = statusAmong(builds, asked);
  const fighters = builds.map((build) => {
    if (!isCharacter(build)) return undefined;
    const fighter = fighterOf({ ...now, aids: [] }, build, true);
    const { character } = fighter;
    return { ...fighter, character: { ...character, corrosion: Math.max(character.corrosion ?? 0, corrosion) } };
  });
  // The duels wait for the melee columns, and a change withdraws them.
  const queries =
    status.pending === undefined
      ? threats.flatMap(({ melee }) =>
          fighters.map((fighter) =>
            fighter && melee && melee.most > 0
              ? { ...duelOf(fighter, melee.monster, []), hp: fighter.hp, curve: false }
              : undefined,
          ),
        )
      : [];
  const duels = useAnswers("duel", queries);
  const rows = threats.map(
    (threat, row): ThreatRow => ({
      ...threat,
      corrosion,
      cells: asked.map(({ answer }, column) => {
        const melee = answer?.threats[row]?.melee;
        if (!melee) return undefined;
        if (!fighters[column] || melee.most === 0) return melee;
        const duel = settledOr(duels[row * builds.length + column]);
        return { ...melee, win: typeof duel === "string" ? duel : duel.win };
      }),
    }),
  );
  return {
    rows,
    status,
    dueling: statusOf(...duels.filter((_, index) => queries[index])).pending,
    notes: notesOf(answered(builds, asked)),
  };
}

/** The most dangerous first, by the selected build's figures. */
export function ordered(rows: ThreatRow[], order: Order, column: number, search: string): ThreatRow[] {
  const found = searched(rows, search);
  const danger = ({ share, cells }: ThreatRow): number => {
    const cell = cells[column];
    if (order === "share" || order === "name") return order === "share" ? (share ?? 0) : 0;
    return !cell ? -1 : order === "win" ? (typeof cell.win === "number" ? 1 - cell.win : 0) : cell[order];
  };
  const worst = (row: ThreatRow): number => (order === "name" ? 0 : (row.cells[column]?.most ?? 0));
  return found.toSorted((a, b) => danger(b) - danger(a) || worst(b) - worst(a) || a.name.localeCompare(b.name));
}
