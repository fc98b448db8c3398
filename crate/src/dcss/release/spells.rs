//! The player's spells.

use serde::Deserialize;

use super::Release;
use crate::{dcss::terms::Skill, names, refusal::Result};

#[derive(Deserialize)]
pub struct Spell {
    pub name: String,
    pub level: i32,
    pub schools: Vec<Skill>,
    /// Vehumet supports it, though it may be no conjuration.
    #[serde(default)]
    pub destructive: bool,
}

impl Release {
    pub fn spells(&self) -> &[Spell] {
        self.spells.rows()
    }

    pub fn spell(&self, name: &str) -> Result<&Spell> {
        names::find("spell", name, self.spells(), |spell| &spell.name)
    }
}
