//! The kinds of weapon and armour, and the unrandarts.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Release, table::number};
use crate::dcss::terms::{Element, Size, Skill, Slot};

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct WeaponType {
    pub name: String,
    pub damage: i32,
    pub accuracy: i32,
    pub delay_auts: i32,
    pub least_delay_auts: i32,
    pub skill: Skill,
    /// For a little, small, medium and large wielder; 0 where it cannot be wielded.
    pub hands: [i32; 4],
    #[serde(default)]
    pub ranged: bool,
    #[serde(default = "number::<1>")]
    pub hits: i32,
    #[serde(default = "number::<1>")]
    pub reach: i32,
    /// It cuts off a hydra's heads.
    #[serde(default)]
    pub edged: bool,
    /// Even four arms need two for it.
    #[serde(default)]
    pub giant: bool,
    pub staff: Option<Staff>,
    /// What wielding it gives, as the game abbreviates it.
    #[serde(default)]
    pub tokens: String,
}

/// What a magical staff adds to a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Staff {
    pub school: Skill,
    pub multiplier: i32,
    pub element: Option<Element>,
    /// Air is stopped by only half of the AC roll.
    pub ac_divisor: i32,
}

#[derive(Deserialize)]
pub struct ArmourType {
    pub name: String,
    pub slot: Slot,
    pub ac: i32,
    pub encumbrance: i32,
    /// The smallest and largest torso that it fits.
    pub sizes: (Size, Size),
    /// 0 for all but shields.
    #[serde(default)]
    pub blocks: i32,
    /// As far as scrolls enchant it.
    pub most_plus: i32,
    /// What a new character gets in its place, if it does not fit.
    pub stand_in: Option<String>,
    /// It fits only an ordinary head.
    #[serde(default)]
    pub rigid: bool,
    #[serde(default)]
    pub tokens: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Unrand {
    pub name: String,
    pub base: String,
    pub plus: i32,
    pub ego: String,
    pub tokens: String,
    /// It changes slots, skills or immunities.
    pub special: bool,
    /// Where its damage, accuracy or delay are not its base's.
    pub own_weapon: Option<WeaponType>,
    /// The game's words for what only this item does, such as "sonic wave".
    pub powers: Vec<String>,
    /// What a shortened name calls it, where that is not its base.
    pub type_name: Option<String>,
    pub traits: Vec<UnrandTrait>,
    /// The slots that it adds or takes.
    pub slots: BTreeMap<Slot, i32>,
    /// The schools that it is a staff of.
    pub schools: Vec<Skill>,
    pub left_out: LeftOut,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UnrandTrait {
    /// Its wearer is always brilliant.
    Brilliant,
    /// It shortens sight by a quarter.
    Darkens,
    DoublesBerserkHp,
    /// Potions give twice the HP and MP.
    DoublesPotions,
    /// It enhances destructive spells, and weakens the rest.
    FavoursDestruction,
    /// Nothing changes its pace: not skill, a shield, haste or slowness.
    FixedDelay,
    Inaccurate,
    NoPotionHeal,
    NoWill,
    PoisonImmunity,
    QuickSteps,
}

/// What an unrandart or a form does for the player that no formula counts. Each completes "Not counted: …".
#[derive(Default, Deserialize)]
pub struct LeftOut {
    pub defence: Option<String>,
    pub attack: Option<String>,
}

impl Release {
    pub fn weapons(&self) -> &[WeaponType] {
        self.weapons.rows()
    }

    pub fn armour(&self) -> &[ArmourType] {
        self.armour.rows()
    }

    pub fn unrands(&self) -> &[Unrand] {
        self.unrands.rows()
    }
}
