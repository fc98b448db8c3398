//! A round: every swing in order, each from the state that those before it left.

use std::rc::Rc;

use super::{Melee, Swing, armour::Wound, state::RoundState};
use crate::{
    dcss::action::{AcEv, Outcome, TurnState},
    dice::{Dist, Step, Walk},
    effort::ALLOCATION,
};

/// What a walk through the round adds up.
#[derive(Clone, Copy)]
pub enum Tally<'a> {
    Damage,
    /// What the player must survive for a retaliation to be made.
    DamageUntilRetaliation,
    /// A landed swing of kind k adds the k-th of these, whatever damage it does.
    Hits(&'a [i32]),
}

#[derive(Clone, Copy)]
pub struct Round<'a> {
    melee: &'a Melee<'a>,
    at: AcEv,
}

impl Melee<'_> {
    pub fn round(&self, at: AcEv) -> Round<'_> {
        Round { melee: self, at }
    }
}

impl<'a> Round<'a> {
    pub fn mean(self) -> f64 {
        let mut mean = 0.0;
        self.each_landing(&mut |swing, state, chance| mean += chance * self.wound(swing, state).mean);
        mean
    }

    /// How many swings of each kind land, on average.
    pub fn hits_by_kind(self) -> Vec<f64> {
        let mut hits = vec![0.0; self.melee.kinds().count()];
        self.each_landing(&mut |swing, _, chance| hits[swing.kind] += chance);
        hits
    }

    pub fn means_by_kind(self) -> Vec<f64> {
        let mut means = vec![0.0; self.melee.kinds().count()];
        self.each_landing(&mut |swing, state, chance| {
            means[swing.kind] += chance * self.wound(swing, state).mean;
        });
        means
    }

    /// The chance that the player is held when it ends.
    pub fn grab(self) -> f64 {
        self.walk(TurnState::of(&self.melee.defence), Tally::Damage, 0).total_where(|state| state.held).mass()
    }

    /// How many states the swings are made from, in all.
    pub fn branches(self) -> f64 {
        let mut branches = 0.0;
        self.each_landing(&mut |_, _, _| branches += 1.0);
        branches
    }

    /// The most damage that a round can do, or a little more.
    pub fn widest(self) -> i32 {
        self.melee.swings.iter().map(|swing| self.widest_of(swing)).sum()
    }

    /// The work of one walk through the round.
    pub fn work(self, cap: i32) -> f64 {
        let mut work = 0.0;
        self.each_landing(&mut |swing, state, _| {
            let earlier = self.melee.swings.iter().take_while(|other| !std::ptr::eq(*other, swing));
            let before = earlier.map(|other| self.widest_of(other)).sum::<i32>().min(cap);
            let parts = self.wound(swing, state).parts.len() as f64;
            work += parts * f64::from(before) * f64::from(self.widest_of(swing).min(cap)) + 12.0 * ALLOCATION;
        });
        work
    }

    fn wound(self, swing: &Swing, state: RoundState) -> Rc<Wound> {
        self.melee.wound(swing, self.at.ac_hundredths, state)
    }

    fn widest_of(self, swing: &Swing) -> i32 {
        self.wound(swing, RoundState::default()).parts.iter().map(|(_, part)| part.max()).max().unwrap_or(0)
    }

    /// The round's tally beside what it carries into the next.
    pub fn walk(self, from: TurnState, tally: Tally, cap: i32) -> Outcome {
        let mut walk = Walk::new([(RoundState::starting(from), 1.0)], cap);
        for swing in &self.melee.swings {
            walk = walk.step(|state| {
                let mut steps = Vec::new();
                self.each_outcome(swing, state, |chance, to, wound| {
                    let (chance, gain) = match (wound, tally) {
                        (None, _) => (chance, Dist::constant(0)),
                        (Some(wound), Tally::DamageUntilRetaliation) if state.turn.retaliated => {
                            (chance * wound.mass(), Dist::constant(0))
                        }
                        (Some(wound), Tally::Damage | Tally::DamageUntilRetaliation) => {
                            (chance, wound.clone())
                        }
                        (Some(wound), Tally::Hits(worth)) => {
                            (chance * wound.mass(), Dist::constant(worth[swing.kind]))
                        }
                    };
                    steps.push(Step { chance, to, gain });
                });
                steps
            });
        }
        walk.map(|state| state.ending(self.melee.lasting.counts()))
    }

    /// Visits each swing and state with the chance that the swing is made from there and lands.
    fn each_landing(self, visit: &mut dyn FnMut(&'a Swing, RoundState, f64)) {
        let mut states = vec![(self.melee.fresh(), 1.0)];
        let mut swings = self.melee.swings.iter().peekable();
        while let Some(swing) = swings.next() {
            let mut next: Vec<(RoundState, f64)> = Vec::new();
            for &(state, reached) in &states {
                if !state.skips(swing) {
                    visit(
                        swing,
                        state,
                        reached * self.melee.fates(swing, self.at.ev_hundredths, state).landed,
                    );
                }
                if swings.peek().is_some() {
                    self.each_outcome(swing, state, |chance, to, wound| {
                        let chance = reached * chance * wound.map_or(1.0, Dist::mass);
                        match next.iter_mut().find(|(known, _)| *known == to) {
                            Some((_, total)) => *total += chance,
                            None if chance > 0.0 => next.push((to, chance)),
                            None => (),
                        }
                    });
                }
            }
            states = next;
        }
    }

    /// Visits each way that a swing can go: a chance, the next state and, if it landed, a part of its wound.
    fn each_outcome(
        self,
        swing: &Swing,
        state: RoundState,
        mut visit: impl FnMut(f64, RoundState, Option<&Dist>),
    ) {
        if state.skips(swing) {
            return visit(1.0, state, None);
        }
        let fates = self.melee.fates(swing, self.at.ev_hundredths, state);
        visit(fates.blocked, state.after_block(), None);
        let provoked = if state.turn.retaliated { 0.0 } else { self.melee.retaliation };
        visit(fates.missed * (1.0 - provoked), state, None);
        if provoked > 0.0 {
            visit(fates.missed * provoked, state.after_retaliation(), None);
        }
        for (effects, part) in &self.wound(swing, state).parts {
            visit(fates.landed, state.after_hit(swing, *effects), Some(part));
        }
    }
}
