//! The queries about MetalStorm: `metalstorm` asks one formula, and `metalstorm_plan` puts them together.

mod kill;
mod limits;
mod maps;
mod plan;
mod timing;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Handler, dispatch, handle, written};
use crate::{
    effort::Effort,
    json,
    metalstorm::{
        Formula,
        crushing::CrushingBlow,
        hit::{Hit, Missile},
        kick::Kick,
        loot::{Experience, NoDrop},
        on_hit::{Disintegrate, Doppelganger, Drain, OpenWounds, Steal, StoneCurse},
        players::Players,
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
    ("kill", handle::<kill::KillQuery>),
    ("kill_time", handle::<kill::KillTimeQuery>),
];

const PARTS: &[(&str, Handler)] = &[
    ("kill", plan::kill),
    ("kill_time", timing::kill_time),
    ("next_point", timing::next_point),
    ("ties", handle::<timing::TiesQuery>),
    ("time_map", handle::<timing::TimeMapQuery>),
    ("by_the_minute", timing::by_the_minute),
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
