//! The numbers of heads that a hydra can go through in a duel. Each is a layer of the chain.

use crate::{
    dcss::{
        action::attack::{Arsenal, Blow},
        actor::{Monster, Target},
        effect::heads::{self, Stump},
    },
    dice::Dist,
};

const MOST_CUTS: i32 = 30;

pub struct HeadCount {
    pub heads: Option<i32>,
    /// The chance that a cut makes heads grow back.
    pub regrows: f64,
    /// Whether a cut leads to the count before this one in the list.
    pub leads_on: bool,
}

/// The last is the monster as it is. If the player's edge takes heads at all, this also says what it leaves.
pub fn head_counts(arsenal: &Arsenal, monster: &Monster, target: &Target) -> (Vec<HeadCount>, Option<Stump>) {
    let edges: Vec<&Blow> =
        arsenal.landings(0, target).into_iter().map(|(blow, _)| blow).filter(|blow| blow.edged).collect();
    let stumps: Vec<Stump> =
        edges.iter().filter_map(|blow| heads::stump(monster, target, blow.brand())).collect();
    let Some(now) = monster.spawn.heads.filter(|_| !stumps.is_empty()) else {
        return (vec![HeadCount { heads: monster.spawn.heads, regrows: 0.0, leads_on: false }], None);
    };
    if !stumps.contains(&Stump::Regrows) {
        let counts = (1..=now).map(|heads| HeadCount { heads: Some(heads), regrows: 0.0, leads_on: true });
        return (counts.collect(), Some(Stump::Sealed));
    }
    let limit = heads::limit(monster);
    let most = limit.min(now + most_cuts_survived(&edges, target));
    // At its limit, every second cut grows nothing.
    let count = |heads| HeadCount {
        heads: Some(heads),
        regrows: if heads == limit { 0.5 } else { 1.0 },
        leads_on: heads < most,
    };
    ((now..=most).rev().map(count).collect(), Some(Stump::Regrows))
}

/// The heads that a hydra can lose and live, short of one time in a million. Counting no further saves a strong
/// character most of the layers.
fn most_cuts_survived(edges: &[&Blow], target: &Target) -> i32 {
    // A stump heals 8 to 15, and this leaves room for the regeneration between two cuts.
    const HEALING: i32 = 20;
    let cuts = edges.iter().map(|blow| blow.dealt(target).part(|damage| damage > 0));
    let weakest =
        cuts.min_by(|a, b| (a.mean() / a.mass()).total_cmp(&(b.mean() / b.mass()))).unwrap_or_default();
    let (cut, mut hp) = (Dist::mixed(&[(1.0 / weakest.mass().max(1e-9), &weakest)]), target.hp.dist());
    let (top, mut survived) = (hp.max(), 0);
    while hp.mass() > 1e-6 && survived < MOST_CUTS {
        hp = hp.minus(&cut).part(|hp| hp > 0).map(|hp| top.min(hp + HEALING));
        survived += 1;
    }
    survived
}
