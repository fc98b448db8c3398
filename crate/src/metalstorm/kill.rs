//! Swings to kill: hitting, crushing and damage together.

use serde::Serialize;
use tsify::Tsify;

use super::{
    Worked,
    crushing::crushed,
    fight::Fight,
    kill_estimate::{Moments, moments},
};
use crate::{
    dice::Dist,
    effort::Effort,
    refusal::Result,
    working::{Working, decimal, percent},
};

/// The most work that is spent on an exact answer: about a second.
const EXACT_WORK: f64 = 1e9;

/// A greater life is counted in this many coarser units, so long as a hit still takes several.
const COARSE_LIFE: i64 = 8000;
const LEAST_COARSE_DAMAGE: f64 = 8.0;

/// A longer distribution is gathered into steps of several swings.
const MOST_ENTRIES: usize = 20_000;

const NEGLIGIBLE: f64 = 1e-12;

#[derive(Serialize, Tsify)]
pub struct KillAnswer {
    /// Null where the target cannot be killed.
    pub mean_swings: Option<f64>,
    /// Entry i is the chance that it takes i × `swings_step` swings, or fewer but more than the entry before.
    pub swings: Vec<f64>,
    pub swings_step: i64,
    pub exact: bool,
}

impl Fight {
    pub fn worked(&self, effort: &Effort) -> Result<Worked<KillAnswer>> {
        let answer = self.swings(effort)?;
        let mut working = Working::new("Swings to kill");
        working.add(
            "Life to take",
            "with the players bonus; 1 if a hit disintegrates it",
            self.life.to_string(),
        );
        working.add("Hits", "each swing", percent(self.hit));
        working.add("Crushes first", format!("for 1/{} of the life left", self.divisor), percent(self.crush));
        working.add(
            "Then deals",
            format!("on average, after {}% resistance", self.resist_percent),
            decimal(self.mean_damage()),
        );
        working.add("Swings", "on average", answer.mean_swings.map_or("never".to_owned(), decimal));
        let approximated = "Too large to follow point by point, so this is approximated: in our tests the mean is within 1%, and \
                            the chance of a kill by any swing within 3 points.";
        Ok(Worked { notes: (!answer.exact).then_some(approximated).into_iter().collect(), answer, working })
    }

    /// Quick at any size, and approximate.
    pub fn estimated_swings(&self) -> Option<f64> {
        self.can_end().then(|| moments(self).mean)
    }

    fn swings(&self, effort: &Effort) -> Result<KillAnswer> {
        if self.life == 0 || !self.can_end() {
            let dead = self.life == 0;
            return Ok(KillAnswer {
                mean_swings: dead.then_some(0.0),
                swings: vec![1.0; dead.into()],
                swings_step: 1,
                exact: true,
            });
        }
        let estimate = moments(self);
        let coarse = (self.life + COARSE_LIFE - 1) / COARSE_LIFE;
        let fits = |unit: i64| {
            (unit == 1 || self.mean_damage() >= LEAST_COARSE_DAMAGE * unit as f64)
                && self.work(unit, &estimate) <= EXACT_WORK
        };
        let Some(unit) = [1, coarse].into_iter().find(|&unit| fits(unit)) else {
            let (swings, swings_step) = estimate.fitted(MOST_ENTRIES);
            return Ok(KillAnswer { mean_swings: Some(estimate.mean), swings, swings_step, exact: false });
        };
        effort.spend(self.work(unit, &estimate), "life")?;
        let hits = self.hits_to_kill(unit);
        let swings = with_misses(&hits, self.hit);
        let step = swings.len().div_ceil(MOST_ENTRIES);
        let gathered =
            swings[..1].iter().copied().chain(swings[1..].chunks(step).map(|chunk| chunk.iter().sum()));
        let mean_hits: f64 = hits.iter().zip(0..).map(|(chance, hits)| chance * f64::from(hits)).sum();
        Ok(KillAnswer {
            mean_swings: Some(mean_hits / self.hit),
            swings: gathered.collect(),
            swings_step: step as i64,
            exact: unit == 1,
        })
    }

    fn work(&self, unit: i64, estimate: &Moments) -> f64 {
        let swings = estimate.mean + 10.0 * estimate.variance.sqrt();
        let (life, hits) = (self.life / unit, swings * self.hit);
        let spread =
            (self.damages[self.damages.len() - 1].min(self.life) - self.damages[0].min(self.life)) / unit;
        hits * life as f64 * (spread as f64 / 4.0 + 12.0) + swings * (4.0 * hits + 400.0)
    }

    /// The chance that it takes each number of hits, with life counted in `unit`s and rounded at random.
    fn hits_to_kill(&self, unit: i64) -> Vec<f64> {
        let in_units =
            |amount: i64| Dist::rounded((amount % unit) as i32, unit as i32).shifted((amount / unit) as i32);
        let mut damage = Dist::default();
        for &roll in &self.damages {
            damage.add_part(1.0 / self.damages.len() as f64, &in_units(roll.min(self.life + unit)));
        }
        let after_crush = |left: i32| {
            left - ((crushed(i64::from(left) * unit, self.divisor, self.resist_percent) + unit / 2) / unit)
                as i32
        };
        let mut life = in_units(self.life);
        let mut kills = vec![0.0];
        while life.mass() > NEGLIGIBLE / 100.0 {
            if self.crush > 0.0 {
                life = life.map(after_crush).or(self.crush, &life);
            }
            life = life.minus(&damage);
            kills.push(life.part(|left| left <= 0).mass());
            life = life.part(|left| left > 0);
        }
        kills
    }
}

/// From the hits that it takes to the swings.
fn with_misses(kills: &[f64], hit: f64) -> Vec<f64> {
    let (mut swings, mut left) = (vec![0.0], 1.0);
    let mut landed = Dist::constant(0);
    while left >= NEGLIGIBLE && landed.mass() >= NEGLIGIBLE {
        let now = hit * landed.expect(|hits| kills.get(hits as usize + 1).copied().unwrap_or(0.0));
        swings.push(now);
        left -= now;
        landed.promote(|_| hit);
        landed = landed.part(|hits| (hits as usize) + 1 < kills.len());
    }
    swings
}
