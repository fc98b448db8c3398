//! Durability: how long an item lasts.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Formula, Or, chance};
use crate::working::{Steps, decimal, percent};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    HitSoft,
    HitHard,
    Struck,
    StruckByLarge,
    StruckByMissile,
}

#[derive(Deserialize, Tsify)]
pub struct Durability {
    pub event: Event,
    #[serde(default, rename = "durability")]
    pub points: i64,
    #[serde(default)]
    pub stack: Or<1>,
    #[serde(default)]
    pub pieces: Or<1>,
    #[serde(default)]
    pub acid: bool,
}

#[derive(Serialize, Tsify)]
pub struct WearAnswer {
    pub chance: f64,
    pub mean_events: f64,
    pub shatter_chance: f64,
}

/// How many rolls of 1 to 6 it takes, on average, to reach `points`.
fn acid_wears(points: i64) -> f64 {
    // By then the mean has settled to one more roll for each 3.5 points, to the last digit.
    const SETTLED: i64 = 200;
    let mut recent = [0.0; 6];
    for _ in 0..points.min(SETTLED) {
        let next = 1.0 + recent.iter().sum::<f64>() / 6.0;
        recent.rotate_right(1);
        recent[0] = next;
    }
    recent[0] + (points - SETTLED).max(0) as f64 / 3.5
}

impl Formula for Durability {
    type Answer = WearAnswer;
    const TITLE: &'static str = "Durability";

    fn apply(&self, steps: &mut Steps) -> WearAnswer {
        let Self { points, stack: Or(stack), pieces: Or(pieces), acid, .. } = *self;
        let (usual, pieces) = match self.event {
            Event::HitSoft => (5, 1),
            Event::HitHard => (15, 1),
            Event::Struck => (10, pieces),
            Event::StruckByLarge => (20, pieces),
            Event::StruckByMissile => (5, pieces),
        };
        let how = format_args!("{usual}% for this kind of hit, and always under acid");
        let chance = steps.fraction("Chance of wear", how, percent, chance(if acid { 100 } else { usual }));
        let points =
            steps.step("Points", format_args!("{points} durability × a stack of {stack}"), points * stack);
        let wears = if acid { acid_wears(points) } else { points as f64 };
        steps.fraction("Times worn", format_args!("1 point each time, or 1 to 6 under acid"), decimal, wears);
        let how = format_args!("times worn / chance of wear × {pieces} that share it");
        let mean_events =
            steps.fraction("Hits until it breaks", how, decimal, wears * pieces as f64 / chance);
        WearAnswer { chance, mean_events, shatter_chance: 0.25 }
    }
}
