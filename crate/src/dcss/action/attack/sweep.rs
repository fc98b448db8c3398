//! What the player's weapon does beyond the monster beside them: cleaving, reaching, and feeding on a crowd.

use std::rc::Rc;

use super::{Arsenal, Blow};
use crate::{
    dcss::{
        actor::{Target, Weapon, character::Sheet},
        effect::Victim,
        release::FormTrait,
        terms::{Brand, Element, Skill},
    },
    dice::Dist,
};

/// That a hit with a vampiric weapon heals.
pub const FEEDING_CHANCE: f64 = 0.6;

impl Arsenal {
    /// What every other adjacent monster gets, if the player cleaves: `cleave_damage_mod`.
    pub fn cleaving(sheet: &Sheet) -> Option<Self> {
        let cleaves = |weapon: Option<Weapon>| {
            weapon.is_some_and(|weapon| weapon.base.skill == Skill::Axes)
                || sheet.character.form.has(FormTrait::Cleaves)
        };
        Self::of_swings(sheet, cleaves, 7)
    }

    /// What a monster two squares away gets, if the player can reach it.
    pub fn reaching(sheet: &Sheet) -> Option<Self> {
        Self::of_swings(sheet, |weapon| weapon.is_some_and(|weapon| weapon.base.reach > 1), 10)
    }

    /// The swings of the weapons that pass a test, at so many tenths of their force, with no auxiliary attacks.
    fn of_swings(sheet: &Sheet, test: impl Fn(Option<Weapon>) -> bool, tenths: i32) -> Option<Self> {
        let mut swings = Vec::new();
        for weapon in sheet.weapons().into_iter().filter(|&weapon| test(weapon)) {
            let whole = Blow::swing(sheet, weapon);
            let swing = Rc::new(Blow { raw: whole.raw.scaled(tenths, 10), ..whole });
            swings.extend(std::iter::repeat_n(swing, weapon.map_or(1, |weapon| weapon.base.hits as usize)));
        }
        let (delay, size) = (Dist::constant(0), sheet.body_size());
        (!swings.is_empty()).then(|| Self { orders: vec![swings], delay, size, retaliation: None })
    }

    /// The HP that an action gives the player; none unless a vampiric weapon can feed on the monster.
    pub fn feeding(&self, target: &Target) -> Option<Dist> {
        let of_hit = |dealt: i32| match Victim::monster(target).takes(Element::Neg, dealt) {
            0 => Dist::constant(0),
            most => Dist::uniform(1..=most),
        };
        (self.landings(0, target).into_iter())
            .filter(|(blow, _)| blow.brand() == Some(Brand::Vampiric) && target.living)
            .map(|(blow, lands)| blow.dealt(target).and_then(of_hit).with_chance(lands * FEEDING_CHANCE))
            .reduce(|sum, more| sum.plus(&more))
    }
}
