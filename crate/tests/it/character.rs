//! A character's numbers, where the reference cases do not reach.

use serde_json::{Value, json};

use crate::{ask, assert_refused, number, with};

fn human(changes: &Value) -> Value {
    with(&json!({"species": "Human", "xl": 10, "str": 10, "int": 10, "dex": 10}), changes)
}

fn sheet(changes: &Value) -> Value {
    ask(&json!({"ask": "character", "character": human(changes), "spells": ["Fireball", "Blink"]}))
}

#[test]
fn an_items_own_strength_counts_against_its_weight() {
    let ev = |str, item: &str| sheet(&json!({"str": str, "equipment": [item]}))["hundredths"]["ev"].clone();
    assert_eq!(ev(10, "+0 plate armour {Str+8}"), ev(18, "+0 plate armour"));
    assert_ne!(ev(10, "+0 plate armour {Str+8}"), ev(10, "+0 plate armour"));
}

#[test]
fn melded_armour_gives_nothing() {
    let dragon =
        |equipment: Value| sheet(&json!({"form": "dragon", "equipment": equipment}))["defence"].clone();
    assert_eq!(dragon(json!(["+9 plate armour {rF++ AC+5}", "+3 tower shield"])), dragon(json!([])));
}

#[test]
fn shields_skill_without_a_shield_gives_nothing() {
    assert_eq!(sheet(&json!({"skills": {"shields": 27}}))["hundredths"]["sh"], 0);
}

#[test]
fn what_cannot_be_worn_is_noted_and_not_counted() {
    let answer = sheet(
        &json!({"species": "Octopode", "equipment": ["+0 plate armour", "+0 great sword", "+0 buckler"]}),
    );
    assert_eq!((&answer["ac"], &answer["sh"]), (&json!(1), &json!(0)));
    assert_eq!(answer["notes"].as_array().unwrap().len(), 2);
}

#[test]
fn the_gods_passives() {
    let plain = sheet(&json!({}));
    assert_eq!(sheet(&json!({"god": "Cheibriados", "piety": 100}))["str"], 19);
    assert_eq!(sheet(&json!({"god": "qazlal", "piety": 200}))["sh"], 8);
    // 63 HP, less a tenth.
    assert_eq!(
        (&plain["hp"], &sheet(&json!({"god": "Hepliaklqana", "piety": 30}))["hp"]),
        (&json!(63), &json!(56))
    );
    let vehumet = sheet(&json!({"god": "Vehumet", "piety": 75}));
    assert!(vehumet["spell_failure"]["Fireball"].as_i64() < plain["spell_failure"]["Fireball"].as_i64());
    assert_eq!(vehumet["spell_failure"]["Blink"], plain["spell_failure"]["Blink"]);
    // Armour 10 is 2,775 points; one curse at two stars adds 23 × 3 × 100 / 10 = 690, and Armour 11 is 3,375 with 675 to go.
    let cursed = sheet(
        &json!({"god": "Ashenzari", "piety": 50, "skills": {"armour": 10}, "equipment": ["+0 robe {Fort}"]}),
    );
    assert_eq!(cursed["skills"][9], 11.1);
}

#[test]
fn corrosion_constriction_and_draining() {
    let ill = sheet(&json!({"corrosion": 4, "drained": 13, "statuses": ["constricted"]}));
    assert_eq!((&ill["ac"], &ill["hundredths"]["ev"], &ill["hp"]), (&json!(-4), &json!(40), &json!(50)));
}

#[test]
fn items_are_read_in_any_case_and_as_printed() {
    let clean = sheet(&json!({"equipment": ["+2 plate armour of fire resistance", "+1 cloak {Str+3}"]}));
    let typed = sheet(
        &json!({"equipment": ["b - a +2  Plate Armour of FIRE resistance (worn) {AC+9}", "the +1 cloak of Fire {str+3}"]}),
    );
    assert_eq!((&typed["defence"], &typed["str"]), (&clean["defence"], &clean["str"]));
}

#[test]
fn mistakes_are_named() {
    for (changes, mention) in [
        (json!({"species": "Minotuar"}), "Minotaur"),
        (json!({"skills": {"dodgeing": 3}}), "dodging"),
        (json!({"skills": {"dodging": 28}}), "dodging"),
        (json!({"equipment": ["+2 plate armor"]}), "plate armour"),
        (json!({"equipment": ["robe of fire resistence"]}), "fire resistance"),
        (json!({"mutations": {"hrons": 1}}), "horns"),
        (json!({"species": "Mummy", "form": "dragon"}), "cannot take"),
    ] {
        assert_refused(&json!({"ask": "character", "character": human(&changes)}), mention);
    }
}

#[test]
fn dragon_form_suppresses_scales() {
    let ac = |form: &str, scales: i32| {
        let character = json!({"species": "Human", "xl": 20, "str": 15, "int": 15, "dex": 15, "form": form,
            "skills": {"shapeshifting": 20}, "mutations": {"iridescent scales": scales}});
        number(&ask(&json!({"ask": "character", "character": character}))["ac"])
    };
    assert_eq!((ac("none", 3) - ac("none", 1), ac("dragon", 3) - ac("dragon", 1)), (4.0, 0.0));
}
