//! The backgrounds: what a new character knows and carries.

use serde::Deserialize;

use super::{Release, Species};
use crate::{dcss::terms::Skill, names, refusal::Result};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Background {
    pub name: String,
    /// It is rolled afresh for each game.
    pub random: bool,
    /// What it adds to strength, intelligence and dexterity.
    pub attributes: (i32, i32, i32),
    /// The levels that a Human gets.
    pub skills: Vec<(Skill, i32)>,
    /// The same, in the skill of the first weapon.
    pub weapon_skill: i32,
    pub schooling: Option<Schooling>,
    /// The player picks one of these. One that is no weapon stands for bare hands.
    pub weapons: Vec<String>,
    /// How the pick is written, with `#` for its name, where that is not `+0 #`.
    pub chosen: Option<String>,
    pub gear: Vec<String>,
    pub pack: Vec<(String, i32)>,
    pub spells: Vec<String>,
    pub god: Option<String>,
    pub piety: i32,
    pub form: Option<String>,
    /// Where it starts, if not on the first floor.
    pub place: Option<String>,
    /// The species that may not choose it.
    pub forbidden: Vec<String>,
    exceptions: Vec<Exception>,
}

/// Further levels, which depend on the species.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Schooling {
    /// Two of Armour, or one of Dodging for a species with no body armour.
    Armour,
    /// One of Armour or Dodging, whichever the species learns sooner.
    BetterDefence,
}

/// How a background differs for one species.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Exception {
    species: String,
    /// A weapon of the choice or of the gear, and the one that takes its place.
    replaced: Option<(String, String)>,
    pub second_weapon: Option<String>,
    pub more_weapon_skill: i32,
}

impl Background {
    pub fn exception_for(&self, species: &Species) -> Option<&Exception> {
        self.exceptions.iter().find(|exception| exception.species == species.name)
    }

    /// An entry of `weapons` or `gear`, as this species gets it.
    pub fn issued_to<'a>(&'a self, species: &Species, item: &'a str) -> &'a str {
        let replaced = self.exception_for(species).and_then(|exception| exception.replaced.as_ref());
        replaced.filter(|(usual, _)| usual == item).map_or(item, |(_, instead)| instead)
    }
}

impl Release {
    pub fn backgrounds(&self) -> &[Background] {
        self.backgrounds.rows()
    }

    pub fn background(&self, name: &str) -> Result<&Background> {
        names::find("background", name, self.backgrounds(), |background| &background.name)
    }
}
