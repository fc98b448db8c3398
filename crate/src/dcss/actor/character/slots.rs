//! What a character can wear.

use super::{Base, Character, Item, Mutation};
use crate::dcss::{
    actor::Weapon,
    release::{ArmourType, FormTrait, SpeciesTrait},
    terms::Slot,
};

/// The slots that are still free, as items are put on in order.
#[derive(Clone, Copy)]
pub struct Room([i32; Slot::ALL.len()]);

impl Character {
    /// How many items the slot holds. Mutations count here even where a form suppresses them.
    pub fn slots(&self, slot: Slot) -> i32 {
        let (species, has) = (self.species, |mutation, level| self.mutations[mutation] >= level);
        let born_with = species.slots.get(&slot).copied().unwrap_or(0);
        let lost = match slot {
            Slot::Weapon => has(Mutation::MissingHand, 1) && born_with > 1,
            Slot::Ring | Slot::Offhand => has(Mutation::MissingHand, 1),
            Slot::Helmet => has(Mutation::Horns, 3) || has(Mutation::Antennae, 3),
            Slot::Cloak => has(Mutation::WeaknessStinger, 3),
            Slot::Gloves => has(Mutation::Claws, 3) || has(Mutation::DemonicTouch, 3),
            Slot::Boots => has(Mutation::Hooves, 3) || has(Mutation::Talons, 3),
            _ => false,
        };
        let own = match self.form.slots.get(&slot) {
            _ if slot.is_hauntable() && species.has(SpeciesTrait::Haunts) => born_with,
            Some(&of_form) if !species.has(SpeciesTrait::NoGear) => of_form,
            _ => (born_with - i32::from(lost)).max(0),
        };
        let unrands = self.equipment.iter().filter_map(|item| item.unrand);
        own + unrands.filter_map(|unrand| unrand.slots.get(&slot)).sum::<i32>()
    }

    fn fits_armour(&self, armour: &ArmourType) -> bool {
        let torso = self.species.torso;
        let odd_head = [Mutation::Horns, Mutation::Antennae, Mutation::Beak]
            .iter()
            .any(|&mutation| self.mutations[mutation] > 0)
            || self.species.has(SpeciesTrait::OddHead);
        (armour.sizes.0..=armour.sizes.1).contains(&torso)
            && (!armour.rigid || !odd_head || self.form.has(FormTrait::AnyHelmet))
    }

    /// 0 where it cannot be wielded.
    pub fn hands(&self, weapon: Weapon) -> i32 {
        let four_arms = self.species.has(SpeciesTrait::FourArms);
        match weapon.base.hands[(self.species.torso as usize).clamp(1, 4) - 1] {
            2 if four_arms && !weapon.base.giant => 1,
            0 if four_arms => 2,
            hands => hands,
        }
    }

    /// Whether this body could wear the item, were its slot empty and not melded.
    pub fn fits(&self, item: &Item) -> bool {
        self.slots(item.slot()) > 0
            && match item.base {
                Base::Armour(armour) => self.fits_armour(armour),
                Base::Weapon(weapon) => (1..=1 + self.slots(Slot::Offhand)).contains(&self.hands(weapon)),
                Base::Talisman(form) => self.can_take(form),
                Base::Ring | Base::Amulet | Base::Gizmo => true,
            }
    }

    /// The armour that could be put on in the present form.
    pub fn can_put_on(&self, armour: &ArmourType) -> bool {
        self.slots(armour.slot) > 0 && self.fits_armour(armour) && !self.form.melds.contains(&armour.slot)
    }

    pub fn room(&self) -> Room {
        Room(Slot::ALL.map(|slot| self.slots(slot)))
    }
}

impl Room {
    pub fn free(&self, slot: Slot) -> i32 {
        self.0[slot as usize]
    }

    /// Puts on an item that fits. Says whether it takes the off hand, or nothing if there is no room.
    pub fn take(&mut self, character: &Character, item: &Item) -> Option<bool> {
        let (slot, mut after) = (item.slot(), *self);
        let second_weapon = slot == Slot::Weapon && self.free(slot) < character.slots(slot);
        let two_handed = item.weapon().is_some_and(|weapon| character.hands(weapon) == 2);
        after.0[Slot::Offhand as usize] -= i32::from(second_weapon) + i32::from(two_handed);
        let shared = slot.is_hauntable() && character.species.has(SpeciesTrait::Haunts);
        for taken in Slot::ALL.into_iter().filter(|&other| other == slot || shared && other.is_hauntable()) {
            after.0[taken as usize] -= 1;
        }
        (after.free(slot) >= 0 && after.free(Slot::Offhand) >= 0).then(|| {
            *self = after;
            second_weapon || two_handed || slot == Slot::Offhand
        })
    }
}
