//! One attacker against one target that does not fight back: what a swing can do.

use super::{Formula, boosted, crushing::CrushingBlow};

#[derive(Clone)]
pub struct Fight {
    pub life: i64,
    pub hit: f64,
    pub crush: f64,
    pub divisor: i64,
    pub resist_percent: i64,
    /// The equally likely damages of a hit, after resistance, in rising order.
    pub damages: Vec<i64>,
}

impl Fight {
    /// `blow` is a crushing blow at full life, and `rolls` are the damages before resistance, in rising order.
    pub fn new(blow: &CrushingBlow, hit: f64, crush: f64, rolls: Vec<i64>) -> Self {
        let CrushingBlow { life, resist_percent, .. } = *blow;
        let damages = rolls.into_iter().map(|roll| boosted(roll, -resist_percent.min(100))).collect();
        Self { life, hit, crush, divisor: blow.value().divisor, resist_percent, damages }
    }

    /// The mean over hits of something that depends on the hit's damage.
    pub fn mean_of(&self, of_damage: impl Fn(i64) -> i64) -> f64 {
        self.damages.iter().map(|&damage| of_damage(damage) as f64).sum::<f64>() / self.damages.len() as f64
    }

    pub fn mean_damage(&self) -> f64 {
        self.mean_of(|damage| damage)
    }

    /// Crushing blows alone never finish a target.
    pub fn can_end(&self) -> bool {
        self.life == 0 || (self.hit > 0.0 && self.damages.last().is_some_and(|&most| most > 0))
    }
}
