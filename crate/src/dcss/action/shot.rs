//! A monster's shot or throw. The game treats it as one melee swing with rolls of its own: `ranged_attack`.

use super::{
    Situation,
    melee::{Melee, Swing},
};
use crate::{
    dcss::{
        actor::{Defence, Monster, Ranged, base_to_hit},
        effect::poison::Lasting,
        release::{Flag, Flavour},
    },
    dice::Dist,
};

/// `aim` is what a spell adds to its to-hit.
pub fn shot<'a>(
    monster: &'a Monster,
    ranged: Ranged,
    defence: Defence,
    situation: &Situation,
    lasting: Lasting,
    aim: i32,
) -> Melee<'a> {
    let launcher = ranged.launcher();
    let (accuracy, plus) =
        launcher.map_or((0, monster.devious_bonus()), |launcher| (launcher.base.accuracy, launcher.plus));
    let halo = monster.kind.and_then(|kind| kind.shoots.as_ref()).map_or(0, |shoots| shoots.halo);
    let light = if situation.distance <= halo { 5 } else { 0 };
    let swing = Swing {
        slot: 0,
        kind: 0,
        rating: monster.attacks.first().map_or(0, |attack| attack.rating),
        flavour: Flavour::Plain,
        weapon: launcher,
        plus,
        to_hit: base_to_hit(monster.hd, monster.has(Flag::Archer)) + accuracy + plus + light + aim,
        unerring: false,
        ranged: Some(ranged),
    };
    // A launcher's own delay means nothing to a monster: `mons_throw`.
    let delay = launcher.map_or_else(|| Dist::constant(10), |launcher| launcher.delay_for_monster());
    Melee::of_swings(monster, defence, lasting, vec![swing], delay.scaled(monster.energy.missile, 10))
}
