//! What to wear and what to train. `docs/advice.md` defines the goals, and "best".

mod bout;
mod break_even;
mod conditions;
mod enchanting;
mod gear;
mod judge;
mod loadout;
mod remedy;
pub mod report;
mod shopping;
mod spellbook;
mod swap;
mod taken;
pub mod training;
mod wardrobe;
mod ways;

pub use bout::{Bout, BoutOdds};
pub use break_even::BreakEven;
pub use conditions::{Condition, standing_conditions, stands};
pub use enchanting::best_enchanted;
pub use gear::{Outfit, Search};
pub use judge::{Goal, Judge, Verdict, saving};
pub use loadout::Loadout;
pub use remedy::remedies;
pub use shopping::{Offer, Shopper};
pub use swap::best_swap;
pub use wardrobe::Wardrobe;
pub use ways::{Fought, Hunt, Ways};
