//! What a monster's melee meets.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Defence {
    /// In hundredths, as the game keeps it.
    pub ac: i32,
    /// In hundredths.
    pub ev: i32,
    /// In two-hundredths.
    pub sh: i32,
    pub blocks: i32,
    /// Replaces the GDR that the rule set would give.
    pub gdr: Option<Gdr>,
    pub resists: Resists,
    pub holiness: Holiness,
    pub see_invisible: bool,
    /// Levels of translucent skin, each of which takes 2 off a monster's to-hit.
    pub translucency: i32,
    /// Levels of harm, up to 2.
    pub harm: i32,
    pub fragile: bool,
}

/// A share from 0 to 1. It is kept as a double's bits, so that a defence can be a cache's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gdr(u64);

impl Gdr {
    pub fn of(share: f64) -> Self {
        Self(share.to_bits())
    }

    pub fn share(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl Defence {
    pub fn amplifies_damage(&self) -> bool {
        self.harm > 0 || self.fragile
    }

    /// What the player loses to one separate amount of damage: `ouch`.
    pub fn amplified(&self, damage: i32) -> i32 {
        let harmed = if self.harm > 0 { damage * (110 + 10 * self.harm) / 100 } else { damage };
        if self.fragile { harmed * 150 / 100 } else { harmed }
    }
}

impl Default for Defence {
    fn default() -> Self {
        let (resists, holiness, see_invisible, translucency, harm, fragile) = Default::default();
        Self {
            ac: 0,
            ev: 0,
            sh: 0,
            blocks: 1,
            gdr: None,
            resists,
            holiness,
            see_invisible,
            translucency,
            harm,
            fragile,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, Tsify)]
#[serde(default)]
pub struct Resists {
    pub fire: i32,
    pub cold: i32,
    pub elec: i32,
    pub neg: i32,
    pub corr: i32,
    pub poison: i32,
    pub drown: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Fire,
    Cold,
    Elec,
    Poison,
    Neg,
    Corr,
}

impl Resists {
    /// What the player takes of `damage`.
    pub fn reduce(&self, element: Element, damage: i32) -> i32 {
        let (level, divisors) = match element {
            Element::Fire => (self.fire, [2, 3, 5]),
            Element::Cold => (self.cold, [2, 3, 5]),
            Element::Elec => (self.elec, [3; 3]),
            Element::Poison => (self.poison, [3, 3, IMMUNE]),
            Element::Neg => (self.neg, [2, 4, IMMUNE]),
            Element::Corr => (self.corr, [2; 3]),
        };
        resisted(damage, level, divisors)
    }
}

/// A divisor that leaves nothing.
pub const IMMUNE: i32 = i32::MAX;

/// `divisors` are those of resistance levels 1 to 3.
pub fn resisted(damage: i32, level: i32, divisors: [i32; 3]) -> i32 {
    match level {
        ..0 => 3 * damage / 2,
        0 => damage,
        _ => damage / divisors[level.min(3) as usize - 1],
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Holiness {
    #[default]
    Natural,
    Undead,
    Nonliving,
    Demonic,
    Holy,
    Plant,
}

impl Holiness {
    pub fn is_lifeless(self) -> bool {
        matches!(self, Self::Undead | Self::Nonliving)
    }

    pub fn is_evil(self) -> bool {
        matches!(self, Self::Undead | Self::Demonic)
    }
}

/// The guaranteed damage reduction, in percent, that a whole AC gives: 16 × AC^(1/4), rounded down.
pub fn gdr_percent(ac: i32) -> i32 {
    (65_536 * i64::from(ac.max(0))).isqrt().isqrt() as i32
}
