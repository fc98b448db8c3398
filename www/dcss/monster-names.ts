// The names by which a player knows a monster, beside its own.
import { steps } from "../format";
import type { MonsterInput } from "../pkg/hitdice";

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const HEADS = steps(1, 20);

const hydraName = (heads: number): string => `${NUMBER_WORDS[heads - 1] ?? heads}-headed hydra`;

/** The game spells out a count up to ten, but a player may not. */
export const HYDRA_ALIASES = HEADS.map((heads) => [`${heads}-headed hydra`, hydraName(heads)] as const);

/** Every monster, and then the game's other names for them: "five-headed hydra", "yak zombie". */
export function choicesByName(monsters: MonsterInput[], bases: string[]): Map<string, MonsterInput> {
  const raised = monsters
    .filter(({ base }) => base)
    .flatMap(({ name }) =>
      bases.map((base): [string, MonsterInput] => [
        name === "spectral thing" ? `spectral ${base}` : `${base} ${name}`,
        { name, base },
      ]),
    );
  return new Map([
    ...monsters.map((monster): [string, MonsterInput] => [monster.name ?? "", monster]),
    ...HEADS.map((heads): [string, MonsterInput] => [hydraName(heads), { name: "hydra", heads }]),
    ...raised,
  ]);
}

const folded = (text: string): string => text.trim().toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'");

/** Those whose name holds the search; failing that, those that it names with more words, as "five-headed hydra" does. */
export function searched<T extends { name: string }>(monsters: T[], search: string): T[] {
  const text = folded(search);
  const holding = monsters.filter(({ name }) => folded(name).includes(text));
  return holding.length > 0 ? holding : monsters.filter(({ name }) => ` ${text} `.includes(` ${folded(name)} `));
}
