//! How a monster heals.

use crate::{
    dcss::{actor::Monster, release::Flag},
    dice::Dist,
};

/// The HP that a hurt monster gains at each of its actions: `_monster_regenerate`.
pub fn of_monster(monster: &Monster) -> Dist {
    let amount = monster.kind.map_or(1, |kind| kind.regeneration);
    let divisor = Dist::rounded(15 - monster.hd, 4).at_least(1);
    let chance = match () {
        () if monster.has(Flag::NoRegen) => 0.0,
        () if monster.has(Flag::FastRegen) => 1.0,
        () => {
            divisor
                .and_then(|divisor| Dist::rounded(monster.hd, divisor))
                .expect(|n| f64::from(n.clamp(1, 25)))
                / 25.0
        }
    };
    Dist::constant(amount).with_chance(chance)
}
