//! Resistances to the elements.

use crate::{
    dcss::{
        actor::{Defence, Target},
        release::SpellElement,
        terms::{Element, Holiness, Resists},
    },
    dice::Dist,
};

/// A divisor that leaves nothing.
const IMMUNE: i32 = i32::MAX;

/// The player or a monster, as an element meets them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Victim {
    is_monster: bool,
    pub resists: Resists,
    pub is_evil: bool,
}

impl Victim {
    pub fn player(defence: &Defence) -> Self {
        Self { is_monster: false, resists: defence.resists, is_evil: defence.holiness.is_evil() }
    }

    pub fn monster(target: &Target) -> Self {
        Self { is_monster: true, resists: target.resists, is_evil: target.evil }
    }

    /// What is left of `damage`: `resist_adjust_damage`.
    pub fn takes(&self, element: Element, damage: i32) -> i32 {
        let divisors = match (element, self.is_monster) {
            (Element::Elec | Element::Poison, true) => [3, 6, IMMUNE],
            (_, true) => [2, 5, IMMUNE],
            (Element::Fire | Element::Cold, false) => [2, 3, 5],
            (Element::Elec, false) => [3; 3],
            (Element::Poison, false) => [3, 3, IMMUNE],
            (Element::Neg, false) => [2, 4, IMMUNE],
            (Element::Corr, false) => [2; 3],
        };
        match self.resists.level(element) {
            ..0 => 3 * damage / 2,
            0 => damage,
            level => damage / divisors[level.min(3) as usize - 1],
        }
    }

    pub fn resisted(&self, element: Element, damage: &Dist) -> Dist {
        damage.map(|damage| self.takes(element, damage))
    }
}

/// What is left to the player of a spell's damage. Some elements are only partly resistible: `check_your_resists`.
pub fn spell_takes(defence: &Defence, element: SpellElement, damage: i32) -> i32 {
    use SpellElement as E;
    let Defence { holiness, resists, .. } = *defence;
    let in_part = |element, percent: i32| {
        let part = damage * percent / 100;
        Victim::player(defence).takes(element, part) + damage - part
    };
    match element {
        E::Life | E::Living if holiness.is_lifeless() => 0,
        E::Dispel if holiness != Holiness::Undead => 0,
        E::Holy if holiness == Holiness::Holy => 0,
        E::Holy if holiness.is_evil() => 3 * damage / 2,
        E::Steam if resists.fire > 0 => damage / 3,
        E::Water if resists.drown > 0 || holiness.is_lifeless() => damage / 2 / 3 + damage - damage / 2,
        E::Fire | E::Steam => in_part(Element::Fire, 100),
        E::Cold => in_part(Element::Cold, 100),
        E::Elec => in_part(Element::Elec, 100),
        E::Poison => in_part(Element::Poison, 100),
        E::Neg | E::Life => in_part(Element::Neg, 100),
        E::Acid => in_part(Element::Corr, 100),
        E::Lava => in_part(Element::Fire, 50),
        E::Ice => in_part(Element::Cold, 50),
        E::Thunder => in_part(Element::Elec, 50),
        E::PoisonArrow => in_part(Element::Poison, 70),
        E::Living | E::Dispel | E::Holy | E::Water => damage,
    }
}
