//! The query `character_options`: what an editor can offer one character.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Query, character_input::CharacterInput};
use crate::{
    dcss::character::{
        FORMS, GODS, Item, Mutation, SPECIES, SPELLS, Sheet, Skill, Slot, Status, ordinary_names,
    },
    effort::Effort,
    refusal::Result,
};

#[derive(Deserialize, Tsify)]
pub struct OptionsQuery {
    character: CharacterInput,
}

#[derive(Serialize, Tsify)]
pub struct OptionsAnswer {
    species: Vec<&'static str>,
    /// Each skill with its aptitude, or null where it is of no use.
    skills: Vec<(Skill, Option<i32>)>,
    /// The ordinary items that fit.
    items: Vec<(Slot, String)>,
    forms: Vec<&'static str>,
    /// Each mutation with its innate level.
    mutations: Vec<(&'static str, i32)>,
    /// Those that this character can have.
    statuses: Vec<Status>,
    /// The rest, each with the reason.
    barred: Vec<(Status, String)>,
    gods: Vec<&'static str>,
    /// Each spell with its schools.
    spells: Vec<(&'static str, Vec<Skill>)>,
}

impl Query for OptionsQuery {
    type Answer = OptionsAnswer;

    fn answer(self, _: &Effort) -> Result<OptionsAnswer> {
        let character = self.character.resolve()?;
        let sheet = Sheet::of(&character);
        let innate = character.species.innate(character.xl);
        let items =
            ordinary_names().filter_map(|name| Item::parse(&name).ok()).filter(|item| character.fits(item));
        Ok(OptionsAnswer {
            species: SPECIES.iter().map(|species| species.name.as_str()).collect(),
            skills: Skill::ALL.map(|skill| (skill, character.species.aptitude(skill))).into(),
            items: items.map(|item| (item.slot(), item.text)).collect(),
            forms: FORMS
                .iter()
                .filter(|form| character.can_take(form))
                .map(|form| form.name.as_str())
                .collect(),
            mutations: Mutation::all().map(|mutation| (mutation.name(), innate[mutation])).collect(),
            statuses: Status::all().filter(|&status| sheet.bar_to(status).is_none()).collect(),
            barred: Status::all().filter_map(|status| Some((status, sheet.bar_to(status)?))).collect(),
            gods: GODS.into(),
            spells: SPELLS.iter().map(|spell| (spell.name.as_str(), spell.schools.clone())).collect(),
        })
    }
}
