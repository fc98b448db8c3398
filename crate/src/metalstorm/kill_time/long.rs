//! A fight of many small steps, from its average pace.
//!
//! Crushing blows take a share of the life, and all else takes an amount. On the scale of `Progress` the two add up
//! to a nearly steady drift, so the time's mean, variance and skew are integrals over that scale, as for any random
//! walk that has to cover a distance.

use super::{
    normal,
    pace::Pace,
    timed_fight::{Course, Point, TimedFight},
};

/// In the unit of `Effort`.
pub const WORK: f64 = 5e4;

const INTERVALS: usize = 96;

/// The estimate is close if the fight is as long as this many hits, wounds, stone curses and crushing blows.
/// It takes twice the hits if they are not blurred.
const LEAST_HITS: f64 = 25.0;
const LEAST_WOUNDS: f64 = 16.0;
const LEAST_CURSES: f64 = 12.0;
const LEAST_CRUSHES: f64 = 6.0;

/// The distribution is drawn through this many points each side of its middle.
const HALF_POINTS: i32 = 20;

/// Life on a scale that falls evenly: ln(1 + life / `even`), where at `even` crushing blows take as much as the rest.
#[derive(Clone, Copy)]
pub struct Progress {
    even: f64,
}

impl Progress {
    pub fn of(self, life: f64) -> f64 {
        (life / self.even).ln_1p()
    }

    pub fn life_at(self, progress: f64) -> f64 {
        self.even * progress.exp_m1()
    }
}

/// Times are in swings.
pub struct Estimate {
    pub mean: f64,
    pub deviation: f64,
    skew: f64,
    pub hits: f64,
    pub progress: Progress,
    life: f64,
    /// Whether the rolls vary enough for the damage of one number of hits to run into that of the next.
    pub is_blurred: bool,
    /// The fight's length, as a multiple of the least at which the estimate is close.
    pub length: f64,
}

impl Estimate {
    /// The fight must be able to end.
    pub fn of(timed: &TimedFight) -> Self {
        let (pace, roll) = (Pace::of(timed), timed.roll(&timed.fight.damages));
        let (life, crush, hits) = (timed.fight.life as f64, timed.fight.crush, pace.hits);
        let bled = pace.wounds * roll.wound;
        let taken = hits * roll.damage + bled;
        // With no crushing blows the scale is as good as straight.
        let progress = Progress { even: (taken / (hits * crush * timed.crushed_share())).min(1e6 * life) };

        // What the rolls and the wounds add to the variance of a swing's damage. More hits bring more wounds.
        let scatter = hits * roll.damage_variance
            + pace.wounds * (roll.wound_variance + 2.0 * roll.covariance)
            + pace.wounds_variance * roll.wound.powi(2);
        let hits_with_bleeding = bled * (1.0 - pace.bleeding_share) / hits * pace.hits_variance;

        // One swing's mean, variance and third cumulant, on the scale of progress.
        let swing_at = |life: f64| {
            let unit = 1.0 / (life + progress.even);
            let plain = roll.damage * unit;
            let blow = -(-timed.crushed(life) * unit).ln_1p();
            let (hit, blow_variance) = (plain + crush * blow, crush * (1.0 - crush) * blow * blow);
            let variance = pace.hits_variance * hit * hit
                + hits * blow_variance
                + (scatter * unit + 2.0 * hits_with_bleeding * hit) * unit;
            let third = hits * blow_variance * (1.0 - 2.0 * crush) * blow
                + pace.hits_variance * hit * (3.0 * blow_variance + (1.0 - 2.0 * hits) * hit * hit)
                + pace.wounds_variance * (1.0 - pace.bleeding_share).powi(2) * (roll.wound * unit).powi(3);
            // The scale is curved, so an amount counts for a little more than its slope says.
            let curve =
                (hits * (roll.damage * (roll.damage + 2.0 * crush * timed.crushed(life))) + scatter) / 2.0;
            (hits * hit + (bled + curve * unit) * unit, variance, third)
        };

        let (last_drift, last_variance, _) = swing_at(0.0);
        // The last step goes past the end. It is taken to end anywhere, but whole points and equal hits end on a multiple.
        let is_even = roll.damage_variance == 0.0 && crush == 0.0 && bled == 0.0;
        let grain = if is_even { roll.damage } else { 1.0 };
        let rounding = (life / grain).ceil() * grain - life - grain / 2.0;
        let overshoot = (1.0 + last_variance / last_drift.powi(2)) / 2.0 + rounding / taken;
        let (mut mean, mut variance, mut third) = (overshoot, 0.0, 0.0);
        let width = progress.of(life) / INTERVALS as f64;
        for interval in 0..INTERVALS {
            let (drift, step_variance, step_third) =
                swing_at(progress.life_at((interval as f64 + 0.5) * width));
            let (swings, spread) = (width / drift, step_variance / drift.powi(2));
            mean += swings;
            variance += swings * spread;
            third += swings * (3.0 * spread * spread - step_third / drift.powi(3));
        }

        let is_blurred = roll.damage_variance * mean * hits > 0.1 * roll.damage.powi(2);
        let first_blow = progress.of(life) - progress.of(life - timed.crushed(life));
        let lengths = [
            Some(mean * hits / LEAST_HITS / if is_blurred { 1.0 } else { 2.0 }),
            (pace.wounds > 0.0).then(|| mean * taken / roll.wound / LEAST_WOUNDS),
            (timed.curse > 0.0)
                .then(|| mean * hits / (pace.sure_hits * (1.0 - timed.fight.hit)) / LEAST_CURSES),
            (crush > 0.0).then(|| progress.of(life) / first_blow / LEAST_CRUSHES),
        ];
        let length = lengths.into_iter().flatten().fold(f64::INFINITY, f64::min);
        let deviation = variance.sqrt();
        let skew = if variance > 0.0 { third / deviation.powi(3) } else { 0.0 };
        Self { mean, deviation, skew, hits: mean * hits, progress, life, is_blurred, length }
    }

    pub fn course(&self) -> Course {
        // Cornish and Fisher's correction for skew, held so that a later share never has an earlier time.
        let bend = (self.skew / 6.0).clamp(-0.12, 0.12);
        let ends: Vec<(f64, f64)> = (-HALF_POINTS..=HALF_POINTS)
            .map(|point| normal::REACH * f64::from(point) / f64::from(HALF_POINTS))
            .map(|z| ((self.mean + self.deviation * (z + bend * (z * z - 1.0))).max(1.0), z))
            .collect();
        // A fight that ends at a given time is taken to get there evenly.
        let weights: Vec<f64> = ends.iter().map(|&(_, z)| normal::density(z)).collect();
        let (start, total) = (self.progress.of(self.life), weights.iter().sum::<f64>());
        let life_at = |swings: f64| {
            let going = ends.iter().zip(&weights).filter(|((end, _), _)| *end > swings);
            going
                .map(|((end, _), weight)| weight * self.progress.life_at(start * (1.0 - swings / end)))
                .sum::<f64>()
                / total
        };
        let before =
            (0..HALF_POINTS).map(|point| (ends[0].0 * f64::from(point) / f64::from(HALF_POINTS), 0.0));
        let during = ends.iter().map(|&(swings, z)| (swings, normal::below(z)));
        let points = before.chain(during).map(|(swings, dead)| Point { swings, dead, life: life_at(swings) });
        Course { mean_swings: self.mean, points: points.collect() }
    }
}
