//! One monster at one node of a fight. Its HP and its place are taken to be independent, of each other and of the rest.

use super::Foe;
use crate::dice::{Dist, Look, Row};

/// Below this, a chance of being dead is only the rounding of a `Row`.
const ROUNDING: f64 = 1e-6;

#[derive(Clone)]
pub struct Member<'a> {
    pub foe: &'a Foe,
    /// The chance that it has all its HP, and so does not heal.
    unhurt: f64,
    /// The chance of each HP from 1, and of being hurt. What the two leave is the chance that it is dead.
    hurt: Row,
    /// Its distance and its energy, as `Foe::pack` joins them.
    pub place: Dist,
    /// The chance that it has the player in its grip.
    pub holds: f64,
}

impl Foe {
    /// Energy is counted from the level at which it acts, so between turns it is negative.
    pub(super) fn pack(&self, distance: i32, energy: i32) -> i32 {
        distance * self.dearest + (-1 - energy).min(self.dearest - 1)
    }

    pub(super) fn unpack(&self, place: i32) -> (i32, i32) {
        (place / self.dearest, -1 - place % self.dearest)
    }
}

impl<'a> Member<'a> {
    pub fn unhurt(foe: &'a Foe, distance: i32, energy: &Dist) -> Self {
        let place = energy.map(|energy| foe.pack(distance, energy));
        Self { foe, unhurt: 1.0, hurt: Row::default(), place, holds: 0.0 }
    }

    /// The start of a sum.
    pub fn nothing(foe: &'a Foe) -> Self {
        Self { foe, unhurt: 0.0, hurt: Row::default(), place: Dist::default(), holds: 0.0 }
    }

    pub fn add(&mut self, weight: f64, other: &Self) {
        self.add_health(weight, other);
        self.place.add_part(weight, &other.place);
    }

    /// Adds only the branch in which the other lives, as if it were sure to.
    pub fn add_living(&mut self, weight: f64, other: &Self) {
        self.add_health(weight / other.lives(), other);
        self.place.add_part(weight, &other.place);
    }

    fn add_health(&mut self, weight: f64, other: &Self) {
        self.unhurt += weight * other.unhurt;
        self.hurt.add(weight, &other.hurt);
        self.holds += weight * other.holds;
    }

    pub fn lives(&self) -> f64 {
        let lives = self.unhurt + self.hurt.sum();
        if lives > 1.0 - ROUNDING { 1.0 } else { lives }
    }

    /// The chance that it is no farther than this, if it lives.
    pub fn within(&self, range: i32) -> f64 {
        let first_beyond = self.foe.pack(range + 1, -1);
        if self.place.min() >= first_beyond { 0.0 } else { 1.0 - self.place.chance_at_least(first_beyond) }
    }

    pub fn distance(&self) -> Dist {
        self.place.map(|place| self.foe.unpack(place).0)
    }

    /// With this chance it takes a wound, whose mass is the chance that it does any damage.
    pub fn suffer(&mut self, chance: f64, wound: &Dist) {
        let spared = 1.0 - chance * wound.mass();
        if spared < 1.0 {
            let (lived, mut whole) = (self.lives(), self.hurt.clone());
            whole.add(self.unhurt, &self.foe.hp);
            (self.unhurt, self.hurt) = (self.unhurt * spared.max(0.0), self.hurt.times(spared));
            self.hurt.add_averaged(chance, &whole, Look::Up, wound, whole.len());
            self.hurt.trim();
            if self.holds > 0.0 {
                self.holds *= self.lives() / lived.max(ROUNDING);
            }
        }
    }

    pub fn heal(&mut self, mean: f64) {
        if mean > 0.0 && self.hurt.len() > 0 {
            let (before, gain) = (std::mem::take(&mut self.hurt), Dist::around(mean));
            self.hurt.add_averaged(1.0, &before, Look::Down, &gain, before.len() + gain.max() as usize);
        }
    }
}
