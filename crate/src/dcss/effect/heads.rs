//! What an edge does to a hydra: `melee_attack::decapitate`.

use crate::{
    dcss::{
        actor::{Monster, Target},
        release::Flag,
        terms::Brand,
    },
    dice::Dist,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stump {
    Sealed,
    /// Two heads grow in its place, and heal the monster.
    Regrows,
}

/// What an edge of this brand leaves; none if the monster has no head to lose.
pub fn stump(monster: &Monster, target: &Target, brand: Option<Brand>) -> Option<Stump> {
    let regrows = target.living && brand != Some(Brand::Flaming);
    (monster.spawn.heads.is_some() && !monster.has(Flag::KeepsHeads)).then_some(if regrows {
        Stump::Regrows
    } else {
        Stump::Sealed
    })
}

/// A cut of 4 or more always takes a head, and a lesser one half the time.
pub fn chance_to_cut(damage: i32) -> f64 {
    match damage {
        ..=0 => 0.0,
        1..4 => 0.5,
        4.. => 1.0,
    }
}

/// What the monster gains as heads grow back.
pub fn healing() -> Dist {
    Dist::uniform(8..=15)
}

/// The most heads that the monster can come to have.
pub fn limit(monster: &Monster) -> i32 {
    let of_kind = monster.body().and_then(|body| body.heads).map(|heads| heads.limit);
    of_kind.max(monster.spawn.heads).unwrap_or(0)
}
