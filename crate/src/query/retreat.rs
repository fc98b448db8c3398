//! The query `when_to_run`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    limits::{self, within},
};
use crate::{dcss::encounter::retreat::safe_from, effort::Effort, refusal::Result};

#[derive(Deserialize, Tsify)]
pub struct WhenToRunQuery {
    /// The chance to win any fight, from each HP starting at 1.
    wins: Vec<f64>,
    /// The chance to lose that is accepted.
    risk: f64,
}

#[derive(Serialize, Tsify)]
pub struct WhenToRunAnswer {
    /// The least HP from which the risk stays within that; null if even the most are too few.
    safe_from: Option<i32>,
}

impl Query for WhenToRunQuery {
    type Answer = WhenToRunAnswer;

    fn answer(self, _: &Effort) -> Result<WhenToRunAnswer> {
        within("The number of wins", self.wins.len() as f64, limits::HP)?;
        for &win in &self.wins {
            within("Each of wins", win, 0..=1)?;
        }
        Ok(WhenToRunAnswer { safe_from: safe_from(&self.wins, within("risk", self.risk, 0..=1)?) })
    }
}
