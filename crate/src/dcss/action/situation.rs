//! Where a monster stands, and what else bears on what it can cast and shoot.

use serde::Deserialize;
use tsify::Tsify;

use crate::dcss::terms::Resists;

/// In squares: where a monster is taken to be when nobody says, and it is not beside the player.
pub const USUAL_DISTANCE: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Situation {
    /// In squares: 1 is adjacent.
    pub distance: i32,
    pub terrain: Terrain,
    /// The player's.
    pub xl: i32,
    pub hp: i32,
    /// The monster's HP, as a share of its maximum.
    pub health_percent: i32,
    pub breath: Breath,
    /// If allies stand in its line of fire, the least resistances among them.
    pub allies_in_line: Option<Resists>,
    /// It chooses as if the player had no willpower and no resistances, so that more of either is never worse.
    pub heedless: bool,
}

impl Situation {
    /// An unhurt monster on open floor, in a long fight with a player in mid-game.
    pub fn at(distance: i32) -> Self {
        Self {
            distance,
            terrain: Terrain::Open,
            xl: 15,
            hp: 100,
            health_percent: 100,
            breath: Breath::Average,
            allies_in_line: None,
            heedless: false,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    #[default]
    Open,
    /// One square of it, beside the player.
    Wall,
    Lava,
    /// The player stands in it.
    Water,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Breath {
    #[default]
    Ready,
    Spent,
    /// Ready as often as it is in a long fight.
    Average,
}
