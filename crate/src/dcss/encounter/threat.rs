//! The most that a monster can take from the player between two of the player's actions.

use super::{Encounter, Setting, clock::Clock, turns::Turns};
use crate::{
    dcss::{
        action::Situation,
        actor::{Defence, Monster},
    },
    dice::Dist,
};

pub struct Burst {
    pub monster: Monster,
    pub setting: Setting,
    pub rounds: usize,
    pub damage: Dist,
}

impl Burst {
    /// `delay` is that of the player's action, in aut.
    pub fn of(monster: Monster, defence: Defence, setting: Setting, delay: &Dist) -> Self {
        let (encounter, clock) = (Encounter::new(&monster, defence, setting), Clock::of(&monster));
        let mut turns = Turns::new(&encounter, encounter.at(), false, i32::MAX);
        turns.play(&delay.and_then(|auts| clock.gain(auts)), None);
        let (rounds, damage) = (turns.most_actions, turns.damage());
        drop(encounter);
        Self { monster, setting, rounds, damage }
    }

    /// With the weapon, heads, merge or colour that can do most, from beside the player or from afar.
    pub fn worst(usual: &Monster, defence: Defence, setting: Setting, delay: &Dist) -> Option<Self> {
        let bursts = usual.plausible().into_iter().flat_map(|monster| {
            // Of two that can do as much, the last is taken.
            setting
                .far_and_near(&monster)
                .map(move |setting| Self::of(monster.clone(), defence, setting, delay))
        });
        bursts.max_by_key(|burst| burst.damage.max())
    }
}

impl Setting {
    /// This one, if the monster can do anything from there, and then the same beside the player.
    pub fn far_and_near(self, monster: &Monster) -> impl Iterator<Item = Self> + use<> {
        let near =
            Self { assault: self.assault.map(|situation| Situation { distance: 1, ..situation }), ..self };
        (monster.casts_or_shoots() && self.assault != near.assault).then_some(self).into_iter().chain([near])
    }
}
