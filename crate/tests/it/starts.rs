//! New characters. `tests/cases/starts.jsonl` has some that the game made.

use serde_json::{Value, json};

use crate::{ask, assert_refused};

fn start(species: &str, background: &str) -> Value {
    ask(&json!({"ask": "start", "species": species, "background": background}))
}

#[test]
fn every_start_can_use_all_that_it_wears() {
    let mut count = 0;
    for entry in ask(&json!({"ask": "starts"}))["starts"].as_array().unwrap() {
        for background in entry[1].as_array().unwrap() {
            let answer = ask(&json!({"ask": "start", "species": entry[0], "background": background}));
            let mut items = answer["sheet"]["equipment"].as_array().unwrap().iter();
            assert!(
                items.all(|item| item["use"] == "worn" || item["use"] == "melded"),
                "{} {background}",
                entry[0]
            );
            count += answer["weapons"].as_array().unwrap().len().max(1);
        }
    }
    // The number that the game allows, with each choice of weapon.
    assert_eq!(count, 1841);
}

#[test]
fn the_usual_weapon_has_the_best_aptitude_and_then_the_most_damage() {
    assert_eq!(start("Merfolk", "Gladiator")["weapon"], "trident");
    assert_eq!(start("Troll", "Monk")["weapon"], "unarmed");
    assert_eq!(start("Human", "Fighter")["weapon"], "war axe");
}

#[test]
fn a_coglin_gets_a_second_weapon_only_with_a_free_hand() {
    let equipment = |background| start("Coglin", background)["character"]["equipment"].clone();
    assert_eq!(equipment("Hunter"), json!(["+2 sling", "+0 leather armour", "+0 sling"]));
    assert_eq!(equipment("Enchanter"), json!(["+1 dagger", "+0 robe", "+0 dagger"]));
    assert_eq!(equipment("Conjurer"), json!(["+0 robe"]));
}

#[test]
fn a_hammer_is_a_mace_and_ignis_resists_fire() {
    let acolyte = start("Human", "Cinder Acolyte");
    assert_eq!(acolyte["sheet"]["resists"]["fire"], 1);
    let sheet =
        ask(&json!({"ask": "character", "character": acolyte["character"], "spares": ["a - a +0 hammer"]}));
    assert_eq!(sheet["spares"][0]["text"], "+0 mace");
}

#[test]
fn a_random_start_is_refused() {
    assert_refused(&json!({"ask": "start", "species": "Human", "background": "wanderer"}), "Wanderer");
}
