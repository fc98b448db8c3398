//! A fight of two pools of HP, ours and a foe's, as an absorbing Markov chain.
//!
//! We act, which may hurt the foe. Then time passes, we may heal, and the foe replies. Besides the two pools, the
//! state has a *phase*, which the passing of time changes, and a *layer*, which some of our hits change.

#[cfg(test)]
mod plain;
mod routes;
mod solver;
mod step;

use super::Dist;
use crate::{effort::Effort, refusal::Result};

pub struct Chain {
    pub max_hp: i32,
    pub foe_hp: Dist,
    /// The parts of our action, in order. Most actions are a single part.
    pub stages: Vec<Stage>,
    /// The fight starts in the last.
    pub layers: Vec<Layer>,
    pub phases: Vec<Phase>,
    /// What a hurt foe regains at each of its actions.
    pub foe_healing: Dist,
    /// The damage that we do when we answer a reply.
    pub counterblow: Dist,
}

pub struct Stage {
    /// The part of its damage that leaves the layer as it is.
    pub damage: Dist,
    /// The part that shifts it.
    pub shifting: Dist,
    pub leech: Option<Leech>,
}

/// With this chance, a hit heals us by anything from 1 to the most for its damage.
pub struct Leech {
    pub chance: f64,
    pub most: Vec<i32>,
}

pub struct Layer {
    pub replies: Vec<Reply>,
    /// What the foe regains from a hit that shifts.
    pub healing_on_shift: Dist,
    /// Whether a shift leads to the layer before, rather than to this one again. Before the first lies the foe's death.
    pub leads_on: bool,
}

/// What some actions of the foe do to us, in two parts. Together they may be only a part of the whole.
pub struct Reply {
    pub actions: i32,
    pub unanswered: Dist,
    /// The part in which we make our counterblow.
    pub answered: Dist,
    /// That part again, counting only the damage before the counterblow.
    pub before_answer: Dist,
}

pub struct Phase {
    /// That the fight starts in it.
    pub chance: f64,
    pub ticks: Vec<Tick>,
}

/// One thing that the time of our action can bring.
pub struct Tick {
    pub chance: f64,
    /// The HP that we regain first.
    pub healed: i32,
    /// An index of the layer's replies.
    pub reply: usize,
    /// An index of the phases.
    pub to: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    /// The chance to win.
    Win,
    /// The mean number of our actions.
    Actions,
    /// The mean of the HP left after a win, counting a loss as 0.
    HpLeft,
}

/// A quantity at the start of the fight.
pub struct Solution {
    /// By the starting phase, with its chance, and then by our HP from 1.
    by_phase: Vec<(f64, Vec<f32>)>,
    /// False if the fight drags on so that the work ran out first.
    pub settled: bool,
}

impl Solution {
    pub fn at(&self, hp: i32) -> f64 {
        self.by_phase.iter().map(|(chance, values)| chance * f64::from(values[hp as usize - 1])).sum()
    }

    /// The least and greatest that the starting phase can make it.
    pub fn spread_at(&self, hp: i32) -> (f64, f64) {
        let values = self.by_phase.iter().map(|(_, values)| f64::from(values[hp as usize - 1]));
        values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
    }
}

impl Chain {
    /// A solution for each quantity that is given. All are paid for first, so that a refusal comes at once.
    pub fn solve(&self, quantities: &[Option<Quantity>], effort: &Effort) -> Result<Vec<Option<Solution>>> {
        effort.spend(quantities.iter().flatten().count() as f64 * solver::work(self), "either side's HP")?;
        let solve =
            |quantity: &Option<Quantity>| quantity.map(|quantity| solver::solve(self, quantity, effort));
        Ok(effort.track(quantities.iter()).map(solve).collect())
    }

    /// Draws the phase afresh for each action. That is only roughly right, and as many times quicker as there are phases.
    pub fn forget_phases(&mut self) {
        let mut ticks: Vec<Tick> = Vec::new();
        for phase in self.phases.iter().filter(|phase| phase.chance > 0.0) {
            for &Tick { chance, healed, reply, .. } in &phase.ticks {
                match ticks.iter_mut().find(|known| (known.healed, known.reply) == (healed, reply)) {
                    Some(known) => known.chance += phase.chance * chance,
                    None => ticks.push(Tick { chance: phase.chance * chance, healed, reply, to: 0 }),
                }
            }
        }
        self.phases = vec![Phase { chance: 1.0, ticks }];
    }

    pub fn can_hurt_foe(&self) -> bool {
        self.counterblow.max() > 0
            || self.stages.iter().any(|stage| stage.damage.max() > 0 || !stage.shifting.is_impossible())
    }

    pub fn foe_can_hurt(&self) -> bool {
        let mut replies = self.layers.iter().flat_map(|layer| &layer.replies);
        replies.any(|reply| reply.unanswered.max() > 0 || reply.answered.max() > 0)
    }

    /// Whether a win would take thousands of actions: our blows are tiny, or it heals them all and no few can kill.
    pub fn drags_on(&self) -> bool {
        let (hp, dealt) = (self.foe_hp.mean(), self.mean_dealt() + self.counterblow.mean());
        let heavy_blow: i32 = self.stages.iter().map(|stage| stage.damage.quantile(0.999)).sum();
        hp > 1e4 * dealt || hp > 2e3 * (dealt - self.mean_foe_healing()) && hp > 2.0 * f64::from(heavy_blow)
    }

    /// In one action.
    fn mean_dealt(&self) -> f64 {
        self.stages.iter().map(|stage| stage.damage.mean() + stage.shifting.mean()).sum()
    }

    /// During one of our actions.
    fn mean_foe_healing(&self) -> f64 {
        let actions = |tick: &Tick| {
            let Reply { actions, unanswered, answered, .. } = &self.layers[0].replies[tick.reply];
            tick.chance * (unanswered.mass() + answered.mass()) * f64::from(*actions)
        };
        let in_all: f64 = self.phases.iter().flat_map(|phase| &phase.ticks).map(actions).sum();
        self.foe_healing.mean() * in_all / self.phases.len() as f64
    }
}
