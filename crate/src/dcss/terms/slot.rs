//! The places where an item can be worn or held.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Weapon,
    Offhand,
    Body,
    Helmet,
    Cloak,
    Gloves,
    Boots,
    Barding,
    Amulet,
    Ring,
    Gizmo,
    Talisman,
}

impl Slot {
    pub const ALL: [Self; 12] = [
        Self::Weapon,
        Self::Offhand,
        Self::Body,
        Self::Helmet,
        Self::Cloak,
        Self::Gloves,
        Self::Boots,
        Self::Barding,
        Self::Amulet,
        Self::Ring,
        Self::Gizmo,
        Self::Talisman,
    ];

    /// A Poltergeist's six slots take any of these.
    pub fn is_hauntable(self) -> bool {
        matches!(self, Self::Helmet | Self::Cloak | Self::Gloves | Self::Boots)
    }
}
