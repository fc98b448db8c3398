//! What the players setting gives to monsters.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Formula, Or, TargetKind, boosted};
use crate::working::Steps;

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Players {
    pub players: Or<1>,
}

#[derive(Serialize, Tsify)]
pub struct Scaling {
    pub life_percent: i64,
    pub crushing_penalty_percent: i64,
    pub defence_percent: i64,
    pub attack_percent: i64,
    pub experience_percent: i64,
    pub damage_percent: i64,
    pub skill_levels: i64,
    pub chest_undead_percent: i64,
    pub speed_percent: i64,
}

impl Scaling {
    pub fn life_of(&self, kind: TargetKind, base: i64) -> i64 {
        if kind.is_monster() { boosted(base, self.life_percent) } else { base }
    }
}

pub fn scaling(players: i64) -> Scaling {
    Players { players: Or(players) }.value()
}

impl Formula for Players {
    type Answer = Scaling;
    const TITLE: &'static str = "The players count";

    fn apply(&self, steps: &mut Steps) -> Scaling {
        let n = self.players.0 - 1;
        Scaling {
            life_percent: steps.step("Life, %", format_args!("60 × {n} extra players"), 60 * n),
            crushing_penalty_percent: steps.step("Crushing penalty, %", format_args!("60 × {n}"), 60 * n),
            defence_percent: steps.step("Defence, %", format_args!("50 × {n}"), 50 * n),
            attack_percent: steps.step("Attack rating, %", format_args!("40 × {n}"), 40 * n),
            experience_percent: steps.step("Experience, %", format_args!("40 × {n}"), 40 * n),
            damage_percent: steps.step(
                "Damage, %",
                format_args!("200 × {n} / ({n} + 200)"),
                200 * n / (n + 200),
            ),
            skill_levels: steps.step("Skill levels", format_args!("{n} / 2"), n / 2),
            chest_undead_percent: steps.step("Undead from chests, %", format_args!("5 × {n}"), 5 * n),
            speed_percent: steps.step(
                "Speed, %",
                format_args!("100 × {n} / ({n} + 100)"),
                100 * n / (n + 100),
            ),
        }
    }

    fn readings(&self) -> Vec<&'static str> {
        vec![
            "Reading: the bonuses go to monsters, and add to their own percentage bonuses.",
            "The speed bonus is defined but switched off in the mod, so it is applied nowhere.",
        ]
    }
}
