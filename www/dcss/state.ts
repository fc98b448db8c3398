// Everything that the Dungeon Crawl views show, and how it is written in a link.
import { computed } from "@preact/signals";
import type { Edition } from "../engine/editions";
import { linkedStore } from "../state/address";
import { buildsCodec, LONGEST_NAME, nameOf, type Slotted, withChanges } from "../state/builds";
import { choice, flag, following, group, number, some, spelledOut, text, type ValueOf } from "../state/codec";
import { sheetOf } from "./profile";
import { leftOut, PROFILE } from "./profile-link";

export const BUILD = group({
  name: text(LONGEST_NAME),
  ac: number(0, -100, 500, 0.01),
  ev: number(0, -100, 500, 0.01),
  /** In percent. With none, it follows AC. */
  gdr: number(null, 0, 100),
  aura: number(0, 0, 1000),
  sh: number(0, -100, 500, 0.005),
  blocks: number(1, 1, 4),
  hp: number(100, 1, 5000),
  fire: number(0, -3, 3),
  cold: number(0, -3, 3),
  elec: number(0, -1, 1),
  poison: number(0, -1, 3),
  neg: number(0, 0, 3),
  corr: number(0, 0, 1),
  will: number(0, 0, 200),
  repel: flag(),
  drown: flag(),
  sinv: flag(),
  holiness: choice("natural", "undead", "nonliving", "demonic", "holy"),
  /** A character's own numbers replace all of the above but GDR and the aura. */
  char: PROFILE,
});

export const MONSTER_STATUSES = ["might", "berserk", "haste", "slow", "weak", "invisible"] as const;

export const MOST_FOES = 12;

/** With no name it is a custom monster. */
export const FOE = group({
  name: text(60),
  weapon: text(80),
  offhand: text(80),
  /** With neither, it has what most of its kind have. "none" takes that away. */
  launcher: text(80),
  missile: text(40),
  statuses: some(...MONSTER_STATUSES),
  heads: number(null, 1, 30),
  merged: number(null, 1, 5),
  variant: text(20),
  base: text(60),
  count: number(1, 1, MOST_FOES),
  attacks: text(200),
  hd: number(10, 1, 100),
  fighter: flag(),
  /** With none, those of its usual armour, and rolled HP. */
  ac: number(null, 0, 500),
  ev: number(null, 0, 500),
  hp: number(null, 1, 5000),
  /** In the Defence view and in advice, a whole place can stand in for the monster. */
  place: text(20),
});

export const MAP = group({
  name: choice("per_turn", "factor", "death", "ac_or_ev"),
  acFrom: number(0, -100, 500),
  acTo: number(60, -100, 500),
  evFrom: number(0, -100, 500),
  evTo: number(50, -100, 500),
});

export const GOZAG = group({
  name: choice("dcss-0.34", "dcss-0.27", "both"),
  crowd: number(8, 1, 1000),
  kills: number(30, 1, 1000),
  every: number(2, 0.1, 100, 0.1),
  size: choice("medium", "tiny", "little", "small", "large", "big", "giant"),
  /** A monster whose size stands in for `size`. */
  victim: text(60),
  timer: choice("game", "longer"),
  /** Whether a build's strength of 0 stands, rather than giving way to what the run leaves. */
  own: flag(),
});

export const AIDS = ["might", "haste", "berserk", "heroism", "finesse"] as const;

/** The potions that can open a fight. */
export const DRINKS = [
  "haste",
  "might",
  "berserk_rage",
  "lignification",
  "resistance",
  "brilliance",
  "enlightenment",
  "heal_wounds",
  "curing",
  "cancellation",
] as const;

export const OFFENSIVE_SKILLS = [
  "short_blades",
  "long_blades",
  "axes",
  "maces_and_flails",
  "polearms",
  "staves",
  "ranged_weapons",
  "unarmed_combat",
  "spellcasting",
  "conjurations",
  "hexes",
  "summonings",
  "necromancy",
  "forgecraft",
  "translocations",
  "alchemy",
  "fire_magic",
  "ice_magic",
  "air_magic",
  "earth_magic",
] as const;

