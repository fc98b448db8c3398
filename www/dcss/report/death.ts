// What killed a character, and what would have changed that.
import { useAnswer } from "../../engine/use-answers";
import { capitalised, list } from "../../format";
import type { FatalFightAnswer, Status } from "../../pkg/hitdice";
import { roughChance, roughOdds } from "../duel/odds";
import type { Death, Profile } from "../profile";
import { DRINKS } from "../state";
import { openIn } from "../threats/open";
import { type Line, type Section, sentences } from "./section";

function linesOf(fight: FatalFightAnswer, { monsters }: Death): Line[] {
  const opener =
    (potions: string[] = []) =>
    () =>
      openIn("duel", monsters, 0, { drink: DRINKS.filter((drink) => potions.includes(drink.replace("_", " "))) });
  const bound = fight.dangers.length > 0 ? " at best" : "";
  const chance = (win: number) => ({ figure: roughOdds(win) + bound, filled: 1 - win, grave: true });
  const isUnderFire = fight.win_beside > fight.win + 0.01;
  const { together, win_alone: alone } = fight;
  const remedies = [...fight.remedies.slice(0, together ? 1 : 2), ...(together ? [together] : [])].map(
    ({ name, hp, beside, before, win }): Line => ({
      title: `With ${name}`,
      ...chance(win),
      detail: `Drunk ${hp === fight.max_hp ? "first" : `at ${hp} HP`}${beside ? ", at close quarters" : ""}. Without, ${roughChance(before)}.`,
      open: opener(name.split(" + ")),
    }),
  );
  return [
    {
      title: ["That fight", "Against both"][monsters.length - 1] ?? `Against all ${monsters.length}`,
      ...chance(fight.win),
      detail: sentences(
        `${capitalised(roughChance(fight.win_beside))} if it starts beside you${isUnderFire ? ", spared its shots" : ""}.`,
        typeof alone === "number" && `${capitalised(roughChance(alone))} against the killer alone.`,
      ),
      open: opener(),
    },
    {
      title: "When to leave",
      figure: fight.leave_at === fight.max_hp ? "at once" : `at ${fight.leave_at} of ${fight.max_hp} HP`,
      detail: `Two turns could take ${fight.two_turns_kill_at === fight.max_hp ? "all your" : fight.two_turns_kill_at} HP.`,
      open: opener(),
    },
    ...remedies,
  ];
}

/** `had` is the statuses that it died with. */
export function useDeath({ character, spells, potions = {}, death }: Profile, had: Status[] = []): Section | undefined {
  const query = death?.monsters.length
    ? { character, spells, monsters: death.monsters, potions: Object.keys(potions), had }
    : undefined;
  const { answer, error, pending } = useAnswer("fatal_fight", query);
  if (!death) return undefined;
  const fight = pending === undefined ? answer : undefined;
  return {
    title: "What killed you",
    legend: fight ? "the odds from full HP, and the potions left in the pack" : "by the morgue's account",
    lines: fight ? linesOf(fight, death) : [],
    note: sentences(
      death.unmodelled,
      fight?.unexplained,
      death.escapes && `Unread scrolls, which these odds leave out: ${death.escapes}.`,
      death.seen && `Also in sight: ${death.seen}.`,
      fight?.dangers[0],
      fight?.remedies.length === 0 && "No potion in the pack would have changed the odds.",
      fight && fight.not_modelled.length > 0 && `Potions that are not modelled: ${list(fight.not_modelled)}.`,
    ),
    error,
    pending,
  };
}
