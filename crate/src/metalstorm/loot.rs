//! What a kill gives: drops and experience.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Formula, Or, boosted, players::scaling};
use crate::working::{Steps, percent};

/// What is kept of the no-drop weight, in 1,024ths, for each index from 1.
const FACTORS: [i64; 12] = [1024, 819, 655, 524, 419, 335, 268, 214, 171, 137, 109, 87];

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct NoDrop {
    pub players: Or<1>,
    pub party: Or<1>,
    pub weight: i64,
    pub item_weight: i64,
}

#[derive(Serialize, Tsify)]
pub struct DropAnswer {
    pub index: i64,
    pub factor: i64,
    pub no_drop: i64,
    pub drop_chance: f64,
}

impl Formula for NoDrop {
    type Answer = DropAnswer;
    const TITLE: &'static str = "No-drop";

    fn apply(&self, steps: &mut Steps) -> DropAnswer {
        let (players, party, weight, items) =
            (self.players.0.clamp(1, 8), self.party.0.clamp(1, 8), self.weight, self.item_weight);
        let index = steps.step(
            "Index",
            format_args!("{players} players / 2 + a party of {party}, each at most 8"),
            players / 2 + party,
        );
        let factor =
            steps.step("Factor", format_args!("from the published table"), FACTORS[index as usize - 1]);
        let no_drop =
            steps.step("No-drop weight", format_args!("{weight} × {factor} / 1024"), weight * factor / 1024);
        let chance = items as f64 / (items + no_drop).max(1) as f64;
        let drop_chance = steps.fraction(
            "Chance of a drop",
            format_args!("{items} / ({items} + {no_drop})"),
            percent,
            chance,
        );
        DropAnswer { index, factor, no_drop, drop_chance }
    }
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Experience {
    pub level: i64,
    pub monster_level: i64,
    #[serde(rename = "experience")]
    pub base: i64,
    pub players: Or<1>,
    pub bonus_percent: i64,
}

#[derive(Serialize, Tsify)]
pub struct ExperienceAnswer {
    pub kept_percent: i64,
    pub experience: i64,
    pub mean: f64,
}

impl Formula for Experience {
    type Answer = ExperienceAnswer;
    const TITLE: &'static str = "Experience";

    fn apply(&self, steps: &mut Steps) -> ExperienceAnswer {
        let Self { level, monster_level, base, bonus_percent: bonus, .. } = *self;
        let more = scaling(self.players.0).experience_percent;
        let mut e = steps.step("With players", format_args!("{base} × (100 + {more})%"), boosted(base, more));
        let (lower, higher) = (level.min(monster_level), level.max(monster_level));
        let mut kept_percent = 100;
        if higher - lower > 10 {
            kept_percent = (100 * lower / higher).max(5);
            let how = format_args!(
                "levels more than 10 apart keep {lower} / {higher}, and at least 5%: {kept_percent}%"
            );
            e = steps.step("With the level gap", how, (e * kept_percent / 100).max(1));
        }
        if bonus != 0 {
            e = steps.step("With your bonus", format_args!("{e} + {bonus}%"), (e + e * bonus / 100).max(1));
        }
        // One kill in 10,000 gives double.
        ExperienceAnswer { kept_percent, experience: e, mean: 1.0001 * e as f64 }
    }

    fn readings(&self) -> Vec<&'static str> {
        vec![
            "Reading: the players bonus comes before the level gap. The post gives no rule for sharing in a party, so none is counted.",
        ]
    }
}
