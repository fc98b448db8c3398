//! The aura, against closed forms and a naive enumeration.

use serde_json::json;

use crate::{ask, assert_close, assert_distribution, assert_refused, number, numbers};

#[test]
fn lost_actions_match_the_closed_forms() {
    for (rules, strength, p) in [("dcss-0.34", 10, 0.3), ("dcss-0.27", 5, 1.0 - 0.97_f64.powi(5))] {
        for (actions, attacked) in [(1, false), (1, true), (2, false), (3, true), (4, false)] {
            let free = if attacked { 1.0 } else { 1.0 / (1.0 + 2.0 * (1.0 - (1.0 - p).powi(actions))) };
            let taken: f64 = (1..=actions).map(|action| (1.0 - p).powi(action)).sum();
            let query = json!({"ask": "gozag", "rules": rules, "strength": strength, "speed": 10 * actions, "attacked": attacked});
            assert_close(number(&ask(&query)["lost"]), 1.0 - free * taken / f64::from(actions));
        }
    }
}

/// Follows every roll of a run against medium victims.
struct Naive {
    old: bool,
    longer: bool,
    auts: i32,
    strengths: Vec<f64>,
    never_lapsed: f64,
}

impl Naive {
    fn kill(&mut self, left: i32, strength: usize, timer: i32, lapsed: bool, chance: f64) {
        let sides = if self.old { 7 } else { 14 };
        let rises = if self.old { 9.0 / (strength as f64 + 9.0) } else { 1.0 };
        for roll in 0..sides {
            let pairs = (0..sides).flat_map(|a| (0..=sides).filter(move |b| (a + b) / 2 == roll)).count();
            let chance = chance * pairs as f64 / f64::from(sides * (sides + 1));
            let turns = if self.old { 2 * (3 + roll) } else { 6 + roll };
            let timer = if turns > timer || (self.longer && 10 * turns > timer) { 10 * turns } else { timer };
            for (strength, chance) in [(strength + 1, chance * rises), (strength, chance * (1.0 - rises))] {
                if left == 1 || chance == 0.0 {
                    self.strengths[strength] += chance;
                    self.never_lapsed += if lapsed { 0.0 } else { chance };
                } else if timer <= self.auts {
                    self.kill(left - 1, 0, 0, true, chance);
                } else {
                    self.kill(left - 1, strength, timer - self.auts, lapsed, chance);
                }
            }
        }
    }
}

#[test]
fn a_short_run_matches_a_naive_enumeration() {
    for (old, longer, auts) in
        [(true, false, 33), (true, true, 90), (false, false, 55), (false, true, 101), (false, false, 28)]
    {
        let mut naive = Naive { old, longer, auts, strengths: vec![0.0; 5], never_lapsed: 0.0 };
        naive.kill(4, 0, 0, false, 1.0);
        let answer = ask(&json!({
            "ask": "gozag", "rules": if old { "dcss-0.27" } else { "dcss-0.34" }, "size": "medium", "kills": 4,
            "every": f64::from(auts) / 10.0, "timer": if longer { "longer" } else { "game" },
        }));
        assert_distribution(&answer["strength"]);
        for (got, want) in numbers(&answer["strength"]).into_iter().zip(naive.strengths) {
            assert_close(got, want);
        }
        assert_close(number(&answer["never_lapsed"]), naive.never_lapsed);
    }
}

#[test]
fn the_posts_timer_gives_the_posts_strength() {
    for (rules, want) in [("dcss-0.27", 16.16), ("dcss-0.34", 10.0)] {
        let answer = ask(
            &json!({"ask": "gozag", "rules": rules, "size": "medium", "kills": 30, "every": 3, "timer": "longer"}),
        );
        assert!((number(&answer["mean_strength"]) - want).abs() < 0.005);
    }
}

#[test]
fn impossible_inputs_are_named() {
    assert_refused(&json!({"ask": "gozag", "size": "big"}), "\"big\"");
    assert_refused(&json!({"ask": "gozag", "strength": 11}), "strength must be from 0 to 10");
    assert_refused(&json!({"ask": "gozag", "size": "small", "every": 0.25}), "every");
    assert_refused(&json!({"ask": "gozag", "strength": 1, "kills": 3}), "kills");
}
