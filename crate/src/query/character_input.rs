//! The `character` of a query.

use std::{collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::limits::within;
use crate::{
    dcss::{
        actor::character::{Adjustment, Character, God, Item, Mutation, Mutations, Sheet, Status, Worship},
        caveat::Caveat,
        release::{FormTrait, Release, RuleSet, Spell},
        terms::Skill,
    },
    names,
    refusal::{Result, refuse},
};

/// In one list: equipment, spares or spells.
const MOST_LISTED: i32 = 200;

/// Only today's game has characters.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
pub enum CurrentRules {
    #[default]
    #[serde(rename = "dcss-0.34")]
    Dcss034,
}

impl CurrentRules {
    pub fn release(self) -> &'static Release {
        match self {
            Self::Dcss034 => RuleSet::Dcss034.release(),
        }
    }
}

#[derive(Clone, Deserialize, Serialize, Tsify)]
pub struct CharacterInput {
    pub species: String,
    pub xl: i32,
    pub str: i32,
    pub int: i32,
    pub dex: i32,
    #[serde(default)]
    #[tsify(type = "Partial<Record<Skill, number>>")]
    pub skills: BTreeMap<String, f64>,
    #[serde(default)]
    pub equipment: Vec<String>,
    /// Total levels, where they differ from the species' own.
    #[serde(default)]
    #[tsify(type = "Record<string, number>")]
    pub mutations: BTreeMap<String, f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<String>,
    #[serde(default)]
    pub statuses: Vec<Status>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub god: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piety: Option<i32>,
    #[serde(default)]
    pub corrosion: i32,
    /// The AC that a trickster has gained from hexing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trickster: Option<i32>,
    #[serde(default)]
    pub drained: i32,
    #[serde(default)]
    pub adjust: Adjustment,
}

pub fn tenths(field: &str, level: f64) -> Result<i32> {
    Ok((10.0 * within(field, level, 0..=27)? + 1e-6) as i32)
}

pub fn items(release: &'static Release, field: &str, texts: &[String]) -> Result<Vec<Rc<Item>>> {
    within(&format!("The number of {field}"), texts.len() as f64, 0..=MOST_LISTED)?;
    texts.iter().map(|text| Item::parse(release, text).map(Rc::new)).collect()
}

pub fn spells(release: &'static Release, names: &[String]) -> Result<Vec<&'static Spell>> {
    within("The number of spells", names.len() as f64, 0..=MOST_LISTED)?;
    names.iter().map(|name| release.spell(name)).collect()
}

impl CharacterInput {
    pub fn resolve(&self, release: &'static Release) -> Result<Character> {
        let attribute = |field, value| within(field, value, -100..=125);
        let attributes = [
            attribute("character.str", self.str)?,
            attribute("character.int", self.int)?,
            attribute("character.dex", self.dex)?,
        ];
        let mut character = Character {
            equipment: items(release, "character.equipment", &self.equipment)?,
            form: self.form.as_deref().map_or(Ok(release.own_body()), |name| release.form(name))?,
            statuses: Status::all().filter(|status| self.statuses.contains(status)).collect(),
            worship: Worship {
                god: self.god.as_deref().map(God::named).transpose()?,
                piety: within("character.piety", self.piety.unwrap_or(0), 0..=200)?,
            },
            corrosion: within("character.corrosion", self.corrosion, 0..=100)?,
            trickster_ac: within("character.trickster", self.trickster.unwrap_or(0), 0..=100)?,
            drained: within("character.drained", self.drained, 0..=1000)?,
            adjust: self.adjust,
            ..Character::new(
                release,
                release.species(&self.species)?,
                within("character.xl", self.xl, 1..=27)?,
                attributes,
            )
        };
        let Adjustment { ac, ev, sh, hp } = self.adjust;
        for amount in [ac, ev, sh, f64::from(hp)] {
            within("Each of character.adjust", amount, -5000..=5000)?;
        }
        for (name, &level) in &self.skills {
            character.skills[Skill::named(name)? as usize] =
                tenths(&format!("character.skills.{name}"), level)?;
        }
        for (name, &level) in &self.mutations {
            character.mutate(name, level as i32)?;
            if !(0..=3).any(|whole| f64::from(whole) == level) {
                refuse!("The level of {} must be 0, 1, 2 or 3.", names::quote(name));
            }
        }
        if !character.can_take(character.form) {
            refuse!("A {} cannot take the form \"{}\".", character.species.name, character.form.name);
        }
        Ok(character)
    }

    /// The input that resolves to this character.
    pub fn of(character: &Character) -> Self {
        let Character {
            species,
            xl,
            attributes: [str, int, dex],
            form,
            worship,
            corrosion,
            drained,
            adjust,
            ..
        } = *character;
        let innate = Mutations::innate(species, xl);
        let (mut skills, mut mutations) = (BTreeMap::new(), BTreeMap::new());
        for skill in Skill::ALL.into_iter().filter(|&skill| character.skills[skill as usize] > 0) {
            skills.insert(skill.key(), f64::from(character.skills[skill as usize]) / 10.0);
        }
        for mutation in Mutation::all().filter(|&mutation| character.mutations[mutation] != innate[mutation])
        {
            mutations.insert(mutation.name().to_owned(), f64::from(character.mutations[mutation]));
        }
        let others = character.other_mutations.iter();
        mutations.extend(others.map(|(&name, &level)| (name.to_owned(), f64::from(level))));
        let god = worship.god.map(|god| god.name().to_owned());
        Self {
            species: species.name.clone(),
            equipment: character.equipment.iter().map(|item| item.text.clone()).collect(),
            form: (!form.has(FormTrait::Untransformed)).then(|| form.name.clone()),
            statuses: character.statuses.clone(),
            trickster: (character.trickster_ac > 0).then_some(character.trickster_ac),
            piety: god.is_some().then_some(worship.piety),
            xl,
            str,
            int,
            dex,
            skills,
            mutations,
            god,
            corrosion,
            drained,
            adjust,
        }
    }

    /// What the character's numbers leave out, beyond what is flagged on each item.
    pub fn notes(&self, sheet: &Sheet) -> Vec<Caveat> {
        let (retired, species) = (names::tidy(&self.species), &sheet.character.species.name);
        let stand_in =
            (!species.eq_ignore_ascii_case(&retired)).then_some(Caveat::StandIn { retired, species });
        stand_in.into_iter().chain(sheet.caveats()).collect()
    }
}
