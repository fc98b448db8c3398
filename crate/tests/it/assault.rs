//! What monsters cast and shoot, in every query that counts it.

use std::sync::LazyLock;

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

use crate::{ask, assert_close, assert_distribution, assert_refused, number, numbers, seeded, with};

/// Each foe as it is usually armed, and Tiamat in a colour.
static MONSTERS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let all = ask(&json!({"ask": "monsters"}))["monsters"].as_array().unwrap().clone();
    let coloured = |monster: Value| {
        if monster["name"] == "Tiamat" { with(&monster, &json!({"variant": "green"})) } else { monster }
    };
    all.into_iter().map(coloured).collect()
});

/// The spells that take no time.
fn is_instant(monster: &Value, spell: &str) -> bool {
    include_str!("../../data/dcss-0.34/books.jsonl").lines().any(|line| {
        let book: Value = serde_json::from_str(line).unwrap();
        let mut slots = book["slots"].as_array().unwrap().iter();
        book["monster"] == monster["name"]
            && slots.any(|slot| slot["spell"] == spell && slot["flags"].to_string().contains("instant"))
    })
}

/// Every cast and shot of every monster, as a query with no defence.
static STRIKES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let of_monster = |monster: &Value| {
        let uses = ask(&json!({"ask": "assault", "monster": monster, "distance": 3}))["uses"].clone();
        let query = |(name, share): (&String, &Value)| match name.as_str() {
            "melee" | "other" => None,
            "missile" => (number(share) > 0.0).then(|| json!({"ask": "shot", "monster": monster})),
            _ => Some(json!({"ask": "cast", "monster": monster, "spell": name})),
        };
        uses.as_object().unwrap().iter().filter_map(query).collect::<Vec<_>>()
    };
    MONSTERS.iter().flat_map(of_monster).collect()
});

#[test]
fn every_monster_at_every_distance_has_shares_that_sum_to_one() {
    for (monster, distance) in
        MONSTERS.iter().flat_map(|monster| (1..=7).map(move |distance| (monster, distance)))
    {
        let (health, will) = (if distance % 2 == 0 { 20 } else { 100 }, 25 * distance);
        let query = json!({"ask": "assault", "monster": monster, "distance": distance, "health": health, "breath": "average",
            "lasting": true, "defence": {"ac": 9, "ev": 7, "sh": 5, "will": will}});
        let answer = ask(&query);
        assert_distribution(&answer["damage"]);
        assert!(number(&answer["per_turn"]) >= 0.0, "{query}");
        let uses = answer["uses"].as_object().unwrap();
        let all: f64 = uses.values().map(number).sum();
        let instant = |(spell, _): &(&String, &Value)| all > 1.0 + 1e-9 && is_instant(monster, spell);
        assert_close(all - uses.iter().filter(instant).map(|(_, share)| number(share)).sum::<f64>(), 1.0);
    }
}

