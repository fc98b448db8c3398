//! Fights that stand much alike, held as their chance and the moments of life and bleeding.

use super::{normal, timed_fight::Roll};

/// Life, and the life lost to a wound in each swing's time. The two are taken to be jointly normal.
#[derive(Clone, Copy, Default)]
pub struct Group {
    pub chance: f64,
    pub life: f64,
    pub life_variance: f64,
    pub bleeding: f64,
    pub bleeding_variance: f64,
    pub covariance: f64,
}

impl Group {
    pub fn share(self, share: f64) -> Self {
        Self { chance: self.chance * share, ..self }
    }

    /// After this many swings' time of bleeding.
    pub fn bled(self, time: f64) -> Self {
        Self {
            life: self.life - time * self.bleeding,
            life_variance: self.life_variance
                + time * (time * self.bleeding_variance - 2.0 * self.covariance),
            covariance: self.covariance - time * self.bleeding_variance,
            ..self
        }
    }

    pub fn wound_closed(self) -> Self {
        Self { bleeding: 0.0, bleeding_variance: 0.0, covariance: 0.0, ..self }
    }

    /// After a blow that takes `taken` from the mean life, and `share` of any difference from it.
    pub fn crushed(self, taken: f64, share: f64) -> Self {
        Self {
            life: self.life - taken,
            life_variance: self.life_variance * (1.0 - share).powi(2),
            covariance: self.covariance * (1.0 - share),
            ..self
        }
    }

    pub fn hit(self, roll: &Roll) -> Self {
        Self {
            life: self.life - roll.damage,
            life_variance: self.life_variance + roll.damage_variance,
            ..self
        }
    }

    /// With the wound of the `roll` that has just hit, which takes this share of its size in each swing's time.
    pub fn wounded(self, roll: &Roll, rate: f64) -> Self {
        Self {
            bleeding: roll.wound * rate,
            bleeding_variance: roll.wound_variance * rate * rate,
            covariance: -roll.covariance * rate,
            ..self
        }
    }

    /// A group that is mostly at or below `least` life, less the part that is. One that is not bleeding may stand
    /// still for many swings, and must not lose the same tail at each, so it is cut only once it is well below.
    pub fn survivors(self, least: f64) -> Self {
        let margin = self.life - least;
        if margin > 0.0 || (self.bleeding == 0.0 && margin * margin < self.life_variance) {
            return self;
        }
        if margin * margin >= normal::REACH.powi(2) * self.life_variance {
            return Self::default();
        }
        let deviation = self.life_variance.sqrt();
        let z = margin / deviation;
        let (excess, slope) = (deviation * normal::mean_excess(-z), self.covariance / self.life_variance);
        Self {
            chance: self.chance * normal::below(z),
            life: least + excess,
            life_variance: (excess / 2.0).powi(2),
            bleeding: (self.bleeding + slope * (excess - margin)).max(0.0),
            bleeding_variance: (self.bleeding_variance - slope * self.covariance).max(0.0),
            covariance: 0.0,
        }
    }

    /// The chance of being in this group with more than `least` life, and that chance times the mean life then.
    pub fn above(&self, least: f64) -> (f64, f64) {
        let margin = self.life - least;
        if margin * margin >= normal::REACH.powi(2) * self.life_variance {
            return if margin > 0.0 { (self.chance, self.chance * self.life) } else { (0.0, 0.0) };
        }
        let deviation = self.life_variance.sqrt();
        let z = margin / deviation;
        let alive = normal::below(z);
        (self.chance * alive, self.chance * (alive * self.life + deviation * normal::density(z)).max(0.0))
    }
}

/// Groups that are being joined into one with the same moments.
#[derive(Clone, Copy, Default)]
pub struct Joined([f64; 6]);

impl Joined {
    pub fn is_empty(&self) -> bool {
        self.0[0] == 0.0
    }

    pub fn add(&mut self, group: &Group) {
        let Group { life, bleeding, .. } = *group;
        let terms = [
            1.0,
            life,
            bleeding,
            life * life + group.life_variance,
            bleeding * bleeding + group.bleeding_variance,
            life * bleeding + group.covariance,
        ];
        for (sum, term) in self.0.iter_mut().zip(terms) {
            *sum += group.chance * term;
        }
    }

    pub fn group(self) -> Group {
        let (chance, each) = (self.0[0], 1.0 / self.0[0]);
        let [_, life, bleeding, life_squared, bleeding_squared, product] = self.0.map(|sum| sum * each);
        Group {
            chance,
            life,
            life_variance: (life_squared - life * life).max(0.0),
            bleeding,
            bleeding_variance: (bleeding_squared - bleeding * bleeding).max(0.0),
            covariance: product - life * bleeding,
        }
    }
}
