//! What flavours, brands and magical staves add to a hit.

use std::cell::RefCell;

use super::{Melee, Swing, state::Effects};
use crate::{
    dcss::{
        actor::{Ranged, Weapon},
        effect::{
            Victim,
            armour::less_ac,
            brand::{self, Displacement},
            harm,
        },
        release::{Flag, Flavour, MissileEffect},
        terms::{Brand, Element, Holiness},
    },
    dice::{Dist, Step, Walk},
};

/// Those of the ugly things' colours.
const UGLY_FLAVOURS: [Flavour; 6] =
    [Flavour::Fire, Flavour::Acid, Flavour::Poison, Flavour::Elec, Flavour::Cold, Flavour::Antimagic];

/// One way that a flavour or a brand can go.
pub struct Branch {
    pub chance: f64,
    /// What it does to the rest of the round.
    pub effects: Effects,
    pub damage: Dist,
    /// Poison that was not resisted.
    pub dose: Option<Dist>,
}

pub type Branches = Vec<Branch>;

/// For each damage past AC, the whole damage with its extras. AC plays no part, so all ACs share it.
#[derive(Default)]
pub struct Extra(RefCell<Vec<Walk<Effects>>>);

fn part_for<T: Default>(parts: &mut Vec<(Effects, T)>, effects: Effects) -> &mut T {
    let index = parts.iter().position(|(known, _)| *known == effects).unwrap_or_else(|| {
        parts.push((effects, T::default()));
        parts.len() - 1
    });
    &mut parts[index].1
}

pub fn adds(damage: Dist) -> Branches {
    vec![Branch { chance: 1.0, effects: Effects::empty(), damage, dose: None }]
}

fn may_cause(effects: Effects, chance: f64, damage: Dist) -> Branches {
    vec![
        Branch { chance, effects, damage: damage.clone(), dose: None },
        Branch { chance: 1.0 - chance, effects: Effects::empty(), damage, dose: None },
    ]
}

pub fn nothing() -> Dist {
    Dist::constant(0)
}

fn or_nothing(branches: Option<Branches>) -> Branches {
    branches.unwrap_or_else(|| adds(nothing()))
}

/// Picks one of several extras by weight.
fn one_of(choices: impl IntoIterator<Item = (i32, Option<Branches>)>) -> Branches {
    let choices: Vec<_> = choices.into_iter().collect();
    let total: i32 = choices.iter().map(|(weight, _)| weight).sum();
    let weigh = |(weight, branches)| {
        let share = f64::from(weight) / f64::from(total);
        or_nothing(branches).into_iter().map(move |branch| Branch { chance: branch.chance * share, ..branch })
    };
    choices.into_iter().flat_map(weigh).collect()
}

fn distorts() -> Branches {
    let branch = |Step { chance, to, gain }| {
        let effects = match to {
            Some(Displacement::Blinked) => Effects::BLINKED,
            Some(Displacement::Banished) => Effects::BANISHED,
            None => Effects::empty(),
        };
        Branch { chance, effects, damage: gain, dose: None }
    };
    brand::distortion().map(branch).into()
}

