//! The chance that a stretch of the fight takes all of the player's HP.

use super::{
    Encounter,
    clock::{Clock, Schedule},
    turns::Turns,
};
use crate::{
    dcss::action::{AcEv, melee::Tally},
    effort::{ALLOCATION, Effort},
    refusal::Result,
};

/// So much HP, exposed for so long. Nobody heals.
#[derive(Clone, Copy)]
pub struct Exposure {
    pub hp: i32,
    pub turns: i32,
    /// Each turn holds exactly one action, whatever the monster's speed.
    pub steady: bool,
}

impl Exposure {
    /// The work of a walk through every turn of a schedule, for totals and turns of these widths.
    pub(super) fn walk_work(self, schedule: &Schedule, total: f64, turn: f64) -> f64 {
        f64::from(self.turns) * schedule.branches() * (total * turn.min(total) + 3.0 * ALLOCATION)
    }
}

impl Encounter<'_> {
    /// The chance of being dead by the end of each turn.
    pub fn death_by_turn(&self, exposure: Exposure, effort: &Effort) -> Result<Vec<f64>> {
        const REDUCE: &str = "hp, or the turns or rounds";
        let Exposure { hp, turns, .. } = exposure;
        if !self.is_plain_melee() {
            return self.death_action_by_action(self.at(), exposure, |work| effort.spend(work, REDUCE));
        }
        let schedule = self.clock(exposure).schedule();
        let most = schedule.most_rounds();
        let turn_width = f64::from(self.melee.round(self.at()).widest()) * most as f64;
        effort.spend(
            self.rounds_work(self.at(), most, hp) + exposure.walk_work(&schedule, f64::from(hp), turn_width),
            REDUCE,
        )?;
        let by_rounds = self.totals_by_rounds(self.at(), most, Tally::Damage, hp);
        Ok(schedule
            .totals(&by_rounds, hp)
            .take(turns as usize)
            .map(|total| total.chance_at_least(hp))
            .collect())
    }

    /// `pay` is given the work of each turn, once it is known.
    pub(super) fn death_action_by_action(
        &self,
        at: AcEv,
        exposure: Exposure,
        mut pay: impl FnMut(f64) -> Result<()>,
    ) -> Result<Vec<f64>> {
        let (gain, mut turns) =
            (self.clock(exposure).speed, Turns::new(self, at, exposure.steady, exposure.hp));
        let dead_after_next = |_| {
            turns.play(&gain, Some(&gain));
            pay(turns.work.take())?;
            Ok(turns.damage().chance_at_least(exposure.hp))
        };
        (0..exposure.turns).map(dead_after_next).collect()
    }

    pub(super) fn clock(&self, exposure: Exposure) -> Clock {
        if exposure.steady { Clock::steady() } else { Clock::of(self.monster) }
    }
}
