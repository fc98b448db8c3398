//! Solves a chain backwards, so that one solve answers for every starting HP.
//!
//! Rows are worked upward through the foe's HP, since a hit leads to a lower one. A miss or the foe's
//! healing leads to the same row or a higher, which is not yet known, so the sweep is repeated until it
//! settles. Guessing that those rows will move as the rows below just did cuts the sweeps from dozens to a few.

use std::ops::RangeInclusive;

use wide::f32x8;

use super::{
    Chain, Layer, Quantity, Solution, Stage,
    routes::Layout,
    step::{Stepper, Table, Timing},
};
use crate::{
    dice::{Dist, lanes::mix},
    effort::Effort,
};

/// Added to every value, since arithmetic on numbers near the bottom of `f32` is very slow.
const FLOOR: f32 = 1e-18;

/// The most work for one solve, in multiply-adds: a fight that needs more all but never ends.
const MOST_WORK: f64 = 6e10;
const SWEEPS: RangeInclusive<usize> = 30..=1000;

/// Multiply-adds in `f32` lanes for each unit of `Effort`.
const LANE_GAIN: f64 = 6.0;

/// The trend is the change expected of the next row, and that change's slope. Each takes up this share of the
/// trend's error. More would ring: a guess that follows the last row alone keeps a ripple alive for many sweeps.
const GAINS: [f32; 2] = [0.8, 0.08];
/// Where the guess still rings, as the long cycle of a fast foe's phases makes it, the level's gain is cut down
/// by thirds to this. With no trend at all, a fight needs a sweep for each of its misses.
const LEAST_GAIN: f32 = 0.02;
const NO_TREND: [f32; 2] = [0.0; 2];

/// A hit averages over many rows, so a ripple of this many tolerances among them does not reach the answer.
const HARMLESS_RIPPLE: f32 = 60.0;

struct Solver<'a> {
    layout: &'a Layout<'a>,
    /// What each action adds to a value.
    reward: f32,
    most: f32,
    /// A change that is too small to show.
    tolerance: f32,
    gains: [f32; 2],
    /// The values before our action, and after them the trend.
    values: Vec<f32>,
    stages: Vec<Table>,
}

/// What a solve usually costs, in the unit of `Effort`.
pub fn work(chain: &Chain) -> f64 {
    let layout = Layout::new(chain);
    8.0 * sweep_work(&layout, &Timing::new(&layout)) / LANE_GAIN
        + 40.0 * layout.row as f64 * f64::from(layout.top)
}

pub fn solve(chain: &Chain, quantity: Quantity, effort: &Effort) -> Solution {
    let layout = Layout::new(chain);
    let timing = Timing::new(&layout);
    let sweeps = ((MOST_WORK / sweep_work(&layout, &timing)) as usize).clamp(*SWEEPS.start(), *SWEEPS.end());

    let on_winning = |hp: i32| match quantity {
        Quantity::Win => 1.0,
        Quantity::Actions => FLOOR,
        Quantity::HpLeft => hp.min(chain.max_hp) as f32,
    };
    let won = (1..=layout.run as i32).map(on_winning).collect::<Vec<_>>().repeat(chain.phases.len());
    let mut solver = Solver::new(&layout, quantity, &won);
    let mut settled = true;
    // One layer is much like the next, so each layer starts from the values of the one before.
    for (index, layer) in effort.track(chain.layers.iter()).enumerate() {
        let mut stepper = Stepper::new(&layout, &timing, layer, &won, &solver.stages);
        let is_last = index + 1 == chain.layers.len();
        settled &= solver.settle_hurt(&mut stepper, sweeps, is_last);
        settled &= !is_last || solver.settle_unhurt(&mut stepper);
    }
    let start = &solver.values[layout.start_of(layout.unhurt())..][..layout.row];
    // Values also stop moving at their cap, and where each action changes too little to show.
    settled &= match quantity {
        Quantity::Actions => start.iter().all(|&actions| actions < solver.most),
        Quantity::Win | Quantity::HpLeft => {
            !chain.drags_on() || start.iter().all(|&value| value < 0.5 * solver.most)
        }
    };
    let by_phase = chain.phases.iter().zip(start.chunks(layout.run)).filter(|(phase, _)| phase.chance > 0.0);
    Solution { by_phase: by_phase.map(|(phase, run)| (phase.chance, run.to_vec())).collect(), settled }
}

/// One sweep of every layer, in multiply-adds.
fn sweep_work(layout: &Layout, timing: &Timing) -> f64 {
    let chain = layout.chain;
    let width = |dist: &Dist| f64::from(dist.max().min(layout.top.max(chain.max_hp)));
    let stage_terms = |stage: &Stage| {
        (width(&stage.damage) + width(&stage.shifting)) * if stage.leech.is_some() { 3.0 } else { 1.0 }
    };
    let action = layout.row as f64 * (chain.stages.iter().map(stage_terms).sum::<f64>() + 40.0);
    let row = |layer: &Layer| {
        let replies = timing.endings.iter().map(|&(reply, _)| &layer.replies[reply]);
        let terms = replies.map(|reply| {
            width(&reply.unanswered) + width(&reply.answered) + width(&chain.counterblow) + 30.0
        });
        action + layout.run as f64 * terms.sum::<f64>() + 10_000.0
    };
    f64::from(layout.top) * chain.layers.iter().map(row).sum::<f64>()
}

