//! What happens in one action, by either side.
//!
//! `attack` and `casting` are the player's. Each kind of action that a monster has is a module here that implements `Action`.

pub mod attack;
pub mod cast;
pub mod casting;
pub mod melee;
pub mod shot;
mod situation;
pub mod step;

pub use situation::{Breath, Situation, Terrain, USUAL_DISTANCE};

use super::{actor::Defence, caveat::Caveat, terms::Disabling};
use crate::{
    dice::{Dist, Walk, dot},
    working::Working,
};

/// The two numbers that a grid varies. An action is built once for the rest of the defence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct AcEv {
    pub ac_hundredths: i32,
    pub ev_hundredths: i32,
}

impl AcEv {
    pub fn of(defence: &Defence) -> Self {
        Self { ac_hundredths: defence.ac_hundredths, ev_hundredths: defence.ev_hundredths }
    }
}

/// What one of a monster's actions leaves for its next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TurnState {
    pub blocks_spent: i32,
    /// A Minotaur's headbutt, which comes once a turn at most.
    pub retaliated: bool,
    /// By Gozag's aura, which costs the monster the rest of the turn.
    pub distracted: bool,
    /// These two last for the rest of the fight.
    pub held: bool,
    pub poisoned: bool,
}

impl TurnState {
    /// Before the monster's first action.
    pub fn of(defence: &Defence) -> Self {
        Self { held: defence.held, ..Self::default() }
    }

    pub fn after_distraction(self) -> Self {
        Self { distracted: true, blocks_spent: 0, ..self }
    }

    /// What is left once the player has acted.
    pub fn next_turn(self) -> Self {
        Self { blocks_spent: 0, retaliated: false, distracted: false, ..self }
    }
}

/// The damage of an action, in parts by the state that it leaves.
pub type Outcome = Walk<TurnState>;

/// One attack or spell of an action, for a player to read.
pub struct Part {
    pub name: String,
    /// The chance that it is neither blocked, dodged nor resisted by willpower.
    pub lands: f64,
    /// In one action, misses included.
    pub mean: f64,
    pub max: i32,
}

/// An ill that is a danger of its own, beside any damage.
pub struct Hex {
    /// The spell or attack that brings it.
    pub source: String,
    pub effect: &'static str,
    pub disabling: Option<Disabling>,
    /// In one such action.
    pub chance: f64,
    /// The least willpower that makes the chance 0, if any does.
    pub will_to_resist: Option<i32>,
}

/// One thing that a monster can do to one defence.
///
/// Whether it lands depends on EV, and what it then does on AC. So its mean is the dot product of `hits` and `wounds`,
/// and a grid works out a row and a column rather than every cell.
pub trait Action {
    /// What it costs the monster.
    fn energy(&self) -> Dist;

    /// With damage counted up to `cap`.
    fn outcome(&self, at: AcEv, from: TurnState, cap: i32) -> Outcome;

    /// How many hits of each kind land, on average.
    fn hits(&self, ev_hundredths: i32) -> Vec<f64>;

    /// The mean damage of a hit of each kind.
    fn wounds(&self, ac_hundredths: i32) -> Vec<f64>;

    /// False if one hit changes the next in a way that depends on AC. It must then have a `mean` of its own.
    fn factors(&self) -> bool {
        true
    }

    fn mean(&self, at: AcEv) -> f64 {
        dot(&self.hits(at.ev_hundredths), &self.wounds(at.ac_hundredths))
    }

    /// For one that takes a share of the player's HP: the chance that it does, and what it takes of so many.
    fn share_of(&self, _hp: i32) -> Option<(f64, i32)> {
        None
    }

    /// The mean poison that it gives, whether or not that counts as damage.
    fn poison(&self, at: AcEv) -> f64;

    fn parts(&self, at: AcEv) -> Vec<Part>;

    fn hexes(&self, at: AcEv) -> Vec<Hex>;

    /// The mean if all of it landed on AC 0 with no resistances.
    fn undefended_mean(&self) -> f64;

    fn caveats(&self) -> Vec<Caveat>;

    fn explain(&self) -> Vec<Working>;
}
