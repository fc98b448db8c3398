//! The query `poison`: how low poison takes a player who waits.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::CurrentRules,
    limits::{self, optional, within},
};
use crate::{
    dcss::{actor::character::natural_regeneration, effect::poison::Poisoning},
    effort::Effort,
    refusal::{Result, refuse},
};

#[derive(Deserialize, Tsify)]
pub struct PoisonQuery {
    #[serde(default, rename = "rules")]
    _rules: CurrentRules,
    hp: i32,
    max_hp: i32,
    poison: i32,
    /// In hundredths of an HP a turn; by default what `max_hp` gives.
    #[serde(default)]
    regeneration: Option<i32>,
    /// The game's hidden counter of regeneration. Without it, all are tried.
    #[serde(default)]
    counter: Option<i32>,
}

#[derive(Serialize, Tsify)]
pub struct PoisonAnswer {
    /// With the worst counter; 0 for death.
    lowest: i32,
    survives: bool,
    /// The share of the counters with which the player lives.
    chance: f64,
    /// Until the poison is gone.
    turns: usize,
    /// `lowest` as the game foretells it.
    predicted: i32,
    /// The HP now and after each turn, with the worst counter.
    course: Vec<i32>,
}

impl Query for PoisonQuery {
    type Answer = PoisonAnswer;

    fn answer(self, _: &Effort) -> Result<PoisonAnswer> {
        let (hp, max_hp) = (within("hp", self.hp, limits::HP)?, within("max_hp", self.max_hp, limits::HP)?);
        if hp > max_hp {
            refuse!("hp must be no more than max_hp, but {hp} is more than {max_hp}.");
        }
        let poisoning = Poisoning {
            hp,
            max_hp,
            points: within("poison", self.poison, 0..=5000)?,
            regeneration: optional("regeneration", self.regeneration, 0..=2000)?
                .unwrap_or(natural_regeneration(max_hp)),
        };
        let counters = optional("counter", self.counter, 0..=99)?.map_or(0..=99, |counter| counter..=counter);
        let lowest_of = |course: &Vec<i32>| course.iter().copied().fold(hp, i32::min);
        let courses: Vec<Vec<i32>> = counters.clone().map(|counter| poisoning.course(counter)).collect();
        let chance =
            courses.iter().filter(|course| lowest_of(course) > 0).count() as f64 / courses.len() as f64;
        let course = courses.into_iter().min_by_key(lowest_of).unwrap_or_default();
        Ok(PoisonAnswer {
            lowest: lowest_of(&course),
            survives: lowest_of(&course) > 0,
            chance,
            turns: poisoning.losses().len(),
            predicted: counters.map(|counter| poisoning.predicted(counter)).fold(i32::MAX, i32::min),
            course,
        })
    }
}