impl<'a> Solver<'a> {
    fn new(layout: &'a Layout, quantity: Quantity, won: &[f32]) -> Self {
        // Chances are shown to 1 in 10,000. The HP left are divided by one, so they need as many figures.
        let (reward, most, tolerance) = match quantity {
            Quantity::Win => (FLOOR, 1.0, 5e-5),
            Quantity::Actions => (1.0, 1e6, 1e-2),
            Quantity::HpLeft => (FLOOR, layout.chain.max_hp as f32, 5e-5 * layout.chain.max_hp as f32),
        };
        let mut values = won.to_vec();
        values.resize(layout.start_of(layout.trend() + 2), FLOOR);
        // The first guess at row 1 is row 0.
        values.copy_within(..layout.row, layout.start_of(layout.trend()));
        let stages = layout.chain.stages.iter().map(|stage| Table::new(layout, stage, won)).collect();
        // A slope overshoots where the foe heals nearly as fast as it is hurt.
        let outpaces = layout.chain.mean_dealt() > 2.0 * layout.chain.foe_healing.mean() + 0.5;
        let gains = if outpaces { GAINS } else { [1.0, 0.0] };
        Self { layout, reward, most, tolerance, gains, values, stages }
    }

    /// Sweeps until the values stop moving, and says whether they did. The next layer reads all of this
    /// one's rows, but of the last layer only the opening counts.
    fn settle_hurt(&mut self, stepper: &mut Stepper, sweeps: usize, is_last: bool) -> bool {
        let (mut gains, mut last_change) = (self.gains, f32::MAX);
        let mut next_review = 2;
        let mut opening = self.opening();
        for sweep in 0..sweeps {
            let change = (1..=self.layout.top).map(|hp| self.renew(stepper, hp, gains)).fold(0.0, f32::max);
            self.values[self.layout.start_of(self.layout.trend())..].fill(0.0);
            let before = std::mem::replace(&mut opening, self.opening());
            let steady = before.iter().zip(&opening).all(|(old, new)| (new - old).abs() < self.tolerance);
            // The weaker the trend, the more of an error is still to come after a sweep's change.
            let allowed = if is_last && steady && gains == self.gains {
                HARMLESS_RIPPLE
            } else {
                (2.0 * gains[0]).clamp(0.05, 1.0)
            };
            if change < allowed * self.tolerance {
                return true;
            }
            let stalls = change > last_change * if gains == GAINS { 0.7 } else { 1.0 };
            if stalls && sweep >= next_review {
                gains = if gains[0] > LEAST_GAIN { [gains[0] / 3.0, 0.0] } else { NO_TREND };
                next_review = sweep + 3;
            }
            last_change = change;
        }
        false
    }

    /// A miss leads back to the same row, so it is renewed until it stops moving.
    fn settle_unhurt(&mut self, stepper: &mut Stepper) -> bool {
        let layout = self.layout;
        let guess = self.mean_of(&layout.chain.foe_hp);
        self.values[layout.start_of(layout.unhurt())..][..layout.row].copy_from_slice(&guess);
        (0..4 * SWEEPS.end()).any(|_| self.renew(stepper, layout.unhurt(), NO_TREND) < self.tolerance / 20.0)
    }

    /// The values after a first hit of any kind, through which the hurt rows bear on the answer.
    fn opening(&self) -> Vec<f32> {
        let chain = self.layout.chain;
        let blows = chain.stages.iter().flat_map(|stage| [&stage.damage, &stage.shifting]);
        let hits = Dist::merged(blows.chain([&chain.counterblow])).part(|damage| damage > 0);
        let mut rows = Dist::default();
        rows.add_part(1.0 / hits.mass().max(1e-9), &chain.foe_hp.minus(&hits).at_least(0));
        self.mean_of(&rows)
    }

    fn mean_of(&self, rows: &Dist) -> Vec<f32> {
        let mut mean = vec![0.0; self.layout.row];
        mix(&mut mean, &self.values, &self.layout.terms(rows));
        mean
    }

    /// Works out one row anew, and gives its greatest change.
    fn renew(&mut self, stepper: &mut Stepper, hp: i32, gains: [f32; 2]) -> f32 {
        let layout = self.layout;
        let news = stepper.step(hp, &self.values, &mut self.stages).as_chunks().0;
        let (rows, trend) = self.values.split_at_mut(layout.start_of(layout.trend()));
        let (levels, slopes) = trend.split_at_mut(layout.row);
        let olds = rows[layout.start_of(hp)..].as_chunks_mut().0;
        let trend = levels.as_chunks_mut().0.iter_mut().zip(slopes.as_chunks_mut().0);
        let [reward, floor, most, level_gain, slope_gain] =
            [self.reward, FLOOR, self.most, gains[0], gains[1]].map(f32x8::splat);
        let mut greatest = f32x8::ZERO;
        for ((new, old), (level, slope)) in news.iter().zip(olds).zip(trend) {
            let new = (f32x8::from_array(*new) + reward).fast_max(floor).fast_min(most);
            let change = new - f32x8::from_array(*old);
            let error = change + floor - f32x8::from_array(*level);
            let steeper = f32x8::from_array(*slope) + slope_gain * error;
            *level = (f32x8::from_array(*level) + level_gain * error + steeper).to_array();
            (*old, *slope) = (new.to_array(), steeper.to_array());
            greatest = greatest.fast_max(change.abs());
        }
        greatest.to_array().into_iter().fold(0.0, f32::max)
    }
}
