//! When a monster acts: it gains energy as time passes, and spends it on rounds of attacks.

use std::collections::BTreeMap;

use crate::{
    dcss::{
        action::melee::round_energy,
        actor::{Monster, MonsterStatus},
        release::Flag,
    },
    dice::{Dist, Step, Walk},
    order::Order,
};

/// Energy is counted from the level at which the monster acts, so between turns it is negative.
pub struct Clock {
    /// The energy gained in 10 aut.
    pub speed: Dist,
    /// The energy that a round costs.
    pub cost: Dist,
}

impl Clock {
    /// For a monster that only fights in melee: `handle_monster_move`.
    pub fn of(monster: &Monster) -> Self {
        let mut speed = Dist::constant(monster.speed);
        if monster.is_under(MonsterStatus::Haste) || monster.is_under(MonsterStatus::Berserk) {
            speed = speed.scaled(3, 2);
        }
        if monster.is_under(MonsterStatus::Slow) {
            speed = speed.scaled(2, 3);
        }
        Self { speed, cost: round_energy(monster) }
    }

    /// A monster's actions in 10 aut, if each costs this on average. That counts its pauses, which the clock leaves out.
    pub fn rate_of(monster: &Monster, mean_energy: f64) -> f64 {
        let awake = monster
            .kind
            .and_then(|kind| kind.awake)
            .map_or(1.0, |(awake, all)| f64::from(awake) / f64::from(all));
        awake * Self::of(monster).speed.mean() / mean_energy
    }

    /// The mean time of one of its steps; none if it cannot move.
    pub fn step_auts(monster: &Monster) -> Option<f64> {
        let moves = !monster.has(Flag::Stationary) && monster.speed > 0;
        moves.then(|| 10.0 * f64::from(monster.step_energy()) / Self::of(monster).speed.mean())
    }

    /// Exactly one round a turn.
    pub fn steady() -> Self {
        Self { speed: Dist::constant(10), cost: Dist::constant(10) }
    }

    /// A player cannot see a monster's energy; this is how a fight finds it.
    pub fn starting_energy() -> Dist {
        Dist::uniform(-10..=-1)
    }

    /// The energy gained during a player's action of this many aut.
    pub fn gain(&self, auts: i32) -> Dist {
        self.speed.scaled(auts, 10)
    }

    pub fn rounds_per_turn(&self) -> f64 {
        self.speed.mean() / self.cost.mean()
    }

    /// Spends energy: the energy left after each number of rounds, from none, as parts of one whole.
    pub fn spend(&self, mut energy: Dist) -> Vec<Dist> {
        let mut left = Vec::new();
        while !energy.is_impossible() {
            left.push(energy.part(|energy| energy < 0));
            energy = energy.part(|energy| energy >= 0).minus(&self.cost);
        }
        left
    }

    /// Energies that none of these gains and costs can tell apart are one state. At normal speed, all of them are.
    pub fn unit<'a>(amounts: impl IntoIterator<Item = &'a Dist>) -> i32 {
        amounts.into_iter().flat_map(Dist::iter).fold(0, |unit, (amount, _)| gcd(unit, amount))
    }

    /// In whole `unit`s of these gains and costs.
    pub fn starting_energy_among(amounts: &[&Dist]) -> Dist {
        let unit = Self::unit(amounts.iter().copied());
        Self::starting_energy().map(|energy| energy.div_euclid(unit) * unit)
    }

    /// The clock over player actions of 10 aut each.
    pub fn schedule(&self) -> Schedule {
        let start = Self::starting_energy_among(&[&self.speed, &self.cost]);
        let mut turns = BTreeMap::new();
        let mut unseen: Vec<i32> = start.iter().map(|(energy, _)| energy).collect();
        while let Some(energy) = unseen.pop() {
            turns.entry(energy).or_insert_with(|| {
                let mut steps = Vec::new();
                for (rounds, left) in self.spend(self.speed.clone().shifted(energy)).iter().enumerate() {
                    steps.extend(left.iter().map(|(to, chance)| Step { chance, to, gain: rounds }));
                }
                unseen.extend(steps.iter().map(|step| step.to));
                steps
            });
        }
        Schedule { start, turns }
    }
}

pub fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// For each energy, the rounds that the next turn may bring and the energy that it leaves.
pub struct Schedule {
    start: Dist,
    turns: BTreeMap<i32, Vec<Step<i32, usize>>>,
}

impl Schedule {
    /// The numbers of rounds that one turn can hold, in rising order.
    pub fn round_counts(&self) -> Vec<usize> {
        let mut counts: Vec<usize> = self.turns.values().flatten().map(|step| step.gain).collect();
        counts.order();
        counts.dedup();
        counts
    }

    pub fn most_rounds(&self) -> usize {
        self.round_counts().last().copied().unwrap_or(0)
    }

    /// How many convolutions a turn takes.
    pub fn branches(&self) -> f64 {
        self.turns.values().map(Vec::len).sum::<usize>() as f64
    }

    /// The running total after each turn, where a turn of k rounds adds a roll of `by_rounds[k]`.
    pub fn totals(&self, by_rounds: &[Dist], cap: i32) -> impl Iterator<Item = Dist> {
        let mut walk = Walk::new(self.start.iter(), cap);
        std::iter::repeat_with(move || {
            walk = walk.step(|energy| {
                let steps = self.turns[&energy].iter();
                steps.map(|step| Step { chance: step.chance, to: step.to, gain: &by_rounds[step.gain] })
            });
            walk.total()
        })
    }

    /// The total after this many turns, from 1.
    pub fn total(&self, by_rounds: &[Dist], turns: i32, cap: i32) -> Dist {
        self.totals(by_rounds, cap).nth(turns as usize - 1).unwrap_or_default()
    }
}
