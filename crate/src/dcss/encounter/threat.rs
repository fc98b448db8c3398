//! The most that a monster can take from the player between two of the player's actions.

use super::{Encounter, Setting, clock::Clock, turns::Turns};
use crate::{
    dcss::actor::{Defence, Monster},
    dice::Dist,
};

pub struct Burst {
    pub monster: Monster,
    pub rounds: usize,
    pub damage: Dist,
}

impl Burst {
    /// `delay` is that of the player's action, in aut.
    pub fn of(monster: Monster, defence: Defence, delay: &Dist) -> Self {
        let (encounter, clock) = (Encounter::new(&monster, defence, Setting::default()), Clock::of(&monster));
        let mut turns = Turns::new(&encounter, encounter.at(), false, i32::MAX);
        turns.play(&delay.and_then(|auts| clock.gain(auts)), None);
        let (rounds, damage) = (turns.most_actions, turns.damage());
        drop(encounter);
        Self { monster, rounds, damage }
    }

    /// With the weapon, heads, merge or colour that can do most.
    pub fn worst(usual: &Monster, defence: Defence, delay: &Dist) -> Option<Self> {
        let monsters = usual.plausible().into_iter();
        monsters.map(|monster| Self::of(monster, defence, delay)).max_by_key(|burst| burst.damage.max())
    }
}
