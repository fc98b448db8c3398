//! Scrolls, spares and shops, each against a plain search with `verdict` or `best_gear`.

use serde_json::{Value, json};

use crate::{ask, assert_close, assert_refused, number, with};

const WORN: [&str; 6] = [
    "+7 war axe",
    "+1 kite shield",
    "+1 chain mail",
    "+1 cloak",
    "+4 ring of protection",
    "+1 ring of slaying",
];

fn query(name: &str, equipment: &[impl AsRef<str>], more: &Value) -> Value {
    let equipment: Vec<&str> = equipment.iter().map(AsRef::as_ref).collect();
    let character = json!({"species": "Human", "xl": 13, "str": 22, "int": 8, "dex": 12, "equipment": equipment,
        "skills": {"fighting": 11, "axes": 15, "armour": 10, "dodging": 5, "shields": 8}});
    with(&json!({"ask": name, "character": character, "monster": {"name": "death yak"}}), more)
}

fn cost(equipment: &[impl AsRef<str>]) -> f64 {
    number(&ask(&query("verdict", equipment, &json!({})))["cost_per_kill"])
}

#[test]
fn no_way_to_read_the_scrolls_is_better() {
    let answer = ask(&query("best_enchant", &WORN, &json!({"enchant_armour": 4, "enchant_weapon": 5})));
    let mut least = f64::INFINITY;
    // The cloak has room for one, and the axe for two.
    for (cloak, shield) in (0..=1).flat_map(|cloak| (0..=4 - cloak).map(move |shield| (cloak, shield))) {
        let mut worn = WORN.map(str::to_owned);
        worn[0] = "+9 war axe".to_owned();
        worn[1] = format!("+{} kite shield", 1 + shield);
        worn[2] = format!("+{} chain mail", 5 - cloak - shield);
        worn[3] = format!("+{} cloak", 1 + cloak);
        least = least.min(cost(&worn));
    }
    assert_close(number(&answer["after"]["cost_per_kill"]), least);
    assert_eq!(
        answer["uses"][0],
        json!({"item": WORN[0], "scroll": "enchant weapon", "scrolls": 2, "becomes": "+9 war axe"})
    );
}

#[test]
fn an_artefact_takes_no_scroll() {
    let answer = ask(&query("best_enchant", &["+1 robe {rF+}"], &json!({"enchant_armour": 1})));
    assert_eq!((&answer["uses"], number(&answer["gain"])), (&json!([]), 0.0));
    assert_refused(&query("best_enchant", &WORN, &json!({"enchant_armour": 101})), "enchant_armour");
    assert_refused(&query("best_enchant", &WORN, &json!({"offers": []})), "offers");
}

#[test]
fn a_spare_takes_the_place_of_the_worse_ring_or_of_the_shield() {
    let spares = ["+0 barding", "+0 battleaxe", "+6 ring of slaying"];
    let rows = &ask(&query("spares", &WORN, &json!({"spares": spares})))["spares"];
    assert_eq!((&rows[0]["index"], &rows[0]["replaces"]), (&json!(2), &json!(5)));
    assert_close(number(&rows[0]["gain"]), 1.0 - cost(&[&WORN[..5], &spares[2..]].concat()) / cost(&WORN));
    assert_close(number(&rows[1]["gain"]), 1.0 - cost(&[&spares[1..2], &WORN[2..]].concat()) / cost(&WORN));
    assert!(rows[2]["gain"].is_null());
}

#[test]
fn an_offer_is_worth_what_it_adds_to_the_best_outfit() {
    let offers = [
        "a -   40 gold   2 potions of curing",
        "b -  120 gold   a +0 dagger",
        "c - 900 gold the +8 plate armour of Wealth {Str+5} (unknown)",
        "+0 barding",
    ];
    let answer = ask(&query("pick_one", &WORN, &json!({"spares": ["+2 helmet"], "offers": offers})));
    let best = |spares: &[&str]| ask(&query("best_gear", &WORN, &json!({"spares": spares})));
    let (without, bought) = (best(&["+2 helmet"]), best(&["+2 helmet", "+8 plate armour {Str+5}"]));
    let rows = &answer["offers"];
    assert_close(
        number(&rows[0]["gain"]),
        1.0 - number(&bought["cost_per_kill"]) / number(&without["cost_per_kill"]),
    );
    assert_eq!(rows[0]["price"], 900);
    assert_eq!(rows[0]["outfit"]["put_on"], json!(["+8 plate armour {Str+5}", "+2 helmet"]));
    assert!(number(&rows[1]["gain"]) < 0.0);
    assert!(rows[2]["why"].as_str().unwrap().contains("not gear"));
    assert!(rows[3]["why"].as_str().unwrap().contains("cannot use"));
}
