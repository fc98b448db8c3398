//! The species.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Release;
use crate::{
    dcss::terms::{Costs, Holiness, Size, Skill, Slot},
    names,
    refusal::Result,
};

#[derive(Deserialize)]
pub struct Species {
    pub name: String,
    pub abbreviation: String,
    /// The species of other versions that it stands in for: each name, and its abbreviation.
    #[serde(default)]
    pub stands_in_for: Vec<(String, String)>,
    pub size: Size,
    pub torso: Size,
    /// Where no god can make it holy.
    pub holiness: Option<Holiness>,
    /// Strength, intelligence and dexterity, before a background adds to them.
    pub attributes: (i32, i32, i32),
    pub hp_aptitude: i32,
    #[serde(default)]
    pub more_mp: i32,
    pub will_per_level: i32,
    /// The AC of its scales at XL 0. They gain a third of a point with each XL.
    pub scales_ac: Option<i32>,
    /// How many items each slot holds.
    pub slots: BTreeMap<Slot, i32>,
    #[serde(default)]
    pub traits: Vec<SpeciesTrait>,
    /// The mutations that a draconian of this colour keeps in dragon form.
    #[serde(default)]
    pub kept_as_dragon: Vec<String>,
    /// By `Skill`; none where the skill is of no use.
    aptitudes: Vec<Option<i32>>,
    #[serde(default)]
    pub gains: Vec<Gain>,
    /// Things in a starting pack, each with what this species gets instead.
    #[serde(default)]
    pub swaps: Vec<(String, Vec<(String, i32)>)>,
}

/// Levels of a mutation that come at an XL.
#[derive(Deserialize)]
pub struct Gain {
    pub xl: i32,
    pub mutation: String,
    pub levels: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpeciesTrait {
    /// A draconian with a colour, which becomes its own kind of dragon.
    Coloured,
    Draconian,
    /// It wields a two-handed weapon in one pair of hands.
    FourArms,
    /// Its helmets, cloaks, gloves and boots share their slots.
    Haunts,
    /// No form gives it slots for weapons or armour.
    NoGear,
    /// No rigid helmet fits it.
    OddHead,
    /// Its first attacks of a fight are weaker.
    Revs,
    /// It punches even with a shield.
    SpareArms,
    Stasis,
    /// It cannot take a form of stone.
    Stone,
    Swims,
    /// All its skills rise together, and none cross-trains.
    TrainsAll,
    /// Spellcasting and its schools rise together.
    TrainsAllMagic,
}

impl Species {
    pub fn has(&self, wanted: SpeciesTrait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn is_undead(&self) -> bool {
        self.holiness == Some(Holiness::Undead)
    }

    pub fn aptitude(&self, skill: Skill) -> Option<i32> {
        self.aptitudes[skill as usize]
    }

    pub fn costs(&self, skill: Skill) -> Costs {
        Costs::at(self.aptitude(skill).unwrap_or(0))
    }

    pub fn is_born_with(&self, mutation: &str) -> bool {
        self.gains.iter().any(|gain| gain.mutation == mutation)
    }
}

impl Release {
    pub fn all_species(&self) -> &[Species] {
        self.species.rows()
    }

    /// For a species of another version, its stand-in.
    pub fn species(&self, name: &str) -> Result<&Species> {
        let wanted = names::tidy(name);
        let stands_in = |species: &&Species| {
            species.stands_in_for.iter().any(|(old, _)| old.eq_ignore_ascii_case(&wanted))
        };
        let all = self.all_species();
        all.iter()
            .find(stands_in)
            .map_or_else(|| names::find("species", name, all, |species| &species.name), Ok)
    }
}
