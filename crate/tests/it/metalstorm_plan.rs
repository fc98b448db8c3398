//! `metalstorm_plan`: the formulae joined up as a player meets them.

use serde_json::{Value, json};

use crate::{ask, assert_refused, number, numbers, with};

fn part(name: &str, plan: &Value) -> Value {
    ask(&with(plan, &json!({"ask": "metalstorm_plan", "part": name})))
}

/// A build that deals 100 a second to a boss that it always hits.
fn plan(game: &Value, build: &Value, target: &Value) -> Value {
    json!({
        "game": game,
        "build": with(&json!({"min": 100, "max": 100, "frames_per_swing": 25}), build),
        "target": with(&json!({"kind": "boss", "life": 20_000, "defender": {"frozen": true}}), target),
    })
}

fn seconds(plan: &Value) -> f64 {
    number(&part("kill_time", plan)["mean_seconds"])
}

#[track_caller]
fn assert_near(got: f64, want: f64, share: f64) {
    assert!((got / want - 1.0).abs() < share, "got {got}, want {want}");
}

#[test]
fn wounds_shorten_the_kill_of_whatever_bleeds() {
    let against = |target: Value| seconds(&plan(&json!({}), &json!({"wounds_percent": 100}), &target));
    // A wound of 25 opens every 1005 / 126 swings.
    let bleeding = 20_000.0 / (100.0 + 25.0 * 126.0 / 1005.0);
    for target in [json!({}), json!({"undead": true, "acid_blooded": true})] {
        assert_near(against(target), bleeding, 0.005);
    }
    for target in [json!({"bloodless": true}), json!({"undead": true}), json!({"lower_undead": true})] {
        assert_near(against(target), 200.0, 0.005);
    }
}

#[test]
fn an_energy_missile_neither_crushes_nor_wounds() {
    let build = json!({"style": "energy", "distance": 8, "crushing_percent": 50, "wounds_percent": 100});
    let plan = plan(&json!({}), &build, &json!({}));
    assert_near(seconds(&plan), 200.0, 0.005);
    assert_eq!(part("attack", &plan)["crushing"]["damage"], 0);
}

#[test]
fn mean_life_counts_the_fights_that_go_on() {
    // Two hits kill. After three swings at 50%, 1 fight in 8 has 200 life left and 3 have 100.
    let target = json!({"life": 200, "defender": {"armour": 100}});
    let life = &part("kill", &plan(&json!({}), &json!({"attacker": {"rating": 100}}), &target))["life"];
    assert_eq!(life[3][0], 3.0);
    assert_near(number(&life[3][1]), 62.5, 1e-9);
}

#[test]
fn stealing_is_the_mean_over_hits() {
    // 3% is 1 life for the 17 hits from 34 to 50, and nothing for the other 24.
    let build = json!({"min": 10, "max": 50, "steal": {"life_percent": 3}});
    assert_eq!(
        numbers(&part("attack", &plan(&json!({}), &build, &json!({})))["mean_stolen"]),
        [17.0 / 41.0, 0.0, 0.0]
    );
}

#[test]
fn damage_over_time_meets_the_builds_resistances() {
    let drain = |kind: &str, [fire, poison, length]: [i64; 3]| {
        let build = json!({"life": 800, "max_bonus": 25, "resistances": [fire, 0, 0, 0, poison, length, 0]});
        let target = json!({"drain": kind, "damage_per_second": 200, "frames": 125});
        let drain = &part("defence", &plan(&json!({}), &build, &target))["drain"];
        json!([drain["damage"], drain["recoveries"], drain["lethal"]])
    };
    assert_eq!(drain("poison", [100, 0, 0]), json!([1000, 5, true]));
    assert_eq!(drain("poison", [0, 100, 0]), json!([0, 0, false]));
    assert_eq!(drain("poison", [0, 50, 60]), json!([200, 2, false]));
    assert_eq!(drain("burning", [75, 100, 100]), json!([250, 5, false]));
    assert_eq!(drain("acid", [100, 100, 100]), json!([1000, 5, true]));
}

#[test]
fn a_minute_counts_the_longer_kill_and_holds_the_party() {
    let game = json!({"party": 6, "seconds_between_kills": 20});
    let target = json!({"life": 1000, "experience": 1000, "item_weight": 1});
    let first = &part("by_the_minute", &plan(&game, &json!({}), &target))["counts"][0];
    // Six players give four times the life, which takes 40 seconds, and three times the experience.
    assert_eq!(first["players"], 6);
    assert_near(number(&first["experience_a_minute"]), 3000.3, 1e-6);
    assert_near(number(&first["drops_a_minute"]), 1.0, 1e-6);
    let player = plan(&game, &json!({}), &with(&target, &json!({"kind": "player"})));
    assert_eq!(part("by_the_minute", &player)["counts"][122]["experience_a_minute"], 0.0);
}

