//! How far scrolls enchant an item: `is_enchantable_armour`, `is_enchantable_weapon`.

use super::{Base, Item};
use crate::{
    dcss::actor::{
        character::{Character, Mutation},
        split_plus,
    },
    refusal::Result,
};

const MOST_WEAPON_PLUS: i32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scroll {
    Armour,
    Weapon,
}

impl Scroll {
    pub fn name(self) -> &'static str {
        ["enchant armour", "enchant weapon"][self as usize]
    }
}

impl Item {
    /// The scroll that enchants it and the plus at which that stops, or else why none does.
    pub fn enchant_limit(&self, owner: &Character) -> Result<(Scroll, i32), &'static str> {
        let limit = match self.base {
            _ if self.unrand.is_some() => return Err("Nobody can enchant a fixed artefact."),
            Base::Weapon(weapon) if weapon.base.staff.is_none() => (Scroll::Weapon, MOST_WEAPON_PLUS),
            Base::Armour(armour) if armour.most_plus > 0 => (Scroll::Armour, armour.most_plus),
            _ => return Err("No scroll enchants this kind of item."),
        };
        if self.text.contains('{') && owner.mutations[Mutation::ArtefactEnchanting] == 0 {
            return Err("Only a Mountain Dwarf can enchant an artefact.");
        }
        Ok(limit)
    }

    /// After so many scrolls.
    pub fn enchanted(&self, owner: &Character, scrolls: i32) -> Result<Self> {
        let (prefix, rest) =
            self.text.strip_prefix("chaotic ").map_or(("", &*self.text), |rest| ("chaotic ", rest));
        Self::parse(owner.release, &format!("{prefix}{:+} {}", self.plus + scrolls, split_plus(rest)?.1))
    }
}
