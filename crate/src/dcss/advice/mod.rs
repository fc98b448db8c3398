//! What to wear and what to train. `docs/advice.md` defines the goals, and "best".

mod conditions;
mod gear;
mod judge;
mod taken;
pub mod training;
mod wardrobe;

pub use conditions::{Condition, standing_conditions, stands};
pub use gear::{Outfit, Search};
pub use judge::{Goal, Judge, Verdict};
pub use wardrobe::Wardrobe;
