//! The hits that can take the fight out of the player's hands.

use super::{Melee, Swing};
use crate::dcss::{
    action::{AcEv, Hex},
    effect::{
        armour::whole_ac,
        brand::{self, Displacement},
    },
    release::{Flavour, MissileEffect},
    terms::{Brand, Disabling},
};

impl Melee<'_> {
    /// For all the swings of this kind in one round: `melee_attack::mons_apply_attack_flavour`.
    pub(super) fn hexes_of(&self, swing: &Swing, at: AcEv) -> Vec<Hex> {
        let banishes = brand::distortion()
            .iter()
            .find(|step| step.to == Some(Displacement::Banished))
            .map_or(0.0, |step| step.chance);
        let of_flavour = match swing.flavour {
            Flavour::PoisonParalyse => Some((Disabling::Paralysis, self.chance_to_take_poison() / 6.0)),
            Flavour::Minipara => Some((Disabling::Paralysis, self.chance_to_take_poison())),
            Flavour::Confuse => Some((Disabling::Confusion, 1.0 / 3.0)),
            Flavour::Sleep if !self.defence.holiness.is_lifeless() => Some((Disabling::Sleep, 0.5)),
            Flavour::Distort | Flavour::Rift => Some((Disabling::Banishment, banishes)),
            _ => None,
        };
        let hex = |effect, disabling: Option<Disabling>, for_each_hit: f64| {
            let swings = self.swings_by_kind()[swing.kind];
            let each = for_each_hit * self.round(at).hits_by_kind()[swing.kind] / f64::from(swings);
            let is_immune = disabling.is_some_and(|disabling| self.defence.is_immune_to(disabling));
            let chance = if is_immune { 0.0 } else { 1.0 - (1.0 - each).powi(swings) };
            Hex { source: self.name_of(swing), effect, disabling, chance, will_to_resist: None }
        };
        let mut hexes = Vec::new();
        if let Some((disabling, chance)) = of_flavour {
            let hurts = self.past_ac(swing, self.fresh(), &whole_ac(at.ac_hundredths)).chance_at_least(1);
            hexes.push(hex(disabling.name(), Some(disabling), hurts * chance));
        }
        if swing.weapon.is_some_and(|weapon| weapon.is(Brand::Distortion)) {
            hexes.push(hex(Disabling::Banishment.name(), Some(Disabling::Banishment), banishes));
        }
        match swing.missile_effect() {
            Some(MissileEffect::Net) => hexes.push(hex("being netted", None, 1.0)),
            Some(MissileEffect::Curare) => hexes.push(hex("slowing", None, self.chance_to_take_poison())),
            _ => (),
        }
        hexes
    }
}
