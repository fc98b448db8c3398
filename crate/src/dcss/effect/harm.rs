//! Harm and fragility, which raise each separate amount of damage.

use crate::{dcss::actor::Defence, dice::Dist};

pub fn raises_damage_taken(defence: &Defence) -> bool {
    defence.harm > 0 || defence.fragile
}

/// What the player loses: `ouch`.
pub fn taken(defence: &Defence, damage: &Dist) -> Dist {
    if !raises_damage_taken(defence) {
        return damage.clone();
    }
    damage.map(|damage| raised(defence, damage))
}

pub fn raised(defence: &Defence, damage: i32) -> i32 {
    let harmed = if defence.harm > 0 { damage * (110 + 10 * defence.harm) / 100 } else { damage };
    if defence.fragile { harmed * 150 / 100 } else { harmed }
}

/// What a monster loses to a player with so many levels of harm: `monster::hurt`.
pub fn dealt(levels: i32, damage: &Dist) -> Dist {
    if levels > 0 { damage.map(|damage| (115 + 15 * levels) * damage / 100) } else { damage.clone() }
}
