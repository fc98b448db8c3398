//! Swings to kill where following every point of life would take too long.
//!
//! The mean, variance and skew of the swings left are worked upward from 0 life, at values of life that are
//! at most 0.3% apart. A shifted gamma distribution is then fitted to the three.

use super::{crushing::crushed, fight::Fight};

/// The damage roll is replaced by the means of this many equal slices.
const SLICES: usize = 12;
/// The ratio between one value of life and the next.
const LIFE_RATIO: f64 = 1.003;

#[derive(Clone, Copy, Default)]
pub struct Moments {
    pub mean: f64,
    pub variance: f64,
    /// The third central moment.
    third: f64,
}

/// One way that a hit can go.
struct Outcome {
    chance: f64,
    crushes: bool,
    damage: f64,
    /// The index of the value of life just below where it leads. It only rises.
    below: usize,
}

fn outcomes(fight: &Fight) -> Vec<Outcome> {
    let rolls = fight.damages.len();
    let slice = |(slice, crushes): (&[i64], bool)| Outcome {
        chance: fight.hit * if crushes { fight.crush } else { 1.0 - fight.crush } * slice.len() as f64
            / rolls as f64,
        crushes,
        damage: slice.iter().sum::<i64>() as f64 / slice.len() as f64,
        below: 0,
    };
    let slices = fight.damages.chunks(rolls.div_ceil(SLICES));
    slices
        .flat_map(|slice| [(slice, false), (slice, true)])
        .map(slice)
        .filter(|outcome| outcome.chance > 0.0)
        .collect()
}

/// The fight must be able to end.
pub fn moments(fight: &Fight) -> Moments {
    let mut outcomes = outcomes(fight);
    let (mut lives, mut solved) = (vec![0.0], vec![Moments::default()]);
    // Where each outcome leads: its chance, the share that stays at this life, and the rest.
    let mut leads: Vec<(f64, f64, Moments)> = Vec::new();
    let mut life = 0;
    while life < fight.life {
        life = ((life as f64 * LIFE_RATIO) as i64).clamp(life + 1, fight.life);
        lives.push(life as f64);
        let crush = crushed(life, fight.divisor, fight.resist_percent) as f64;
        leads.clear();
        leads.push((1.0 - fight.hit, 1.0, Moments::default()));
        for outcome in &mut outcomes {
            let to = (life as f64 - outcome.damage - if outcome.crushes { crush } else { 0.0 }).max(0.0);
            while outcome.below + 1 < solved.len() && lives[outcome.below + 1] <= to {
                outcome.below += 1;
            }
            let up = (to - lives[outcome.below]) / (lives[outcome.below + 1] - lives[outcome.below]);
            let below = Moments::default().plus(1.0 - up, solved[outcome.below]);
            leads.push(match solved.get(outcome.below + 1) {
                Some(&above) => (outcome.chance, 0.0, below.plus(up, above)),
                None => (outcome.chance, up, below),
            });
        }
        // Each moment is what this swing adds, plus the same moment where it leads.
        let leaves = 1.0 - leads.iter().map(|(chance, stays, _)| chance * stays).sum::<f64>();
        let solve = |f: &dyn Fn(f64, &Moments) -> f64| {
            leads.iter().map(|(chance, stays, rest)| chance * f(*stays, rest)).sum::<f64>() / leaves
        };
        let mean = solve(&|_, rest| 1.0 + rest.mean);
        let deviation = |stays: f64, rest: &Moments| 1.0 + rest.mean - (1.0 - stays) * mean;
        let variance = solve(&|stays, rest| rest.variance + deviation(stays, rest).powi(2));
        let third = solve(&|stays, rest| {
            let deviation = deviation(stays, rest);
            rest.third + 3.0 * (rest.variance + stays * variance) * deviation + deviation.powi(3)
        });
        solved.push(Moments { mean, variance, third });
    }
    solved[solved.len() - 1]
}

impl Moments {
    fn plus(self, weight: f64, other: Self) -> Self {
        Self {
            mean: self.mean + weight * other.mean,
            variance: self.variance + weight * other.variance,
            third: self.third + weight * other.third,
        }
    }

    /// A distribution with these moments, and the swings that each of its entries spans.
    pub fn fitted(&self, most_entries: usize) -> (Vec<f64>, i64) {
        let step = ((self.mean + 9.0 * self.variance.sqrt()) / most_entries as f64).ceil().max(1.0);
        // Narrower than an entry, and the curve could fall between two of them.
        let deviation = self.variance.sqrt().max(0.3 * step);
        let skew = self.third / deviation.powi(3);
        let root = 2.0 / skew.abs().clamp(0.01, 1.5).copysign(skew);
        let density = |entry: i32| {
            let rise = (f64::from(entry) * step - (step - 1.0) / 2.0 - self.mean) / deviation / root;
            if entry > 0 && rise > -1.0 {
                ((root * root - 1.0) * rise.ln_1p() - root * root * rise).exp()
            } else {
                0.0
            }
        };
        let densities: Vec<f64> =
            (0..=((self.mean + 9.0 * deviation) / step).ceil() as i32).map(density).collect();
        let total: f64 = densities.iter().sum();
        (densities.iter().map(|density| density / total).collect(), step as i64)
    }
}
