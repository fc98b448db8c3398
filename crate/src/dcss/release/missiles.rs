//! What monsters shoot and throw.

use serde::Deserialize;

use super::Release;
use crate::{dcss::terms::Size, names, refusal::Result};

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Missile {
    pub name: String,
    pub damage: i32,
    /// No shield can stop it.
    #[serde(default)]
    pub pierces: bool,
    pub effect: Option<MissileEffect>,
    /// The smallest monster that can throw it.
    pub least_size: Option<Size>,
    /// The only monsters that can throw it.
    pub throwers: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MissileEffect {
    Silver,
    Poison,
    Curare,
    Net,
}

/// The launchers or missiles that a kind of monster is seen with.
#[derive(Debug, Deserialize)]
pub struct Shoots {
    /// Of its spawns.
    pub armed_percent: i32,
    /// The commonest item, with its usual plus and brand.
    pub usual: String,
    pub items: Vec<String>,
    /// The distance within which its own light helps its aim.
    #[serde(default)]
    pub halo: i32,
    /// It poisons its own arrows.
    #[serde(default)]
    pub venom: bool,
}

impl Release {
    pub fn missile(&self, name: &str) -> Result<&Missile> {
        names::find("missile", name, self.missiles.rows(), |missile| &missile.name)
    }
}
