//! Tests of willpower.

use crate::dice::Dist;

/// The chance that a hex of this power takes hold: `actor::check_willpower`.
pub fn chance_to_beat(will: i32, power: i32) -> f64 {
    let stepped = (35.0 * (1.0 + f64::from(power) / 35.0).log2()).round() as i32;
    Dist::roll(100).chance_to_reach_with(&Dist::roll(101), 100 + will - stepped).min(1.0)
}
