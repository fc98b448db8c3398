//! The systems `kill` and `kill_time`.

use serde::Deserialize;
use tsify::Tsify;

use crate::{
    effort::Effort,
    metalstorm::{
        Or, Reading, TargetKind, Worked,
        crushing::CrushingBlow,
        fight::Fight,
        kill::KillAnswer,
        kill_time::{KillTimeAnswer, TimedFight, evenly_picked},
        on_hit::OpenWounds,
        players::scaling,
    },
    query::{Query, limits::within},
    refusal::Result,
};

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct KillQuery {
    kind: TargetKind,
    life: i64,
    players: Or<1>,
    resist_percent: i64,
    missile: bool,
    reading: Reading,
    hit_percent: i64,
    crushing_percent: i64,
    min: i64,
    max: i64,
}

impl KillQuery {
    fn fight(&self, rolls: Vec<i64>) -> Fight {
        let Self { kind, players, resist_percent, missile, reading, .. } = *self;
        let life = scaling(players.0).life_of(kind, self.life);
        let blow = CrushingBlow { kind, life, players, resist_percent, missile, reading };
        Fight::new(&blow, self.hit_percent as f64 / 100.0, self.crushing_percent as f64 / 100.0, rolls)
    }
}

impl Query for KillQuery {
    type Answer = Worked<KillAnswer>;

    fn answer(self, effort: &Effort) -> Result<Self::Answer> {
        self.fight((self.min..=self.max).collect()).worked(effort)
    }
}

/// It repeats the fields of `KillQuery`, as flattening them in would let an unknown field pass.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct KillTimeQuery {
    kind: TargetKind,
    life: i64,
    players: Or<1>,
    resist_percent: i64,
    missile: bool,
    reading: Reading,
    hit_percent: i64,
    crushing_percent: i64,
    min: i64,
    max: i64,
    frames_per_swing: Or<25>,
    wounds_percent: i64,
    wound_factor_percent: Or<100>,
    bleeds: Option<bool>,
    curse_percent: i64,
}

impl Query for KillTimeQuery {
    type Answer = Worked<KillTimeAnswer>;

    fn answer(self, effort: &Effort) -> Result<Self::Answer> {
        let Self { kind, life, players, resist_percent, missile, reading, .. } = self;
        let Self { hit_percent, crushing_percent, min, max, frames_per_swing: Or(frames), bleeds, .. } = self;
        within("frames_per_swing", frames as f64, 1..=1_000_000)?;
        let kill = KillQuery {
            kind,
            life,
            players,
            resist_percent,
            missile,
            reading,
            hit_percent,
            crushing_percent,
            min,
            max,
        };
        let rolls = evenly_picked((max - min + 1) as usize).map(|index| min + index as i64).collect();
        let timed = TimedFight {
            wounds: OpenWounds {
                kind,
                missile,
                bleeds,
                chance_percent: self.wounds_percent,
                ..OpenWounds::default()
            },
            wound_factor: self.wound_factor_percent.0 as f64 / 100.0,
            curse: self.curse_percent as f64 / 100.0,
            ..TimedFight::new(kill.fight(rolls), frames)
        };
        timed.worked(effort)
    }
}
