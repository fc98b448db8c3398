//! MetalStorm's `kill_time`, against hand calculations and a seeded simulation.

use serde_json::{Value, json};

use crate::{
    ask, assert_refused,
    kill_time_simulation::{Dice, fights},
    number, numbers, with,
};

fn query(fields: &Value) -> Value {
    with(fields, &json!({"ask": "metalstorm", "system": "kill_time"}))
}

#[track_caller]
fn assert_seconds(fields: &Value, want: f64) {
    let got = number(&ask(&query(fields))["mean_seconds"]);
    assert!((got / want - 1.0).abs() < 0.005, "{fields}: got {got}, want {want}");
}

#[test]
fn fights_that_can_be_worked_by_hand() {
    let sure = json!({"life": 100, "hit_percent": 100, "min": 10, "max": 10});
    assert_seconds(&sure, 10.0);
    assert_seconds(&with(&sure, &json!({"life": 101, "frames_per_swing": 5})), 2.2);
    assert_seconds(&with(&sure, &json!({"hit_percent": 25})), 40.0);
    assert_seconds(&with(&sure, &json!({"life": 100_000, "hit_percent": 25})), 40_000.0);
    assert_seconds(&with(&sure, &json!({"life": 600})), 60.0);
    assert_seconds(&with(&sure, &json!({"life": 601})), 61.0);
    // 100, 65, 39, 20, 5, dead.
    assert_seconds(&with(&sure, &json!({"crushing_percent": 100})), 5.0);
    // Four swings to hit once. The stone then outlasts the other two hits.
    let stone = json!({"life": 30, "hit_percent": 25, "curse_percent": 100, "frames_per_swing": 5});
    assert_seconds(&with(&sure, &stone), 1.2);
    // The first swing, at 20 seconds, leaves 90 life. A wound of 180 takes that in half of its 7.5 seconds.
    let wound = json!({"frames_per_swing": 500, "wounds_percent": 100, "wound_factor_percent": 1800});
    assert_seconds(&with(&sure, &wound), 23.75);
    assert_seconds(&with(&with(&sure, &wound), &json!({"bleeds": false})), 200.0);
}

/// To the promised tolerance, with room for the simulation's own error.
#[track_caller]
fn assert_as_simulated(fields: &Value) {
    let answer = ask(&query(fields));
    let swings = number(&answer["mean_swings"]);
    let count = ((2e6 / swings) as usize).clamp(1000, 20_000);
    let mut seconds = fights(fields, count);
    seconds.sort_by(f64::total_cmp);
    let mean = seconds.iter().sum::<f64>() / count as f64;
    let got = number(&answer["mean_seconds"]);
    assert!((got / mean - 1.0).abs() < 0.02, "{fields}: the mean is {got}, not {mean}");
    let swing = number(&fields["frames_per_swing"]) / 25.0;
    for (got, share) in numbers(&answer["seconds_at"]).into_iter().zip([0.1, 0.5, 0.9]) {
        let want = seconds[(share * count as f64) as usize];
        assert!(
            (got - want).abs() <= (0.05 * want).max(swing) + 1e-9,
            "{fields}: {got} at {share}, not {want}"
        );
    }
}

#[test]
fn seeded_fights_agree_with_the_simulation() {
    let mut dice = Dice(15);
    for _ in 0..120 {
        let mut pick = |values: &[i64]| values[dice.below(values.len() as i64) as usize];
        let damage = pick(&[12, 30, 120, 5000]);
        let spread = damage * pick(&[0, 33, 80]) / 100;
        assert_as_simulated(&json!({
            "kind": (["monster", "boss", "player"][pick(&[0, 1, 1, 2]) as usize]),
            "life": damage * pick(&[2, 4, 10, 25, 60, 200]), "players": pick(&[1, 1, 3, 8]),
            "hit_percent": pick(&[20, 50, 75, 95]), "min": damage - spread, "max": damage + spread,
            "resist_percent": pick(&[0, 0, 30, -50]), "missile": pick(&[0, 0, 1]) == 1,
            "frames_per_swing": pick(&[3, 6, 10, 15, 24, 60]), "crushing_percent": pick(&[0, 2, 25, 100]),
            "wounds_percent": pick(&[0, 5, 30, 100]), "wound_factor_percent": pick(&[100, 400, 1500]),
            "curse_percent": pick(&[0, 15, 100]),
        }));
    }
}

