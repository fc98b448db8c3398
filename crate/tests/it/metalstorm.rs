//! MetalStorm: the post's own examples, the error of the approximated kill, and the ends of every limit.

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

use crate::{ask, assert_refused, number, numbers, seeded, with};

fn system(name: &str, fields: &Value) -> Value {
    ask(&with(fields, &json!({"ask": "metalstorm", "system": name})))
}

#[test]
fn the_posts_examples() {
    assert_eq!(system("no_drop", &json!({"players": 8, "party": 8, "weight": 20}))["no_drop"], 1);
    assert_eq!(system("no_drop", &json!({"players": 8}))["factor"], 419);
    let hell = json!({"kind": "player", "resistance": 75, "penalty_percent": 75});
    assert_eq!(system("resistance", &hell)["effective"], 18);
    assert_eq!(system("resistance", &with(&hell, &json!({"pierce_percent": 75})))["effective"], 4);
    assert_eq!(system("resistance", &with(&hell, &json!({"max_bonus": 25})))["needed"], 400);
    assert_eq!(system("crushing_blow", &json!({"players": 8}))["divisor"], 16);
}

#[test]
fn a_target_that_cannot_be_hurt_is_never_killed() {
    let fight = json!({"life": 100, "hit_percent": 50, "crushing_percent": 100, "min": 1, "max": 9});
    for changes in [json!({"resist_percent": 100}), json!({"hit_percent": 0}), json!({"min": 0, "max": 0})] {
        assert!(system("kill", &with(&fight, &changes))["mean_swings"].is_null());
    }
}

#[test]
fn mistakes_are_named() {
    assert_refused(
        &json!({"ask": "metalstorm", "system": "players", "players": 129}),
        "players must be from 1 to 128",
    );
    assert_refused(
        &json!({"ask": "metalstorm", "system": "kick", "boots": {"min": 9, "max": 2}}),
        "boots.min",
    );
    assert_refused(&json!({"ask": "metalstorm", "system": "kik"}), "\"kick\"");
}

/// The swings of many fights, sorted, by the published rules and a seeded generator.
fn simulated(life: i64, divisor: i64, [hit, crush, min, max]: [i64; 4]) -> Vec<i64> {
    let mut seed = 2008_u64;
    let mut below = |sides: i64| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as i64 % sides
    };
    let mut fight = || {
        let (mut life, mut swings) = (life, 0);
        while life > 0 {
            swings += 1;
            if below(100) < hit {
                life -= if below(100) < crush { life / divisor } else { 0 } + min + below(max - min + 1);
            }
        }
        swings
    };
    let mut fights: Vec<i64> = (0..8000).map(|_| fight()).collect();
    fights.sort_unstable();
    fights
}

#[test]
fn the_approximated_kill_is_within_its_stated_error() {
    for (players, divisor, build @ [hit, crush, min, max]) in [
        (128, 609, [60, 30, 2000, 6000]),
        (128, 609, [95, 0, 20_000, 90_000]),
        (128, 609, [75, 10, 300_000, 900_000]),
        (1, 8, [80, 25, 50, 150]),
        (1, 8, [95, 1, 500, 1500]),
        (8, 33, [30, 100, 1, 20]),
    ] {
        let query = json!({"kind": "boss", "life": 1_000_000, "players": players, "hit_percent": hit, "crushing_percent": crush, "min": min, "max": max});
        let answer = system("kill", &query);
        assert_eq!(answer["exact"], false);
        assert!(answer["notes"].to_string().contains("approximated"));
        let fights = simulated(10_000 * (100 + 60 * (players - 1)), divisor, build);
        let mean = fights.iter().sum::<i64>() as f64 / fights.len() as f64;
        assert!((number(&answer["mean_swings"]) / mean - 1.0).abs() < 0.01, "{query}");
        let mut below = 0.0;
        for (chance, entry) in numbers(&answer["swings"]).into_iter().zip(0..) {
            below += chance;
            let seen =
                fights.partition_point(|&swings| swings <= entry * answer["swings_step"].as_i64().unwrap());
            assert!((below - seen as f64 / fights.len() as f64).abs() < 0.03, "{query} at {entry}");
        }
    }
}

