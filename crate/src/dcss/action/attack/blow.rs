//! One swing or auxiliary attack: its roll to hit, and its damage.

use super::{BrandMeans, aim, brand::Magic, fumbling};
use crate::{
    dcss::{
        actor::{
            Shield, Target, Weapon,
            character::{Item, Mutation, Sheet, Status},
        },
        effect::armour::less_ac,
        release::FormTrait,
        terms::{Brand, Skill},
    },
    dice::Dist,
    memo::Memo,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BlowKind {
    Swing,
    Auxiliary,
    /// Does no damage, but lowers EV for the rest of the action.
    Grab,
    /// A maw bites once an action, however many hits the weapon makes.
    Chomp,
    /// Ignores AC.
    Touch,
}

pub struct Blow {
    pub(super) kind: BlowKind,
    /// That it is tried at all.
    pub(super) chance: f64,
    pub(super) to_hit: Dist,
    /// Before AC.
    pub(super) raw: Dist,
    pub(super) magic: Magic,
    pub(super) statue: bool,
    /// Whether it cuts off a hydra's heads.
    pub edged: bool,
    /// By the target's AC.
    pub(super) dealt: Memo<i32, Dist>,
}

/// What scales a base damage on its way to the monster's AC.
pub struct Force {
    pub attribute: i32,
    /// In hundredths; none for an attack that a weapon skill does not raise.
    pub skill: Option<i32>,
    pub fighting_divisor: i32,
    pub plus: i32,
    pub melee: bool,
}

impl Force {
    pub fn raw(&self, sheet: &Sheet, base: &Dist) -> Dist {
        let has = |status| self.melee && sheet.character.has(status);
        let by_skill = |damage: Dist, skill: i32, over: i32| {
            damage.and_then(|x| Dist::scaled_roll(x * over, x, skill + 1, over))
        };
        let mut damage =
            base.and_then(|base| Dist::scaled_roll(50, 1, base * (150 + 5 * self.attribute) / 2 + 1, 100));
        if let Some(skill) = self.skill {
            damage = by_skill(damage, skill, 2500);
        }
        damage = by_skill(damage, sheet.skill(Skill::Fighting, 100), self.fighting_divisor);
        if has(Status::Might) || has(Status::Berserk) {
            damage = damage.plus(&Dist::uniform(1..=10));
        }
        let plus = (self.plus + sheet.slaying() - sheet.character.corrosion).clamp(-200, 200);
        damage = damage.plus(&Dist::uniform(plus.min(0)..=plus.max(0))).at_least(0);
        if has(Status::Weak) {
            damage = damage.scaled(3, 4);
        }
        let two_handed =
            sheet.worn().filter_map(Item::weapon).any(|weapon| sheet.character.hands(weapon) == 2);
        if self.melee && two_handed && sheet.mutation(Mutation::Reckless) > 0 {
            damage.scaled(115, 100)
        } else {
            damage
        }
    }
}

impl Blow {
    pub(super) fn swing(sheet: &Sheet, weapon: Option<Weapon>) -> Self {
        let skill = weapon.map_or(Skill::UnarmedCombat, |weapon| weapon.base.skill);
        let plus = weapon.filter(|weapon| weapon.base.staff.is_none()).map_or(0, |weapon| weapon.plus);
        let from = |skill| Dist::scaled_roll(0, 1, sheet.skill(skill, 100) + 100, 100);
        let accuracy = weapon.map_or(6, |weapon| weapon.base.accuracy) + plus;
        let to_hit = from(Skill::Fighting)
            .plus(&from(skill))
            .shifted(15 + sheet.dex() / 2 + aim(sheet) + accuracy)
            .and_then(Dist::roll)
            .shifted(-fumbling(sheet));
        let base = if let Some(weapon) = weapon {
            weapon.base_damage()
        } else {
            let from_form = Dist::rounded(sheet.form_value(sheet.character.form.unarmed).max(0), 100);
            Dist::rounded(sheet.skill(skill, 256), 256).plus(&from_form).shifted(3 + 2 * sheet.claws())
        };
        let melee = skill != Skill::RangedWeapons;
        let force = Force {
            attribute: if matches!(skill, Skill::ShortBlades | Skill::LongBlades | Skill::RangedWeapons) {
                sheet.dex()
            } else {
                sheet.str()
            },
            skill: weapon.map(|_| sheet.skill(skill, 100)),
            fighting_divisor: 3000,
            plus,
            melee,
        };
        Self {
            kind: BlowKind::Swing,
            chance: 1.0,
            to_hit,
            raw: force.raw(sheet, &base),
            magic: Magic::of_swing(sheet, weapon),
            statue: melee && sheet.character.form.has(FormTrait::Stone),
            edged: weapon.map_or(sheet.claws() >= 3, |weapon| weapon.base.edged),
            dealt: Memo::default(),
        }
    }

    pub(super) fn auxiliary(sheet: &Sheet, chance: f64, base: &Dist) -> Self {
        let force =
            Force { attribute: sheet.str(), skill: None, fighting_divisor: 4000, plus: 0, melee: true };
        Self {
            kind: BlowKind::Auxiliary,
            chance,
            to_hit: Dist::roll(
                (1300 + 75 * sheet.dex() + sheet.skill(Skill::Fighting, 30)) / 100 + aim(sheet),
            )
            .shifted(-fumbling(sheet)),
            raw: force.raw(sheet, base),
            magic: Magic { harm: sheet.harm(), ..Magic::default() },
            statue: sheet.character.form.has(FormTrait::Stone),
            edged: false,
            dealt: Memo::default(),
        }
    }

    pub fn brand(&self) -> Option<Brand> {
        self.magic.brand
    }

    /// The chances to be blocked and to land. A monster's EV is not rolled, and one roll serves for both.
    pub fn fates(&self, target: &Target, ev: i32, shield: Option<Shield>) -> (f64, f64) {
        let (always, beaten) = if self.kind == BlowKind::Swing { (0.025, 0.975) } else { (1.0 / 30.0, 1.0) };
        let Some(shield) = shield else {
            return (0.0, always + (beaten - always) * self.to_hit.chance_at_least(ev));
        };
        let block = shield.roll(target.hd).part(|block| block > 0);
        let blocked = |roll: i32| block.chance_to_reach_roll(15 + roll / 2);
        (
            self.to_hit.expect(blocked),
            self.to_hit.expect(|roll| (1.0 - blocked(roll)) * if roll >= ev { beaten } else { always }),
        )
    }

    /// The damage of a hit before its brand.
    pub fn dealt(&self, target: &Target) -> std::rc::Rc<Dist> {
        self.dealt.get(target.ac, || {
            let past_ac = if self.kind == BlowKind::Touch {
                self.raw.clone()
            } else {
                less_ac(&self.raw, &Dist::constant(target.ac), 1)
            };
            self.magic.harmed(&if self.statue && self.kind != BlowKind::Touch {
                past_ac.scaled(3, 2)
            } else {
                past_ac
            })
        })
    }

    /// Adds the brand's or staff's damage to a part of `dealt`.
    pub fn with_magic(&self, target: &Target, dealt: &Dist) -> Dist {
        self.magic.added_to(dealt, target)
    }

    pub fn wound(&self, target: &Target) -> Dist {
        self.with_magic(target, &self.dealt(target))
    }

    pub(super) fn mean_wound(&self, target: &Target, known: &BrandMeans) -> f64 {
        let dealt = self.dealt(target);
        dealt.mean() + self.magic.mean_added_to(&dealt, target, known)
    }
}
