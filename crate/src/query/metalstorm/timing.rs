//! The parts of `metalstorm_plan` that go by the clock.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

use super::plan::{ENERGY_READING, MOST_PLAYERS, RANGE};
use crate::{
    effort::Effort,
    json,
    metalstorm::{
        comparing::{Ties, Variable, ties},
        plan::Plan,
        players::{Scaling, scaling},
    },
    order::Order,
    query::{Query, written},
    refusal::{Result, refuse},
};

/// More work than a frame has room for. A part that solves many fights pays it first, and so never starts on the
/// page's thread only to be stopped halfway.
const MANY_FIGHTS: f64 = 1e8;

pub fn kill_time(query: &mut Value, effort: &Effort) -> Result<String> {
    let plan: Plan = json::read(query)?;
    effort.spend(plan.work(), RANGE)?;
    let timed = plan.timed_fight();
    let mut kill = timed.worked(effort)?;
    let scale = plan.target_life() as f64 / timed.fight.life.max(1) as f64;
    kill.answer.life.iter_mut().for_each(|(_, life)| *life *= scale);
    kill.notes.extend((!plan.is_physical()).then_some(ENERGY_READING));
    written(&kill)
}

#[derive(Serialize, Tsify)]
pub struct NextPointPart {
    mean_seconds: Option<f64>,
    /// The greatest saving first.
    points: Vec<NextPoint>,
    /// The attack rating that the next point of chance to hit takes. Null where no amount gives one.
    rating_for_a_point: Option<i64>,
}

#[derive(Serialize, Tsify)]
pub struct NextPoint {
    variable: Variable,
    value: f64,
    /// Null where it can go no further, or the fight never ends.
    seconds_saved: Option<f64>,
}

pub fn next_point(query: &mut Value, effort: &Effort) -> Result<String> {
    use Variable::{Crushing, Curse, Frames, Hit, Wounds};
    let plan: Plan = json::read(query)?;
    effort.spend(MANY_FIGHTS + 10.0 * plan.work(), RANGE)?;
    let mut points = Vec::new();
    for variable in [Frames, Hit, Crushing, Wounds, Curse] {
        let seconds_saved = plan.seconds_saved(variable, effort)?;
        points.push(NextPoint { variable, value: plan.value_of(variable), seconds_saved });
    }
    points.order_by_falling(|point| point.seconds_saved.unwrap_or(-1.0));
    written(&NextPointPart {
        mean_seconds: plan.timed_fight().mean_seconds(effort)?,
        points,
        rating_for_a_point: plan.rating_for_a_point(),
    })
}

#[derive(Deserialize, Tsify)]
pub struct TiesQuery {
    plans: [Plan; 2],
}

impl Query for TiesQuery {
    type Answer = Ties;

    fn answer(self, effort: &Effort) -> Result<Ties> {
        effort.spend(MANY_FIGHTS + 3.0 * self.plans.iter().map(Plan::work).sum::<f64>(), RANGE)?;
        ties(&self.plans, effort)
    }
}

#[derive(Deserialize, Tsify)]
pub struct TimeMapQuery {
    plan: Plan,
    x: Variable,
    y: Variable,
    /// The greatest x and y that the map must hold, for frames and players.
    #[serde(default)]
    #[tsify(optional)]
    reach: (i64, i64),
}

#[derive(Serialize, Tsify)]
pub struct TimeMapAnswer {
    axes: [Variable; 2],
    x: Vec<i64>,
    y: Vec<i64>,
    /// Mean seconds, by x and then y. Null where the fight never ends.
    values: Vec<Vec<Option<f64>>>,
}

fn axis(variable: Variable, reach: i64) -> Vec<i64> {
    let counting_to = |last: i64| {
        let step = (last + 23) / 24;
        (1..last + step).step_by(step as usize).collect()
    };
    match variable {
        Variable::Frames => counting_to(reach.clamp(24, 1_000_000)),
        Variable::Players if reach > 24 => (2..=MOST_PLAYERS).step_by(6).collect(),
        Variable::Players => counting_to(reach.max(8)),
        Variable::Hit => (5..=100).step_by(5).collect(),
        Variable::Crushing | Variable::Wounds | Variable::Curse => (0..=100).step_by(5).collect(),
    }
}

impl Query for TimeMapQuery {
    type Answer = TimeMapAnswer;

    fn answer(self, effort: &Effort) -> Result<TimeMapAnswer> {
        let Self { plan, reach, .. } = self;
        if self.x == self.y {
            refuse!("x and y must be two different things.");
        }
        let (x, y) = (axis(self.x, reach.0), axis(self.y, reach.1));
        effort.be_patient();
        effort.spend(MANY_FIGHTS + (x.len() * y.len()) as f64 * plan.work(), RANGE)?;
        let column = |&x: &i64| {
            y.iter().map(|&y| plan.varied(&[(self.x, x), (self.y, y)]).rough_seconds(effort)).collect()
        };
        Ok(TimeMapAnswer {
            values: effort.track(x.iter()).map(column).collect::<Result<_>>()?,
            axes: [self.x, self.y],
            x,
            y,
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct ByTheMinutePart {
    /// One for each players count that can hold the party, in rising order.
    counts: Vec<PlayersCount>,
    /// One for each players count, from 1.
    scaling: Vec<Scaling>,
    notes: [&'static str; 1],
}

#[derive(Serialize, Tsify)]
pub struct PlayersCount {
    players: i64,
    seconds: Option<f64>,
    experience_a_minute: f64,
    drops_a_minute: f64,
    damage_an_attack: f64,
}

pub fn by_the_minute(query: &mut Value, effort: &Effort) -> Result<String> {
    let plan: Plan = json::read(query)?;
    effort.be_patient();
    effort.spend(MANY_FIGHTS + MOST_PLAYERS as f64 * plan.work(), RANGE)?;
    let count = |players: u16| {
        let plan = plan.with_players(players.into());
        let seconds = plan.timed_fight().mean_seconds(effort)?;
        let (experience_a_minute, drops_a_minute) = plan.reward_a_minute(seconds);
        let damage_an_attack = plan.damage_an_attack();
        Ok(PlayersCount {
            players: players.into(),
            seconds,
            experience_a_minute,
            drops_a_minute,
            damage_an_attack,
        })
    };
    written(&ByTheMinutePart {
        counts: effort
            .track(plan.game.party.0 as u16..=MOST_PLAYERS as u16)
            .map(count)
            .collect::<Result<_>>()?,
        scaling: (1..=MOST_PLAYERS).map(scaling).collect(),
        notes: [
            "You make each kill alone: your party's damage, and monsters' extra skill levels, are not counted.",
        ],
    })
}