#[test]
fn the_next_point_is_ranked_by_the_seconds_that_it_saves() {
    let points = &part("next_point", &plan(&json!({}), &json!({}), &json!({})))["points"];
    let order: Vec<&Value> = points.as_array().unwrap().iter().map(|point| &point["variable"]).collect();
    assert_eq!(order, ["crushing", "frames", "wounds", "curse", "hit"]);
    // One frame in 25, of 200 seconds.
    assert_near(number(&points[1]["seconds_saved"]), 8.0, 0.005);
    assert_eq!(points[3]["seconds_saved"], 0.0);
    assert!(points[4]["seconds_saved"].is_null());
}

#[test]
fn a_great_first_point_is_not_averaged_with_the_next() {
    // Blows take 1/800 of the life a swing, so 10,000 swings become 800 × ln(1 + 12.5), or about 2,080.
    let answer = part("next_point", &plan(&json!({}), &json!({}), &json!({"life": 1_000_000})));
    assert_eq!(answer["points"][0]["variable"], "crushing");
    assert_near(number(&answer["points"][0]["seconds_saved"]), 7920.0, 0.02);
}

#[test]
fn a_point_of_chance_to_hit_is_priced_in_attack_rating() {
    let target = json!({"life": 200, "defender": {"armour": 1000}});
    let price = |attacker: Value| {
        part("next_point", &plan(&json!({}), &json!({"attacker": attacker}), &target))["rating_for_a_point"]
            .clone()
    };
    // 51% takes 1000 × 51 / 49 = 1040.8.
    assert_eq!(price(json!({"rating": 1000})), 41);
    assert_eq!(price(json!({"rating": 500, "item_percent": 100})), 21);
    assert!(price(json!({"rating": 19_000})).is_null());
}

#[test]
fn a_cell_of_the_map_is_that_builds_time() {
    let query = json!({"plan": plan(&json!({}), &json!({}), &json!({})), "x": "players", "y": "hit"});
    let map = part("time_map", &query);
    assert_eq!((&map["x"][5], &map["y"][9]), (&json!(6), &json!(50)));
    assert_near(number(&map["values"][5][9]), 200.0 * 4.0 * 2.0, 0.005);
    assert_refused(
        &with(&query, &json!({"ask": "metalstorm_plan", "part": "time_map", "y": "players"})),
        "different",
    );
}

fn ties(game: &Value, builds: &[Value; 2]) -> Value {
    part("ties", &json!({"plans": builds.each_ref().map(|build| plan(game, build, &json!({})))}))
}

#[test]
fn the_wound_factor_at_which_two_builds_tie() {
    // The wounds must make up 10 a swing, and give 25 × 126 / 1005 at a factor of 100%.
    let tie = &ties(&json!({}), &[json!({"min": 110, "max": 110}), json!({"wounds_percent": 100})])["wound"];
    assert_near(number(&tie["factor_percent"]), 319.0, 0.03);
    assert_eq!(tie["leader_above"], 1);
    assert!(ties(&json!({}), &[json!({"min": 90}), json!({"wounds_percent": 100})])["wound"].is_null());
}

#[test]
fn the_divisor_at_which_two_builds_tie() {
    // At 8 players the boss has 104,000 life, and the readings' divisors are 33 and 41. With a divisor d, the crusher
    // needs ln(1 + 1040 / d) / −ln(1 − 1 / d) swings: 113 and 132. The other needs 123, as the crusher does at 37.
    let builds = [json!({"crushing_percent": 100}), json!({"min": 846, "max": 846})];
    for reading in ["posted", "additive"] {
        let answer = ties(&json!({"players": 8, "crushing_reading": reading}), &builds);
        assert_near(number(&answer["crushing_divisors"][0]), 37.0, 0.015);
    }
    assert!(ties(&json!({}), &builds)["crushing_divisors"].is_null());
}

#[test]
fn the_reading_of_the_boots_can_decide() {
    // The kick deals 80 as posted, and 120 with the roll added.
    let kicker = json!({"style": "kick", "kick": {"str": 80, "boots": {"min": 40, "max": 40}}});
    assert_eq!(ties(&json!({}), &[kicker.clone(), json!({})])["kick_decides"], true);
    assert_eq!(ties(&json!({}), &[kicker, json!({"max": 900})])["kick_decides"], false);
}
