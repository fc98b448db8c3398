//! The queries `start` and `starts`: new characters.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character::{CharacterAnswer, sheet_of},
    character_input::{CharacterInput, CurrentRules},
    consumables::Stack,
};
use crate::{dcss::actor::character::Start, effort::Effort, refusal::Result};

#[derive(Deserialize, Tsify)]
pub struct StartQuery {
    #[serde(default)]
    rules: CurrentRules,
    species: String,
    background: String,
    #[serde(default)]
    weapon: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct StartAnswer {
    character: CharacterInput,
    sheet: CharacterAnswer,
    /// The choices, and the one taken.
    weapons: Vec<&'static str>,
    weapon: Option<&'static str>,
    pack: Vec<Stack>,
    library: Vec<&'static str>,
    /// Those that are memorised.
    spells: Vec<&'static str>,
    place: &'static str,
}

impl Query for StartQuery {
    type Answer = StartAnswer;

    fn answer(self, effort: &Effort) -> Result<StartAnswer> {
        let release = self.rules.release();
        let (species, background) = (release.species(&self.species)?, release.background(&self.background)?);
        let start = Start::new(release, species, background, self.weapon.as_deref())?;
        let character = CharacterInput::of(&start.character);
        Ok(StartAnswer {
            sheet: sheet_of(
                self.rules,
                CharacterInput { species: self.species, ..character.clone() },
                &[],
                effort,
            )?,
            character,
            weapons: start.weapons,
            weapon: start.weapon,
            pack: Stack::all(&start.pack),
            library: start.library,
            spells: start.memorised.iter().map(|spell| spell.name.as_str()).collect(),
            place: start.place,
        })
    }
}

#[derive(Deserialize, Tsify)]
pub struct StartsQuery {
    #[serde(default)]
    rules: CurrentRules,
}

#[derive(Serialize, Tsify)]
pub struct StartsAnswer {
    /// Each species that can start, with the backgrounds that `start` gives it.
    starts: Vec<(&'static str, Vec<&'static str>)>,
}

impl Query for StartsQuery {
    type Answer = StartsAnswer;

    fn answer(self, _: &Effort) -> Result<StartsAnswer> {
        let (release, mut starts) = (self.rules.release(), Vec::new());
        for species in release.all_species() {
            let open = release
                .backgrounds()
                .iter()
                .filter(|background| Start::bar_to(species, background).is_none());
            let names: Vec<&str> = open.map(|background| background.name.as_str()).collect();
            starts.extend((!names.is_empty()).then_some((species.name.as_str(), names)));
        }
        Ok(StartsAnswer { starts })
    }
}
