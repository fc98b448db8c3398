//! Crushing blow, which takes a share of the life that is left.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Formula, Or, Reading, TargetKind, boosted, players::scaling};
use crate::working::Steps;

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct CrushingBlow {
    pub kind: TargetKind,
    pub life: i64,
    pub players: Or<1>,
    pub resist_percent: i64,
    pub missile: bool,
    pub reading: Reading,
}

#[derive(Serialize, Tsify)]
pub struct CrushingAnswer {
    pub divisor: i64,
    pub damage: i64,
}

pub fn crushed(life: i64, divisor: i64, resist_percent: i64) -> i64 {
    boosted(life / divisor, -resist_percent.min(100))
}

impl Formula for CrushingBlow {
    type Answer = CrushingAnswer;
    const TITLE: &'static str = "Crushing blow";

    fn apply(&self, steps: &mut Steps) -> CrushingAnswer {
        let Self { kind, life, resist_percent: resist, .. } = *self;
        let base = match kind {
            TargetKind::Monster | TargetKind::Champion => 4,
            TargetKind::Player | TargetKind::Hireling => 6,
            TargetKind::Boss => 8,
        };
        let how = format_args!("{base} for this kind of target, doubled for a missile");
        let base = steps.step("Base divisor", how, if self.missile { 2 * base } else { base });
        let percent = if kind.is_monster() { scaling(self.players.0).crushing_penalty_percent } else { 0 };
        let penalty =
            steps.step("Players penalty", format_args!("{base} × {percent}%"), base * percent / 100);
        let divisor = match self.reading {
            Reading::Posted => {
                steps.step("Divisor", format_args!("the greater of {base} and {penalty}"), base.max(penalty))
            }
            Reading::Additive => steps.step("Divisor", format_args!("{base} + {penalty}"), base + penalty),
        };
        let how = format_args!("{life} life / {divisor} × (100 − {resist} resistance)%");
        CrushingAnswer { divisor, damage: steps.step("Damage", how, crushed(life, divisor, resist)) }
    }

    fn readings(&self) -> Vec<&'static str> {
        vec![
            "Reading: as posted, the players penalty replaces the divisor (1/16 at 8 players), and we never let it fall \
             below the base; additive adds it, as the unmodded game does (1/20).",
            "Reading: a champion counts as a monster, and players and hirelings get no penalty.",
        ]
    }
}
