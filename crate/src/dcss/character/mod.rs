//! A whole character, and the numbers that the game derives from it.

mod defences;
mod form;
mod god;
mod item;
mod magic;
mod mutation;
mod property;
mod sheet;
mod skill;
mod slots;
mod species;

use std::rc::Rc;

pub use form::{FORMS, Form, Scaled};
pub use god::{GODS, Worship, least_piety};
pub use item::{ARMOUR_TYPES, Base, Item, ordinary_names};
pub use magic::{SPELLS, Spell};
pub use mutation::{Mutation, Mutations};
pub use property::{Properties, Property};
use serde::{Deserialize, Serialize};
pub use sheet::{Sheet, Use};
pub use skill::{MOST_TENTHS, Skill};
pub use slots::{Room, Slot};
pub use species::{RETIRED, SPECIES, Species};
use tsify::Tsify;

#[derive(Clone)]
pub struct Character {
    pub species: &'static Species,
    pub xl: i32,
    /// Base strength, intelligence and dexterity.
    pub attributes: [i32; 3],
    /// Base levels in tenths, by `Skill`.
    pub skills: [i32; Skill::ALL.len()],
    /// Where two items want one slot, the earlier has it.
    pub equipment: Vec<Rc<Item>>,
    /// Total levels, innate ones included.
    pub mutations: Mutations,
    /// How many others it has, which only protean grace counts.
    pub inert_mutations: i32,
    pub form: &'static Form,
    pub statuses: Vec<Status>,
    pub worship: Worship,
    /// The AC and slaying lost to corrosion.
    pub corrosion: i32,
    /// The maximum HP lost to draining.
    pub drained: i32,
    pub adjust: Adjustment,
}

/// Added to the final numbers, for whatever the rules here do not explain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(default)]
pub struct Adjustment {
    pub ac: f64,
    pub ev: f64,
    pub sh: f64,
    pub hp: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Might,
    Haste,
    Berserk,
    Heroism,
    Finesse,
    Agility,
    Resistance,
    Acrobat,
    #[serde(rename = "protection aura")]
    ProtectionAura,
    #[serde(rename = "fiery armour")]
    FieryArmour,
    #[serde(rename = "sanguine armour")]
    SanguineArmour,
    #[serde(rename = "icemail depleted")]
    IcemailDepleted,
    #[serde(rename = "ephemeral shield")]
    EphemeralShield,
    #[serde(rename = "qazlal ac")]
    QazlalAc,
    #[serde(rename = "qazlal fire")]
    QazlalFire,
    #[serde(rename = "qazlal cold")]
    QazlalCold,
    #[serde(rename = "qazlal elec")]
    QazlalElec,
    Weak,
    Slow,
    Vertigo,
    Constricted,
    Petrifying,
    Paralysis,
    Confusion,
}

/// Each status, with its words in a dump's `@:` line.
pub const STATUSES: [(Status, &str); 24] = [
    (Status::Might, "mighty"),
    (Status::Haste, "hasted"),
    (Status::Berserk, "berserking"),
    (Status::Heroism, "heroic"),
    (Status::Finesse, "finesse-ful"),
    (Status::Agility, "agile"),
    (Status::Resistance, "resistant"),
    (Status::Acrobat, "acrobatic"),
    (Status::ProtectionAura, "under a protective aura"),
    (Status::FieryArmour, "fiery-armoured"),
    (Status::SanguineArmour, "sanguine armoured"),
    (Status::IcemailDepleted, "icemail depleted"),
    (Status::EphemeralShield, "ephemerally shielded"),
    (Status::QazlalAc, "protected from physical damage"),
    (Status::QazlalFire, "protected from fire"),
    (Status::QazlalCold, "protected from cold"),
    (Status::QazlalElec, "protected from electricity"),
    (Status::Weak, "weakened"),
    (Status::Slow, "slowed"),
    (Status::Vertigo, "vertiginous"),
    (Status::Constricted, "constricted"),
    (Status::Petrifying, "petrifying"),
    (Status::Paralysis, "paralysed"),
    (Status::Confusion, "confused"),
];

impl Character {
    /// With no skills, gear or god.
    pub fn new(species: &'static Species, xl: i32, attributes: [i32; 3]) -> Self {
        let (skills, equipment, statuses, worship, adjust) = Default::default();
        let (mutations, form) = (species.innate(xl), Form::none());
        Self {
            species,
            xl,
            attributes,
            skills,
            equipment,
            mutations,
            form,
            statuses,
            worship,
            inert_mutations: 0,
            corrosion: 0,
            drained: 0,
            adjust,
        }
    }

    pub fn is(&self, species: &str) -> bool {
        self.species.name == species
    }

    pub fn is_in(&self, form: &str) -> bool {
        self.form.name == form
    }

    pub fn has(&self, status: Status) -> bool {
        self.statuses.contains(&status)
    }

    pub fn can_take(&self, form: &Form) -> bool {
        form.name == "none" || !(self.species.undead || self.is("Gargoyle") && form.name == "statue")
    }
}
