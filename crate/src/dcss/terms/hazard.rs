//! The hardships of a place that no figure counts.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    Water,
    AcidWalls,
    NoPotions,
    NoScrolls,
}

impl Hazard {
    /// In a word or two, if it makes the fights themselves worse.
    pub fn in_brief(self) -> Option<&'static str> {
        match self {
            Self::Water => Some("water"),
            Self::AcidWalls => Some("acid walls"),
            Self::NoPotions | Self::NoScrolls => None,
        }
    }
}
