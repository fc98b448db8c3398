//! What happens in one action, by either side.

pub mod attack;
pub mod melee;
