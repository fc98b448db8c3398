//! What changes the time to kill: the things that a player can vary, and the readings of the post.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Formula, Or, Reading, chance, kill_time::TimedFight, plan::Plan};
use crate::{effort::Effort, refusal::Result};

/// The wound factors at which a change of leader is looked for, up to the greatest that a query takes.
const WOUND_FACTORS: [f64; 8] = [0.0, 0.5, 1.0, 2.0, 5.0, 12.0, 35.0, 100.0];

/// Two times this close, as a share, are a draw: the difference may be the approximation's.
const DRAW: f64 = 0.002;

/// A point that saves less than this share of the time can be lost in the approximation.
const SMALL_SAVING: f64 = 0.02;

/// Such a point is worth the mean of this many.
const POINTS_TRIED: i64 = 3;

/// No more attack rating than this is tried for a point of chance to hit.
const MOST_RATING: i64 = 10_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Variable {
    /// Frames a swing.
    Frames,
    /// The chance to hit, in percent.
    Hit,
    Crushing,
    Wounds,
    Curse,
    Players,
}

impl Plan {
    pub fn value_of(&self, variable: Variable) -> f64 {
        match variable {
            Variable::Frames => self.frames_per_swing() as f64,
            Variable::Hit => (1e4 * self.hit().value().chance).round() / 100.0,
            Variable::Crushing => self.build.crushing_percent as f64,
            Variable::Wounds => self.build.wounds_percent as f64,
            Variable::Curse => self.build.curse_percent as f64,
            Variable::Players => self.game.players.0 as f64,
        }
    }

    /// The fight with some variables set. A chance to hit that is set holds at any players count.
    pub fn varied(mut self, settings: &[(Variable, i64)]) -> TimedFight {
        let mut hit = None;
        for &(variable, value) in settings {
            match variable {
                Variable::Frames => self.build.frames_per_swing = value,
                Variable::Hit => hit = Some(chance(value)),
                Variable::Crushing => self.build.crushing_percent = value,
                Variable::Wounds => self.build.wounds_percent = value,
                Variable::Curse => self.build.curse_percent = value,
                Variable::Players => self.game.players = Or(value),
            }
        }
        let mut timed = self.timed_fight();
        timed.fight.hit = hit.unwrap_or(timed.fight.hit);
        timed
    }

    /// The least attack rating that adds a point to the chance to hit. None where no amount does.
    pub fn rating_for_a_point(&self) -> Option<i64> {
        let chance_with = |more: i64| {
            let mut hit = self.hit();
            hit.attacker.rating += more;
            hit.value().chance
        };
        let wanted = chance_with(0) + chance(1) - 1e-9;
        let (mut too_little, mut enough) = (0_i64, MOST_RATING);
        while enough - too_little > 1 {
            let middle = too_little.midpoint(enough);
            *(if chance_with(middle) >= wanted { &mut enough } else { &mut too_little }) = middle;
        }
        (chance_with(enough) >= wanted).then_some(enough)
    }

    /// The seconds saved by one frame less, or by one point more of a chance. None where it can go no further.
    pub fn seconds_saved(&self, variable: Variable, effort: &Effort) -> Result<Option<f64>> {
        let now = self.timed_fight();
        let Some(seconds) = now.mean_seconds(effort)? else { return Ok(None) };
        let saved_over = |most_points| {
            let Some((points, better)) = self.improved(variable, most_points) else { return Ok(None) };
            Ok(better.mean_seconds_like(&now, effort)?.map(|better| ((seconds - better) / points).max(0.0)))
        };
        match saved_over(1)? {
            Some(saved) if saved < SMALL_SAVING * seconds => saved_over(POINTS_TRIED),
            saved => Ok(saved),
        }
    }

    /// The fight with one frame less, or up to `most_points` more of a chance, and how many that came to.
    fn improved(&self, variable: Variable, most_points: i64) -> Option<(f64, TimedFight)> {
        let value = self.value_of(variable);
        let (points, better) = match variable {
            Variable::Frames | Variable::Players => {
                ((value - 1.0).min(1.0), self.varied(&[(variable, (value as i64 - 1).max(1))]))
            }
            Variable::Hit => {
                let (points, mut better) = ((95.0 - value).min(most_points as f64), self.timed_fight());
                better.fight.hit += points / 100.0;
                (points, better)
            }
            _ => {
                let points = (100 - value as i64).min(most_points);
                (points as f64, self.varied(&[(variable, value as i64 + points)]))
            }
        };
        (points > 0.0).then_some((points, better))
    }
}

