//! What an attack does to whoever it lands on. Each effect is written once, for both sides.

pub mod armour;
pub mod beam;
pub mod brand;
pub mod harm;
pub mod heads;
pub mod poison;
pub mod potion;
pub mod regeneration;
mod resistance;
pub mod shield;
mod staff;
pub mod willpower;

pub use resistance::{Victim, spell_takes};
