//! When to run.

use super::clock::Clock;
use crate::dcss::actor::{Monster, character::Sheet};

/// The least HP from which the chance to lose stays within `risk`; none if even full HP is too few.
///
/// `wins` is the chance to win from each HP, starting at 1.
pub fn safe_from(wins: &[f64], risk: f64) -> Option<i32> {
    let too_few = wins.iter().rposition(|win| 1.0 - win > risk).map_or(0, |index| index + 1);
    (too_few < wins.len()).then_some(too_few as i32 + 1)
}

/// Whether the monster's steps are quicker than the player's.
pub(super) fn outruns(monster: &Monster, sheet: &Sheet) -> bool {
    Clock::step_auts(monster).is_some_and(|step| step < sheet.step_auts() - 1e-9)
}
