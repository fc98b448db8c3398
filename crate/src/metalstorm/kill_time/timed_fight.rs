//! A fight by the clock, and the form of its answer.

use crate::metalstorm::{boosted, fight::Fight, on_hit::OpenWounds};

/// A wider range of damage is represented by this many of its rolls.
const MOST_ROLLS: usize = 256;

#[derive(Clone)]
pub struct TimedFight {
    pub fight: Fight,
    pub frames_per_swing: i64,
    pub wounds: OpenWounds,
    /// What a wound takes, as a multiple of its published size.
    pub wound_factor: f64,
    pub curse: f64,
    /// The fight's own, unless a value between the two readings is being tried.
    pub divisor: f64,
}

/// The indexes that stand for `count` equally likely rolls.
pub fn evenly_picked(count: usize) -> impl Iterator<Item = usize> {
    let picks = if count > 2 * MOST_ROLLS { MOST_ROLLS } else { count };
    (0..picks).map(move |pick| (2 * pick + 1) * count / (2 * picks))
}

/// The means and spreads of some equally likely hits, and of the wounds that they would open.
#[derive(Clone, Copy)]
pub(super) struct Roll {
    pub damage: f64,
    pub damage_variance: f64,
    pub wound: f64,
    pub wound_variance: f64,
    pub covariance: f64,
}

impl TimedFight {
    /// With no wounds and no stone curse.
    pub fn new(mut fight: Fight, frames_per_swing: i64) -> Self {
        fight.damages = evenly_picked(fight.damages.len()).map(|index| fight.damages[index]).collect();
        Self {
            divisor: fight.divisor as f64,
            fight,
            frames_per_swing,
            wounds: OpenWounds::default(),
            wound_factor: 1.0,
            curse: 0.0,
        }
    }

    pub(super) fn roll(&self, damages: &[i64]) -> Roll {
        let mut sums = [0.0; 5];
        for &damage in damages {
            let (d, w) = (damage as f64, self.wounds.size(damage) as f64 * self.wound_factor);
            for (sum, term) in sums.iter_mut().zip([d, w, d * d, w * w, d * w]) {
                *sum += term;
            }
        }
        let [damage, wound, damage_squared, wound_squared, product] =
            sums.map(|sum| sum / damages.len() as f64);
        Roll {
            damage,
            damage_variance: (damage_squared - damage * damage).max(0.0),
            wound,
            wound_variance: (wound_squared - wound * wound).max(0.0),
            covariance: product - damage * wound,
        }
    }

    /// The chance that a hit opens a wound that takes anything.
    pub(super) fn wound_chance(&self) -> f64 {
        let greatest = self.fight.damages.last().map_or(0, |&damage| self.wounds.size(damage));
        if greatest > 0 && self.wound_factor > 0.0 { self.wounds.chance() } else { 0.0 }
    }

    /// What a crushing blow takes from a life that need not be whole.
    pub(super) fn crushed(&self, life: f64) -> f64 {
        // A whole life may have been summed to a hair below itself.
        boosted((life / self.divisor + 1e-6) as i64, -self.fight.resist_percent.min(100)) as f64
    }

    /// The same as a share of the life, without the rounding.
    pub(super) fn crushed_share(&self) -> f64 {
        (100 - self.fight.resist_percent.min(100)) as f64 / 100.0 / self.divisor
    }

    /// For each duration of an effect, the swings from its start to the first at which it is over.
    pub(super) fn swings_lasted(
        &self,
        [least, most]: [i64; 2],
    ) -> impl ExactSizeIterator<Item = usize> + Clone {
        let frames = self.frames_per_swing as usize;
        (least as u16..=most as u16).map(move |duration| usize::from(duration).div_ceil(frames))
    }
}

/// How things stand at one time, which is counted in swings.
pub(super) struct Point {
    pub swings: f64,
    pub dead: f64,
    pub life: f64,
}

/// How a fight goes. Between two points it goes in a straight line, and two points at one time are a jump.
pub(super) struct Course {
    pub mean_swings: f64,
    pub points: Vec<Point>,
}

impl Course {
    pub fn already_over() -> Self {
        Self { mean_swings: 0.0, points: vec![Point { swings: 0.0, dead: 1.0, life: 0.0 }] }
    }

    /// The time by which this share of fights is over.
    pub fn swings_at(&self, share: f64) -> f64 {
        let index = self.points.partition_point(|point| point.dead < share - 1e-9).min(self.points.len() - 1);
        let (before, after) = (&self.points[index.saturating_sub(1)], &self.points[index]);
        let along =
            if after.dead > before.dead { (share - before.dead) / (after.dead - before.dead) } else { 1.0 };
        before.swings + along.min(1.0) * (after.swings - before.swings)
    }
}
