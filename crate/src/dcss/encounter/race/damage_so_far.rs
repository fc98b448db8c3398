//! How hurt a living monster is, when its HP are a roll that the player has not seen.

use crate::dice::Dist;

/// Parts of one whole, from which the dead are taken out.
#[derive(Clone, Default)]
pub struct DamageSoFar {
    /// The HP lost, while that is too few to kill any of its kind. Healing stops when none are lost.
    lost: Dist,
    /// The HP left, from then on. One that healed all of so deep a wound could heal on, up to the most of its kind.
    left: Dist,
}

impl DamageSoFar {
    pub fn unhurt(chance: f64) -> Self {
        Self { lost: Dist::from_chances(0, vec![chance]), left: Dist::default() }
    }

    /// The chance that it is alive, and in this branch.
    pub fn mass(&self) -> f64 {
        self.lost.mass() + self.left.mass()
    }

    /// How many numbers it holds.
    pub fn size(&self) -> i32 {
        self.lost.max() - self.lost.min() + self.left.max() - self.left.min() + 2
    }

    pub fn add(&mut self, chance: f64, other: &Self) {
        self.lost.add_part(chance, &other.lost);
        self.left.add_part(chance, &other.left);
    }

    /// Those that live through a roll of `damage`, and the chance of those that do not.
    pub fn hurt(&self, damage: &Dist, hp: &Dist) -> (Self, f64) {
        let lost = self.lost.plus(damage);
        let mut left = self.left.minus(damage);
        left.add_part(1.0, &hp.minus(&lost.part(|lost| lost >= hp.min())));
        let dead = left.part(|left| left <= 0).mass();
        (Self { lost: lost.part(|lost| lost < hp.min()), left: left.part(|left| left > 0) }, dead)
    }

    pub fn healed(&self, healing: &Dist, hp: &Dist) -> Self {
        Self { lost: self.lost.minus(healing).at_least(0), left: self.left.plus_up_to(healing, hp.max()) }
    }

    pub fn hp_left(&self, hp: &Dist) -> Dist {
        Dist::merged([&self.left, &hp.minus(&self.lost)])
    }
}
