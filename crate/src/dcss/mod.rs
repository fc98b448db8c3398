//! The rules of Dungeon Crawl Stone Soup. `docs/dcss-rules.md` states them, and what they leave out.
//!
//! In comments, U(n) is uniform over 0 to n − 1, V(n) is its peaked cousin, and rr rounds at random.

pub mod advice;
pub mod bestiary;
pub mod character;
pub mod clock;
pub mod defence;
pub mod duel;
pub mod dump;
pub mod gozag;
pub mod incoming;
pub mod monster;
pub mod outgoing;
pub mod place;
pub mod rules;
pub mod target;
pub mod threat;
pub mod weapon;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    Tiny,
    Little,
    Small,
    Medium,
    Large,
    Giant,
}
