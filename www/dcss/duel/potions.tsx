// The potions of the pack, as switches. Unlike an aid, each costs the action that drinks it.
import { statusOf, useAnswers } from "../../engine/use-answers";
import { inPlainWords, list } from "../../format";
import type { PotionsAnswer } from "../../pkg/hitdice";
import { Check } from "../../ui/controls";
import { Card, Named, Notes, Progress } from "../../ui/layout";
import type { CharacterBuild } from "../character/editing";
import { DRINKS, state, update } from "../state";
import { armouredGroup, fighterOf, startingDistance } from "./fights";
import { roughChance, roughOdds, WAITING } from "./odds";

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
  // Two queries, so that a tick does not solve the fight again for every potion.
  const asked = useAnswers(
    "potions",
    potions.length > 0
      ? [
          { ...fight, drink },
          { ...fight, potions },
        ]
      : [],
  );
  if (potions.length === 0) return null;
  const [answer, each] = asked.map(({ answer }) => answer);
  const { error, pending } = statusOf(...asked);
  const switches = DRINKS.map(nameOf).filter((name) => potions.includes(name));
  const unmodelled = potions.filter((name) => !switches.includes(name));
  const row = (name: string) => {
    const { win, why } = each?.each.find((potion) => potion.name === name) ?? {};
    const toggle = (on: boolean): void =>
      update({ drink: DRINKS.filter((other) => (nameOf(other) === name ? on : now.drink.includes(other))) });
    return (
      <li key={name}>
        <Check
          label={pack ? `${name} (${pack[name] ?? "not in the pack"})` : `a potion of ${name}`}
          value={drink.includes(name)}
          onChange={toggle}
        />
        <small>{typeof win === "number" ? `Alone: ${roughOdds(win)}` : (why ?? WAITING)}</small>
      </li>
    );
  };
  return (
    <Card title="Potions">
      <p role="status" aria-busy={asked[0]?.pending !== undefined}>
        {answer && <Outcome build={build} answer={answer} />}
        {error && inPlainWords(error)}
      </p>
      <ul class="potions">{switches.map(row)}</ul>
      <p class="hint">
        Each drink takes an action, which the monsters answer. The fight is in the open, from full MP, with whatever
        does best. {aura > 0 && "Gozag's aura is not counted here. "}
        {unmodelled.length > 0 && `Not modelled: ${list(unmodelled)}.`}
      </p>
      <Notes notes={answer?.with?.notes.filter((note) => !answer.without.notes.includes(note)) ?? []} />
      <Progress done={pending} />
    </Card>
  );
}
