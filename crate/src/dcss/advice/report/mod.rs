//! What a report says of its own: the fight that killed a character, and the fights to fear on a floor.

mod fatal;
mod fear;

pub use fatal::{FatalFight, Remedy};
pub use fear::{FearedFight, most_feared};
