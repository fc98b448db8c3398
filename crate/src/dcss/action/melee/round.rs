//! A round: every swing in order, each from the footing that those before it left.

use super::{Melee, Swing, armour::Armour, evasion::Evasion, footing::Footing};
use crate::{
    dice::{Dist, Step, Walk},
    effort::ALLOCATION,
    memo::Memo,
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
    evasion: &'a Evasion<'a>,
    armour: &'a Armour<'a>,
}

impl<'a> Round<'a> {
    pub fn new(evasion: &'a Evasion<'a>, armour: &'a Armour<'a>) -> Self {
        Self { melee: evasion.melee, evasion, armour }
    }

    pub fn damage(self) -> Dist {
        self.walk(Footing::default(), Tally::Damage, i32::MAX).total()
    }

    pub fn mean(self) -> f64 {
        let mut mean = 0.0;
        self.each_landing(|swing, footing, chance| mean += chance * self.armour.wound(swing, footing).mean);
        mean
    }

    /// How many swings of each kind land, on average.
    pub fn hits_by_kind(self) -> Vec<f64> {
        let mut hits = vec![0.0; self.melee.kinds().count()];
        self.each_landing(|swing, _, chance| hits[swing.kind] += chance);
        hits
    }

    /// The tally of a turn of 0, 1, … `most` rounds. They share its blocks, and the aura may cut it short at any.
    pub fn turns(self, most: usize, tally: Tally, cap: i32) -> Vec<Dist> {
        self.turn_walks(most, tally, cap).iter().map(Walk::total).collect()
    }

    pub fn turn_walks(self, most: usize, tally: Tally, cap: i32) -> Vec<Walk<Footing>> {
        let lost = self.melee.distraction;
        let rounds: Memo<Footing, Walk<Footing>> = Memo::default();
        let mut turns = vec![Walk::new([(Footing::default(), 1.0)], cap)];
        for before in 0..most {
            turns.push(turns[before].step(|footing| {
                let idle = |chance| Step { chance, to: footing.after_distraction(), gain: Dist::constant(0) };
                if footing.distracted {
                    return vec![idle(1.0)];
                }
                let round = rounds.get(footing, || self.walk(footing, tally, cap));
                let made =
                    round.parts().map(|(to, gain)| Step { chance: 1.0 - lost, to, gain: gain.clone() });
                made.chain([idle(lost)]).collect()
            }));
        }
        turns
    }

    /// How many footings the swings are made from, in all.
    pub fn branches(self) -> f64 {
        let mut branches = 0.0;
        self.each_landing(|_, _, _| branches += 1.0);
        branches
    }

    /// The most damage that a round can do, or a little more.
    pub fn widest(self) -> i32 {
        self.melee.swings.iter().map(|swing| self.widest_of(swing)).sum()
    }

    /// The work of one walk through the round.
    pub fn work(self, cap: i32) -> f64 {
        let mut work = 0.0;
        self.each_landing(|swing, footing, _| {
            let earlier = self.melee.swings.iter().take_while(|other| !std::ptr::eq(*other, swing));
            let before = earlier.map(|other| self.widest_of(other)).sum::<i32>().min(cap);
            let parts = self.armour.wound(swing, footing).parts.len() as f64;
            work += parts * f64::from(before) * f64::from(self.widest_of(swing).min(cap)) + 12.0 * ALLOCATION;
        });
        work
    }

    fn widest_of(self, swing: &Swing) -> i32 {
        self.armour
            .wound(swing, Footing::default())
            .parts
            .iter()
            .map(|(_, part)| part.max())
            .max()
            .unwrap_or(0)
    }

    /// The round's tally beside what it carries into the next.
    fn walk(self, from: Footing, tally: Tally, cap: i32) -> Walk<Footing> {
        let mut walk = Walk::new([(from, 1.0)], cap);
        for swing in &self.melee.swings {
            walk = walk.step(|footing| {
                let mut steps = Vec::new();
                self.each_outcome(swing, footing, |chance, to, wound| {
                    let (chance, gain) = match (wound, tally) {
                        (None, _) => (chance, Dist::constant(0)),
                        (Some(wound), Tally::DamageUntilRetaliation) if footing.retaliated => {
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
        walk.map(Footing::carried)
    }

    /// Visits each swing and footing with the chance that the swing is made from there and lands.
    fn each_landing(self, mut visit: impl FnMut(&'a Swing, Footing, f64)) {
        let mut footings = vec![(Footing::default(), 1.0)];
        let mut swings = self.melee.swings.iter().peekable();
        while let Some(swing) = swings.next() {
            let mut next: Vec<(Footing, f64)> = Vec::new();
            for &(footing, reached) in &footings {
                if !footing.skips(swing) {
                    visit(swing, footing, reached * self.evasion.fates(swing, footing).landed);
                }
                if swings.peek().is_some() {
                    self.each_outcome(swing, footing, |chance, to, wound| {
                        let chance = reached * chance * wound.map_or(1.0, Dist::mass);
                        match next.iter_mut().find(|(known, _)| *known == to) {
                            Some((_, total)) => *total += chance,
                            None if chance > 0.0 => next.push((to, chance)),
                            None => (),
                        }
                    });
                }
            }
            footings = next;
        }
    }

    /// Visits each way that a swing can go: a chance, the next footing and, if it landed, a part of its wound.
    fn each_outcome(
        self,
        swing: &Swing,
        footing: Footing,
        mut visit: impl FnMut(f64, Footing, Option<&Dist>),
    ) {
        if footing.skips(swing) {
            return visit(1.0, footing, None);
        }
        let fates = self.evasion.fates(swing, footing);
        visit(fates.blocked, footing.after_block(), None);
        let provoked = if footing.retaliated { 0.0 } else { self.melee.retaliation };
        visit(fates.missed * (1.0 - provoked), footing, None);
        if provoked > 0.0 {
            visit(fates.missed * provoked, footing.after_retaliation(), None);
        }
        for (effects, part) in &self.armour.wound(swing, footing).parts {
            visit(fates.landed, footing.after_hit(swing, *effects), Some(part));
        }
    }
}
