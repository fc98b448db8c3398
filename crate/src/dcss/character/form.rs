//! The forms that a character can take.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Properties, Slot};
use crate::{
    dcss::{Size, defence::Holiness},
    json, names,
    refusal::Result,
};

pub static FORMS: LazyLock<Vec<Form>> =
    LazyLock::new(|| json::table(include_str!("../../../data/forms.jsonl")));

#[derive(Deserialize)]
pub struct Form {
    pub name: String,
    pub talisman: Option<String>,
    /// As in "crab-form".
    pub word_in_dump: String,
    /// The Shapeshifting that it needs, and the most that helps.
    pub skill: (i32, i32),
    pub melds: Vec<Slot>,
    pub size: Option<Size>,
    pub holiness: Option<Holiness>,
    pub properties: Properties,
    pub hp_percent: i32,
    pub hp_penalty_times: i32,
    pub ac: Scaled,
    pub ev: Scaled,
    pub body_ac_percent: Scaled,
    pub unarmed: Scaled,
    pub changes_anatomy: bool,
    pub changes_substance: bool,
    pub can_cast: bool,
    pub step_auts: i32,
}

/// A figure that grows with Shapeshifting, or with XL.
#[derive(Clone, Copy, Deserialize)]
pub struct Scaled {
    pub base: i32,
    pub scaling: i32,
    pub by_xl: bool,
}

impl Form {
    pub fn named(name: &str) -> Result<&'static Self> {
        names::find("form", &names::tidy(name).replace(' ', "_"), FORMS.iter(), |form| &form.name)
    }

    pub fn none() -> &'static Self {
        Self::named("none").expect("the table has a row for no form")
    }
}
