//! How a fight goes: who acts when, and what they choose.

pub mod clock;
pub mod duel;
pub mod gozag;
pub mod place;
pub mod threat;
