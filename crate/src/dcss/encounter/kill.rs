//! How long the player's attack takes to kill, with no solve: the monster neither heals nor hits back.

use crate::{
    dcss::{
        action::attack::Arsenal,
        actor::{Monster, Target},
        effect::heads::{self, Stump},
    },
    dice::Dist,
};

/// The mean number of rolls of `damage` that it takes to reach a roll of `hp`.
pub fn actions_to_kill(damage: &Dist, hp: &Dist) -> Option<f64> {
    let hurts = damage.part(|damage| damage > 0);
    let mut actions = vec![0.0];
    for left in 1..=hp.max() {
        actions.push((1.0 + hurts.expect(|damage| actions[(left - damage).max(0) as usize])) / hurts.mass());
    }
    (!hurts.is_impossible()).then(|| hp.expect(|hp| actions[hp as usize]))
}

/// The heads that an action cuts, on average, and that grow back.
pub fn regrowing_cuts(arsenal: &Arsenal, monster: &Monster, target: &Target) -> f64 {
    if monster.spawn.heads.is_none() {
        return 0.0;
    }
    let landings = arsenal.landings(0, target).into_iter();
    let regrowing = landings.filter(|(blow, _)| {
        blow.edged && heads::stump(monster, target, blow.brand()) == Some(Stump::Regrows)
    });
    // A threshold of 2 stands in for the halved chance of the least cuts.
    regrowing.map(|(blow, lands)| lands * blow.dealt(target).chance_at_least(2)).sum()
}

/// The actions that it takes to kill the monster. Those against a growing hydra count for as many more as it has more heads.
pub fn actions_exposed(arsenal: &Arsenal, monster: &Monster, target: &Target, mean: f64) -> f64 {
    let Some(heads) = monster.spawn.heads else { return target.hp.mean() / mean };
    let cuts = regrowing_cuts(arsenal, monster, target);
    // An edge that would never finish it is swapped for something blunt, so the loss is bounded.
    let actions = target.hp.mean() / (mean - heads::healing().mean() * cuts).max(mean / 4.0);
    actions * (1.0 + (actions * cuts / 2.0).min(f64::from(heads::limit(monster) - heads)) / f64::from(heads))
}
