//! Fights that open with potions, against what `potion`, `incoming` and `duel` say of their parts.

use serde_json::{Value, json};

use crate::{ask, number, numbers, with};

fn fighter() -> Value {
    json!({"species": "Human", "xl": 12, "str": 20, "int": 10, "dex": 12,
        "skills": {"fighting": 10, "axes": 12, "armour": 8}, "equipment": ["+2 war axe", "+0 ring mail"]})
}

fn bout(changes: &Value) -> Value {
    ask(&with(
        &json!({"ask": "potions", "character": fighter(), "monsters": [{"name": "death yak"}], "hp": 60}),
        changes,
    ))
}

/// Drink, heal, take one round of a monster of speed 10, and then duel.
fn step_by_step(potion: &str) -> f64 {
    let drunk = ask(&json!({"ask": "potion", "character": fighter(), "potion": potion, "hp": 60}));
    let (monster, most) = (json!({"name": "death yak"}), number(&drunk["sheet"]["hp"]) as i32);
    let round = ask(&json!({"ask": "incoming", "defence": drunk["sheet"]["defence"], "monster": monster}));
    let duel = ask(&json!({"ask": "duel", "character": drunk["character"], "monster": monster, "with": []}));
    let regained = f64::from(20 + most / 6) / 100.0;
    let mut win = 0.0;
    for (healed, chance) in (0..).zip(numbers(&drunk["heal"])) {
        for (more, share) in [(0, 1.0 - regained), (1, regained)] {
            for (damage, often) in (0..).zip(numbers(&round["damage"])) {
                let hp = (number(&drunk["hp"]) as i32 + healed + more).min(most) - damage;
                win += chance * share * often * number(&duel["by_hp"][hp as usize - 1]["win"]);
            }
        }
    }
    win
}

#[test]
fn a_drink_costs_one_round_of_the_monsters() {
    for potion in ["might", "haste", "heal wounds", "berserk rage", "lignification", "brilliance"] {
        let (got, want) = (number(&bout(&json!({"drink": [potion]}))["with"]["win"]), step_by_step(potion));
        assert!((got - want).abs() < 2e-4, "{potion}: got {got}, want {want}");
    }
}

#[test]
fn a_drink_is_free_while_they_are_far_off() {
    let far = json!({"monsters": [{"name": "yak", "count": 5}], "distance": 7, "hp": null});
    let mighty = json!({"character": with(&fighter(), &json!({"statuses": ["might"]}))});
    let drunk = number(&bout(&with(&far, &json!({"drink": ["might"]})))["with"]["win"]);
    let given = number(&bout(&with(&far, &mighty))["without"]["win"]);
    assert!(given > 0.1 && given < 0.99 && (drunk - given).abs() < 1e-3, "{drunk} and {given}");
}

#[test]
fn haste_comes_first_and_a_rage_last() {
    let answer = bout(&json!({"drink": ["berserk rage", "might", "Potion of Haste", "might"]}));
    assert_eq!(answer["with"]["potions"], json!(["haste", "might", "berserk rage"]));
}

#[test]
fn what_cannot_be_rated_is_listed_with_its_reason() {
    let archer = with(&fighter(), &json!({"equipment": ["+0 shortbow"]}));
    let potions = ["invisibility", "ambrosia", "curing", "berserk rage"];
    let answer =
        bout(&json!({"character": archer, "potions": potions, "drink": ["berserk rage"], "hp": null}));
    assert!(answer["with"].is_null());
    for (index, (modelled, why)) in
        [(false, "not modelled"), (false, "confus"), (true, "full HP"), (true, "shoot")].iter().enumerate()
    {
        let row = &answer["each"][index];
        assert!(
            row["modelled"] == *modelled
                && row["win"].is_null()
                && row["why"].as_str().unwrap().contains(why),
            "{row}"
        );
    }
}

#[test]
fn cancellation_ends_a_passing_form_and_leaves_that_of_a_talisman() {
    let drunk = |form: &str| {
        let character = with(&fighter(), &json!({"form": form}));
        ask(&json!({"ask": "potion", "character": character, "potion": "cancellation"}))
    };
    assert_eq!(drunk("tree")["sheet"]["hp"], ask(&json!({"ask": "character", "character": fighter()}))["hp"]);
    assert_eq!(drunk("statue")["why"], "There is nothing to cancel.");
}
