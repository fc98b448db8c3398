//! The monster's energy, and whether the player is held or poisoned, as the phases of a duel's chain.

use std::collections::BTreeMap;

use crate::{
    dcss::encounter::clock::Clock,
    dice::{
        Dist,
        chain::{Phase, Tick},
    },
};

/// Each tick's reply is its number of rounds. `regeneration` is the player's, in hundredths of an HP for each 10 aut.
pub fn phases(clock: &Clock, delay: &Dist, regeneration: i32) -> Vec<Phase> {
    let gains = delay.and_then(|auts| clock.gain(auts));
    let start = Clock::starting_energy_among(&[&gains, &clock.cost]);
    let mut known: Vec<(i32, f64)> = start.iter().collect();
    let mut phases = Vec::new();
    while let Some(&(energy, chance)) = known.get(phases.len()) {
        let mut ticks: BTreeMap<(i32, usize, usize), f64> = BTreeMap::new();
        for (auts, lasts) in delay.iter() {
            for (rounds, left) in clock.spend(clock.gain(auts).shifted(energy)).iter().enumerate() {
                for (left, leaves) in left.iter() {
                    let to = known.iter().position(|&(other, _)| other == left).unwrap_or_else(|| {
                        known.push((left, 0.0));
                        known.len() - 1
                    });
                    for (healed, heals) in Dist::rounded(regeneration * auts, 1000).iter() {
                        *ticks.entry((healed, rounds, to)).or_default() += lasts * leaves * heals;
                    }
                }
            }
        }
        let ticks = ticks.into_iter().map(|((healed, reply, to), chance)| Tick { chance, healed, reply, to });
        phases.push(Phase { chance, ticks: ticks.collect() });
    }
    phases
}

/// One of the monster's replies: so many rounds, from one of the player's conditions to another.
#[derive(Clone, Copy)]
pub struct Passage {
    pub rounds: usize,
    pub from: usize,
    pub to: usize,
}

/// Splits each phase by the player's condition, of which the first is the start. Each tick's reply is then a passage.
pub fn with_conditions(phases: &[Phase], conditions: usize, passages: &[Passage]) -> Vec<Phase> {
    let split = |condition: usize, phase: &Phase| {
        let ticks = phase.ticks.iter().flat_map(|tick| {
            let taken = passages
                .iter()
                .enumerate()
                .filter(|(_, passage)| (passage.rounds, passage.from) == (tick.reply, condition));
            taken.map(|(reply, passage)| Tick { reply, to: passage.to * phases.len() + tick.to, ..*tick })
        });
        Phase { chance: if condition == 0 { phase.chance } else { 0.0 }, ticks: ticks.collect() }
    };
    (0..conditions).flat_map(|condition| phases.iter().map(move |phase| split(condition, phase))).collect()
}
