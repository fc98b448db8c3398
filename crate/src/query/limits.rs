//! The limits on a query's numbers. The manual lists them.

use std::ops::RangeInclusive;

use crate::{
    dcss::actor::character::Sheet,
    refusal::{Result, refuse},
};

pub type Limit = RangeInclusive<i32>;

pub const DEFENCE: Limit = -100..=500;
pub const HP: Limit = 1..=5000;
pub const TURNS: Limit = 1..=100;
pub const PLAYER_SIGHT: Limit = 1..=8;
/// From how far a monster can act on the player.
pub const MONSTER_RANGE: Limit = 1..=7;
pub const XL: Limit = 1..=27;
pub const ATTACKS: Limit = 1..=30;
/// As far as the page's sliders go. Within these a real monster is never refused for the work that it takes.
pub const USUAL_HP: i32 = 1200;
pub const USUAL_DEATH_HP: i32 = 400;
pub const USUAL_TURNS: i32 = 20;
pub const USUAL_GRID_CELLS: usize = 71 * 71;
pub const GRID_SIDE: usize = 250;

pub fn within<T: Copy + Into<f64>>(field: &str, value: T, limit: Limit) -> Result<T> {
    let (least, most, number) = (*limit.start(), *limit.end(), value.into());
    if number < f64::from(least) || number > f64::from(most) {
        refuse!(
            "{field} must be from {least} to {most}, not {}.",
            serde_json::json!(number).to_string().trim_end_matches(".0")
        );
    }
    Ok(value)
}

pub fn max_hp(sheet: &Sheet) -> Result<i32> {
    within("The character's maximum HP", sheet.max_hp(), HP)
}

pub fn optional(field: &str, value: Option<i32>, limit: Limit) -> Result<Option<i32>> {
    value.map(|value| within(field, value, limit)).transpose()
}

/// Refuses the first of these fields that was given.
pub fn forbid(fields: &[(&str, bool)], context: &str) -> Result<()> {
    match fields.iter().find(|(_, given)| *given) {
        Some((field, _)) => refuse!("{field} does not apply to {context}."),
        None => Ok(()),
    }
}