#[test]
fn no_defence_ever_raises_a_cast_or_a_shot() {
    let resists = json!({"fire": -1, "cold": 1, "neg": 1, "poison": -1});
    let defence = json!({"ac": 7.5, "ev": 9, "will": 30, "resists": resists});
    let resisting = |changes| json!({"resists": with(&resists, &changes)});
    let better = [
        json!({"ac": 8.5}),
        json!({"will": 70}),
        json!({"repel_missiles": true}),
        resisting(json!({"fire": 0, "neg": 2, "elec": 1})),
        resisting(json!({"cold": 2, "corr": 1, "poison": 0})),
        resisting(json!({"fire": 2, "poison": 1, "torment": 1})),
    ];
    assert!(STRIKES.len() > 800);
    for query in STRIKES.iter() {
        let mean = |defence: &Value| {
            number(&ask(&with(query, &json!({"defence": defence, "lasting": true})))["mean"])
        };
        let before = mean(&defence);
        for changes in &better {
            assert!(mean(&with(&defence, changes)) <= before + 1e-9, "{query} with {changes}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_cell_of_a_grid_equals_the_single_answer(
        monster in select(MONSTERS.clone()), distance in 1..=5, ac in 0..30, ev in 0..30, sh in 0..20, held: bool, aura in 0..3,
    ) {
        let defence = json!({"ac": ac, "ev": ev, "sh": sh, "blocks": 2, "will": 50, "held": held});
        let scene = json!({"monster": monster, "defence": defence, "distance": distance, "lasting": true, "hp": 40});
        let query = with(&scene, &json!({"turns": 2, "aura": aura}));
        let single = ask(&with(&query, &json!({"ask": "incoming"})));
        for measure in ["per_turn", "death"] {
            let ranges = json!({"ask": "grid", "measure": measure, "ac": [ac - 1, ac, 1], "ev": [ev - 1, ev, 1]});
            prop_assert!((number(&ask(&with(&query, &ranges))["values"][1][1]) - number(&single[measure])).abs() < 1e-9);
        }
        let action = ask(&with(&scene, &json!({"ask": "assault", "breath": "average"})));
        prop_assert!((number(&action["mean"]) - number(&single["mean"])).abs() < 1e-9);
    }
}

/// Measured in 15,000 fights in the game. Independent actions would give 23.7% for the first.
#[test]
fn a_dragon_must_wait_for_its_breath() {
    for (hp, share) in [(30, 0.310), (50, 0.067), (70, 0.015), (90, 0.0031)] {
        let query = json!({"ask": "incoming", "monster": {"name": "fire dragon"}, "defence": {"ac": 15, "ev": 12},
            "distance": 4, "hp": hp, "turns": 3});
        let error = (share * (1.0 - share) / 15_000.0_f64).sqrt();
        assert!((number(&ask(&query)["death"]) - share).abs() < 4.0 * error, "from {hp} HP");
    }
}

#[test]
fn torment_shrinks_with_hp_and_never_kills() {
    let query =
        json!({"ask": "incoming", "monster": {"name": "tormentor"}, "distance": 4, "hp": 100, "turns": 20});
    let answer = ask(&query);
    assert_eq!((number(&answer["max"]), number(&answer["death"])), (49.0, 0.0));
}

#[test]
fn a_breakdown_adds_up_and_names_what_reduces_each_part() {
    let query = json!({"ask": "incoming", "monster": {"name": "orc priest"}, "defence": {"ac": 5, "ev": 9}, "distance": 1, "breakdown": true});
    let answer = ask(&query);
    let sources = answer["sources"].as_array().unwrap();
    assert_close(sources.iter().map(|source| number(&source["per_turn"])).sum(), number(&answer["per_turn"]));
    let reducing =
        |name: &str| sources.iter().find(|source| source["name"] == name).unwrap()["reduced_by"].clone();
    assert_eq!(reducing("Smiting"), json!([]));
    assert_eq!(reducing("Pain"), json!(["neg", "will"]));
    assert_eq!(reducing("hit"), json!(["ac", "ev", "sh"]));
    let pips: Vec<&Value> = answer["pips"].as_array().unwrap().iter().map(|pip| &pip["guard"]).collect();
    assert_eq!(pips, ["neg", "will"]);
}

#[test]
fn a_hex_never_lands_at_the_willpower_that_it_names() {
    let hex = |defence: Value| {
        ask(&json!({"ask": "incoming", "monster": {"name": "Grinder"}, "defence": defence, "distance": 2}))["hexes"][0].clone()
    };
    let will = number(&hex(json!({}))["will_to_resist"]);
    // One roll in 100 × 101 is the greatest.
    assert_close(number(&hex(json!({"will": will - 1.0}))["chance"]), 1.0 / 10_100.0);
    assert_eq!(number(&hex(json!({"will": will}))["chance"]), 0.0);
    assert_eq!(number(&hex(json!({"immune_to": ["paralysis"]}))["per_turn"]), 0.0);
}

#[test]
fn a_sting_paralyses_one_time_in_six_that_it_hurts() {
    let answer =
        ask(&json!({"ask": "incoming", "monster": {"name": "hornet"}, "defence": {"ac": 6, "ev": 10}}));
    assert_close(number(&answer["hexes"][0]["chance"]), number(&answer["hurt"]) / 6.0);
}

#[test]
fn what_can_double_the_damage_is_told_first() {
    let dangers = |name| {
        ask(&json!({"ask": "incoming", "monster": {"name": name}, "distance": 3}))["dangers"].to_string()
    };
    for (name, word) in [
        ("swamp dragon", "clouds"),
        ("deep elf demonologist", "more monsters"),
        ("arcanist", "Searing Ray"),
        ("storm dragon", "bounces"),
        ("Donald", "Might"),
        ("Nobody", "spells"),
    ] {
        assert!(dangers(name).contains(word), "{name}");
    }
    assert_eq!(dangers("fire giant"), "[]");
}

#[test]
fn threats_name_the_spell_or_the_shot_that_does_most() {
    let threats = ask(
        &json!({"ask": "threats", "place": "all", "hp": 50, "distance": 4, "lasting": true, "defence": {"ac": 40}}),
    );
    let row = |name: &str| {
        threats["threats"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()["melee"]
            .clone()
    };
    // Smiting does 7 to 17, whatever the AC.
    assert_eq!(
        (&row("orc priest")["worst_action"], &row("orc priest")["most"]),
        (&json!("Smiting"), &json!(17))
    );
    assert_eq!(
        (&row("yaktaur")["worst_action"], &row("yaktaur")["worst_distance"]),
        (&json!("+0 arbalest"), &json!(4))
    );
}

#[test]
fn advice_values_a_resistance_willpower_and_repulsion_on_their_merits() {
    let character = json!({"species": "Human", "xl": 12, "str": 18, "int": 10, "dex": 12, "skills": {"axes": 12, "dodging": 5},
        "equipment": ["+3 war axe", "+1 ring of protection", "+1 ring of protection", "+0 cloak"]});
    let spares = ["ring of protection from fire", "ring of willpower", "scarf of repulsion"];
    for (monster, best) in [
        (json!({"name": "fire giant"}), spares[0]),
        (json!({"name": "Grinder"}), spares[1]),
        (json!({"name": "deep elf master archer", "launcher": "longbow"}), spares[2]),
    ] {
        let query = json!({"ask": "best_gear", "character": character, "spares": spares, "monster": monster});
        assert!(ask(&with(&query, &json!({"distance": 4})))["put_on"].to_string().contains(best), "{best}");
        assert_eq!(ask(&query)["put_on"], json!([]));
    }
}

#[test]
fn a_resistance_is_kept_only_for_what_is_not_counted() {
    let character = json!({"species": "Human", "xl": 12, "str": 18, "int": 10, "dex": 12,
        "equipment": ["+3 war axe", "ring of protection from fire", "+6 ring of protection"]});
    let taken_off = |name| {
        ask(&json!({"ask": "best_gear", "character": character, "spares": ["+5 ring of protection"], "monster": {"name": name}, "distance": 4}))["take_off"].clone()
    };
    assert_eq!(taken_off("yak"), json!(["ring of protection from fire"]));
    // Its clouds of flame are not counted.
    assert_eq!(taken_off("fire crab"), json!([]));
}

#[test]
fn a_character_brings_its_immunities() {
    let defence = |species, equipment: &[&str]| {
        ask(&json!({"ask": "character", "character": {"species": species, "xl": 1, "str": 9, "int": 9, "dex": 9, "equipment": equipment}}))["defence"].clone()
    };
    assert_eq!(defence("Formicid", &[])["immune_to"], json!(["paralysis"]));
    assert_eq!(defence("Gargoyle", &[])["resists"]["torment"], 1);
    assert_eq!(defence("Poltergeist", &[])["slippery"], true);
    assert_eq!(defence("Human", &["scarf of repulsion"])["repel_missiles"], true);
    assert_eq!(defence("Human", &["ring {Clar}"])["immune_to"], json!(["confusion", "sleep"]));
}

#[test]
fn the_manual_gives_each_places_coverage() {
    let manual = include_str!("../../../docs/spells-and-shots.md");
    for place in ask(&json!({"ask": "coverage"}))["places"].as_array().unwrap() {
        let (name, share) = (place["place"].as_str().unwrap(), number(&place["share"]));
        let (branch, depth) = name.split_once(':').unwrap_or((name, "1"));
        let row = manual.lines().find(|line| line.starts_with(&format!("| {branch} ")));
        let shown = row.map_or("100", |row| {
            row.split('|').nth(2).unwrap().split(',').nth(depth.parse::<usize>().unwrap() - 1).unwrap()
        });
        assert!((shown.trim().parse::<f64>().unwrap() - 100.0 * share).abs() <= 0.05, "{name}");
        assert!(
            place["rest"]
                .as_array()
                .unwrap()
                .iter()
                .all(|rest| row.unwrap().contains(rest.as_str().unwrap())),
            "{name}"
        );
        assert!(share >= 0.9 || name == "Dis:6", "{name}");
    }
}

#[test]
fn mistakes_are_named() {
    assert_refused(
        &json!({"ask": "cast", "monster": {"name": "orc priest"}, "spell": "smitting"}),
        "\"Smiting\"",
    );
    assert_refused(&json!({"ask": "assault", "monster": {"name": "Tiamat"}, "distance": 2}), "variant");
    assert_refused(
        &json!({"ask": "shot", "monster": {"name": "orc", "launcher": "sling", "missile": "stone"}}),
        "not both",
    );
    assert_refused(
        &json!({"ask": "incoming", "rules": "dcss-0.15", "monster": {"name": "hydra"}, "lasting": true}),
        "lasting",
    );
    assert_refused(&json!({"ask": "threats", "place": "D:1", "hp": 9, "distance": 8}), "distance");
    assert_eq!(
        numbers(
            &ask(&json!({"ask": "cast", "monster": {"name": "ORC  priest"}, "spell": " cantrip"}))["damage"]
        ),
        [1.0]
    );
}

#[test]
fn a_swooper_strikes_in_a_quarter_of_its_actions_from_up_to_four_squares() {
    let melee = |distance: i32| {
        let query =
            json!({"ask": "assault", "monster": {"name": "hellwing"}, "defence": {}, "distance": distance});
        number(&ask(&query)["uses"]["melee"])
    };
    assert_eq!([1, 2, 4, 5].map(melee), [1.0, 0.25, 0.25, 0.0]);
}
