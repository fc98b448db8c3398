//! Willpower against a hex, on either side.

use crate::dice::Dist;

/// Power counts for less as it grows: `ench_power_stepdown`.
pub fn stepped_down(power: i32) -> i32 {
    (35.0 * (1.0 + f64::from(power) / 35.0).log2()).round() as i32
}

/// The chance that a hex of this power takes hold: `actor::check_willpower`.
pub fn chance_to_beat(will: i32, power: i32) -> f64 {
    Dist::roll(100).chance_to_reach_with(&Dist::roll(101), 100 + will - stepped_down(power)).min(1.0)
}

/// The least willpower that it never beats.
pub fn proof_against(power: i32) -> i32 {
    100 + stepped_down(power)
}
