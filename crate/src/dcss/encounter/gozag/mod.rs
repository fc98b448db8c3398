//! Gozag's gold aura, which distracts monsters.

mod run;

pub use run::{Run, Timer, VictimSize};

use super::clock::gcd;
use crate::{dcss::release::Aura, dice::Dist};

/// What an aura of constant strength does to one monster in the long run.
pub struct Distraction {
    /// The share of its actions that it loses.
    pub lost: f64,
    /// The chance that it stands distracted at the end of a turn.
    pub standing: f64,
}

impl Aura {
    /// 0.27 has no cap, so its limit is ours.
    pub fn most_strength(self) -> i32 {
        match self {
            Self::Dcss034 => 10,
            Self::Dcss027 => 1000,
        }
    }

    /// The chance to distract a monster at each of its actions.
    pub fn chance(self, strength: i32) -> f64 {
        match self {
            Self::Dcss034 => f64::from(3 * strength) / 100.0,
            Self::Dcss027 => 1.0 - 0.97_f64.powi(strength),
        }
    }
}

/// The speed at which actions of 10 energy come as often as a monster's.
pub fn speed_of(actions_per_turn: f64) -> i32 {
    // The nudge makes an exact half round up, whatever the division left.
    (10.0 * actions_per_turn + 1e-9).round().max(1.0) as i32
}

/// Runs the monster's pattern of actions until the turns of distraction left have settled.
pub fn distraction(chance: f64, speed: i32, attacked: bool) -> Distraction {
    let pattern: Vec<i32> =
        (1..=10 / gcd(speed, 10)).map(|turn| turn * speed / 10 - (turn - 1) * speed / 10).collect();
    let length = Dist::uniform(1..=5);
    let mut left = Dist::constant(0);
    loop {
        let before = left.clone();
        let (mut lost, mut standing) = (0.0, 0.0);
        for &actions in &pattern {
            left = left.map(|turns| if attacked { 0 } else { (turns - 1).max(0) });
            let busy = left.chance_at_least(1);
            // A free monster acts until a roll succeeds, and loses that action and the rest of the turn's.
            let struck_by = |action| 1.0 - (1.0 - chance).powi(action);
            lost += busy * f64::from(actions) + (1.0 - busy) * (1..=actions).map(struck_by).sum::<f64>();
            left = left.part(|turns| turns > 0);
            left.add_part(1.0 - busy, &length.with_chance(struck_by(actions)));
            standing += left.chance_at_least(1);
        }
        let moved = |turns| (left.chance_at_least(turns) - before.chance_at_least(turns)).abs() > 1e-13;
        // An attack wipes the slate each turn, so there is nothing to settle.
        if attacked || !(1..=5).any(moved) {
            let actions = f64::from(pattern.iter().sum::<i32>());
            return Distraction { lost: lost / actions, standing: standing / pattern.len() as f64 };
        }
    }
}
