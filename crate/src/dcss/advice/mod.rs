//! What to wear and what to train. `docs/advice.md` defines the goals, and "best".

mod break_even;
mod conditions;
mod gear;
mod judge;
mod loadout;
mod spellbook;
mod taken;
pub mod training;
mod wardrobe;
mod ways;

pub use break_even::BreakEven;
pub use conditions::{Condition, standing_conditions, stands};
pub use gear::{Outfit, Search};
pub use judge::{Goal, Judge, Verdict};
pub use loadout::Loadout;
pub use wardrobe::Wardrobe;
pub use ways::{Fought, Hunt, Ways};
