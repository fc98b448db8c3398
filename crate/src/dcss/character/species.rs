//! The species.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Mutation, Mutations, Skill, skill::Costs};
use crate::{dcss::Size, json, names, refusal::Result};

pub static SPECIES: LazyLock<Vec<Species>> =
    LazyLock::new(|| json::table(include_str!("../../../data/species.jsonl")));

/// Species of other versions: the name, its abbreviation, and today's nearest, which stands in for it.
pub const RETIRED: [(&str, &str, &str); 13] = [
    ("Centaur", "Ce", "Armataur"),
    ("Gale Centaur", "GC", "Armataur"),
    ("Palentonga", "Pa", "Armataur"),
    ("Deep Dwarf", "DD", "Mountain Dwarf"),
    ("Hill Orc", "HO", "Mountain Dwarf"),
    ("Lava Orc", "LO", "Mountain Dwarf"),
    ("Halfling", "Ha", "Kobold"),
    ("Ogre", "Og", "Oni"),
    ("High Elf", "HE", "Human"),
    ("Sludge Elf", "SE", "Human"),
    ("Meteoran", "Me", "Human"),
    ("Vampire", "Vp", "Human"),
    ("Ghoul", "Gh", "Revenant"),
];

#[derive(Deserialize)]
pub struct Species {
    pub name: String,
    pub abbreviation: String,
    pub size: Size,
    small_torso: bool,
    pub draconian: bool,
    pub wears_barding: bool,
    pub undead: bool,
    pub swims: bool,
    pub hp_aptitude: i32,
    pub will_per_level: i32,
    /// By `Skill`; none where the skill is of no use.
    aptitudes: Vec<Option<i32>>,
    /// The XL, the mutation, and the levels gained.
    gains: Vec<(i32, String, i32)>,
}

impl Species {
    /// For a species of another version, its stand-in.
    pub fn named(name: &str) -> Result<&'static Self> {
        let retired = RETIRED.iter().find(|(retired, ..)| retired.eq_ignore_ascii_case(&names::tidy(name)));
        names::find("species", retired.map_or(name, |(.., stand_in)| stand_in), SPECIES.iter(), |species| {
            &species.name
        })
    }

    pub fn torso(&self) -> Size {
        if self.small_torso { Size::Medium } else { self.size }
    }

    pub fn aptitude(&self, skill: Skill) -> Option<i32> {
        self.aptitudes[skill as usize]
    }

    pub fn costs(&self, skill: Skill) -> Costs {
        Costs::at(self.aptitude(skill).unwrap_or(0))
    }

    pub fn is_born_with(&self, mutation: &str) -> bool {
        self.gains.iter().any(|(_, name, _)| name == mutation)
    }

    pub fn innate(&self, xl: i32) -> Mutations {
        let mut innate = Mutations::default();
        for (_, name, levels) in self.gains.iter().filter(|(from, ..)| *from <= xl) {
            if let Some(mutation) = Mutation::named(name) {
                innate[mutation] += levels;
            }
        }
        innate
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_importer_spells_each_mutation_as_we_do() {
        for (_, name, _) in SPECIES.iter().flat_map(|species| &species.gains) {
            assert_eq!(Mutation::spelling(name), Ok(name.as_str()));
        }
    }
}
