//! Exact probability over small integers. This module knows no game.

mod contest;
mod dist;
mod lanes;
mod sums;
mod walk;

pub use contest::chance_to_reach_halved_pair;
pub use dist::Dist;
pub use lanes::{BLOCK, HALF_BLOCK, Tap, add_mix, add_scaled, dot, mix};
pub use sums::{Counts, Sums};
pub use walk::{Step, Walk};
