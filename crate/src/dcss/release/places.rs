//! What lives where.

use serde::Deserialize;

use super::Release;
use crate::{
    dcss::{caveat::Caveat, terms::Hazard},
    names,
    refusal::{Result, refuse},
};

#[derive(Deserialize)]
pub struct Level {
    /// As in "Lair:3".
    pub name: String,
    #[serde(default)]
    pub hardships: Hardships,
}

/// What a place itself does to the player.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Hardships {
    /// The AC and slaying that it takes.
    pub corrosion: i32,
    pub halves_will: bool,
    pub hazard: Option<Hazard>,
}

impl Hardships {
    /// They are `counted` for a character, but not for bare numbers.
    pub fn caveats(self, counted: bool) -> Vec<Caveat> {
        let mut caveats = Caveat::those([
            (self.corrosion > 0, Caveat::Corrosion { amount: self.corrosion, counted }),
            (self.halves_will, Caveat::HalvedWill { counted }),
        ]);
        caveats.extend(self.hazard.map(Caveat::Hazard));
        caveats
    }
}

/// Apart from the levels, which the page's first load needs without them.
#[derive(Deserialize)]
pub struct Natives {
    level: String,
    #[serde(default)]
    monsters: Vec<(String, i32)>,
}

pub(super) fn branch(level: &str) -> &str {
    level.split(':').next().unwrap_or(level)
}

impl Release {
    pub fn levels(&self) -> &[Level] {
        self.levels.rows()
    }

    /// The weight of each monster in one draw from the level's own table.
    pub fn natives_of(&self, level: &Level) -> &[(String, i32)] {
        self.natives
            .rows()
            .iter()
            .find(|natives| natives.level == level.name)
            .map_or(&[], |natives| &natives.monsters)
    }

    /// Each branch, followed by its levels.
    pub fn place_names(&self) -> Vec<&str> {
        let branches = self.levels.rows().chunk_by(|a, b| branch(&a.name) == branch(&b.name));
        let names =
            branches.map(|levels| (branch(&levels[0].name), levels.iter().map(|level| level.name.as_str())));
        names.flat_map(|(branch, levels)| [branch].into_iter().chain(levels)).collect()
    }

    /// The one level of this name, or all the levels of this branch.
    pub fn levels_of(&self, place: &str) -> Result<Vec<&Level>> {
        let (wanted, levels) = (place.replace(' ', ""), self.levels.rows());
        let deepest = levels.iter().rfind(|level| branch(&level.name).eq_ignore_ascii_case(branch(&wanted)));
        match (names::find("place", &wanted, self.place_names(), |name| name), deepest) {
            (Ok(place), _) => Ok(levels
                .iter()
                .filter(|level| level.name == place || branch(&level.name) == place)
                .collect()),
            (Err(_), Some(level)) => {
                refuse!(
                    "There is no place {}; the deepest level there is \"{}\".",
                    names::quote(place),
                    level.name
                )
            }
            (Err(refusal), None) => Err(refusal),
        }
    }
}
