//! The brands that work alike in anybody's hands: `attack::apply_damage_brand`.

use super::Victim;
use crate::{
    dcss::terms::{Brand, Element},
    dice::{Dist, Step},
};

/// What the brand adds to a hit that did `damage` past AC; none if it is not of these, or has no effect.
pub fn added(brand: Brand, damage: i32, victim: &Victim) -> Option<Dist> {
    let half_again = |element| victim.resisted(element, &Dist::scaled_roll(2, 1, damage, 2));
    Some(match brand {
        Brand::Electrocution if victim.resists.elec <= 0 => Dist::uniform(8..=20).with_chance(0.25),
        _ if damage == 0 => return None,
        Brand::Flaming => half_again(Element::Fire),
        Brand::Freezing => half_again(Element::Cold),
        Brand::HolyWrath if victim.is_evil => Dist::scaled_roll(10, 1, 15 * damage, 10),
        _ => return None,
    })
}

/// `attack::pain_affects_defender`.
pub fn pain(necromancy: &Dist, victim: &Victim) -> Dist {
    let roll = necromancy.and_then(|level| Dist::roll(level + 1));
    victim.resisted(Element::Neg, &roll).with_chance(roll.chance_at_least(1))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Displacement {
    Blinked,
    Banished,
}

/// The ways that a hit of distortion can go: `attack::distortion_affects_defender`.
pub fn distortion() -> [Step<Option<Displacement>, Dist>; 5] {
    [
        Step { chance: 0.35, to: None, gain: Dist::peaked(7).shifted(1) },
        Step { chance: 0.25, to: None, gain: Dist::peaked(24).shifted(3) },
        Step { chance: 0.20, to: Some(Displacement::Blinked), gain: Dist::constant(0) },
        Step { chance: 0.05, to: Some(Displacement::Banished), gain: Dist::constant(0) },
        Step { chance: 0.15, to: None, gain: Dist::constant(0) },
    ]
}
