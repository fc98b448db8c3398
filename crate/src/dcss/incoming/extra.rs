//! What flavours, brands and magical staves add to a hit.

use std::cell::RefCell;

use super::{Melee, Swing, footing::Effects};
use crate::{
    dcss::{
        bestiary::{Flag, Flavour, UGLY_COLOURS},
        defence::{Element, Holiness},
        weapon::{Brand, Weapon},
    },
    dice::{Dist, Step, Walk},
};

/// The ways that one flavour or brand can go: what each does to the round, and the damage it adds.
type Branches = Vec<Step<Effects, Dist>>;

/// For each damage past AC, the whole damage with its extras. AC plays no part, so all ACs share it.
#[derive(Default)]
pub struct Extra(RefCell<Vec<Walk<Effects>>>);

/// Adds the swing's extras to its damage past AC.
pub fn add_to(melee: &Melee, swing: &Swing, past_ac: Dist, ac: &Dist, ac_lost: i32) -> Vec<(Effects, Dist)> {
    let mut parts = melee.with_flavour_and_brand(swing, past_ac);
    let staff = swing.weapon.and_then(|weapon| melee.staff(weapon, ac));
    for extra in [melee.flavour_against_ac(swing, ac), staff].iter().flatten() {
        for (_, part) in &mut parts {
            *part = part.plus(&melee.amplified(extra));
        }
    }
    // The more AC is already lost, the likelier more corrosion is to fail.
    let sticks = 28.0 / f64::from(28 + ac_lost);
    let mut settled: Vec<(Effects, Dist)> = Vec::new();
    for (effects, part) in parts {
        if effects.contains(Effects::CORRODED) {
            part_for(&mut settled, effects).add_part(sticks, &part);
            part_for(&mut settled, effects - Effects::CORRODED).add_part(1.0 - sticks, &part);
        } else {
            part_for(&mut settled, effects).add_part(1.0, &part);
        }
    }
    settled
}

fn part_for<T: Default>(parts: &mut Vec<(Effects, T)>, effects: Effects) -> &mut T {
    let index = parts.iter().position(|(known, _)| *known == effects).unwrap_or_else(|| {
        parts.push((effects, T::default()));
        parts.len() - 1
    });
    &mut parts[index].1
}

fn adds(gain: Dist) -> Branches {
    vec![Step { chance: 1.0, to: Effects::empty(), gain }]
}

fn may_cause(effects: Effects, chance: f64, gain: Dist) -> Branches {
    vec![
        Step { chance, to: effects, gain: gain.clone() },
        Step { chance: 1.0 - chance, to: Effects::empty(), gain },
    ]
}

fn nothing() -> Dist {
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
        or_nothing(branches).into_iter().map(move |step| Step { chance: step.chance * share, ..step })
    };
    choices.into_iter().flat_map(weigh).collect()
}

pub fn distortion() -> Branches {
    vec![
        Step { chance: 0.35, to: Effects::empty(), gain: Dist::peaked(7).shifted(1) },
        Step { chance: 0.25, to: Effects::empty(), gain: Dist::peaked(24).shifted(3) },
        Step { chance: 0.20, to: Effects::BLINKED, gain: nothing() },
        Step { chance: 0.05, to: Effects::BANISHED, gain: nothing() },
        Step { chance: 0.15, to: Effects::empty(), gain: nothing() },
    ]
}

