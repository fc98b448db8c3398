//! The queries about MetalStorm: `metalstorm` asks one formula, and `metalstorm_plan` puts them together.

mod limits;
mod maps;
mod plan;

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tsify::Tsify;

use super::{Handler, Query, dispatch, handle, written};
use crate::{
    effort::Effort,
    json,
    metalstorm::{
        Formula, Or, Reading, TargetKind, Worked,
        crushing::CrushingBlow,
        hit::{Hit, Missile},
        kick::Kick,
        kill::{Fight, KillAnswer},
        loot::{Experience, NoDrop},
        on_hit::{Disintegrate, Doppelganger, Drain, OpenWounds, Steal, StoneCurse},
        players::{Players, scaling},
        resistance::Resistance,
        wear::Durability,
    },
    refusal::Result,
};

const SYSTEMS: &[(&str, Handler)] = &[
    ("players", formula::<Players>),
    ("no_drop", formula::<NoDrop>),
    ("hit", formula::<Hit>),
    ("missile", formula::<Missile>),
    ("resistance", formula::<Resistance>),
    ("crushing_blow", formula::<CrushingBlow>),
    ("open_wounds", formula::<OpenWounds>),
    ("stone_curse", formula::<StoneCurse>),
    ("doppelganger", formula::<Doppelganger>),
    ("disintegrate", formula::<Disintegrate>),
    ("steal", formula::<Steal>),
    ("drain", formula::<Drain>),
    ("kick", formula::<Kick>),
    ("durability", formula::<Durability>),
    ("experience", formula::<Experience>),
    ("kill", handle::<KillQuery>),
];

const PARTS: &[(&str, Handler)] = &[
    ("kill", plan::kill),
    ("attack", plan::attack),
    ("defence", plan::defence),
    ("loot", plan::loot),
    ("by_players", plan::by_players),
    ("map", handle::<maps::MapQuery>),
];

pub fn system(query: &mut Value, effort: &Effort) -> Result<String> {
    limits::check("", query)?;
    dispatch("system", SYSTEMS, query, effort)
}

pub fn plan(query: &mut Value, effort: &Effort) -> Result<String> {
    limits::check("", query)?;
    dispatch("part", PARTS, query, effort)
}

fn formula<F: Formula + DeserializeOwned>(query: &mut Value, _: &Effort) -> Result<String> {
    written(&json::read::<F>(query)?.worked())
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
struct KillQuery {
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

impl Query for KillQuery {
    type Answer = Worked<KillAnswer>;

    fn answer(self, effort: &Effort) -> Result<Self::Answer> {
        let Self { kind, players, resist_percent, missile, reading, .. } = self;
        let life = scaling(players.0).life_of(kind, self.life);
        let blow = CrushingBlow { kind, life, players, resist_percent, missile, reading };
        let (hit, crush) = (self.hit_percent as f64 / 100.0, self.crushing_percent as f64 / 100.0);
        Fight::new(&blow, hit, crush, (self.min..=self.max).collect()).worked(effort)
    }
}