#[test]
fn a_plan_adds_the_players_bonuses() {
    let plan = json!({
        "ask": "metalstorm_plan", "game": {"players": 3, "difficulty": "hell"},
        "build": {"attacker": {"rating": 1000}, "defender": {"armour": 180}, "min": 110, "max": 110, "resistances": [200, 0, 0, 0, 0, 0, 0]},
        "target": {"life": 100, "attacker": {"rating": 100}, "defender": {"armour": 500}, "damage": 200, "experience": 1000},
    });
    let part = |name: &str| ask(&with(&plan, &json!({"part": name})));
    // Defence doubles to 1,000, so half the swings hit, and 220 life takes two hits.
    assert!((number(&part("kill")["kill"]["mean_swings"]) - 4.0).abs() < 1e-9);
    // Attack rating 180 against 180, and 202 damage against 50% resistance.
    assert_eq!(part("defence")["damage_an_attack"], 50.5);
    assert!((number(&part("by_players")["experience_a_swing"][2]) - 1800.18 / 4.0).abs() < 1e-6);
}

/// An object with each field at one end of its range, or at 0.
fn extremes(groups: &[(&'static str, [i64; 2])]) -> impl Strategy<Value = Value> + use<> {
    let fields = groups.iter().flat_map(|&(names, [low, high])| {
        names.split(' ').map(move |name| (Just(name), select(vec![low, high, high, low.max(0)])))
    });
    fields.collect::<Vec<_>>().prop_map(|fields| {
        Value::Object(fields.into_iter().map(|(name, value)| (name.to_owned(), value.into())).collect())
    })
}

const AMOUNT: [i64; 2] = [-10_000_000, 10_000_000];
const BONUS: [i64; 2] = [-10_000, 10_000];

proptest! {
    #![proptest_config(seeded(60))]

    // Tests are built with overflow checks.
    #[test]
    fn nothing_overflows_at_the_limits(
        attacker in extremes(&[("dex rating versus_higher_type target_defence", AMOUNT), ("dex_factor mastery_percent versus_type_percent skill_percent item_percent target_defence_percent", BONUS)]),
        defender in extremes(&[("dex armour shield_armour versus_attack versus_type versus_higher_type", AMOUNT), ("holy_shield_percent defence_percent override_percent", BONUS)]),
        kick in extremes(&[("str dex kick_bonus skill_damage", AMOUNT), ("damage_percent max_damage_percent skill_percent", BONUS)]),
        boots in extremes(&[("max", [0, 1000]), ("str_bonus dex_bonus", BONUS)]),
        build in extremes(&[("crushing_percent wounds_percent", [0, 100]), ("level frames_per_swing weapon_durability", [0, 1_000_000]), ("max", [0, 3000]), ("bonus_percent", BONUS), ("distance base_bonus max_bonus", AMOUNT)]),
        target in extremes(&[("life experience damage damage_per_second", [0, 1_000_000_000]), ("level frames weight", [0, 1_000_000]), ("resist_percent", [-100, 99]), ("pierce_percent", [0, 100])]),
        style in select(vec!["melee", "kick", "arrow", "energy"]),
        players in select(vec![1, 128]),
    ) {
        let sides = json!({"attacker": attacker, "defender": defender});
        let build = with(&with(&build, &sides), &json!({"style": style, "kick": with(&kick, &json!({"boots": boots})), "resistances": vec![AMOUNT[1]; 7]}));
        for part in ["kill", "kill_time", "attack", "defence", "loot"] {
            let answer = ask(&json!({"ask": "metalstorm_plan", "part": part, "game": {"players": players}, "build": build, "target": with(&target, &sides)}));
            if answer["kill"]["mean_swings"].is_number() {
                prop_assert!((numbers(&answer["kill"]["swings"]).iter().sum::<f64>() - 1.0).abs() < 1e-9);
            }
        }
    }
}

#[test]
fn a_wound_says_that_its_size_is_a_reading() {
    let wounds = json!({"kind": "boss", "damage": 100, "chance_percent": 50, "frames_per_hit": 20});
    assert!(system("open_wounds", &wounds)["notes"].to_string().contains("only relative"));
}
