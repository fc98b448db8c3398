//! What a magical staff adds to a hit, in anyone's hand: `melee_attack::staff_damage`.

use crate::dcss::release::Staff;

impl Staff {
    /// The chance that it discharges, and the sides of its die. `skills` adds up the wielder's skill in its school
    /// and in Evocations, each times the factor given and then rounded down.
    pub fn discharge(self, skills: impl Fn(i32, i32) -> i32) -> (f64, i32) {
        let chance = (f64::from(skills(100, 200)) / 3000.0).min(1.0);
        (chance, skills(2 * self.multiplier, self.multiplier) / 80)
    }
}
