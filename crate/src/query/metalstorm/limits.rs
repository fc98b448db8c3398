//! The limits on MetalStorm's numbers, by field name. All are well past what the game allows.

use serde_json::Value;

use crate::{
    query::limits::{Limit, within},
    refusal::{Result, refuse},
};

const BILLION: i32 = 1_000_000_000;
const MILLION: i32 = 1_000_000;

fn limit_of(field: &str) -> Limit {
    match field {
        "players" | "party" => 1..=128,
        "chance_percent"
        | "hit_percent"
        | "crushing_percent"
        | "wounds_percent"
        | "curse_percent"
        | "clone_percent"
        | "ignore_defence_percent"
        | "physical_cap"
        | "pierce_percent" => 0..=100,
        "life_percent" | "mana_percent" | "stamina_percent" | "drain_percent" | "wound_factor_percent" => {
            0..=10_000
        }
        "resist_percent" => -100..=1000,
        "life" | "experience" | "damage" | "damage_per_second" | "reach" => 0..=BILLION,
        "min"
        | "max"
        | "weight"
        | "item_weight"
        | "frames"
        | "hits"
        | "frames_per_hit"
        | "frames_per_swing"
        | "level"
        | "monster_level"
        | "durability"
        | "weapon_durability"
        | "armour_durability"
        | "seconds_between_kills" => 0..=MILLION,
        "cells" => 1..=250,
        "stack" | "pieces" => 1..=10_000,
        "str_bonus" | "dex_bonus" | "dex_factor" => -10_000..=10_000,
        _ if field.ends_with("_percent") => -10_000..=10_000,
        _ => -10 * MILLION..=10 * MILLION,
    }
}

/// Checks every number in a query. `path` is where `value` stands in it.
pub fn check(path: &str, value: &Value) -> Result<()> {
    let inner = |name: &str| if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
    match value {
        Value::Number(number) => {
            within(
                path,
                number.as_f64().unwrap_or_default(),
                limit_of(path.rsplit('.').next().unwrap_or_default()),
            )?;
        }
        Value::Array(items) => items.iter().try_for_each(|item| check(path, item))?,
        Value::Object(fields) => {
            fields
                .iter()
                .try_for_each(|(name, value)| check(&inner(&name[..name.floor_char_boundary(60)]), value))?;
            let [min, max] = ["min", "max"].map(|end| value[end].as_f64().unwrap_or(0.0));
            if min > max {
                refuse!(
                    "{} must not be more than {}, but {min} is more than {max}.",
                    inner("min"),
                    inner("max")
                );
            }
        }
        _ => (),
    }
    Ok(())
}
