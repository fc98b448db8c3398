//! The player's spells: properties, a simulation of the race, and what a dump prints.

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

use crate::{ask, assert_close, assert_refused, kill_time_simulation::Dice, number, seeded, with};

const SCHOOLS: [&str; 5] = ["conjurations", "fire_magic", "ice_magic", "earth_magic", "air_magic"];

fn caster(int: i32, level: f64) -> Value {
    let skills: serde_json::Map<String, Value> =
        SCHOOLS.iter().chain(&["spellcasting"]).map(|&skill| (skill.to_owned(), json!(level))).collect();
    json!({"species": "Human", "xl": 12, "str": 10, "int": int, "dex": 10, "skills": skills})
}

fn cast(character: &Value, spell: &str, monster: &Value, more: &Value) -> Value {
    ask(&with(&json!({"ask": "spell", "character": character, "spell": spell, "monster": monster}), more))
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn more_skill_or_intelligence_never_lowers_power(
        int in 1..60, tenths in 0..260, more in 1..10, raised in select(vec!["int", "spellcasting", "conjurations", "fire_magic"]),
        gear in select(vec!["+0 robe", "staff of fire", "+0 robe of the Archmagi", "sphere of Battle"]),
    ) {
        let before = with(&caster(int, f64::from(tenths) / 10.0), &json!({"equipment": [gear]}));
        let mut after = before.clone();
        if raised == "int" {
            after["int"] = json!(int + more);
        } else {
            after["skills"][raised] = json!(f64::from(tenths + more) / 10.0);
        }
        let spells = ["Foxfire", "Fireball", "Fire Storm", "Blink"];
        let [before, after] = [before, after].map(|character| ask(&json!({"ask": "character", "character": character, "spells": spells})));
        for spell in spells {
            prop_assert!(number(&after["spell_power"][spell]) >= number(&before["spell_power"][spell]));
        }
    }

    /// Each list of monsters rises in the one resistance, from a weakness to immunity.
    #[test]
    fn a_resistance_never_raises_damage(int in 5..50, ac in 0..30, ev in 0..25, (spell, monsters) in select(vec![
        ("Fireball", ["ice beast", "yak", "red draconian", "hell hound"]),
        ("Fire Storm", ["ice beast", "yak", "red draconian", "hell hound"]),
        ("Hailstorm", ["hell hound", "yak", "polar bear", "ice beast"]),
        ("Freeze", ["hell hound", "yak", "polar bear", "ice beast"]),
    ])) {
        let means = monsters.map(|name| number(&cast(&caster(int, 14.0), spell, &json!({"name": name, "ac": ac, "ev": ev}), &json!({}))["mean"]));
        prop_assert!(means.is_sorted_by(|weaker, stronger| weaker + 1e-12 >= *stronger) && means[0] > means[3], "{means:?}");
    }
}

/// A monster, as its file gives it.
struct Foe {
    name: &'static str,
    hp_tenths: i64,
    ac: i64,
    ev: i64,
    speed: i64,
    /// Its chance in 50 to heal at an action.
    heals: i64,
}

const TROLL: Foe = Foe { name: "troll", hp_tenths: 385, ac: 3, ev: 10, speed: 10, heals: 50 };
/// Its 7 HD heal it at rr(7 / 2) actions in 25.
const MAMBA: Foe = Foe { name: "black mamba", hp_tenths: 385, ac: 4, ev: 15, speed: 18, heals: 7 };

fn rounded(dice: &mut Dice, numerator: i64, denominator: i64) -> i64 {
    numerator / denominator + i64::from(dice.below(denominator) < numerator % denominator)
}

/// One fight, played from the rules, with the power, failure and MP that the character has. It gives the attempts that
/// a kill took. With no `distance` the monster keeps away, and the fight is lost when the MP run out.
fn fight(
    dice: &mut Dice,
    spell: &str,
    figures: &Value,
    foe: &Foe,
    hp: Option<i64>,
    mut distance: Option<i64>,
    heals: bool,
) -> Option<i64> {
    let [power, most_mp, regeneration] =
        ["power", "most_mp", "mp_regen"].map(|name| figures[name].as_i64().unwrap());
    let spread = rounded(dice, 33 * foe.hp_tenths, 100);
    let roll = (dice.below(2 * spread) + (0..7).map(|_| dice.below(2 * spread + 1)).sum::<i64>()) / 8;
    let most_hp = hp.unwrap_or_else(|| rounded(dice, foe.hp_tenths - spread + roll, 10));
    let (mut hp, mut mp, mut energy, mut pulses) = (most_hp, 100 * most_mp, 70 + dice.below(10), 0);
    let (level, range) = if spell == "Magic Dart" { (1, 7) } else { (2, 4) };
    for attempt in 1.. {
        let cost = if pulses > 0 { 100 } else { 100 * level };
        if mp >= cost && distance.is_none_or(|distance| distance <= range) {
            mp -= cost;
            if pulses > 0 || dice.below(1_000_000) as f64 >= 1e6 * number(&figures["miscast"]) {
                let (count, sides, lands) = if spell == "Magic Dart" {
                    (1, 3 + power / 5, true)
                } else {
                    pulses = if pulses > 0 { pulses - 1 } else { 3 };
                    let ev = dice.below(foe.ev);
                    let dodge = (dice.below(ev) + dice.below(ev + 1)) / 2;
                    (2, rounded(dice, 9 + power / 7, 2), dice.below(11 + power / 8) >= dodge)
                };
                let damage = (0..count).map(|_| 1 + dice.below(sides)).sum::<i64>() - dice.below(foe.ac + 1);
                hp -= if lands { damage.max(0) } else { 0 };
            }
        } else {
            distance?;
            pulses = 0;
        }
        if hp <= 0 {
            return Some(attempt);
        }
        mp += if mp < 100 * most_mp { regeneration } else { 0 };
        energy += foe.speed;
        while energy >= 80 {
            hp = (hp + i64::from(heals && dice.below(50) < foe.heals)).min(most_hp);
            distance = match distance {
                Some(1) => return None,
                other => other.map(|distance| distance - 1),
            };
            energy -= 10;
        }
    }
    None
}

