//! A running total beside a small state, pushed forward one step at a time.

use std::borrow::Borrow;

use super::Dist;

/// With this chance the walk moves to state `to`, and its total grows by a roll of `gain`.
#[derive(Clone, Debug)]
pub struct Step<S, D> {
    pub chance: f64,
    pub to: S,
    pub gain: D,
}

/// The joint distribution of a state and a total.
#[derive(Clone, Debug)]
pub struct Walk<S> {
    parts: Vec<(S, Dist)>,
    cap: i32,
}

impl<S: Copy + PartialEq> Walk<S> {
    /// Starts at a total of 0. Totals stop at `cap`, which bounds the work; gains must then not be negative.
    pub fn new(starts: impl IntoIterator<Item = (S, f64)>, cap: i32) -> Self {
        let mut walk = Self { parts: Vec::new(), cap };
        for (state, chance) in starts {
            walk.part(state).add_part(chance, &Dist::constant(0));
        }
        walk
    }

    /// A walk of no states, to which branches are added.
    pub fn empty(cap: i32) -> Self {
        Self { parts: Vec::new(), cap }
    }

    /// Adds a branch that ends in `state` with this total.
    pub fn add(&mut self, state: S, chance: f64, total: &Dist) {
        if chance > 0.0 && !total.is_impossible() {
            self.part(state).add_part(chance, total);
        }
    }

    /// Adds a branch that ends in `state` with the sum of these.
    pub fn add_sum(&mut self, state: S, total: &Dist, gain: &Dist) {
        let cap = self.cap;
        self.part(state).add_sum(1.0, total, gain, cap);
    }

    /// The part of the total whose state passes a test.
    pub fn total_where(&self, keep: impl Fn(S) -> bool) -> Dist {
        Dist::merged(self.parts().filter(|(state, _)| keep(*state)).map(|(_, total)| total))
    }

    pub fn step<D: Borrow<Dist>, I: IntoIterator<Item = Step<S, D>>>(
        &self,
        mut steps: impl FnMut(S) -> I,
    ) -> Self {
        let mut next = Self { parts: Vec::new(), cap: self.cap };
        for (state, total) in &self.parts {
            for step in steps(*state).into_iter().filter(|step| step.chance > 0.0) {
                next.part(step.to).add_sum(step.chance, total, step.gain.borrow(), self.cap);
            }
        }
        next
    }

    /// Changes each state, merging those that become equal.
    pub fn map<T: Copy + PartialEq>(&self, f: impl Fn(S) -> T) -> Walk<T> {
        let mut next = Walk { parts: Vec::new(), cap: self.cap };
        for (state, total) in &self.parts {
            next.part(f(*state)).add_part(1.0, total);
        }
        next
    }

    pub fn parts(&self) -> impl Iterator<Item = (S, &Dist)> {
        self.parts.iter().map(|(state, total)| (*state, total))
    }

    /// The total, whatever the state.
    pub fn total(&self) -> Dist {
        Dist::merged(self.parts.iter().map(|(_, total)| total))
    }

    fn part(&mut self, state: S) -> &mut Dist {
        let index = self.parts.iter().position(|(known, _)| *known == state).unwrap_or_else(|| {
            self.parts.push((state, Dist::default()));
            self.parts.len() - 1
        });
        &mut self.parts[index].1
    }
}
