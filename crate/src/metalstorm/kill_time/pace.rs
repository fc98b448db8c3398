//! How often hits land and wounds open, once a fight has gone on for a while.

use super::timed_fight::TimedFight;
use crate::metalstorm::on_hit::{STONE_FRAMES, WOUND_FRAMES};

/// Counts and their variances are for each swing.
pub struct Pace {
    pub hits: f64,
    pub hits_variance: f64,
    pub wounds: f64,
    pub wounds_variance: f64,
    pub bleeding_share: f64,
    pub stone_share: f64,
    /// The mean number of sure hits that a stone curse gives.
    pub sure_hits: f64,
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

impl Pace {
    pub fn of(timed: &TimedFight) -> Self {
        let (hit, curse, opens) = (timed.fight.hit, timed.curse, timed.wound_chance());
        let in_swings = |[least, most]: [i64; 2]| (least + most) as f64 / 2.0 / timed.frames_per_swing as f64;

        // The swings fall into independent runs: one that has to roll, and the sure hits that it earns.
        let sure = timed.swings_lasted(STONE_FRAMES).map(|swings| (swings - 1) as f64);
        let over_runs = |f: &dyn Fn(f64, f64) -> f64| {
            let stone = mean(sure.clone().map(|sure| f(1.0 + sure, 1.0 + sure)));
            (1.0 - hit) * f(0.0, 1.0) + hit * ((1.0 - curse) * f(1.0, 1.0) + curse * stone)
        };
        let run = over_runs(&|_, swings| swings);
        let hits = over_runs(&|hits, _| hits) / run;
        let mut pace = Self {
            hits,
            hits_variance: over_runs(&|landed, swings| (landed - hits * swings).powi(2)) / run,
            wounds: 0.0,
            wounds_variance: 0.0,
            bleeding_share: 0.0,
            stone_share: hit * curse * in_swings(STONE_FRAMES) / run,
            sure_hits: mean(sure.clone()),
        };
        if opens * hit > 0.0 {
            // The swings that pass before a wound opens: from a swing that has to roll, and with sure hits to come.
            let none_in = |hits: f64| (1.0 - opens).powi(hits as i32);
            let from_roll = (1.0 - hit * opens
                + hit
                    * curse
                    * mean(sure.clone().map(|sure| (1.0 - opens).powi(2) * (1.0 - none_in(sure)) / opens)))
                / (1.0 - over_runs(&|hits, _| none_in(hits)));
            let from_stone =
                |sure: f64| (1.0 - opens) * (1.0 - none_in(sure)) / opens + none_in(sure) * from_roll;
            let through_stone =
                mean(sure.map(|sure| (1..=sure as i32).map(|left| from_stone(left.into())).sum()));
            let wait = (from_roll + hit * curse * through_stone) / run;

            let open = timed.swings_lasted(WOUND_FRAMES).map(|swings| swings as f64);
            let mean_open = mean(open.clone());
            let cycle_variance = mean(open.map(|swings| (swings - mean_open).powi(2))) + wait * (wait + 1.0);
            pace.wounds = 1.0 / (mean_open + wait);
            pace.wounds_variance = cycle_variance * pace.wounds.powi(3);
            pace.bleeding_share = in_swings(WOUND_FRAMES) * pace.wounds;
        }
        pace
    }
}
