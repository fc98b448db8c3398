//! When a wound or a stone curse ends.
//!
//! So that a fast weapon does not multiply the states, an effect ends only on a tick, which comes every few swings.
//! An end between two ticks is shared between them, which keeps its mean.

use super::timed_fight::TimedFight;

pub struct Timer {
    swings_a_tick: usize,
    /// For each swing within a tick: the ticks that an effect begun then may last, with their chances.
    starts: Vec<Vec<(usize, f64)>>,
    /// How long before the next swing the effect really ends, on average, in swings.
    early: f64,
    /// One more than the most ticks that can be left.
    pub states: usize,
}

impl Timer {
    /// An effect of these `frames`, which a hit starts with `chance`. A tick is about `tick_frames` long.
    pub fn new(timed: &TimedFight, frames: [i64; 2], tick_frames: i64, chance: f64) -> Self {
        let swing_frames = timed.frames_per_swing;
        let swings_a_tick = ((tick_frames + swing_frames / 2) / swing_frames).max(1) as usize;
        let lasted = timed.swings_lasted(frames);
        let each = 1.0 / lasted.len() as f64;
        let starts_at = |phase: usize| {
            let mut chances = vec![0.0; (frames[1] / swing_frames) as usize / swings_a_tick + 4];
            for swings in lasted.clone() {
                let ticks = (phase + swings) as f64 / swings_a_tick as f64;
                chances[ticks as usize] += chance * each * (1.0 - ticks.fract());
                chances[ticks as usize + 1] += chance * each * ticks.fract();
            }
            chances.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0).collect::<Vec<_>>()
        };
        let starts: Vec<_> = (0..swings_a_tick).map(starts_at).collect();
        Self {
            swings_a_tick,
            early: each * lasted.sum::<usize>() as f64
                - (frames[0] + frames[1]) as f64 / 2.0 / swing_frames as f64,
            states: starts.iter().flatten().map(|&(ticks, _)| ticks + 1).max().unwrap_or(1),
            starts,
        }
    }

    pub fn at(&self, swing: usize) -> TimerAt<'_> {
        let phase = swing % self.swings_a_tick;
        TimerAt { timer: self, phase, starts: &self.starts[phase] }
    }
}

/// A timer at one swing.
#[derive(Clone, Copy)]
pub struct TimerAt<'a> {
    timer: &'a Timer,
    phase: usize,
    pub starts: &'a [(usize, f64)],
}

impl TimerAt<'_> {
    /// The ticks that are left at this swing, from those that were left at the last.
    pub fn ticked(self, ticks: usize) -> usize {
        ticks.saturating_sub(usize::from(self.phase == 0))
    }

    /// The time that an effect still runs, in swings.
    pub fn time_left(self, ticks: usize) -> f64 {
        ((ticks * self.timer.swings_a_tick) as f64 - self.phase as f64 - self.timer.early).max(0.0)
    }
}
