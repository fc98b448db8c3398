//! What flavours, brands and magical staves add to a hit.

use std::cell::RefCell;

use super::{Melee, Swing, state::Effects};
use crate::{
    dcss::{
        actor::Weapon,
        effect::{
            Victim,
            armour::less_ac,
            brand::{self, Displacement},
            harm,
        },
        release::{Flag, Flavour},
        terms::{Brand, Element, Holiness},
    },
    dice::{Dist, Step, Walk},
};

/// Those of the ugly things' colours.
const UGLY_FLAVOURS: [Flavour; 6] =
    [Flavour::Fire, Flavour::Acid, Flavour::Poison, Flavour::Elec, Flavour::Cold, Flavour::Antimagic];

/// The ways that one flavour or brand can go: what each does to the round, and the damage it adds.
type Branches = Vec<Step<Effects, Dist>>;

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

fn distorts() -> Branches {
    let branch = |Step { chance, to, gain }| {
        let to = match to {
            Some(Displacement::Blinked) => Effects::BLINKED,
            Some(Displacement::Banished) => Effects::BANISHED,
            None => Effects::empty(),
        };
        Step { chance, to, gain }
    };
    brand::distortion().map(branch).into()
}

impl Melee<'_> {
    /// Adds the swing's extras to its damage past AC.
    pub(super) fn with_extras(
        &self,
        swing: &Swing,
        past_ac: Dist,
        ac: &Dist,
        ac_lost: i32,
    ) -> Vec<(Effects, Dist)> {
        let mut parts = self.with_flavour_and_brand(swing, past_ac);
        let staff = swing.weapon.and_then(|weapon| self.staff(weapon, ac));
        for extra in [self.flavour_against_ac(swing, ac), staff].iter().flatten() {
            for (_, part) in &mut parts {
                *part = part.plus(&self.amplified(extra));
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
            _ => return None,
        })
    }

    fn brand(&self, brand: Brand, d: i32) -> Option<Branches> {
        Some(match brand {
            Brand::Draining => adds(self.drain(d)),
            Brand::Pain if !self.monster.has(Flag::Berserker) => {
                adds(self.pain(&Dist::rounded(self.necromancy_sixths(), 6)))
            }
            Brand::Distortion => distorts(),
            Brand::Entangling => may_cause(Effects::HELD, 0.5, nothing()),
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

    fn staff(&self, weapon: Weapon, ac: &Dist) -> Option<Dist> {
        let staff = weapon.base.staff?;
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
