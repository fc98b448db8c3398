//! Resistances to the elements.

use crate::{
    dcss::{
        actor::{Defence, Target},
        terms::{Element, Resists},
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
