//! One item of the pack, put on with nothing else changed.

use std::rc::Rc;

use super::Judge;
use crate::dcss::{
    actor::character::{Character, Item, Sheet, Use},
    terms::Slot,
};

pub struct Swap {
    /// The index of the item in the same slot that comes off.
    pub replaced: Option<usize>,
    pub character: Character,
    /// None for a weapon that is not this character's way to kill.
    pub score: Option<f64>,
}

/// The best way to put it on. None if it does not fit, or brings a new form, which one judge cannot score.
pub fn best_swap(judge: &Judge, character: &Character, item: &Rc<Item>) -> Option<Swap> {
    let is_other_way =
        item.weapon().zip(judge.shoots()).is_some_and(|(weapon, shoots)| weapon.base.ranged != shoots);
    let is_full = Sheet::of(character).room.free(item.slot()) <= 0;
    let rivals =
        character.equipment.iter().enumerate().filter(|(_, worn)| is_full && worn.slot() == item.slot());
    let swap = |replaced: Option<usize>| {
        let others = character.equipment.iter().enumerate().filter(|&(index, _)| Some(index) != replaced);
        // The first in the list has the slot, so a two-handed weapon puts a shield out of use.
        let equipment = [item].into_iter().chain(others.map(|(_, worn)| worn)).cloned().collect();
        let mut character = Character { equipment, ..character.clone() };
        let mut uses = Sheet::of(&character).uses.into_iter().peekable();
        uses.peek().filter(|&&used| used == Use::Worn && item.slot() != Slot::Talisman)?;
        character.equipment.retain(|_| uses.next() != Some(Use::NoFreeSlot));
        let score = (!is_other_way).then(|| judge.score(&Sheet::of(&character)));
        Some(Swap { replaced, character, score })
    };
    let swaps = rivals.map(|(index, _)| Some(index)).chain([None]).filter_map(swap);
    swaps.reduce(|best, next| if next.score < best.score { next } else { best })
}
