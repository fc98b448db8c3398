//! The most that a monster can take from the player between two of the player's actions.

use super::clock::Clock;
use crate::{
    dcss::{
        action::melee::Melee,
        actor::{Defence, Monster, Spawn},
        release::{Kind, Release},
    },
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
        let clock = Clock::of(&monster);
        let by_rounds = clock.spend(Clock::starting_energy().plus(&delay.and_then(|auts| clock.gain(auts))));
        let rounds = by_rounds.len() - 1;
        let turns = Melee::new(&monster, defence, 0.0).turns(rounds, i32::MAX);
        let mut damage = Dist::default();
        for (left, turn) in by_rounds.iter().zip(&turns) {
            damage.add_part(left.mass(), &turn.unanswered);
        }
        Self { monster, rounds, damage }
    }

    /// With the weapon, heads, merge or colour that can do most.
    pub fn worst(
        release: &'static Release,
        kind: &'static Kind,
        defence: Defence,
        delay: &Dist,
    ) -> Option<Self> {
        let monsters = Spawn::plausible(release, kind)
            .into_iter()
            .filter_map(|spawn| Monster::spawn(release, kind, spawn).ok());
        monsters.map(|monster| Self::of(monster, defence, delay)).max_by_key(|burst| burst.damage.max())
    }
}
