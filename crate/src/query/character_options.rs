//! The query `character_options`: what an editor can offer one character.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{CharacterInput, CurrentRules},
};
use crate::{
    dcss::{
        actor::character::{God, Item, Mutation, Mutations, Sheet, Status, ordinary_names},
        caveat::Caveat,
        terms::{Skill, Slot},
    },
    effort::Effort,
    refusal::Result,
};

#[derive(Deserialize, Tsify)]
pub struct OptionsQuery {
    #[serde(default)]
    rules: CurrentRules,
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
    barred: Vec<(Status, Caveat)>,
    gods: Vec<&'static str>,
    /// Each spell with its schools.
    spells: Vec<(&'static str, Vec<Skill>)>,
}

impl Query for OptionsQuery {
    type Answer = OptionsAnswer;

    fn answer(self, _: &Effort) -> Result<OptionsAnswer> {
        let release = self.rules.release();
        let character = self.character.resolve(release)?;
        let sheet = Sheet::of(&character);
        let innate = Mutations::innate(character.species, character.xl);
        let items = ordinary_names(release)
            .filter_map(|name| Item::parse(release, &name).ok())
            .filter(|item| character.fits(item));
        Ok(OptionsAnswer {
            species: release.all_species().iter().map(|species| species.name.as_str()).collect(),
            skills: Skill::ALL.map(|skill| (skill, character.species.aptitude(skill))).into(),
            items: items.map(|item| (item.slot(), item.text)).collect(),
            forms: release
                .forms()
                .iter()
                .filter(|form| character.can_take(form))
                .map(|form| form.name.as_str())
                .collect(),
            mutations: Mutation::all().map(|mutation| (mutation.name(), innate[mutation])).collect(),
            statuses: Status::all().filter(|&status| sheet.bar_to(status).is_none()).collect(),
            barred: Status::all().filter_map(|status| Some((status, sheet.bar_to(status)?))).collect(),
            gods: God::NAMES.map(|(_, name)| name).into(),
            spells: release
                .spells()
                .iter()
                .map(|spell| (spell.name.as_str(), spell.schools.clone()))
                .collect(),
        })
    }
}