export const STATE = group({
  rules: spelledOut(choice("dcss-0.34", "dcss-0.15", "forum-2015")),
  view: choice("defence", "character", "threats", "duel", "gozag", "report"),
  foe: FOE,
  /** The rest of its group, in the order in which they are to be killed. */
  others: following(FOE, "foe", MOST_FOES - 1),
  builds: buildsCodec(BUILD, [
    { ...BUILD.fallback, name: "Heavy", ac: 26, ev: 8 },
    { ...BUILD.fallback, name: "Dodger", ac: 8, ev: 24 },
  ]),
  selected: number(0, 0, 5),
  turns: number(5, 1, 100),
  /** In squares. With none, it follows the opponent. */
  distance: number(null, 1, 7),
  /** Whether Defence leaves out spells, shots, poison and constriction. */
  melee: flag(),
  /** The points of poison for which Defence gives a forecast. */
  poison: number(20, 0, 5000),
  map: MAP,
  gozag: GOZAG,
  curve: group({ name: text(40), over: text(20) }),
  threats: group({ order: choice("danger", "most", "per_turn", "kills", "win", "share", "name"), search: text(40) }),
  advice: group({
    name: choice("cost_per_kill", "damage_taken"),
    points: number(1500, 0, 100_000),
    /** The most failure, in percent, for the spells that are kept or trained for. */
    failure: number(15, 0, 100),
    /** Spells whose condition is switched from its default, and items to keep on; each list is joined by bars. */
    spells: text(2000),
    items: text(4000),
    /** Resistances to reach, beyond those held now. */
    resists: some("fire", "cold", "neg", "elec", "poison", "corr"),
    relaxed: flag(),
    careless: flag(),
    skill: choice("armour", "dodging", "shields", "fighting", ...OFFENSIVE_SKILLS),
    spell: text(40),
    /** The lines of a shop, joined by bars. */
    offers: text(4000),
  }),
  /** A spell to try; current MP, which are otherwise full; and what to fight with: a spell, "weapon", or else the best. */
  ways: group({ name: text(40), mp: number(null, 0, 500), with: text(40) }),
  aids: some(...AIDS),
  drink: some(...DRINKS),
  /** In percent. */
  risk: number(1, 0.1, 50, 0.1),
  place: text(20),
  tables: choice("none", "forum-2015", "dcss-0.15"),
});

export type Build = ValueOf<typeof BUILD> & Slotted;
export type Foe = ValueOf<typeof FOE>;
export type State = ValueOf<typeof STATE>;

const OPENING_FOE = { ...FOE.fallback, name: "death yak" };

/** What each view needs, while every build is bare numbers. */
export const VIEW_EDITIONS: Record<State["view"], Edition> = {
  defence: "defence",
  character: "full",
  threats: "full",
  duel: "full",
  gozag: "full",
  report: "full",
};

function checkedBuild(build: Build, problems: string[]): Build {
  const error = build.char && sheetOf(build.char).error;
  if (!error) return build;
  problems.push(`${nameOf(build)}: ${leftOut(error)}`);
  return { ...build, char: null };
}

export const store = linkedStore<State>("dcss", {
  ...STATE,
  fallback: { ...STATE.fallback, foe: OPENING_FOE },
  read(fields, key, problems) {
    const hasFoe = fields.has("foe");
    const read = STATE.read(fields, key, problems);
    return hasFoe ? read : { ...read, foe: OPENING_FOE };
  },
  editionFor: ({ builds, view, foe, others }) =>
    builds.some(({ char }) => char) || foe.place || foe.count + others.length > 1 ? "full" : VIEW_EDITIONS[view],
  checked: (read, problems) => ({ ...read, builds: read.builds.map((build) => checkedBuild(build, problems)) }),
});

export const { update } = store;

/** The other views know only today's game. */
export const takesOldRules = ({ view }: State): boolean => view === "defence" || view === "gozag";

/** Whether the rules of 2015 are chosen, but the view on show cannot follow them. */
export const rulesSetAside = computed(
  () => store.state.value.rules !== "dcss-0.34" && !takesOldRules(store.state.value),
);

/** The state as the view on show takes it. The address keeps the rules that were chosen. */
export const state = computed(
  (): State => (rulesSetAside.value ? { ...store.state.value, rules: "dcss-0.34" } : store.state.value),
);

// A component that reads only a part is not rendered again when another part is dragged.
const part = <K extends keyof State>(key: K) => computed(() => state.value[key]);
const [rules, foe, others] = [part("rules"), part("foe"), part("others")];
export const [view, tables] = [part("view"), part("tables")];
export type Opponent = Pick<State, "rules" | "foe">;
export type Group = Opponent & Pick<State, "others">;
export const opponent = computed((): Group => ({ rules: rules.value, foe: foe.value, others: others.value }));

export const updateBuild = (slot: number, changes: Partial<Build>): void =>
  update(withChanges(state.peek(), slot, changes));
export const updateFoe = (changes: Partial<Foe>): void => update({ foe: { ...state.peek().foe, ...changes } });
export const updateGozag = (changes: Partial<State["gozag"]>): void =>
  update({ gozag: { ...state.peek().gozag, ...changes } });
export const updateAdvice = (changes: Partial<State["advice"]>): void =>
  update({ advice: { ...state.peek().advice, ...changes } });
export const updateWays = (changes: Partial<State["ways"]>): void =>
  update({ ways: { ...state.peek().ways, ...changes } });
