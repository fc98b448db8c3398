// From the page's state to the engine's queries.
import { askNow } from "../engine/engine";
import type { DefenceInput, IncomingQuery, MonsterInput, RuleSet } from "../pkg/hitdice";
import { ownDefence } from "./numbers";
import { type Build, FOE, type Foe, type Group, type Opponent, type State, takesOldRules } from "./state";

export const is2015 = (rules: RuleSet): boolean => rules !== "dcss-0.34";

export const monstersOf = (rules: RuleSet) =>
  askNow("monsters", { rules }).answer ?? { monsters: [], bases: [], places: [], floors: [] };

export const foeOf = (monster: MonsterInput): Foe => ({ ...FOE.fallback, ...monster, attacks: "" });

/** The 2015 rules know four monsters. For any other the death yak stands in, so that the choice is not lost. */
export function standsIn({ rules, foe }: Opponent): boolean {
  return (
    is2015(rules) && foe.name !== "" && !monstersOf(rules).monsters.some(({ name }) => name === foe.name.toLowerCase())
  );
}

/** The squares from which a monster is taken to shoot and cast, where the player has not said. */
export const USUAL_DISTANCE = 4;

/** Those from which it is taken to start a fight: it wakes, or comes round a corner, some way inside your sight. */
export const START_DISTANCE = 5;

export const NO_WEAPON = "none";

/** A render asks for a monster dozens of times. */
const byName = new WeakMap<MonsterInput[], Map<string | undefined, MonsterInput>>();

export function usualMonster(rules: RuleSet, name: string): MonsterInput | undefined {
  const { monsters } = monstersOf(rules);
  if (!byName.has(monsters))
    byName.set(monsters, new Map(monsters.toReversed().map((one) => [one.name?.toLowerCase(), one])));
  return byName.get(monsters)?.get(name.toLowerCase());
}

function rangedOf(foe: Foe): Pick<MonsterInput, "launcher" | "missile"> {
  if (foe.launcher === NO_WEAPON) return {};
  const { launcher, missile } = foe.launcher || foe.missile ? foe : (usualMonster("dcss-0.34", foe.name) ?? {});
  return { launcher, missile };
}

export function monsterOf(state: Opponent): MonsterInput {
  const { name, weapon, offhand, statuses, heads, merged, variant, base, attacks, hd, fighter } = state.foe;
  if (name === "") {
    // What is not a number is passed on as text, for the engine to name.
    const ratings = attacks
      .split(/[\s,;+]+/)
      .filter(Boolean)
      .map((word) => (Number.isNaN(Number(word)) ? word : Number(word)));
    return { attacks: ratings as number[], hd, fighter };
  }
  if (standsIn(state)) return { name: "death yak" };
  const today = { weapon, offhand, ...rangedOf(state.foe), statuses, heads, merged, variant, base };
  const given = is2015(state.rules) ? { heads } : today;
  return { name, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)) };
}

/** In the order in which they are to be killed. The 2015 rules know no groups. */
export const membersOf = ({ rules, foe, others }: Group): Foe[] =>
  is2015(rules) ? [{ ...foe, count: 1 }] : [foe, ...others];

export const sizeOf = (members: Foe[]): number => members.reduce((sum, { count }) => sum + count, 0);

export const isGroup = (group: Group): boolean => sizeOf(membersOf(group)) > 1;

export function defenceOf(build: Build, rules: RuleSet): DefenceInput {
  const own = ownDefence(build);
  return is2015(rules)
    ? { ac: Math.max(0, Math.floor(own.ac)), ev: Math.max(0, Math.floor(own.ev)), gdr: own.gdr }
    : own;
}

/** In percent: the build's own, or else what its AC gives. */
export function gdrOf(build: Build, rules: RuleSet): number {
  const defence = { ac: defenceOf(build, rules).ac };
  const fromAc = askNow("incoming", { rules, defence, monster: { attacks: [1], hd: 1 } }).answer?.gdr ?? 0;
  return build.gdr ?? Math.round(100 * fromAc);
}

/** Today's aura stops here. A stronger one is kept for the older rules. */
export const AURA_CAP = 10;

/** The 2015 rules come with the aura of 0.27, and the Gozag view can choose it too. */
export const hasOldAura = (state: State): boolean =>
  takesOldRules(state) && (is2015(state.rules) || state.gozag.name === "dcss-0.27");

export const auraOf = (state: State, { aura }: Build): number => (hasOldAura(state) ? aura : Math.min(aura, AURA_CAP));

/** The 2015 rules know no places. */
export const placeOf = ({ foe, rules }: Opponent): string => (is2015(rules) ? "" : foe.place);

export function meleeOf(state: State, build: Build): IncomingQuery {
  const { rules } = state;
  const aura = { aura: auraOf(state, build), ...(hasOldAura(state) && { aura_rules: "dcss-0.27" as const }) };
  const place = state.view === "gozag" ? "" : placeOf(state);
  const monsters = membersOf(state).map((foe) => ({ ...monsterOf({ rules, foe }), count: foe.count }));
  const opponent = place ? { monster: { place } } : isGroup(state) ? { monsters } : { monster: monsterOf(state) };
  return { rules, ...opponent, defence: defenceOf(build, rules), ...aura };
}
