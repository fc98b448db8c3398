//! A whole character, and the numbers that the game derives from it.

mod defences;
mod failure;
mod god;
mod item;
mod kills_by;
mod magic;
mod movement;
mod mutation;
mod resistances;
mod sheet;
mod slots;
mod start;
mod status;
mod uncounted;

use std::{collections::BTreeMap, rc::Rc};

pub use god::{God, Worship, least_piety};
pub use item::{Base, Item, Scroll, ordinary_names};
pub use kills_by::{Habits, KillsBy};
pub use mutation::{Mutation, Mutations};
pub use resistances::natural_regeneration;
use serde::{Deserialize, Serialize};
pub use sheet::{Sheet, Use};
pub use slots::Room;
pub use start::Start;
pub use status::Status;
use tsify::Tsify;
pub use uncounted::{Bearing, is_noted_as_uncounted};

use crate::{
    dcss::{
        release::{Form, FormTrait, Release, Species, SpeciesTrait},
        terms::Skill,
    },
    refusal::Result,
};

#[derive(Clone)]
pub struct Character {
    pub release: &'static Release,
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
    /// The levels of those that it has gained and that no formula reads, by name.
    pub other_mutations: Rc<BTreeMap<&'static str, i32>>,
    pub form: &'static Form,
    pub statuses: Vec<Status>,
    pub worship: Worship,
    /// The AC and slaying lost to corrosion.
    pub corrosion: i32,
    /// The AC that a trickster has gained from hexing.
    pub trickster_ac: i32,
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

impl Character {
    /// With no skills, gear or god.
    pub fn new(release: &'static Release, species: &'static Species, xl: i32, attributes: [i32; 3]) -> Self {
        let (skills, equipment, statuses, worship, adjust) = Default::default();
        let (mutations, form) = (Mutations::innate(species, xl), release.own_body());
        Self {
            release,
            species,
            xl,
            attributes,
            skills,
            equipment,
            mutations,
            form,
            statuses,
            worship,
            other_mutations: Rc::default(),
            trickster_ac: 0,
            corrosion: 0,
            drained: 0,
            adjust,
        }
    }

    /// Sets the level of any of the game's mutations.
    pub fn mutate(&mut self, name: &str, level: i32) -> Result<()> {
        let name = Mutation::spelling(self.release, name)?;
        match Mutation::named(name) {
            Some(mutation) => self.mutations[mutation] = level,
            None if level == 0 || self.species.is_born_with(name) => (),
            None => _ = Rc::make_mut(&mut self.other_mutations).insert(name, level),
        }
        Ok(())
    }

    pub fn can_take(&self, form: &Form) -> bool {
        let is_stone_already = self.species.has(SpeciesTrait::Stone) && form.has(FormTrait::Stone);
        form.has(FormTrait::Untransformed) || !(self.species.is_undead() || is_stone_already)
    }
}
