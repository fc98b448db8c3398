// The potions of the pack, as switches. Unlike an aid, each costs the action that drinks it.
import { useAnswer } from "../../engine/use-answers";
import { inPlainWords, list } from "../../format";
import type { OnePotion, PotionsAnswer } from "../../pkg/hitdice";
import { Check } from "../../ui/controls";
import { Card, Named, Notes, Progress } from "../../ui/layout";
import type { CharacterBuild } from "../character/editing";
import { DRINKS, state, update } from "../state";
import { armouredGroup, fighterOf, startingDistance } from "./fights";
import { roughChance, roughOdds } from "./odds";

type Drink = (typeof DRINKS)[number];

const nameOf = (drink: Drink): string => drink.replace("_", " ");

function Outcome({ build, answer: { without, with: drunk } }: { build: CharacterBuild; answer: PotionsAnswer }) {
  const bound = without.dangers.length > 0 && " at best";
  return drunk ? (
    <>
      After drinking {list(drunk.potions)}, <Named build={build} /> would <b>{roughOdds(drunk.win)}</b>
      {bound}, rather than {roughChance(without.win)}.
    </>
  ) : (
    <>
      With no potion, <Named build={build} /> would <b>{roughOdds(without.win)}</b>
      {bound}. Tick those to drink first.
    </>
  );
}

export function Potions({ build }: { build: CharacterBuild }) {
  const now = state.value;
  const { potions: pack, spells } = build.char;
  const carried = Object.keys(pack ?? {});
  const drink = now.drink.map(nameOf);
  const potions = [...new Set([...(pack ? carried : DRINKS.map(nameOf)), ...drink])];
  const { character, hp, aura } = fighterOf(now, build, true);
  const fight = { character, hp, spells, monsters: armouredGroup(now), distance: startingDistance(now) };
  const { answer, error, pending } = useAnswer(
    "potions",
    potions.length > 0 ? { ...fight, potions, drink } : undefined,
  );
  if (potions.length === 0) return null;
  const rows = answer?.each.filter(({ modelled }) => modelled) ?? [];
  const unmodelled = answer?.each.filter(({ modelled }) => !modelled).map(({ name }) => name) ?? [];
  const row = ({ name, win, why }: OnePotion) => {
    const toggle = (on: boolean): void =>
      update({ drink: DRINKS.filter((other) => (nameOf(other) === name ? on : now.drink.includes(other))) });
    return (
      <li key={name}>
        <Check
          label={pack ? `${name} (${pack[name] ?? "not in the pack"})` : `a potion of ${name}`}
          value={drink.includes(name)}
          onChange={toggle}
        />
        <small>{win === null ? why : `Alone: ${roughOdds(win)}`}</small>
      </li>
    );
  };
  return (
    <Card title="Potions">
      <p role="status" aria-busy={pending !== undefined}>
        {answer && <Outcome build={build} answer={answer} />}
        {error && inPlainWords(error)}
      </p>
      <ul class="potions">{rows.toSorted((a, b) => (b.win ?? -1) - (a.win ?? -1)).map(row)}</ul>
      <p class="hint">
        Each drink takes an action, which the monsters answer. {aura > 0 && "Gozag's aura is not counted here. "}
        {unmodelled.length > 0 && `Not modelled: ${list(unmodelled)}.`}
      </p>
      <Notes notes={answer?.with?.notes.filter((note) => !answer.without.notes.includes(note)) ?? []} />
      <Progress done={pending} />
    </Card>
  );
}