/// The readings that decide which of two builds kills sooner.
#[derive(Serialize, Tsify)]
pub struct Ties {
    pub wound: Option<WoundTie>,
    /// If the other reading of crushing blow changes the leader: each build's divisor where they tie.
    pub crushing_divisors: Option<[f64; 2]>,
    /// Whether the other reading of the boots' roll changes the leader.
    pub kick_decides: bool,
}

#[derive(Serialize, Tsify)]
pub struct WoundTie {
    /// Of the factors at which they tie, the nearest to the present one.
    pub factor_percent: f64,
    /// Which of the two is ahead above it: 0 or 1.
    pub leader_above: usize,
}

/// How much sooner the first kills than the second, as a share. It is 0 if either never does.
fn lead([first, second]: &[TimedFight; 2], effort: &Effort) -> Result<f64> {
    let times = first.mean_seconds(effort)?.zip(second.mean_seconds(effort)?);
    Ok(times.map_or(0.0, |(first, second)| (second - first) / second.max(first).max(f64::MIN_POSITIVE)))
}

/// Where `lead_at` changes sign, between two values at which its signs differ.
fn crossing(mut from: f64, mut to: f64, lead_at: impl Fn(f64) -> Result<f64>) -> Result<f64> {
    let first_leads = lead_at(from)? > 0.0;
    for _ in 0..9 {
        let middle = (from + to) / 2.0;
        *(if (lead_at(middle)? > 0.0) == first_leads { &mut from } else { &mut to }) = middle;
    }
    Ok((from + to) / 2.0)
}

fn wound_tie(fights: &[TimedFight; 2], effort: &Effort) -> Result<Option<WoundTie>> {
    if fights.iter().all(|timed| timed.wounds.chance() == 0.0) {
        return Ok(None);
    }
    let lead_at =
        |wound_factor| lead(&fights.clone().map(|timed| TimedFight { wound_factor, ..timed }), effort);
    let mut leads = Vec::new();
    for factor in WOUND_FACTORS {
        leads.extend(Some((factor, lead_at(factor)?)).filter(|(_, lead)| lead.abs() > DRAW));
    }
    let now = fights[0].wound_factor;
    let distance = |pair: &[(f64, f64)]| (now - now.clamp(pair[0].0, pair[1].0)).abs();
    let changes = leads.windows(2).filter(|pair| pair[0].1 * pair[1].1 < 0.0);
    let Some(&[(from, _), (to, lead_above)]) = changes.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    else {
        return Ok(None);
    };
    let factor_percent = (100.0 * crossing(from, to, lead_at)?).round();
    Ok(Some(WoundTie { factor_percent, leader_above: usize::from(lead_above < 0.0) }))
}

pub fn ties(plans: &[Plan; 2], effort: &Effort) -> Result<Ties> {
    let fights = plans.map(|plan| plan.timed_fight());
    let now = lead(&fights, effort)?;
    let reread = |reading_of: fn(&mut Plan) -> &mut Reading| {
        plans.map(|mut plan| {
            let reading = reading_of(&mut plan);
            *reading = reading.other();
            plan.timed_fight()
        })
    };
    let decides = |others: &[TimedFight; 2]| Ok(lead(others, effort)? * now < 0.0);

    let (others, mut crushing_divisors) = (reread(|plan| &mut plan.game.crushing_reading), None);
    if decides(&others)? {
        let between = |share: f64| {
            [0, 1].map(|side| TimedFight {
                divisor: fights[side].divisor + share * (others[side].divisor - fights[side].divisor),
                ..fights[side].clone()
            })
        };
        let share = crossing(0.0, 1.0, |share| lead(&between(share), effort))?;
        crushing_divisors = Some(between(share).map(|timed| timed.divisor));
    }
    let kick_decides = decides(&reread(|plan| &mut plan.build.kick.reading))?;
    Ok(Ties { wound: wound_tie(&fights, effort)?, crushing_divisors, kick_decides })
}
