//! The player's shield.

use crate::{dcss::actor::Defence, dice::Dist};

/// The chance that a block's roll, once `changed`, reaches U(`sides`): `player::shield_bonus`.
pub fn block_chance(defence: &Defence, sides: i32, changed: impl Fn(i32) -> i32) -> f64 {
    let whole_sh = Dist::rounded(defence.sh_two_hundredths, 100).part(|sh| sh > 0);
    whole_sh.expect(|sh| Dist::peaked(2 * sh).map(|roll| changed(roll / 3 - 1)).chance_to_reach_roll(sides))
}
