//! Swings to kill where following every point of life would take too long.
//!
//! The mean, variance and skew of the swings left are worked upward from 0 life, on a ladder whose rungs
//! are at most 0.3% apart. A shifted gamma distribution is then fitted to the three.

use super::{
    crushing::crushed,
    kill::{Fight, MOST_ENTRIES},
};

/// The damage roll is stood in for by the means of this many equal slices.
const SLICES: usize = 12;
const RUNG: f64 = 1.003;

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
    /// The rung below where it leads. It only climbs.
    rung: usize,
}

fn outcomes(fight: &Fight) -> Vec<Outcome> {
    let rolls = fight.damages.len();
    let slice = |(slice, crushes): (&[i64], bool)| Outcome {
        chance: fight.hit * if crushes { fight.crush } else { 1.0 - fight.crush } * slice.len() as f64
            / rolls as f64,
        crushes,
        damage: slice.iter().sum::<i64>() as f64 / slice.len() as f64,
        rung: 0,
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
    let (mut lives, mut ladder) = (vec![0.0], vec![Moments::default()]);
    // Where each outcome leads: its chance, the share that stays on this rung, and the rest.
    let mut leads: Vec<(f64, f64, Moments)> = Vec::new();
    let mut life = 0;
    while life < fight.life {
        life = ((life as f64 * RUNG) as i64).clamp(life + 1, fight.life);
        lives.push(life as f64);
        let crush = crushed(life, fight.divisor, fight.resist_percent) as f64;
        leads.clear();
        leads.push((1.0 - fight.hit, 1.0, Moments::default()));
        for outcome in &mut outcomes {
            let to = (life as f64 - outcome.damage - if outcome.crushes { crush } else { 0.0 }).max(0.0);
            while outcome.rung + 1 < ladder.len() && lives[outcome.rung + 1] <= to {
                outcome.rung += 1;
            }
            let up = (to - lives[outcome.rung]) / (lives[outcome.rung + 1] - lives[outcome.rung]);
            let below = Moments::default().plus(1.0 - up, ladder[outcome.rung]);
            leads.push(match ladder.get(outcome.rung + 1) {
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
        let surprise = |stays: f64, rest: &Moments| 1.0 + rest.mean - (1.0 - stays) * mean;
        let variance = solve(&|stays, rest| rest.variance + surprise(stays, rest).powi(2));
        let third = solve(&|stays, rest| {
            let surprise = surprise(stays, rest);
            rest.third + 3.0 * (rest.variance + stays * variance) * surprise + surprise.powi(3)
        });
        ladder.push(Moments { mean, variance, third });
    }
    ladder[ladder.len() - 1]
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
    pub fn fitted(&self) -> (Vec<f64>, i64) {
        let step = ((self.mean + 9.0 * self.variance.sqrt()) / MOST_ENTRIES as f64).ceil().max(1.0);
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
