//! The game's small vocabularies, which every layer shares.

mod ailment;
mod brand;
mod hazard;
mod property;
mod skill;
mod slot;

pub use ailment::{Disabling, Guard, MonsterStatus};
pub use brand::{BRANDS, Brand};
pub use hazard::Hazard;
pub use property::{Properties, Property};
use serde::{Deserialize, Serialize};
pub use skill::{Costs, MOST_TENTHS, Skill};
pub use slot::Slot;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    Tiny,
    Little,
    Small,
    Medium,
    Large,
    Giant,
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
    /// 1 halves it, and 2 is immunity. If it is not given, the undead have 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub torment: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    Fire,
    Cold,
    Elec,
    Poison,
    Neg,
    Corr,
}

impl Resists {
    pub fn level(&self, element: Element) -> i32 {
        match element {
            Element::Fire => self.fire,
            Element::Cold => self.cold,
            Element::Elec => self.elec,
            Element::Poison => self.poison,
            Element::Neg => self.neg,
            Element::Corr => self.corr,
        }
    }
}