#[test]
fn the_race_agrees_with_a_simulation() {
    const FIGHTS: usize = 20_000;
    let mut contests = 0;
    for (spell, int, level, hp) in [
        ("Magic Dart", 16, 6.0, None),
        ("Searing Ray", 12, 2.0, None),
        ("Searing Ray", 30, 12.0, None),
        ("Magic Dart", 16, 6.0, Some(14)),
    ] {
        let character = caster(int, level);
        let sheet = ask(&json!({"ask": "character", "character": character}));
        for (foe, heals) in [(&TROLL, false), (&TROLL, true), (&MAMBA, false), (&MAMBA, true)] {
            let name = foe.name;
            let answer =
                cast(&character, spell, &json!({"name": name, "hp": hp}), &json!({"healing": heals}));
            let figures = with(&answer, &json!({"most_mp": sheet["mp"], "mp_regen": sheet["mp_regen"]}));
            let mut dice = Dice(34);
            let mut fights = |figures: &Value, distance| -> Vec<i64> {
                (0..FIGHTS)
                    .filter_map(|_| fight(&mut dice, spell, figures, foe, hp, distance, heals))
                    .collect()
            };
            let label = format!("{spell} at Int {int} against a {name}, healing {heals}");
            for (field, distance) in [("kills_before_contact", Some(7)), ("kills_before_dry", None)] {
                let (won, exact) =
                    (fights(&figures, distance).len() as f64 / FIGHTS as f64, number(&answer[field]));
                assert!((won - exact).abs() < 0.015, "{label}: {field} is {exact}, but {won} in play");
                contests += usize::from((0.05..0.95).contains(&exact));
            }
            let attempts = fights(&with(&figures, &json!({"most_mp": 100_000})), None);
            let (mean, exact) =
                (attempts.iter().sum::<i64>() as f64 / FIGHTS as f64, number(&answer["mean_casts"]));
            assert!((mean / exact - 1.0).abs() < 0.015, "{label}: {exact} casts, but {mean} in play");
        }
    }
    assert!(contests >= 8, "only {contests} of the chances are far from 0 and 1");
}

#[test]
fn a_kill_that_outlasts_the_arrays_still_has_its_mean() {
    // At power 0 a Freeze is 1d3, so 3,000 HP take 1,500 casts, and a third of one for the last's excess.
    let novice = with(&caster(10, 0.0), &json!({"xl": 1}));
    let answer = cast(&novice, "Freeze", &json!({"name": "yak", "hp": 3000}), &json!({}));
    assert_eq!(answer["casts_to_kill"].as_array().unwrap().len(), 501);
    assert_close(number(&answer["mean_casts"]) * (1.0 - number(&answer["miscast"])), 1500.0 + 1.0 / 3.0);
    assert_close(number(&answer["mean_mp"]), number(&answer["mean_casts"]));
}

#[test]
fn a_spell_that_cannot_be_cast_is_answered_with_the_reason() {
    let (able, yak) = (caster(25, 20.0), json!({"name": "yak"}));
    assert_eq!(cast(&able, "Fireball", &yak, &json!({}))["castable"], true);
    for (changes, monster, more, reason) in [
        (json!({"xl": 4}), "yak", json!({}), "needs XL 5"),
        (json!({"form": "walking_scroll"}), "yak", json!({}), "above level 4"),
        (json!({"form": "pig"}), "yak", json!({}), "in this form"),
        (json!({"statuses": ["berserk"]}), "yak", json!({}), "berserk"),
        (json!({"statuses": ["confusion"]}), "yak", json!({}), "confused"),
        (json!({"equipment": ["ring {-Cast}"]}), "yak", json!({}), "-Cast"),
        (json!({"mutations": {"no fire magic": 1}}), "yak", json!({}), "given up fire magic"),
        (json!({"mutations": {"no conjurations magic": 1}}), "yak", json!({}), "given up conjurations"),
        (json!({}), "silent spectre", json!({}), "silences"),
        (json!({}), "yak", json!({"mp": 4}), "costs 5 MP"),
    ] {
        let answer = cast(&with(&able, &changes), "Fireball", &json!({"name": monster}), &more);
        assert!(answer["castable"] == false && number(&answer["mean"]) > 0.0);
        assert!(answer["notes"][0].as_str().unwrap().contains(reason), "{}", answer["notes"]);
    }
    assert_refused(
        &json!({"ask": "spell", "character": able, "spell": "fire bal", "monster": yak}),
        "Fireball",
    );
}

#[test]
fn every_spell_is_answered_and_says_why_it_lacks_figures() {
    let character = with(&caster(40, 27.0), &json!({"xl": 27}));
    let options = ask(&json!({"ask": "character_options", "character": character}));
    for spell in options["spells"].as_array().unwrap().iter().map(|spell| spell[0].as_str().unwrap()) {
        let answer = cast(&character, spell, &json!({"name": "gargoyle"}), &json!({}));
        let has_figures = answer["mean_casts"].is_number() || answer["chance"].is_number();
        assert!(has_figures || answer["notes"] != json!([]), "{spell}");
    }
}
