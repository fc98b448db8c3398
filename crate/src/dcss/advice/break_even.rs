//! The skill level at which one character overtakes another.

use serde::Serialize;
use tsify::Tsify;

use super::Judge;
use crate::{
    dcss::{
        actor::character::{Character, Sheet},
        terms::{MOST_TENTHS, Skill},
    },
    effort::Effort,
};

#[derive(Serialize, Tsify)]
pub struct BreakEven {
    /// At each tenth of a level: the level, and the goal's figure for each character.
    curve: Vec<(f64, f64, f64)>,
    /// Which is ahead at level 27, from 0; null if neither is.
    leader: Option<usize>,
    /// The level from which it stays ahead: 0 if it is never behind.
    from: f64,
}

impl BreakEven {
    /// Each character has a judge of its own, as a judge's cache holds for one species, form and set of statuses.
    pub fn of(mut characters: [Character; 2], judges: &[Judge; 2], skill: Skill, effort: &Effort) -> Self {
        let at = |tenths: i32| {
            let [first, second] = [0, 1].map(|which| {
                characters[which].skills[skill as usize] = tenths;
                judges[which].score(&Sheet::of(&characters[which]))
            });
            (f64::from(tenths) / 10.0, first, second)
        };
        let curve: Vec<(f64, f64, f64)> =
            effort.track((0..=MOST_TENTHS as u16).map(i32::from)).map(at).collect();
        let ahead = |&(_, first, second): &(f64, f64, f64)| {
            ((first - second).abs() > 1e-9 * first).then_some(usize::from(second < first))
        };
        let leader = curve.last().and_then(ahead);
        let behind = curve
            .iter()
            .rposition(|point| leader.is_some() && ahead(point).is_some_and(|other| Some(other) != leader));
        Self { from: behind.map_or(0.0, |index| curve[index + 1].0), curve, leader }
    }
}
