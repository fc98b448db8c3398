//! The ways in which a character could be armed from its pack.

use std::rc::Rc;

use crate::{
    dcss::{
        actor::character::{Character, Item, Sheet, Use},
        terms::Slot,
    },
    refusal::{Refusal, Result},
};

/// Each takes a duel to rank.
const MOST_LOADOUTS: usize = 400;

#[derive(Clone)]
pub struct Loadout {
    pub character: Character,
    pub spares: Vec<Rc<Item>>,
}

impl Loadout {
    /// This one first. Then each weapon in the pack, and none; each with the off hand as it is, and with each spare
    /// shield or orb that fits beside it.
    pub fn choices(&self) -> Result<Vec<Self>> {
        let held: Vec<&Rc<Item>> = self.items(true).collect();
        let armed = self.spares_for(Slot::Weapon).map(|weapon| self.wearing(weapon, held.first().copied()));
        let unarmed = held.iter().fold(self.clone(), |loadout, weapon| loadout.without(weapon));
        let (mut names, mut choices) = (Vec::new(), Vec::new());
        for bare in [self.clone()].into_iter().chain(armed).chain([unarmed]) {
            let shielded = self.spares_for(Slot::Offhand).map(|shield| bare.wearing(shield, None));
            let keeps_weapons = |loadout: &Self| loadout.weapons() == bare.weapons();
            for loadout in [bare.clone()].into_iter().chain(shielded.filter(keeps_weapons)) {
                // A spare that is the twin of another would only repeat it.
                let name = loadout.name(self);
                if !names.contains(&name) {
                    names.push(name);
                    choices.push(loadout);
                }
                if choices.len() > MOST_LOADOUTS {
                    return Err(Refusal::too_slow("the weapons and shields in spares"));
                }
            }
        }
        Ok(choices)
    }

    /// What the loadouts that differ only in the off hand share.
    pub fn weapons(&self) -> String {
        let texts: Vec<&str> = self.items(true).map(|item| item.text.as_str()).collect();
        if texts.is_empty() { "unarmed".to_owned() } else { texts.join(" and ") }
    }

    /// As in "+3 war axe, with +1 kite shield".
    pub fn name(&self, now: &Self) -> String {
        let lacking = |these: &Self, those: &Self| {
            let extra =
                these.items(false).filter(|item| !those.items(false).any(|other| Rc::ptr_eq(item, other)));
            extra.map(|item| item.text.as_str()).collect::<Vec<_>>().join(" and ")
        };
        match (self.weapons(), lacking(self, now), lacking(now, self)) {
            (weapons, gained, _) if !gained.is_empty() => format!("{weapons}, with {gained}"),
            (weapons, _, lost) if !lost.is_empty() => format!("{weapons}, without {lost}"),
            (weapons, ..) => weapons,
        }
    }

    /// The weapons of its equipment, or all the rest.
    fn items(&self, weapons: bool) -> impl Iterator<Item = &Rc<Item>> {
        self.character.equipment.iter().filter(move |item| (item.slot() == Slot::Weapon) == weapons)
    }

    fn spares_for(&self, slot: Slot) -> impl Iterator<Item = &Rc<Item>> {
        self.spares.iter().filter(move |item| item.slot() == slot && self.character.fits(item))
    }

    fn without(mut self, item: &Rc<Item>) -> Self {
        self.character.equipment.retain(|worn| !Rc::ptr_eq(worn, item));
        self.spares.push(Rc::clone(item));
        self
    }

    /// With a spare put on in place of `replaced`, and whatever else is in its way in the pack.
    fn wearing(&self, spare: &Rc<Item>, replaced: Option<&Rc<Item>>) -> Self {
        let mut loadout = replaced.into_iter().fold(self.clone(), Self::without);
        loadout.spares.retain(|other| !Rc::ptr_eq(other, spare));
        // The earlier of two items has the slot, so with this one first it is the others that lose theirs.
        loadout.character.equipment.insert(0, Rc::clone(spare));
        let (worn, uses) = (loadout.character.equipment.clone(), Sheet::of(&loadout.character).uses);
        let displaced = worn.iter().zip(uses).filter(|(_, used)| *used == Use::NoFreeSlot);
        displaced.fold(loadout, |loadout, (item, _)| loadout.without(item))
    }
}