#[test]
fn a_boss_of_a_million_life_agrees_with_the_simulation() {
    let boss = json!({"kind": "boss", "life": 1_000_000, "hit_percent": 70, "min": 400, "max": 800, "frames_per_swing": 10});
    for changes in [
        json!({"crushing_percent": 1}),
        json!({"crushing_percent": 25, "wounds_percent": 30, "curse_percent": 15}),
        json!({"hit_percent": 10, "curse_percent": 100, "wounds_percent": 100, "wound_factor_percent": 10_000}),
        json!({"players": 128, "crushing_percent": 100, "min": 1, "max": 20}),
    ] {
        assert_as_simulated(&with(&boss, &changes));
    }
}

#[test]
fn the_curves_run_one_way_and_hold_the_mean() {
    for life in [500, 500_000] {
        let fight = json!({"life": life, "hit_percent": 60, "min": 20, "max": 60, "crushing_percent": 5, "wounds_percent": 40});
        let answer = ask(&query(&fight));
        let curve =
            |name: &str| -> Vec<Vec<f64>> { answer[name].as_array().unwrap().iter().map(numbers).collect() };
        let (dead, left) = (curve("dead"), curve("life"));
        assert!(dead.windows(2).all(|pair| pair[0][0] <= pair[1][0] && pair[0][1] <= pair[1][1]));
        assert!(left.windows(2).all(|pair| pair[0][1] >= pair[1][1]));
        let area: f64 =
            dead.windows(2).map(|p| (p[1][0] - p[0][0]) * (1.0 - (p[0][1] + p[1][1]) / 2.0)).sum();
        assert!((area / number(&answer["mean_seconds"]) - 1.0).abs() < 0.01);
    }
}

#[test]
fn a_fight_that_cannot_end_says_why() {
    let fight = json!({"life": 100, "hit_percent": 50, "crushing_percent": 100, "wounds_percent": 100, "curse_percent": 100, "min": 1, "max": 9});
    for (changes, why) in [
        (json!({"resist_percent": 100}), "no hit deals damage"),
        (json!({"hit_percent": 0}), "no swing hits"),
    ] {
        let answer = ask(&query(&with(&fight, &changes)));
        assert!(answer["mean_seconds"].is_null() && answer["seconds_at"].is_null());
        assert!(answer["notes"].to_string().contains(why));
    }
    assert_eq!(ask(&query(&json!({})))["mean_seconds"], 0.0);
}

#[test]
fn input_past_a_limit_is_named() {
    assert_refused(&query(&json!({"frames_per_swing": 0})), "frames_per_swing must be from 1");
    assert_refused(
        &query(&json!({"wound_factor_percent": -1})),
        "wound_factor_percent must be from 0 to 10000",
    );
    assert_refused(&query(&json!({"wound_percent": 1})), "wounds_percent");
}

#[test]
fn the_ends_of_the_limits_are_answered() {
    for corner in 0..256 {
        let end = |bit: i32, ends: [i64; 2]| ends[corner >> bit & 1];
        let fight = query(&json!({
            "life": end(0, [1, 1_000_000_000]), "players": end(0, [1, 128]), "max": end(1, [1, 1_000_000]),
            "hit_percent": end(2, [1, 100]), "frames_per_swing": end(3, [1, 1_000_000]),
            "crushing_percent": end(4, [0, 100]), "wounds_percent": end(5, [0, 100]),
            "curse_percent": end(6, [0, 100]), "resist_percent": end(7, [0, -100]),
        }));
        let answer = ask(&fight);
        assert!(
            number(&answer["mean_seconds"]) > 0.0 && numbers(&answer["seconds_at"]).is_sorted(),
            "{fight}"
        );
    }
}
