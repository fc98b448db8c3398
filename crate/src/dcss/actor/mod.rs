//! Who fights: a character, and a monster. What is special about one is a trait in the release's tables.

pub mod character;
mod defence;
pub mod dump;
mod monster;
mod ranged;
mod spawn;
mod spell_target;
mod target;
mod weapon;

pub use defence::{Defence, Gdr, MOST_WILL, WILL_PIP};
pub use monster::{Monster, base_to_hit};
pub use ranged::Ranged;
pub use spawn::Spawn;
pub use spell_target::SpellTarget;
pub use target::{Hp, Shield, Target};
pub use weapon::{Weapon, split_plus};

pub use super::terms::MonsterStatus;
