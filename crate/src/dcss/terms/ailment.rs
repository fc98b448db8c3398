//! What a fight can leave on either side, and what guards the player against it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum MonsterStatus {
    Might,
    Berserk,
    Haste,
    Slow,
    Weak,
    Invisible,
}

/// What takes the fight out of the player's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Disabling {
    Paralysis,
    Petrification,
    Confusion,
    Banishment,
    Sleep,
}

impl Disabling {
    pub const ALL: [Self; 5] =
        [Self::Paralysis, Self::Petrification, Self::Confusion, Self::Banishment, Self::Sleep];

    pub fn name(self) -> &'static str {
        ["paralysis", "petrification", "confusion", "banishment", "sleep"][self as usize]
    }

    /// How many turns of being paralysed it is about as bad as. Banishment has no such price.
    pub fn helpless_turns(self) -> Option<f64> {
        match self {
            // That is the spell. A sting holds for less, but slows as well.
            Self::Paralysis => Some(3.5),
            // It ends at the first blow, which is a heavy one.
            Self::Sleep => Some(2.0),
            // Both last about twice this. Stone takes half damage, and the confused still dodge.
            Self::Petrification => Some(4.5),
            Self::Confusion => Some(3.0),
            Self::Banishment => None,
        }
    }
}

/// One of the player's defences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Guard {
    Ac,
    Ev,
    Sh,
    Fire,
    Cold,
    Elec,
    Neg,
    Poison,
    Corr,
    Will,
    RepelMissiles,
}

impl Guard {
    /// Those that come in points.
    pub const NUMBERS: [Self; 3] = [Self::Ac, Self::Ev, Self::Sh];
    /// Those that come in pips.
    pub const PIPS: [Self; 8] = [
        Self::Fire,
        Self::Cold,
        Self::Elec,
        Self::Neg,
        Self::Poison,
        Self::Corr,
        Self::Will,
        Self::RepelMissiles,
    ];
}