impl Melee<'_> {
    /// Adds the swing's extras to its damage past AC.
    pub(super) fn with_extras(
        &self,
        swing: &Swing,
        past_ac: &Dist,
        ac: &Dist,
        ac_lost: i32,
        poisoned: bool,
    ) -> Vec<(Effects, Dist)> {
        let mut walk = self.with_flavour_and_brand(swing, past_ac, poisoned);
        let staff = swing.weapon.and_then(|weapon| self.staff(weapon, ac));
        for branches in [self.flavour_against_ac(swing, ac).map(adds), staff].iter().flatten() {
            walk = self.extended(&walk, branches);
        }
        // The more AC is already lost, the likelier more corrosion is to fail.
        let sticks = 28.0 / f64::from(28 + ac_lost);
        let mut settled: Vec<(Effects, Dist)> = Vec::new();
        for (effects, part) in walk.parts() {
            if effects.contains(Effects::CORRODED) {
                part_for(&mut settled, effects).add_part(sticks, part);
                part_for(&mut settled, effects - Effects::CORRODED).add_part(1.0 - sticks, part);
            } else {
                part_for(&mut settled, effects).add_part(1.0, part);
            }
        }
        settled
    }

    fn with_flavour_and_brand(&self, swing: &Swing, past_ac: &Dist, poisoned: bool) -> Walk<Effects> {
        let brand = swing.weapon.and_then(|weapon| weapon.brand);
        let extras = |d| {
            [
                self.flavour(swing.flavour, swing.rating, d),
                brand.and_then(|brand| self.brand(brand, d)),
                self.of_shot(swing, d),
            ]
        };
        let (before, mut whole) =
            (if poisoned { Effects::POISONED } else { Effects::empty() }, Walk::empty(i32::MAX));
        if extras(1).iter().all(Option::is_none) {
            whole.add(before, 1.0, &self.amplified(past_ac));
            return whole;
        }
        let cache = self.extras.get((swing.kind, poisoned), Extra::default);
        let mut by_damage = cache.0.borrow_mut();
        for d in by_damage.len() as i32..=past_ac.max() {
            let all = extras(d).into_iter().flatten().chain([adds(Dist::constant(d))]);
            by_damage.push(all.fold(Walk::new([(before, 1.0)], i32::MAX), |walk, branches| {
                self.extended(&walk, &branches)
            }));
        }
        let mut parts: Vec<(Effects, Vec<(f64, &Dist)>)> = Vec::new();
        for (d, chance) in past_ac.iter() {
            for (effects, damage) in by_damage[d as usize].parts() {
                part_for(&mut parts, effects).push((chance, damage));
            }
        }
        for (effects, branches) in parts {
            whole.add(effects, 1.0, &Dist::mixed(&branches));
        }
        whole
    }

    fn extended(&self, walk: &Walk<Effects>, branches: &[Branch]) -> Walk<Effects> {
        walk.step(|effects| {
            branches.iter().map(move |branch| {
                let (mut to, mut gain) = (effects | branch.effects, self.amplified(&branch.damage));
                if let Some(dose) = &branch.dose {
                    gain = gain.plus(&self.lasting.cost(dose, !effects.contains(Effects::POISONED)));
                    to.set(Effects::POISONED, self.lasting.remembers_doses());
                }
                Step { chance: branch.chance, to, gain }
            })
        })
    }

    /// `ranged_attack::apply_missile_brand`.
    fn of_shot(&self, swing: &Swing, d: i32) -> Option<Branches> {
        match swing.missile_effect() {
            Some(MissileEffect::Silver) => Some(adds(Dist::roll(d).map(|roll| 1 + roll / 3))),
            Some(MissileEffect::Poison) => self.dose(1.0, &Dist::uniform(6..=13)),
            Some(MissileEffect::Curare) => Some(self.curare()),
            None if d > 0
                && swing.ranged.and_then(Ranged::launcher).is_some()
                && self.monster.poisons_arrows() =>
            {
                self.venom(d)
            }
            Some(MissileEffect::Net) | None => None,
        }
    }

    /// `d` is the damage that got past AC: `melee_attack::mons_apply_attack_flavour`.
    fn flavour(&self, flavour: Flavour, rating: i32, d: i32) -> Option<Branches> {
        let (hd, holiness) = (self.monster.hd, self.defence.holiness);
        let elemental = |element, sides| adds(self.resisted(element, &Dist::roll(sides).shifted(hd)));
        Some(match flavour {
            Flavour::Pain => adds(self.pain(&Dist::constant(2 * hd))),
            Flavour::Drown if !holiness.is_lifeless() && self.defence.resists.drown == 0 => {
                adds(Dist::roll(3 * hd / 4).shifted(3 * hd / 4))
            }
            Flavour::Corrode => may_cause(Effects::CORRODED, 1.0, nothing()),
            Flavour::Crush => may_cause(Effects::HELD, 2.0 / 3.0, nothing()),
            Flavour::Shadowstab => may_cause(Effects::REVEALED, 1.0, nothing()),
            _ if d == 0 => return None,
            Flavour::Fire => elemental(Element::Fire, hd),
            Flavour::Cold => elemental(Element::Cold, 2 * hd),
            Flavour::Elec => elemental(Element::Elec, hd / 2),
            Flavour::Acid | Flavour::ReachTongue => may_cause(
                Effects::CORRODED,
                0.35,
                self.resisted(Element::Corr, &Dist::uniform(1..=3).times(4)),
            ),
            Flavour::Drain => adds(self.drain(d).with_chance(0.5)),
            Flavour::Holy if holiness.is_evil() => adds(Dist::constant(3 * rating / 4)),
            Flavour::FoulFlame => adds(Dist::constant(self.foul_flame_quarters() * rating / 4)),
            Flavour::Distort | Flavour::Rift => distorts(),
            Flavour::Chaotic => {
                one_of(self.chaos().map(|(weight, flavour, _)| (weight, self.flavour(flavour, rating, d))))
            }
            Flavour::ReachCleaveUgly => {
                one_of(UGLY_FLAVOURS.map(|flavour| (1, self.flavour(flavour, rating, d))))
            }
            Flavour::Ensnare => may_cause(Effects::WEBBED, 1.0 / 3.0, nothing()),
            Flavour::Confuse => may_cause(Effects::CONFUSED, 1.0 / 3.0, nothing()),
            Flavour::Bloodzerk if !holiness.is_lifeless() => may_cause(Effects::ENRAGED, 1.0, nothing()),
            _ => return self.sting(flavour),
        })
    }

    fn brand(&self, brand: Brand, d: i32) -> Option<Branches> {
        Some(match brand {
            Brand::Draining => adds(self.drain(d)),
            Brand::Pain if !self.monster.has(Flag::Berserker) => {
                adds(self.pain(&Dist::rounded(self.necromancy_sixths(), 6)))
            }
            Brand::Distortion => distorts(),
            Brand::Entangling if self.grabs => may_cause(Effects::HELD, 0.5, nothing()),
            Brand::Venom => self.venom(d)?,
            Brand::Chaos => one_of(self.chaos().map(|(weight, _, brand)| (weight, self.brand(brand, d)))),
            Brand::HolyWrath if self.monster.is_evil() => return None,
            Brand::FoulFlame if d > 0 && !self.monster.holiness().contains(&Holiness::Holy) => {
                adds(Dist::roll(d).map(|roll| 1 + self.foul_flame_quarters() * roll / 2))
            }
            _ => adds(brand::added(brand, d, &Victim::player(&self.defence))?),
        })
    }

    /// The two flavours that roll against AC on their own.
    fn flavour_against_ac(&self, swing: &Swing, ac: &Dist) -> Option<Dist> {
        let hd = self.monster.hd;
        match swing.flavour {
            Flavour::PureFire => {
                Some(self.resisted(Element::Fire, &less_ac(&Dist::roll(hd).shifted(3 * hd / 2), ac, 2)))
            }
            Flavour::Airstrike => {
                // With seven empty cells around the player.
                let (least, most) = (f64::from(hd).powf(1.2), f64::from(hd + 1).powf(1.2) * 11.0 / 6.0);
                Some(less_ac(&Dist::uniform(least as i32..=most as i32), ac, 1))
            }
            _ => None,
        }
    }

    fn staff(&self, weapon: Weapon, ac: &Dist) -> Option<Branches> {
        let staff = weapon.base.staff?;
        let evocations = self.skill();
        let magic_sixths = evocations * if self.monster.has(Flag::Wizard) { 6 } else { 2 };
        let sixths =
            if staff.element == Some(Element::Neg) { self.necromancy_sixths() } else { magic_sixths };
        let (chance, sides) = staff.discharge(|school, evoking| school * sixths / 6 + evoking * evocations);
        let damage = less_ac(&Dist::roll(sides), ac, staff.ac_divisor);
        let damage = staff.element.map(|element| self.resisted(element, &damage)).unwrap_or(damage);
        let damage = damage.with_chance(chance);
        Some(if staff.element == Some(Element::Poison) { self.alchemy(&damage) } else { adds(damage) })
    }

    /// The weight of each thing that chaos can be, as a flavour and as a brand.
    fn chaos(&self) -> [(i32, Flavour, Brand); 8] {
        let (holiness, resists) = (self.defence.holiness, self.defence.resists);
        [
            (10, Flavour::Fire, Brand::Flaming),
            (10, Flavour::Cold, Brand::Freezing),
            (10, Flavour::Elec, Brand::Electrocution),
            (if holiness.is_lifeless() { 0 } else { 10 }, Flavour::Poison, Brand::Venom),
            (if resists.neg < 3 { 5 } else { 0 }, Flavour::Drain, Brand::Draining),
            (if holiness.is_evil() { 5 } else { 0 }, Flavour::Holy, Brand::HolyWrath),
            (2, Flavour::FoulFlame, Brand::FoulFlame),
            // Antimagic, and the random statuses, which do no damage either.
            (5 + 13, Flavour::Antimagic, Brand::Antimagic),
        ]
    }

    fn foul_flame_quarters(&self) -> i32 {
        match self.defence.holiness {
            Holiness::Holy => 3,
            holiness if holiness.is_evil() => 1,
            _ => 2,
        }
    }

    fn drain(&self, d: i32) -> Dist {
        if self.defence.holiness.is_lifeless() {
            return nothing();
        }
        self.resisted(Element::Neg, &Dist::uniform(1..=d).map(|roll| roll / 2))
    }

    fn pain(&self, necromancy: &Dist) -> Dist {
        brand::pain(necromancy, &Victim::player(&self.defence))
    }

    fn skill(&self) -> i32 {
        if self.monster.has(Flag::Human) { self.monster.hd } else { 0 }
    }

    fn necromancy_sixths(&self) -> i32 {
        self.skill() * if self.monster.has(Flag::Necromancer) { 12 } else { 3 }
    }

    fn amplified(&self, damage: &Dist) -> Dist {
        harm::taken(&self.defence, damage)
    }

    fn resisted(&self, element: Element, damage: &Dist) -> Dist {
        Victim::player(&self.defence).resisted(element, damage)
    }
}
