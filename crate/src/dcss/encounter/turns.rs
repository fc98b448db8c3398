//! The monster's turns, action by action, whatever its actions are.

use std::cell::Cell;

use super::{
    Choice, Encounter,
    clock::{Clock, gcd},
};
use crate::{
    dcss::action::{AcEv, TurnState},
    dice::{Dist, Walk},
    effort::ALLOCATION,
    memo::Memo,
};

/// All that one moment of the fight hands to the next, besides the damage so far.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Moment {
    /// Counted from the level at which the monster acts.
    energy: i32,
    state: TurnState,
    /// The pace of the action just made, until it is paid for.
    owed: Option<usize>,
}

/// Actions that take the same time. Their damage can be mixed before it is added to the total.
#[derive(PartialEq)]
struct Pace {
    energy: Dist,
}

/// The damage so far, as the player's actions go by. Nobody heals.
pub struct Turns<'a> {
    encounter: &'a Encounter<'a>,
    at: AcEv,
    cap: i32,
    paces: Vec<Pace>,
    /// For each choice, an index of the paces.
    pace_of: Vec<usize>,
    /// The next action from each state, in parts by the state that it leaves and its pace.
    next_actions: Memo<TurnState, Walk<(TurnState, usize)>>,
    walk: Walk<Moment>,
    /// The most actions that one turn has held.
    pub most_actions: usize,
    /// What has been done so far, in the unit of `Effort`.
    pub work: Cell<f64>,
}

impl<'a> Turns<'a> {
    /// With `steady`, each action takes exactly one turn. Damage is counted up to `cap`.
    pub fn new(encounter: &'a Encounter<'a>, at: AcEv, steady: bool, cap: i32) -> Self {
        let mut paces: Vec<Pace> = Vec::new();
        let mut index_of = |choice: &Choice| {
            let pace = Pace { energy: if steady { Clock::steady().cost } else { choice.action.energy() } };
            paces.iter().position(|known| *known == pace).unwrap_or_else(|| {
                paces.push(pace);
                paces.len() - 1
            })
        };
        let pace_of = encounter.choices.iter().map(&mut index_of).collect();
        let start = |(energy, chance)| (Moment { energy, state: TurnState::default(), owed: None }, chance);
        let walk = Walk::new(Clock::starting_energy().iter().map(start), cap);
        Self {
            encounter,
            at,
            cap,
            paces,
            pace_of,
            next_actions: Memo::default(),
            walk,
            most_actions: 0,
            work: Cell::new(0.0),
        }
    }

    /// The monster gains energy, and acts until that is spent. `later` is what it can gain in each turn to come.
    pub fn play(&mut self, gain: &Dist, later: Option<&Dist>) {
        // Energies that no gain or cost can tell apart are one state.
        let amounts = self.paces.iter().map(|pace| &pace.energy).chain(later).flat_map(Dist::iter);
        let unit = amounts.fold(0, |unit, (amount, _)| gcd(unit, amount));
        let mut walk = self.moved(&self.walk, |Moment { energy, state, .. }, add| {
            for (gain, chance) in gain.iter() {
                add(
                    Moment {
                        energy: (energy + gain).div_euclid(unit) * unit,
                        state: state.next_turn(),
                        owed: None,
                    },
                    chance,
                );
            }
        });
        let mut actions = 0;
        while walk.parts().any(|(moment, _)| moment.energy >= 0) {
            walk = self.paid(&self.acted(&walk));
            actions += 1;
        }
        (self.walk, self.most_actions) = (walk, self.most_actions.max(actions));
    }

    pub fn damage(&self) -> Dist {
        self.walk.total()
    }

    fn acted(&self, walk: &Walk<Moment>) -> Walk<Moment> {
        let mut next = Walk::empty(self.cap);
        for (moment, total) in walk.parts() {
            if moment.energy < 0 {
                next.add(moment, 1.0, total);
                continue;
            }
            for ((state, pace), damage) in
                self.next_actions.get(moment.state, || self.next_action(moment.state)).parts()
            {
                self.spend(f64::from(total.max() + 1) * f64::from(damage.max() + 1));
                next.add(
                    Moment { state, owed: Some(pace), ..moment },
                    1.0,
                    &total.plus_up_to(damage, self.cap),
                );
            }
        }
        next
    }

    fn next_action(&self, state: TurnState) -> Walk<(TurnState, usize)> {
        let Encounter { choices, setting, .. } = self.encounter;
        let lost = if state.distracted { 1.0 } else { setting.distraction };
        let mut next = Walk::empty(self.cap);
        for (choice, &pace) in choices.iter().zip(&self.pace_of) {
            next.add((state.after_distraction(), pace), lost * choice.share, &Dist::constant(0));
            if lost < 1.0 {
                self.spend(40.0 * ALLOCATION);
                for (to, damage) in choice.action.outcome(self.at, state, self.cap).parts() {
                    next.add((to, pace), (1.0 - lost) * choice.share, damage);
                }
            }
        }
        next
    }

    fn paid(&self, walk: &Walk<Moment>) -> Walk<Moment> {
        self.moved(walk, |moment, add| {
            let Some(pace) = moment.owed else { return add(moment, 1.0) };
            for (cost, chance) in self.paces[pace].energy.iter() {
                let energy = moment.energy - cost;
                let state = if energy < 0 { moment.state.next_turn() } else { moment.state };
                add(Moment { energy, state, owed: None }, chance);
            }
        })
    }

    /// Moves each moment on, with no damage.
    fn moved(
        &self,
        walk: &Walk<Moment>,
        leads: impl Fn(Moment, &mut dyn FnMut(Moment, f64)),
    ) -> Walk<Moment> {
        let mut next = Walk::empty(self.cap);
        for (moment, total) in walk.parts() {
            leads(moment, &mut |to, chance| {
                self.spend(f64::from(total.max()));
                next.add(to, chance, total);
            });
        }
        next
    }

    fn spend(&self, work: f64) {
        self.work.set(self.work.get() + work + 2.0 * ALLOCATION);
    }
}
