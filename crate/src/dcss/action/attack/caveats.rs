//! What the numbers of the player's attack leave out.

use super::Arsenal;
use crate::dcss::{
    actor::{
        Monster,
        character::{Bearing, Sheet},
    },
    caveat::Caveat,
    release::{Flag, FormTrait, SpeciesTrait},
    terms::Brand,
};

pub fn caveats(sheet: &Sheet, monster: &Monster) -> Vec<Caveat> {
    let mut caveats = Vec::new();
    for (item, weapon) in sheet.worn().filter_map(|item| Some((item, item.weapon()?))) {
        caveats.extend(weapon.brand.and_then(|brand| match brand {
            Brand::Distortion => Some(Caveat::Distortion),
            Brand::Draining => Some(Caveat::Draining),
            _ => (!brand.is_counted()).then_some(Caveat::Brand(brand.name())),
        }));
        if item.unrand.is_some_and(|unrand| !unrand.special) {
            caveats.push(Caveat::SpecialPowers(item.text.clone()));
        }
    }
    caveats.extend(Caveat::those([
        (!sheet.character.form.has(FormTrait::AttacksCounted), Caveat::FormAttacks),
        (sheet.shoots(), Caveat::ShootsAdjacent),
        (sheet.shoots() && sheet.character.species.has(SpeciesTrait::Revs), Caveat::Revved),
        (monster.has(Flag::Halo), Caveat::Halo),
        (monster.is_invisible() && !sheet.sees_invisible(), Caveat::Unseen),
        (monster.has(Flag::Umbra), Caveat::Umbra),
        (monster.has(Flag::Spiny) || monster.has(Flag::AcidSplash), Caveat::HurtsToHit),
    ]));
    caveats.extend(sheet.uncounted(Bearing::Attack));
    caveats
}

/// For a time to kill, which does not follow a hydra's heads.
pub fn heads_caveat(arsenal: &Arsenal, monster: &Monster) -> Option<Caveat> {
    (monster.spawn.heads.is_some() && arsenal.main_swing().edged).then_some(Caveat::HeadsIgnored)
}
