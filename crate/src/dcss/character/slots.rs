//! What a character can wear.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Base, Character, Item, Mutation as M, item::ArmourType};
use crate::dcss::{Size, weapon::Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Weapon,
    Offhand,
    Body,
    Helmet,
    Cloak,
    Gloves,
    Boots,
    Barding,
    Amulet,
    Ring,
    Gizmo,
    Talisman,
}

impl Slot {
    pub const ALL: [Self; 12] = [
        Self::Weapon,
        Self::Offhand,
        Self::Body,
        Self::Helmet,
        Self::Cloak,
        Self::Gloves,
        Self::Boots,
        Self::Barding,
        Self::Amulet,
        Self::Ring,
        Self::Gizmo,
        Self::Talisman,
    ];

    /// A Poltergeist's six slots take any of these.
    pub fn is_hauntable(self) -> bool {
        matches!(self, Self::Helmet | Self::Cloak | Self::Gloves | Self::Boots)
    }
}

/// Unrandarts that add or take slots.
const SLOT_CHANGES: [(&str, &[Slot], i32); 6] = [
    ("macabre finger necklace", &[Slot::Ring], 1),
    ("crown of vainglory", &[Slot::Ring], 2),
    ("justicar's regalia", &[Slot::Amulet], 1),
    ("skull of Zonguldrok", &[Slot::Helmet], 1),
    ("fungal fisticloak", &[Slot::Helmet], -1),
    ("Lear's hauberk", &[Slot::Helmet, Slot::Gloves, Slot::Boots], -1),
];

/// The slots that are still free, as items are put on in order.
#[derive(Clone, Copy)]
pub struct Room([i32; Slot::ALL.len()]);

impl Character {
    /// How many items the slot holds. Mutations count here even where a form suppresses them.
    pub fn slots(&self, slot: Slot) -> i32 {
        let (species, has) = (self.species, |mutation, level| self.mutations[mutation] >= level);
        let (felid, octopode, one_handed) = (self.is("Felid"), self.is("Octopode"), has(M::MissingHand, 1));
        let odd_size = matches!(species.torso(), Size::Little | Size::Large);
        let own = match slot {
            Slot::Ring if self.is("Coglin") => 0,
            Slot::Ring => (if octopode { 8 } else { 2 }) - i32::from(one_handed),
            Slot::Amulet => i32::from(!self.is("Coglin")),
            Slot::Gizmo => i32::from(self.is("Coglin")),
            Slot::Talisman => i32::from(!species.undead),
            _ if felid => 0,
            _ if slot.is_hauntable() && self.is("Poltergeist") => 6,
            Slot::Weapon => 1 + i32::from(self.is("Coglin") && !one_handed),
            Slot::Offhand => i32::from(!one_handed),
            Slot::Body => i32::from(!species.draconian && !octopode && !self.is("Poltergeist")),
            Slot::Helmet if self.is_in("serpent") => 2,
            Slot::Cloak | Slot::Barding if self.is_in("sphinx") => 1,
            Slot::Helmet => i32::from(!has(M::Horns, 3) && !has(M::Antennae, 3)),
            Slot::Cloak => i32::from(!octopode && !has(M::WeaknessStinger, 3)),
            Slot::Gloves => {
                i32::from(self.is("Formicid"))
                    + i32::from(!octopode && !odd_size && !has(M::Claws, 3) && !has(M::DemonicTouch, 3))
            }
            Slot::Boots => {
                let footless = species.wears_barding || octopode || self.is("Djinni");
                i32::from(!footless && !odd_size && !has(M::Hooves, 3) && !has(M::Talons, 3))
            }
            Slot::Barding => i32::from(species.wears_barding),
        };
        let changes = SLOT_CHANGES.iter().filter(|(name, slots, _)| {
            slots.contains(&slot) && self.equipment.iter().any(|item| item.is_unrand(name))
        });
        own + changes.map(|(.., change)| change).sum::<i32>()
    }

    fn fits_armour(&self, armour: &ArmourType) -> bool {
        let torso = self.species.torso();
        let odd_head = [M::Horns, M::Antennae, M::Beak].iter().any(|&mutation| self.mutations[mutation] > 0)
            || self.species.draconian
            || self.is("Octopode")
            || !matches!(torso, Size::Small | Size::Medium);
        (armour.sizes.0..=armour.sizes.1).contains(&torso)
            && (armour.name != "helmet" || !odd_head || self.is_in("serpent"))
    }

    /// 0 where it cannot be wielded.
    pub fn hands(&self, weapon: Weapon) -> i32 {
        let giant_club = weapon.base.name.starts_with("giant");
        match weapon.base.hands[(self.species.torso() as usize).clamp(1, 4) - 1] {
            2 if self.is("Formicid") && !giant_club => 1,
            0 if self.is("Formicid") => 2,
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
        let shared = slot.is_hauntable() && character.is("Poltergeist");
        for taken in Slot::ALL.into_iter().filter(|&other| other == slot || shared && other.is_hauntable()) {
            after.0[taken as usize] -= 1;
        }
        (after.free(slot) >= 0 && after.free(Slot::Offhand) >= 0).then(|| {
            *self = after;
            second_weapon || two_handed || slot == Slot::Offhand
        })
    }
}
