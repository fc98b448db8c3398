//! Constriction. A monster that holds the player squeezes after each of its actions, whatever that was.

use std::rc::Rc;

use super::{Deed, Encounter, clock::Clock};
use crate::{
    dcss::{
        action::{AcEv, Action, Outcome, TurnState},
        effect::{
            armour::{less_ac, whole_ac},
            harm,
        },
    },
    dice::{Dist, Step},
};

impl Encounter<'_> {
    /// The damage of a squeeze before AC, if one counts here.
    pub(super) fn grip(&self) -> Option<Dist> {
        (self.setting.lasting.counts() && self.is_adjacent()).then(|| self.melee.grip()).flatten()
    }

    fn is_adjacent(&self) -> bool {
        self.situation().is_none_or(|situation| situation.distance == 1)
    }

    /// A fast monster squeezes as much in a turn as a slow one: `actor::constriction_damage_defender`.
    pub fn squeeze(&self, ac_hundredths: i32) -> Rc<Dist> {
        self.squeezes.get(ac_hundredths, || {
            let Some(grip) = self.grip() else { return Dist::constant(0) };
            let past_ac = less_ac(&grip, &whole_ac(ac_hundredths), 2);
            harm::taken(
                &self.defence,
                &Clock::of(self.monster).speed.and_then(|speed| past_ac.scaled(10, speed.max(1))),
            )
        })
    }

    /// The chance that the player is held when an action ends.
    pub fn grab(&self, at: AcEv) -> f64 {
        if self.defence.held || self.grip().is_none() {
            return f64::from(self.defence.held);
        }
        let melee = self.choices.iter().find(|choice| matches!(choice.deed, Deed::Melee));
        melee.map_or(0.0, |melee| melee.share * self.melee.round(at).grab())
    }

    /// An action, and the squeeze that follows it.
    pub fn outcome(&self, action: &dyn Action, at: AcEv, from: TurnState, cap: i32) -> Outcome {
        let outcome = action.outcome(at, from, cap);
        if self.is_adjacent() {
            self.squeezed(outcome, at, |_| true)
        } else {
            outcome.map(|state| TurnState { held: from.held, ..state })
        }
    }

    /// Adds a squeeze to each state that is held, and for which it `counts`.
    pub(super) fn squeezed(&self, outcome: Outcome, at: AcEv, counts: impl Fn(TurnState) -> bool) -> Outcome {
        if self.grip().is_none() {
            return outcome;
        }
        let (squeeze, nothing) = (self.squeeze(at.ac_hundredths), Dist::constant(0));
        outcome.step(|to| {
            [Step { chance: 1.0, to, gain: if to.held && counts(to) { &*squeeze } else { &nothing } }]
        })
    }
}
