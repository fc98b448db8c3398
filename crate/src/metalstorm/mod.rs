//! The formulae of MetalStorm, as its author published them. `docs/metalstorm.md` states them.
//!
//! All arithmetic is on integers, and `/` truncates toward zero, as in the mod. The limits that
//! `query` sets keep every product inside an `i64`.

pub mod comparing;
pub mod crushing;
pub mod fight;
pub mod hit;
pub mod kick;
pub mod kill;
mod kill_estimate;
pub mod kill_time;
pub mod loot;
pub mod on_hit;
pub mod plan;
pub mod players;
pub mod resistance;
pub mod wear;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::working::{Steps, Working};

pub const FRAMES_A_SECOND: i64 = 25;

/// The inputs of one published formula.
pub trait Formula {
    type Answer: Serialize;
    const TITLE: &'static str;

    fn apply(&self, steps: &mut Steps) -> Self::Answer;

    /// What we made of the post where it is silent or disagrees with itself.
    fn readings(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn value(&self) -> Self::Answer {
        self.apply(&mut Steps::default())
    }

    fn worked(&self) -> Worked<Self::Answer> {
        let mut steps = Steps::recorded(Self::TITLE);
        Worked { answer: self.apply(&mut steps), working: steps.finish(), notes: self.readings() }
    }
}

/// An answer with its steps and readings.
#[derive(Serialize, Tsify)]
#[tsify(type = "T & { working: Working; notes: string[] }")]
pub struct Worked<T> {
    #[serde(flatten)]
    pub answer: T,
    pub working: Working,
    pub notes: Vec<&'static str>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum TargetKind {
    #[default]
    Monster,
    Champion,
    Boss,
    Player,
    Hireling,
}

impl TargetKind {
    pub fn is_monster(self) -> bool {
        !matches!(self, Self::Player | Self::Hireling)
    }
}

/// Where the post can be read two ways: as written, or as the unmodded game does it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    #[default]
    Posted,
    Additive,
}

impl Reading {
    fn other(self) -> Self {
        if self == Self::Posted { Self::Additive } else { Self::Posted }
    }
}

/// A whole number that is not 0 when it is left out.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Or<const DEFAULT: i64>(pub i64);

impl<const DEFAULT: i64> Default for Or<DEFAULT> {
    fn default() -> Self {
        Self(DEFAULT)
    }
}

/// `value` with a percentage bonus.
fn boosted(value: i64, percent: i64) -> i64 {
    value * (100 + percent) / 100
}

fn chance(percent: i64) -> f64 {
    percent as f64 / 100.0
}