impl Melee<'_> {
    fn with_flavour_and_brand(&self, swing: &Swing, past_ac: Dist) -> Vec<(Effects, Dist)> {
        let brand = swing.weapon.and_then(|weapon| weapon.brand);
        let extras =
            |d| [self.flavour(swing.flavour, swing.rating, d), brand.and_then(|brand| self.brand(brand, d))];
        if extras(1).iter().all(Option::is_none) {
            return vec![(Effects::empty(), self.amplified(&past_ac))];
        }
        let cache = self.extras.get(swing.kind, Extra::default);
        let mut by_damage = cache.0.borrow_mut();
        for d in by_damage.len() as i32..=past_ac.max() {
            let mut walk = Walk::new([(Effects::empty(), 1.0)], i32::MAX);
            for branches in extras(d).iter().flatten().chain([&adds(Dist::constant(d))]) {
                walk = walk.step(|effects| {
                    branches.iter().map(move |step| Step {
                        chance: step.chance,
                        to: effects | step.to,
                        gain: self.amplified(&step.gain),
                    })
                });
            }
            by_damage.push(walk);
        }
        let mut parts: Vec<(Effects, Vec<(f64, &Dist)>)> = Vec::new();
        for (d, chance) in past_ac.iter() {
            for (effects, damage) in by_damage[d as usize].parts() {
                part_for(&mut parts, effects).push((chance, damage));
            }
        }
        parts.iter().map(|(effects, branches)| (*effects, Dist::mixed(branches))).collect()
    }

    /// `d` is the damage that got past AC.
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
            Flavour::Distort | Flavour::Rift => distortion(),
            Flavour::Chaotic => {
                one_of(self.chaos().map(|(weight, flavour, _)| (weight, self.flavour(flavour, rating, d))))
            }
            Flavour::ReachCleaveUgly => {
                one_of(UGLY_COLOURS.map(|(_, flavour)| (1, self.flavour(flavour, rating, d))))
            }
            Flavour::Ensnare => may_cause(Effects::WEBBED, 1.0 / 3.0, nothing()),
            Flavour::Confuse => may_cause(Effects::CONFUSED, 1.0 / 3.0, nothing()),
            Flavour::Bloodzerk if !holiness.is_lifeless() => may_cause(Effects::ENRAGED, 1.0, nothing()),
            _ => return None,
        })
    }

    fn brand(&self, brand: Brand, d: i32) -> Option<Branches> {
        let half_again = |element| self.resisted(element, &Dist::roll(d).map(|roll| 1 + roll / 2));
        Some(match brand {
            Brand::Electrocution if self.defence.resists.elec <= 0 => {
                adds(Dist::roll(13).shifted(8).with_chance(0.25))
            }
            Brand::Draining => adds(self.drain(d)),
            Brand::Pain if !self.monster.is("spriggan berserker") => {
                adds(self.pain(&Dist::rounded(self.necromancy_sixths(), 6)))
            }
            Brand::Distortion => distortion(),
            Brand::Entangling => may_cause(Effects::HELD, 0.5, nothing()),
            Brand::Chaos => one_of(self.chaos().map(|(weight, _, brand)| (weight, self.brand(brand, d)))),
            _ if d == 0 => return None,
            Brand::Flaming => adds(half_again(Element::Fire)),
            Brand::Freezing => adds(half_again(Element::Cold)),
            Brand::HolyWrath if self.defence.holiness.is_evil() && !self.monster.is_evil() => {
                adds(Dist::roll(15 * d).map(|roll| 1 + roll / 10))
            }
            Brand::FoulFlame if !self.monster.holiness().contains(&Holiness::Holy) => {
                adds(Dist::roll(d).map(|roll| 1 + self.foul_flame_quarters() * roll / 2))
            }
            _ => return None,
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

    fn staff(&self, weapon: Weapon, ac: &Dist) -> Option<Dist> {
        let staff = weapon.staff()?;
        let evocations = self.skill();
        let magic_sixths = evocations * if self.monster.has(Flag::Wizard) { 6 } else { 2 };
        let sixths =
            if staff.element == Some(Element::Neg) { self.necromancy_sixths() } else { magic_sixths };
        let roll = Dist::roll((2 * staff.multiplier * sixths / 6 + staff.multiplier * evocations) / 80);
        let damage = less_ac(&roll, ac, staff.ac_divisor);
        let damage = staff.element.map(|element| self.resisted(element, &damage)).unwrap_or(damage);
        Some(damage.with_chance((f64::from(200 * evocations + 100 * sixths / 6) / 3000.0).min(1.0)))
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
        let roll = necromancy.and_then(|level| Dist::roll(level + 1));
        self.resisted(Element::Neg, &roll).with_chance(roll.chance_at_least(1))
    }

    fn skill(&self) -> i32 {
        if self.monster.has(Flag::Human) { self.monster.hd } else { 0 }
    }

    fn necromancy_sixths(&self) -> i32 {
        self.skill() * if self.monster.has(Flag::Necromancer) { 12 } else { 3 }
    }

    fn amplified(&self, damage: &Dist) -> Dist {
        if self.defence.amplifies_damage() {
            damage.map(|d| self.defence.amplified(d))
        } else {
            damage.clone()
        }
    }

    fn resisted(&self, element: Element, damage: &Dist) -> Dist {
        damage.map(|damage| self.defence.resists.reduce(element, damage))
    }
}

/// The damage less U(AC + 1) / `divisor`, with no guarantee.
pub fn less_ac(damage: &Dist, ac: &Dist, divisor: i32) -> Dist {
    damage.minus(&ac.and_then(|ac| Dist::roll(ac + 1)).map(|roll| roll / divisor)).at_least(0)
}
