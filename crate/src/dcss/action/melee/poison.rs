//! The doses of poison that a hit can give.

use super::{
    Melee,
    extra::{Branch, Branches, nothing},
    state::Effects,
};
use crate::{
    dcss::{effect::poison, release::Flavour},
    dice::Dist,
};

impl Melee<'_> {
    /// For a hit that did damage: `melee_attack::mons_do_poison`.
    pub(super) fn sting(&self, flavour: Flavour) -> Option<Branches> {
        let hd = self.monster.hd;
        let (chance, points) = match flavour {
            Flavour::Poison | Flavour::ReachSting => (1.0 / 3.0, 2 * hd..=4 * hd),
            Flavour::PoisonStrong => (1.0 / 3.0, 11 * hd / 3..=13 * hd / 2),
            Flavour::PoisonParalyse => (1.0 / 3.0, 3 * hd / 2..=5 * hd / 2),
            // Resistance has two rolls against it.
            Flavour::Minipara => (self.chance_to_take_poison(), hd..=2 * hd),
            _ => return None,
        };
        self.dose(chance, &Dist::uniform(points))
    }

    /// `attack::apply_poison_damage_brand`.
    pub(super) fn venom(&self, d: i32) -> Option<Branches> {
        self.dose(0.75, &Dist::roll(8).plus(&Dist::roll(3 * d / 2)).shifted(6))
    }

    /// One roll of resistance stops all of it or none: `curare_actor`.
    pub(super) fn curare(&self) -> Branches {
        let dose = Dist::uniform(1..=12).times(2).shifted(1);
        self.resistible(1.0, Dist::uniform(1..=6).times(2), &dose, nothing())
    }

    /// A staff of alchemy poisons whenever its magic does damage.
    pub(super) fn alchemy(&self, damage: &Dist) -> Branches {
        let hurts = damage.part(|damage| damage > 0);
        let mut branches = self.resistible(1.0, hurts.clone(), &Dist::constant(2), hurts);
        branches.push(Branch {
            chance: 1.0,
            effects: Effects::empty(),
            damage: damage.part(|damage| damage == 0),
            dose: None,
        });
        branches
    }

    /// None where poison is not counted.
    pub(super) fn dose(&self, chance: f64, dose: &Dist) -> Option<Branches> {
        self.lasting.counts().then(|| self.resistible(chance, nothing(), dose, nothing()))
    }

    fn resistible(&self, chance: f64, damage: Dist, dose: &Dist, otherwise: Dist) -> Branches {
        let (chance, effects) = (chance * self.chance_to_take_poison(), Effects::empty());
        let dose = Some(poison::taken(dose, self.defence.resists.poison));
        vec![
            Branch { chance, effects, damage, dose },
            Branch { chance: 1.0 - chance, effects, damage: otherwise, dose: None },
        ]
    }

    pub(super) fn chance_to_take_poison(&self) -> f64 {
        poison::chance_to_take(self.defence.resists.poison)
    }
}
