// Why a setting moves no figure as things stand, which is said beside its control.
import { selectedOf } from "../state/builds";
import type { Build, State } from "./state";

export type Reasons<V> = { [K in keyof V]?: string | false };

const FROZEN = "It is frozen, so every swing hits.";
const ENERGY = "Energy missiles deal no physical damage.";
const NO_WOUNDS = "No build opens wounds.";
const UNDEAD = "The undead give none.";
const ACID = "Under acid every hit wears.";
const NO_DEFENCE = "It has no defence.";
const NOT_A_MONSTER = "This goes for monsters only.";

export const isMonster = ({ name }: State["target"]): boolean => name !== "player" && name !== "hireling";

const isPhysical = ({ style }: Build): boolean => style !== "energy";
export const crushes = (build: Build): boolean => build.crushing > 0 && isPhysical(build);
export const wounds = (build: Build): boolean => build.wounds > 0 && isPhysical(build);
export const steals = ({ lifeSteal, manaSteal, staminaSteal }: Build): boolean =>
  lifeSteal + manaSteal + staminaSteal > 0;

const bleeds = ({ undead, acidBlood, bloodless }: State["target"]): boolean =>
  undead === "no" ? !bloodless : acidBlood;

export function worldReasons({ view, world, target, builds }: State): Reasons<State["world"]> {
  return {
    players: !isMonster(target) && NOT_A_MONSTER,
    crushing: !builds.some(crushes)
      ? "No build crushes."
      : !isMonster(target)
        ? NOT_A_MONSTER
        : view === "attack" && world.players === 1 && "The two readings agree at 1 player.",
    woundFactor: !builds.some(wounds) ? NO_WOUNDS : !bleeds(target) && "It does not bleed.",
    between: !isMonster(target) && NOT_A_MONSTER,
  };
}

export function buildReasons(now: State): Reasons<Build> {
  const { view, world, target } = now;
  const build = selectedOf(now);
  const noSteal = (percent: number) => percent === 0 && "This build steals none.";
  const undead = target.undead !== "no" && UNDEAD;
  const bare = target.armour + target.dex === 0 && NO_DEFENCE;
  const noBoots = build.bootsMax + build.kickBonus === 0 && "The boots roll no damage.";
  const bootBonus = build.bootsStr * build.str || build.bootsDex * build.dex || build.kickDamage || build.kickMax;
  const noRoll = world.kick === "posted" && !bootBonus && "As posted, the roll counts only through a bonus to kicks.";
  return {
    ...{ bootsMin: noRoll, bootsMax: noRoll, kickBonus: noRoll },
    rating: view === "loot" && target.frozen && FROZEN,
    crushing: !isPhysical(build) && ENERGY,
    wounds: !isPhysical(build)
      ? ENERGY
      : !bleeds(target)
        ? "It does not bleed."
        : world.woundFactor === 0 && "The wound factor is 0.",
    curse: view === "loot" && target.frozen && FROZEN,
    pierce: target.elementalResist <= 0 && "It has no resistance to pierce.",
    dexFactor: build.dex === 0 && "This build has no dexterity.",
    ignore: target.frozen ? FROZEN : bare,
    lowers: bare,
    cuts: bare,
    ...{ bootsStr: noBoots, bootsDex: noBoots, kickDamage: noBoots, kickMax: noBoots },
    clone: (target.name !== "monster" || target.neverCloned) && "This target is never cloned.",
    disintegrates: target.undead !== "lower" && "The target is not a lower undead.",
    lifeSteal: undead,
    staminaSteal: undead,
    noHeal: undead || noSteal(build.lifeSteal),
    noMana: noSteal(build.manaSteal),
    noStamina: undead || noSteal(build.staminaSteal),
    life: target.damage + target.perSecond === 0 && "The attacker deals no damage.",
    shield: build.holyShield === 0 && "It counts only through Holy Shield.",
    holyShield: build.shield === 0 && "It needs the shield's armour.",
    baseResist: world.name === "normal" && "It offsets the difficulty's penalty, and normal has none.",
    maxResist: world.gotterdammerung && "Götterdämmerung holds the caps at 0.",
  };
}

export function targetReasons({ view, world, target, builds }: State): Reasons<State["target"]> {
  const noWounds = !builds.some(wounds) && NO_WOUNDS;
  const bare = view === "attack" && target.armour + target.dex === 0 && NO_DEFENCE;
  const dependsOnKind = (build: Build): boolean => crushes(build) || wounds(build) || build.clone > 0;
  const kindMatters = view === "loot" || (view === "attack" && builds.some(dependsOnKind));
  const noDrain = target.perSecond * target.frames === 0;
  return {
    name: world.players === 1 && !kindMatters && "It decides only who gets the players bonus, and 1 player gives none.",
    armour: view === "loot" && target.frozen && FROZEN,
    ...{ defence: bare, stunned: bare, chilled: bare },
    resist: !builds.some(isPhysical) && ENERGY,
    elementalResist: builds.every(isPhysical) && "No build uses energy missiles.",
    drain: !builds.some(steals) && "No build steals.",
    undead:
      noWounds &&
      !builds.some((build) => steals(build) || build.disintegrates) &&
      "No build wounds, steals or disintegrates.",
    bloodless: noWounds,
    acidBlood: noWounds,
    neverCloned:
      target.name !== "monster"
        ? "Only an ordinary monster can be cloned."
        : builds.every(({ clone }) => clone === 0) && "No build clones.",
    overTime: noDrain && "It deals none.",
    perSecond: target.frames === 0 && "It lasts no frames.",
    frames: target.perSecond === 0 && "It deals no damage a second.",
    hard: target.acid && ACID,
    large: target.acid ? ACID : target.shoots && "A missile wears the same, whoever shoots it.",
    shoots: target.acid && ACID,
  };
}
