// Everything that the MetalStorm views show, and the plan that the engine is given.
import type { Plan } from "../pkg/hitdice";
import { linkedStore } from "../state/address";
import { buildsCodec, namesIn, type Slotted } from "../state/builds";
import { group, number, type ValueOf } from "../state/codec";
import { BUILD_FIELDS, ELEMENTS, GAME_FIELDS, MAP, TARGET_FIELDS, VIEW } from "./fields";

const BUILD = group(BUILD_FIELDS);
const TARGET = group(TARGET_FIELDS);

/** The opening figures are only somewhere to start: the post describes no character and no monster. */
export const BLANK = {
  ...BUILD.fallback,
  ...{ level: 60, life: 800, str: 120, dex: 100, rating: 2000, min: 80, max: 160, armour: 1500 },
  ...{ bootsMin: 40, bootsMax: 80, bootsStr: 100, fire: 150, cold: 150, lightning: 150, poison: 100 },
};

const OPENING_TARGET = {
  ...TARGET.fallback,
  ...{ level: 60, life: 2000, armour: 1200, rating: 1800, damage: 120, experience: 3000, perSecond: 40, frames: 125 },
};

const STATE = group({
  view: VIEW,
  world: group(GAME_FIELDS),
  target: TARGET,
  map: MAP,
  builds: buildsCodec(BUILD, [
    { ...BLANK, name: "Crusher", crushing: 25, armour: 3000, fire: 220, lifeSteal: 5 },
    { ...BLANK, name: "Duellist", dex: 250, rating: 4500, min: 110, max: 190, wounds: 20 },
  ]),
  selected: number(0, 0, 5),
});

export type Build = ValueOf<typeof BUILD> & Slotted;
export type State = ValueOf<typeof STATE>;

const OPENING: State = {
  ...STATE.fallback,
  world: { ...STATE.fallback.world, name: "hell", between: 5 },
  target: OPENING_TARGET,
};

export const { state, update } = linkedStore<State>("metalstorm", {
  ...STATE,
  editionFor: () => "metalstorm",
  fallback: OPENING,
  read(fields, key, problems) {
    // A link with no builds gets the example builds, and with them whatever else of the example it leaves out.
    const borrows = (part: string): boolean => namesIn(fields).length === 0 && !fields.has(part);
    const borrowed = {
      ...(borrows("world") && { world: OPENING.world }),
      ...(borrows("target") && { target: OPENING.target }),
    };
    return { ...STATE.read(fields, key, problems), ...borrowed };
  },
});

/** A minimum dragged past its maximum takes the maximum along. */
const span = (min: number, max: number) => ({ min, max: Math.max(min, max) });

export function planOf({ world, target: t }: State, b: Build): Required<Plan> {
  const { players, party, gotterdammerung } = world;
  return {
    game: {
      difficulty: world.name,
      nightmare_penalty_percent: world.nightmare,
      players,
      party,
      gotterdammerung,
      crushing_reading: world.crushing,
      wound_factor_percent: world.woundFactor,
      seconds_between_kills: world.between,
    },
    build: {
      ...{
        level: b.level,
        life: b.life,
        style: b.style,
        distance: b.distance,
        ...span(b.min, b.max),
        frames_per_swing: b.frames,
      },
      attacker: {
        ...{ dex: b.dex, rating: b.rating, dex_factor: b.dexFactor, mastery_percent: b.mastery, chilled: b.chilled },
        ...{
          versus_type_percent: b.vsType,
          skill_percent: b.skill,
          item_percent: b.items,
          versus_higher_type: b.vsHigher,
        },
        ...{ target_defence: b.lowers, target_defence_percent: b.cuts, ignore_defence_percent: b.ignore },
      },
      defender: {
        ...{ dex: b.dex, armour: b.armour, shield_armour: b.shield, holy_shield_percent: b.holyShield },
        ...{
          defence_percent: b.defence,
          override_percent: b.override,
          versus_attack: b.vsAttack,
          versus_type: b.vsMonster,
        },
        ...{ versus_higher_type: b.vsGreater, chilled: b.chilled, stunned: b.stunned, frozen: b.frozen },
      },
      kick: {
        ...{
          str: b.str,
          dex: b.dex,
          kick_bonus: b.kickBonus,
          damage_percent: b.kickDamage,
          max_damage_percent: b.kickMax,
        },
        ...{ skill_damage: b.kickSkill, skill_percent: b.kickCharge, reading: world.kick },
        boots: { ...span(b.bootsMin, b.bootsMax), str_bonus: b.bootsStr, dex_bonus: b.bootsDex },
      },
      steal: {
        ...{
          life_percent: b.lifeSteal,
          mana_percent: b.manaSteal,
          stamina_percent: b.staminaSteal,
          drain_percent: t.drain,
        },
        ...{
          prevent_heal: b.noHeal,
          prevent_regeneration: b.noMana,
          prevent_recovery: b.noStamina,
        },
      },
      ...{ crushing_percent: b.crushing, wounds_percent: b.wounds, curse_percent: b.curse, clone_percent: b.clone },
      ...{
        disintegrates: b.disintegrates,
        base_bonus: b.baseResist,
        max_bonus: b.maxResist,
        physical_cap: b.physicalCap,
      },
      ...{ weapon_durability: b.weaponWear, stack: b.stack, armour_durability: b.armourWear, pieces: b.pieces },
      resistances: ELEMENTS.map(([element]) => b[element]) as NonNullable<Plan["build"]>["resistances"],
      bonus_percent: b.experience,
      pierce_percent: b.pierce,
    },
    target: {
      ...{
        kind: t.name,
        level: t.level,
        life: t.life,
        resist_percent: t.resist,
        resistance: t.elementalResist,
        bloodless: t.bloodless,
      },
      ...{
        undead: t.undead !== "no",
        acid_blooded: t.acidBlood,
        lower_undead: t.undead === "lower",
        never_cloned: t.neverCloned,
        hard: t.hard,
        large: t.large,
        shoots: t.shoots,
      },
      ...{
        acid: t.acid,
        damage: t.damage,
        element: t.element,
        pierce_percent: t.pierce,
        drain: t.overTime,
        damage_per_second: t.perSecond,
      },
      ...{ frames: t.frames, experience: t.experience, weight: t.weight, item_weight: t.itemWeight },
      attacker: { dex: t.dex, rating: t.rating, item_percent: t.attack, chilled: t.chilled },
      defender: {
        dex: t.dex,
        armour: t.armour,
        defence_percent: t.defence,
        chilled: t.chilled,
        stunned: t.stunned,
        frozen: t.frozen,
      },
    },
  };
}
