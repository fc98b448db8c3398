//! The report, against the queries whose figures it must agree with.

use serde_json::{Value, json};

use crate::{ask, morgue::morgue, number, numbers, with};

fn report(text: &str) -> Value {
    ask(&json!({"ask": "report", "text": text}))
}

#[test]
fn a_morgue_gives_the_odds_of_its_last_fight() {
    let text = morgue("Slain by a dire elephant (9 damage)", "You could see a dire elephant.");
    let report = report(&text.replace("no status effects", "paralysed"));
    let (fight, character) = (&report["fatal_fight"], &report["dump"]["recovered"]);
    let monsters = &report["killer"]["monsters"];
    let encounter = json!({"ask": "encounter", "character": character, "monsters": monsters});
    assert_eq!(fight["win_beside"], ask(&encounter)["win"]);
    assert_eq!(fight["win"], ask(&with(&encounter, &json!({"distance": 5})))["win"]);
    assert_eq!(fight["remedies"][0]["name"], "might");

    let defence = &ask(&json!({"ask": "character", "character": character}))["defence"];
    let round =
        numbers(&ask(&json!({"ask": "incoming", "defence": defence, "monster": monsters[0]}))["damage"]);
    let kills = |hp: usize| -> f64 {
        let second = |first: usize| round.iter().skip(hp.saturating_sub(first)).sum::<f64>();
        round.iter().enumerate().map(|(first, chance)| chance * second(first)).sum()
    };
    let hp = number(&fight["two_turns_kill_at"]) as usize;
    assert!(kills(hp) >= 0.01 && kills(hp + 1) < 0.01);
    assert!(number(&fight["win"]) < 0.99 && fight["leave_at"] == fight["max_hp"]);
}

#[test]
fn a_potion_whose_status_was_on_is_no_remedy() {
    let text = morgue("Slain by a dire elephant (9 damage)", "You could see a dire elephant.");
    let report = report(&text.replace("no status effects", "mighty"));
    assert!(
        report["fatal_fight"]["remedies"].as_array().unwrap().iter().all(|remedy| remedy["name"] != "might")
    );
}

#[test]
fn only_scrolls_that_end_a_fight_are_escapes() {
    let scrolls = "Scrolls\n x - 2 scrolls of blinking\n y - a scroll of noise\nPotions\n";
    let text = morgue("Slain by a yak (9 damage)", "").replacen("Potions\n", scrolls, 1);
    let killer = &ask(&json!({"ask": "dump", "text": text}))["killer"];
    assert_eq!(killer["escapes"], json!([{"name": "blinking", "number": 2}]));
}

#[test]
fn a_reason_to_fear_names_the_hex_and_what_is_left_out() {
    let character = &ask(&json!({"ask": "start", "species": "Human", "background": "Fighter"}))["character"];
    let fear = ask(&json!({"ask": "fear", "character": character, "place": "D:3"}));
    for row in fear["fear"].as_array().unwrap() {
        let why = row["why"].as_str().unwrap();
        assert_eq!(why.ends_with("not counted"), row["dangers"] != json!([]), "{why}");
        let names_a_hex = ["paralysis", "confusion", "petrification", "banishment", "sleep"]
            .iter()
            .any(|hex| why.contains(hex));
        assert_eq!(names_a_hex, number(&row["disabled"]) >= 0.05, "{why}");
    }
}

#[test]
fn what_to_fear_is_in_order_of_danger() {
    let report = report(include_str!("../minotaur.txt"));
    assert_eq!((&report["place"], &report["killer"]), (&json!("Lair:2"), &Value::Null));
    let dump = &report["dump"];
    let query =
        json!({"ask": "readiness", "character": dump["recovered"], "places": ["Lair:2"], "with": ["rows"]});
    let fear = report["fear"].as_array().unwrap();
    assert_eq!(fear[0]["name"], ask(&query)["places"][0]["rows"][0]["name"]);
    let dangers: Vec<f64> = fear.iter().map(|row| number(&row["chance"]) * number(&row["lose"])).collect();
    assert!(dangers.len() == 5 && dangers.is_sorted_by(|a, b| a >= b));
    assert!(report["wear"].is_object() && report["train"].is_object());
}

#[test]
fn fear_can_be_solved_a_little_at_a_time() {
    let character = &ask(&json!({"ask": "start", "species": "Human", "background": "Fighter"}))["character"];
    let query = json!({"ask": "fear", "character": character, "place": "D:2"});
    let first = ask(&with(&query, &json!({"most": 3})));
    assert!(number(&first["unsolved"]) > 0.0 && first["solved"].as_array().unwrap().len() == 3);
    assert_eq!(ask(&with(&query, &json!({"solved": first["solved"]})))["fear"], ask(&query)["fear"]);
}

#[test]
fn a_place_with_no_census_leaves_the_rest_standing() {
    let report = report(
        &include_str!("../minotaur.txt").replace("level 2 of the Lair of Beasts", "level 1 of the Abyss"),
    );
    assert_eq!(report["fear"], json!([]));
    assert!(report["notes"][0].as_str().unwrap().contains("Abyss") && report["train"].is_object());
}
