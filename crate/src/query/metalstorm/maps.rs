//! The planner's heatmaps: one formula over two of its inputs, with the rest from a plan.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    effort::Effort,
    metalstorm::{
        Formula, Or,
        loot::{Experience, NoDrop},
        plan::Plan,
        resistance::Resistance,
    },
    query::Query,
    refusal::Result,
    working::Steps,
};

#[derive(Deserialize, Tsify)]
pub struct MapQuery {
    map: MapKind,
    plan: Plan,
    /// The greatest x and y that the map must hold.
    reach: (i64, i64),
    /// The most cells along one side, less one.
    #[serde(default)]
    #[tsify(optional)]
    cells: Or<50>,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum MapKind {
    /// Attack rating × defence.
    Hit,
    /// Listed resistance to the target's element × pierce.
    Resistance,
    /// Players × party.
    Drops,
    /// Your level × the monster's.
    Experience,
}

#[derive(Serialize, Tsify)]
pub struct MapAnswer {
    x: Vec<i64>,
    y: Vec<i64>,
    values: Vec<Vec<f64>>,
}

impl Query for MapQuery {
    type Answer = MapAnswer;

    fn answer(self, effort: &Effort) -> Result<MapAnswer> {
        let Self { map, plan, reach, cells: Or(cells) } = self;
        let (hit, resistance) = (plan.hit(), plan.resistance(plan.target.element));
        let value = |x, y| match map {
            MapKind::Hit => hit.between(x, y, &mut Steps::default()).chance,
            MapKind::Resistance => {
                Resistance { listed: x, pierce_percent: y, ..resistance }.value().effective as f64
            }
            MapKind::Drops => NoDrop { players: Or(x), party: Or(y), ..plan.no_drop() }.value().drop_chance,
            MapKind::Experience => {
                Experience { level: x, monster_level: y, ..plan.experience() }.value().experience as f64
            }
        };
        let first = i64::from(matches!(map, MapKind::Drops | MapKind::Experience));
        let side = |last: i64| -> Vec<i64> {
            let step = ((last - first + cells - 1) / cells).max(1);
            (first..last.max(first) + step).step_by(step as usize).collect()
        };
        let (x, y) = (side(reach.0), side(reach.1));
        effort.spend(500.0 * (x.len() * y.len()) as f64, "cells")?;
        Ok(MapAnswer { values: x.iter().map(|&x| y.iter().map(|&y| value(x, y)).collect()).collect(), x, y })
    }
}
