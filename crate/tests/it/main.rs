//! Tests through the one public function, so that the inside can be reshaped freely.

#![allow(clippy::disallowed_methods, reason = "only the page pays for each copy of a sort")]

mod advice;
mod assault;
mod cases;
mod caster_advice;
mod character;
mod choices;
mod command;
mod duel;
mod dump;
mod dump_text;
mod floors;
mod gozag;
mod group;
mod group_simulation;
mod incoming;
mod item;
mod kill_time;
mod kill_time_simulation;
mod lasting;
mod metalstorm;
mod metalstorm_plan;
mod morgue;
mod potions;
mod refusals;
mod report;
mod simulation;
mod spells;
mod starts;
mod terms;
mod ways;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

#[track_caller]
fn ask(query: &Value) -> Value {
    match hitdice::answer(&query.to_string()) {
        Ok(answer) => serde_json::from_str(&answer).unwrap(),
        Err(refusal) => panic!("{query} was refused: {refusal}"),
    }
}

#[track_caller]
fn assert_refused(query: &Value, mention: &str) {
    let refusal = hitdice::answer(&query.to_string()).expect_err(&query.to_string()).to_string();
    assert!(refusal.contains(mention), "{refusal:?} does not mention {mention:?}");
}

/// `query` with the fields of `changes` added or replaced.
fn with(query: &Value, changes: &Value) -> Value {
    let mut query = query.clone();
    query.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    query
}

#[track_caller]
fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

fn numbers(value: &Value) -> Vec<f64> {
    value.as_array().unwrap().iter().map(number).collect()
}

/// To nine figures, however small the number.
#[track_caller]
fn assert_close(got: f64, want: f64) {
    assert!((got - want).abs() <= 1e-9 * want.abs() + 1e-300, "got {got}, want {want}");
}

#[track_caller]
fn assert_distribution(value: &Value) {
    let chances = numbers(value);
    assert!(chances.iter().all(|&chance| chance >= 0.0));
    assert_close(chances.iter().sum(), 1.0);
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2015), failure_persistence: None, ..Config::default() }
}
