//! Seconds to kill, with attack speed, crushing blow, open wounds and stone curse.
//!
//! A fight of few hits is followed swing by swing, in `short`. One of many small steps is worked out from its
//! average pace, in `long`. Neither samples anything.

mod group;
mod long;
mod normal;
mod pace;
mod short;
mod timed_fight;
mod timer;

use serde::Serialize;
use tsify::Tsify;

pub use self::timed_fight::{TimedFight, evenly_picked};
use self::{long::Estimate, pace::Pace, timed_fight::Course};
use super::{FRAMES_A_SECOND, Worked, on_hit::UPTIME};
use crate::{
    effort::Effort,
    refusal::Result,
    working::{Working, decimal, percent},
};

/// The shares of fights for which `seconds_at` gives a time.
const SHARES: [f64; 3] = [0.1, 0.5, 0.9];

/// The mean alone is roughly right in a fight this much shorter than the whole estimate needs.
const ROUGH_LENGTH: f64 = 0.25;

/// A curve is thinned to at most this many points.
const MOST_POINTS: usize = 400;

#[derive(Serialize, Tsify)]
pub struct KillTimeAnswer {
    /// Null where the target cannot be killed.
    pub mean_seconds: Option<f64>,
    /// The same time in swings. A wound can kill between two.
    pub mean_swings: Option<f64>,
    /// The times by which 10%, 50% and 90% of fights are over.
    pub seconds_at: Option<[f64; 3]>,
    /// A time in seconds, and the chance that the target is dead by then.
    pub dead: Vec<(f64, f64)>,
    /// A time in seconds, and the target's mean life, with a dead one's counted as 0.
    pub life: Vec<(f64, f64)>,
    /// Over a long fight, the share of swings that hit.
    pub hit_share: f64,
    /// Over a long fight, the share of the time that the target bleeds.
    pub bleeding_share: f64,
    /// Over a long fight, the share of the time that the target is stone.
    pub stone_share: f64,
    pub mean_wound: f64,
}

impl TimedFight {
    pub fn mean_seconds(&self, effort: &Effort) -> Result<Option<f64>> {
        self.mean_by(|estimate| estimate.length >= 1.0, effort)
    }

    /// For a colour on a map: several times quicker, and a few percent out at worst.
    pub fn rough_seconds(&self, effort: &Effort) -> Result<Option<f64>> {
        self.mean_by(|estimate| estimate.length >= ROUGH_LENGTH, effort)
    }

    /// By the method that suits `like`, so that a small difference between two fights is not one between methods.
    pub fn mean_seconds_like(&self, like: &Self, effort: &Effort) -> Result<Option<f64>> {
        self.mean_by(|_| like.fight.can_end() && Estimate::of(like).length >= 1.0, effort)
    }

    fn mean_by(&self, is_long: impl Fn(&Estimate) -> bool, effort: &Effort) -> Result<Option<f64>> {
        Ok(self.course(is_long, effort)?.map(|course| self.seconds(course.mean_swings)))
    }

    fn seconds(&self, swings: f64) -> f64 {
        swings * self.frames_per_swing as f64 / FRAMES_A_SECOND as f64
    }

    fn course(&self, is_long: impl Fn(&Estimate) -> bool, effort: &Effort) -> Result<Option<Course>> {
        if self.fight.life == 0 || !self.fight.can_end() {
            return Ok(self.fight.can_end().then(Course::already_over));
        }
        effort.spend(long::WORK, "the number of fights")?;
        let estimate = Estimate::of(self);
        if is_long(&estimate) {
            return Ok(Some(estimate.course()));
        }
        short::course(self, &estimate, effort).map(Some)
    }

    pub fn answer(&self, effort: &Effort) -> Result<KillTimeAnswer> {
        let (course, pace) = (self.course(|estimate| estimate.length >= 1.0, effort)?, Pace::of(self));
        let points = course.as_ref().map_or(&[][..], |course| &course.points);
        let thinned = points.iter().step_by(points.len().div_ceil(MOST_POINTS).max(1));
        Ok(KillTimeAnswer {
            mean_seconds: course.as_ref().map(|course| self.seconds(course.mean_swings)),
            mean_swings: course.as_ref().map(|course| course.mean_swings),
            seconds_at: course
                .as_ref()
                .map(|course| SHARES.map(|share| self.seconds(course.swings_at(share)))),
            dead: thinned.clone().map(|point| (self.seconds(point.swings), point.dead)).collect(),
            life: thinned.map(|point| (self.seconds(point.swings), point.life)).collect(),
            hit_share: pace.hits,
            bleeding_share: pace.bleeding_share,
            stone_share: pace.stone_share,
            mean_wound: self.roll(&self.fight.damages).wound,
        })
    }

    pub fn worked(&self, effort: &Effort) -> Result<Worked<KillTimeAnswer>> {
        let (answer, fight) = (self.answer(effort)?, &self.fight);
        let mut working = Working::new("Seconds to kill");
        working.add(
            "Life to take",
            "with the players bonus; 1 if a hit disintegrates it",
            fight.life.to_string(),
        );
        working.add(
            "Seconds a swing",
            format!("{} frames / 25", self.frames_per_swing),
            decimal(self.seconds(1.0)),
        );
        let how = format!("{} as a rule, and always while it is stone", percent(fight.hit));
        working.add("Swings that hit", how, percent(answer.hit_share));
        working.add(
            "Crushes first",
            format!("for 1/{} of the life left", fight.divisor),
            percent(fight.crush),
        );
        let how = format!("on average, after {}% resistance", fight.resist_percent);
        working.add("Then deals", how, decimal(fight.mean_damage()));
        let mut notes = vec![
            "Approximated, never sampled: in our tests the mean is within 2%. The target's regeneration is not counted.",
        ];
        if self.wounds.chance() > 0.0 {
            let how = format!(
                "on average, at a wound factor of {}, over 5 to 10 seconds",
                percent_of(self.wound_factor)
            );
            working.add("A wound takes", how, decimal(answer.mean_wound));
            working.add("Time spent bleeding", "in a long fight", percent(answer.bleeding_share));
            notes.push(
                "Reading: the post gives no size for a wound. Here it is the hit's damage, divided as the post says, \
                 times the wound factor.",
            );
        }
        if self.wounds.chance() + self.curse > 0.0 {
            notes.push(UPTIME);
        }
        if answer.mean_seconds.is_none() {
            notes = vec![if fight.resist_percent >= 100 {
                "The fight never ends: the target's resistance makes it immune, so no hit deals damage."
            } else if fight.hit > 0.0 {
                "The fight never ends: no hit deals damage, and crushing blows alone never finish a target."
            } else {
                "The fight never ends: no swing hits."
            }];
        }
        working.add("Seconds", "on average", answer.mean_seconds.map_or("never".to_owned(), decimal));
        Ok(Worked { answer, working, notes })
    }
}

fn percent_of(factor: f64) -> String {
    format!("{}%", decimal(100.0 * factor))
}
