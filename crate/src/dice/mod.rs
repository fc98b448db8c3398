//! Exact probability over small integers. This module knows no game.

pub mod chain;
mod contest;
mod dist;
mod lanes;
mod row;
mod sums;
mod walk;

pub use contest::chance_to_reach_halved_pair;
pub use dist::Dist;
pub use lanes::{add_scaled, dot};
pub use row::{Look, Row};
pub use sums::{Counts, Sums};
pub use walk::{Step, Walk};
