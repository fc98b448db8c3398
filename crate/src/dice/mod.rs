//! Exact probability over small integers. This module knows no game.

mod dist;
mod lanes;
mod sums;
mod walk;

pub use dist::Dist;
pub use lanes::{BLOCK, HALF_BLOCK, Tap, add_mix, add_scaled, dot, mix};
pub use sums::{Counts, Sums};
pub use walk::{Step, Walk};
