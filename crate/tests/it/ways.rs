//! The table of ways to kill, and the small rules that the Duel view asks for.

use serde_json::{Value, json};

use crate::{ask, assert_close, assert_refused, number, with};

fn hybrid() -> Value {
    json!({
        "character": {
            "species": "Human", "xl": 14, "str": 16, "int": 22, "dex": 12, "equipment": ["+2 war axe", "+0 buckler"],
            "skills": {"axes": 8, "spellcasting": 10, "conjurations": 12, "fire_magic": 12, "hexes": 8},
        },
        "spares": ["+2 war axe", "+0 battleaxe", "+0 kite shield", "+0 sling"],
    })
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|each| each["name"].as_str().unwrap()).collect()
}

fn ways(more: &Value) -> Value {
    ask(&with(&with(&hybrid(), &json!({"ask": "ways_to_kill", "monster": {"name": "death yak"}})), more))
}

#[test]
fn each_weapon_is_tried_with_each_shield_that_fits() {
    let answer = ask(&with(&hybrid(), &json!({"ask": "loadouts"})));
    assert_eq!(
        names(&answer["loadouts"]),
        [
            "+2 war axe",
            "+2 war axe, with +0 kite shield",
            "+0 battleaxe, without +0 buckler",
            "+0 sling",
            "+0 sling, with +0 kite shield",
            "unarmed",
            "unarmed, with +0 kite shield"
        ]
    );
    assert_eq!(answer["loadouts"][2]["equipment"], json!(["+0 battleaxe"]));
    assert_eq!(answer["loadouts"][2]["spares"].as_array().unwrap().len(), 5);
}

#[test]
fn weapons_keep_the_order_of_their_fights() {
    let fights = [0.8, 0.85, 0.5, 0.95, 0.6, 0.1, 0.2].map(|win| json!({"win": win}));
    let answer = ways(&json!({"fights": fights}));
    assert_eq!(
        names(&answer["ways"]),
        [
            "+0 sling",
            "+2 war axe, with +0 kite shield",
            "+2 war axe",
            "+0 battleaxe, without +0 buckler",
            "unarmed, with +0 kite shield"
        ]
    );
    assert_eq!(answer["better"], 3);
    let query =
        with(&hybrid(), &json!({"ask": "ways_to_kill", "monster": {"name": "yak"}, "fights": [null]}));
    assert_refused(&query, "each of the 7 loadouts");
}

#[test]
fn a_spell_has_the_figures_of_its_own_query_and_ranks_by_them() {
    let answer = ways(&json!({"spells": ["Blink", "Fire Storm", "Slow", "Fireball"], "spares": []}));
    assert_eq!(names(&answer["ways"]), ["Fireball", "+2 war axe", "unarmed", "Slow", "Blink", "Fire Storm"]);
    let query = json!({"ask": "spell", "character": hybrid()["character"], "monster": {"name": "death yak"}, "healing": true});
    let [fireball, slow] = ["Fireball", "Slow"].map(|spell| ask(&with(&query, &json!({"spell": spell}))));
    let (row, works) = (&answer["ways"][0], 1.0 - number(&fireball["miscast"]));
    assert_close(number(&row["per_turn"]), works * number(&fireball["mean"]));
    assert_close(number(&row["per_mp"]), works * number(&fireball["mean"]) / 5.0);
    assert_close(number(&row["turns_to_kill"]), number(&fireball["mean_casts"]));
    assert_eq!(row["kills_before_contact"], fireball["kills_before_contact"]);
    assert_close(
        number(&answer["ways"][3]["chance"]),
        number(&slow["chance"]) * (1.0 - number(&slow["miscast"])),
    );
    assert!(answer["ways"][4]["notes"][0].as_str().unwrap().contains("moves you"));
    assert_eq!(answer["ways"][5]["usable"], false);

    let drained = ways(&json!({"spells": ["Fireball"], "spares": [], "mp": 5}));
    assert_eq!(names(&drained["ways"])[..2], ["+2 war axe", "Fireball"]);
}

#[test]
fn it_is_safe_only_above_the_last_hp_that_is_too_few() {
    let safe_from =
        |wins: &[f64]| ask(&json!({"ask": "when_to_run", "wins": wins, "risk": 0.1}))["safe_from"].clone();
    assert_eq!(safe_from(&[0.2, 0.95, 0.85, 0.95, 0.99]), 4);
    assert_eq!(safe_from(&[0.95, 0.99]), 1);
    assert_eq!(safe_from(&[0.2, 0.8]), Value::Null);
}

#[test]
fn berserk_scales_current_hp_with_the_maximum() {
    // At XL 8 with no Fighting, a Human has 52 HP, and 78 while berserk.
    let calm = json!({"species": "Human", "xl": 8, "str": 10, "int": 10, "dex": 10});
    let hp = |character: &Value, hp: i32, statuses: &[&str]| {
        ask(&json!({"ask": "hp_under", "character": character, "hp": hp, "statuses": statuses}))["hp"].clone()
    };
    assert_eq!(hp(&calm, 21, &["berserk"]), 31);
    assert_eq!(hp(&with(&calm, &json!({"statuses": ["berserk"]})), 31, &[]), 20);
}
