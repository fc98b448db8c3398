//! Kick damage.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Formula, Reading};
use crate::working::{Steps, decimal};

/// The mod keeps damage in 23 bits.
const MOST_DAMAGE: i64 = 8_388_607;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Kicker {
    #[default]
    Player,
    Monster,
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Boots {
    pub min: i64,
    pub max: i64,
    pub str_bonus: i64,
    pub dex_bonus: i64,
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Kick {
    pub kicker: Kicker,
    pub str: i64,
    pub dex: i64,
    pub level: i64,
    pub boots: Boots,
    pub kick_bonus: i64,
    pub damage_percent: i64,
    pub max_damage_percent: i64,
    pub skill_damage: i64,
    pub skill_percent: i64,
    pub reading: Reading,
}

#[derive(Serialize, Tsify)]
pub struct KickAnswer {
    pub base: i64,
    pub boot_percent: i64,
    pub min: i64,
    pub max: i64,
    pub mean: f64,
    /// The damage of each roll of the boots. All are equally likely.
    #[serde(skip)]
    pub rolls: Vec<i64>,
}

impl Formula for Kick {
    type Answer = KickAnswer;
    const TITLE: &'static str = "Kick";

    fn apply(&self, steps: &mut Steps) -> KickAnswer {
        let Self {
            str,
            dex,
            level,
            kick_bonus,
            damage_percent,
            max_damage_percent,
            skill_damage,
            skill_percent,
            ..
        } = *self;
        let Boots { min, max, str_bonus, dex_bonus } = self.boots;
        let held = |damage: i64| damage.clamp(1, MOST_DAMAGE);
        let base = match self.kicker {
            Kicker::Player => {
                steps.step("Base", format_args!("2 × {dex} dexterity + {str} strength"), held(2 * dex + str))
            }
            Kicker::Monster => steps.step("Base", format_args!("5 × level {level}"), held(5 * level)),
        };
        let bonus =
            (str_bonus * str / 100 + dex_bonus * dex / 100 + damage_percent + max_damage_percent).max(-100);
        let how = format_args!(
            "{str_bonus}% of {str} + {dex_bonus}% of {dex} + {damage_percent} + {max_damage_percent}"
        );
        let boot_percent = steps.step("Boot bonus, %", how, bonus);
        let (own, plus_roll) = if self.reading == Reading::Additive { (1, " + the roll") } else { (0, "") };
        let damage_of = |roll: i64| {
            // The one product that can pass an i64.
            let damage = i128::from(base + skill_damage + own * roll + roll * boot_percent / 100);
            (damage + damage * i128::from(skill_percent) / 100).clamp(1, MOST_DAMAGE.into()) as i64
        };
        let (low, high) = (min + kick_bonus, max + kick_bonus);
        let rolls: Vec<i64> = (low..=high).map(damage_of).collect();
        let how = format_args!(
            "({base} + {skill_damage} + {boot_percent}% of a roll of {low} to {high}{plus_roll}) × (100 + {skill_percent})%"
        );
        let mean = steps.fraction(
            "Mean damage",
            how,
            decimal,
            rolls.iter().sum::<i64>() as f64 / rolls.len() as f64,
        );
        let (first, last) = (damage_of(low), damage_of(high));
        KickAnswer { base, boot_percent, min: first.min(last), max: first.max(last), mean, rolls }
    }

    fn readings(&self) -> Vec<&'static str> {
        vec![
            "Reading: as posted, a percentage of the boots' roll is added but never the roll itself, so boots with no \
             bonus add nothing; additive adds the roll too, as the unmodded game does.",
            "The skill's own damage routine was not published, so base plus skill damage stands for it. Elemental \
             damage from the skill and from charms comes on top, unscaled.",
        ]
    }
}
