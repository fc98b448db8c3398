//! The monster's turns, action by action, whatever its actions are.

use std::cell::Cell;

use super::{Encounter, clock::Clock};
use crate::{
    dcss::{
        action::{AcEv, TurnState},
        release::SlotFlag,
    },
    dice::{Dist, Walk},
    effort::ALLOCATION,
    memo::Memo,
};

/// The actions for which a breath is spent.
pub fn breath_wait() -> Dist {
    Dist::roll(5)
}

/// All that one moment of the fight hands to the next, besides the damage so far.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Moment {
    /// Counted from the level at which the monster acts.
    energy: i32,
    state: TurnState,
    /// The actions until its breath is ready.
    wait: i32,
    /// The pace of the action just made, until it is paid for.
    owed: Option<usize>,
}

/// Actions that leave the monster alike. Their damage can be mixed before it is added to the total.
#[derive(PartialEq)]
struct Pace {
    energy: Dist,
    breathes: bool,
    /// The choice, if it takes a share of the HP that are left.
    takes_share: Option<usize>,
}

/// The damage so far, as the player's actions go by. Nobody heals.
pub struct Turns<'a> {
    encounter: &'a Encounter<'a>,
    at: AcEv,
    cap: i32,
    paces: Vec<Pace>,
    /// For each choice, indices of the paces: when it is made, and when the aura takes it away.
    pace_of: Vec<[usize; 2]>,
    /// The next action from each state, with the breath ready or not, in parts by the state that it leaves and its pace.
    next_actions: Memo<(TurnState, bool), Walk<(TurnState, usize)>>,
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
        let mut index_of = |pace: Pace| {
            paces.iter().position(|known| *known == pace).unwrap_or_else(|| {
                paces.push(pace);
                paces.len() - 1
            })
        };
        let pace_of = (encounter.choices.iter().enumerate())
            .map(|(index, choice)| {
                let energy = if steady { Clock::steady().cost } else { choice.action.energy() };
                let (breathes, takes_share) =
                    (choice.deed.is(SlotFlag::Breath), choice.action.share_of(1).map(|_| index));
                [
                    Pace { energy: energy.clone(), breathes, takes_share },
                    Pace { energy, breathes: false, takes_share: None },
                ]
                .map(&mut index_of)
            })
            .collect();
        let state = TurnState::of(&encounter.defence);
        let start = |(energy, chance)| (Moment { energy, state, wait: 0, owed: None }, chance);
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
        let unit = Clock::unit(self.paces.iter().map(|pace| &pace.energy).chain(later));
        let mut walk = self.moved(&self.walk, |Moment { energy, state, wait, .. }, add| {
            for (gain, chance) in gain.iter() {
                add(
                    Moment {
                        energy: (energy + gain).div_euclid(unit) * unit,
                        state: state.next_turn(),
                        wait,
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
            let is_ready = moment.wait == 0;
            let actions =
                self.next_actions.get((moment.state, is_ready), || self.next_action(moment.state, is_ready));
            for ((state, pace), damage) in actions.parts() {
                self.spend(f64::from(total.max() + 1) * f64::from(damage.max() + 1));
                let shared = self.paces[pace].takes_share.map(|choice| self.after_share(total, choice));
                next.add_sum(
                    Moment { state, owed: Some(pace), ..moment },
                    shared.as_ref().unwrap_or(total),
                    damage,
                );
            }
        }
        next
    }

    /// Torment shrinks with the player's HP.
    fn after_share(&self, total: &Dist, choice: usize) -> Dist {
        let (action, hp) = (
            &self.encounter.choices[choice].action,
            self.encounter.situation().map_or(0, |situation| situation.hp),
        );
        let mut after = total.to_vec();
        after.resize(after.len().max(hp as usize), 0.0);
        for (lost, chance) in total.iter().filter(|&(lost, _)| lost < hp) {
            self.spend(0.0);
            let (takes_hold, taken) = action.share_of(hp - lost).unwrap_or_default();
            after[lost as usize] -= chance * takes_hold;
            after[(lost + taken).min(hp - 1) as usize] += chance * takes_hold;
        }
        Dist::from_chances(0, after.into_iter().map(|chance| chance.max(0.0)).collect())
    }

    fn next_action(&self, state: TurnState, is_ready: bool) -> Walk<(TurnState, usize)> {
        let encounter = self.encounter;
        let lost = if state.distracted { 1.0 } else { encounter.setting.distraction };
        let mut next = Walk::empty(self.cap);
        for (choice, &[pace, idle]) in encounter.choices.iter().zip(&self.pace_of) {
            let share = choice.by_breath[usize::from(is_ready)];
            next.add((state.after_distraction(), idle), lost * share, &Dist::constant(0));
            if lost < 1.0 && share > 0.0 {
                self.spend(40.0 * ALLOCATION);
                let outcome = match self.paces[pace].takes_share {
                    Some(_) => encounter.squeezed(Walk::new([(state, 1.0)], self.cap), self.at, |_| true),
                    None => encounter.outcome(&*choice.action, self.at, state, self.cap),
                };
                for (to, damage) in outcome.parts() {
                    next.add((to, pace), (1.0 - lost) * share, damage);
                }
            }
        }
        next
    }

    fn paid(&self, walk: &Walk<Moment>) -> Walk<Moment> {
        self.moved(walk, |moment, add| {
            let Some(pace) = moment.owed else { return add(moment, 1.0) };
            let Pace { energy, breathes, .. } = &self.paces[pace];
            let waits = if *breathes { breath_wait() } else { Dist::constant((moment.wait - 1).max(0)) };
            for (cost, chance) in energy.iter() {
                let energy = moment.energy - cost;
                let state = if energy < 0 { moment.state.next_turn() } else { moment.state };
                for (wait, waits) in waits.iter() {
                    add(Moment { energy, state, wait, owed: None }, chance * waits);
                }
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
