//! Turns of a known number of rounds: the shortcut for a monster that only fights in melee.

use super::Encounter;
use crate::{
    dcss::action::{AcEv, Outcome, TurnState, melee::Tally},
    dice::{Dist, Step, Walk},
    memo::Memo,
};

impl Encounter<'_> {
    /// The tally of a turn of 0, 1, … `most` rounds. They share its blocks, and the aura may cut it short at any.
    pub(super) fn turns_by_rounds(
        &self,
        at: AcEv,
        from: TurnState,
        most: usize,
        tally: Tally,
        cap: i32,
    ) -> Vec<Outcome> {
        let lost = self.setting.distraction;
        let rounds: Memo<TurnState, Outcome> = Memo::default();
        let mut turns = vec![Walk::new([(from, 1.0)], cap)];
        for before in 0..most {
            turns.push(turns[before].step(|state| {
                let idle = |chance| Step { chance, to: state.after_distraction(), gain: Dist::constant(0) };
                if state.distracted {
                    return vec![idle(1.0)];
                }
                let round = rounds.get(state, || {
                    let counts = |state: TurnState| {
                        !(state.retaliated && matches!(tally, Tally::DamageUntilRetaliation))
                    };
                    self.squeezed(self.melee.round(at).walk(state, tally, cap), at, counts)
                });
                let made =
                    round.parts().map(|(to, gain)| Step { chance: 1.0 - lost, to, gain: gain.clone() });
                made.chain([idle(lost)]).collect()
            }));
        }
        turns
    }

    /// The same from a fresh state, whatever state they leave.
    pub(super) fn totals_by_rounds(&self, at: AcEv, most: usize, tally: Tally, cap: i32) -> Vec<Dist> {
        self.turns_by_rounds(at, TurnState::of(&self.defence), most, tally, cap)
            .iter()
            .map(Walk::total)
            .collect()
    }

    /// The work of those turns.
    pub(super) fn rounds_work(&self, at: AcEv, most: usize, cap: i32) -> f64 {
        let (round, rounds) = (self.melee.round(at), most as f64);
        let starts = if most > 1 && self.defence.sh_two_hundredths > 0 {
            f64::from(self.defence.blocks + 1)
        } else {
            1.0
        };
        let width = f64::from(round.widest().min(cap));
        let joining = (rounds - 1.0).max(0.0) * starts * (starts + 1.0) / 2.0
            * width
            * f64::from(cap).min(rounds * width);
        starts * round.work(cap) + joining
    }
}
