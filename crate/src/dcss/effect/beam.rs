//! What is alike in the player's bolts and orbs, and a monster's.

use crate::dice::Dist;

/// An orb of destruction gathers force over so many squares.
const ORB_RUN_UP: i32 = 4;

/// What a bolt rolls against a shield: `bolt::attempt_block`.
pub fn bolt_pierce(to_hit: i32) -> i32 {
    13 * to_hit / 10
}

/// The same for an orb: `iood_act`.
pub fn orb_pierce(power: i32) -> i32 {
    15 + power / 12
}

/// What an orb's dice are made from, if it hits before it has its full force.
pub fn gathering_orb(power: i32, distance: i32) -> Option<Dist> {
    (distance < ORB_RUN_UP).then(|| Dist::rounded(3 * power * distance, 10).shifted(18 * distance))
}

/// Three fifths of chain lightning's dice are left after each three squares.
pub fn faded(sides: i32, distance: i32) -> i32 {
    // A product that is really whole must not be rounded down for its last digit.
    (f64::from(sides) * 0.6_f64.powf(f64::from(distance - 1) / 3.0) + 1e-9) as i32
}
