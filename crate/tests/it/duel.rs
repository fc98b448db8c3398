//! Duels, against a simulation that follows the game's turn step by step, and threats.

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

use crate::{ask, assert_close, number, seeded, simulation::Fight, with};

fn fighter(equipment: &Value) -> Value {
    json!({
        "species": "Human", "xl": 14, "str": 20, "int": 8, "dex": 12, "equipment": equipment,
        "skills": {"fighting": 10, "axes": 14, "maces_and_flails": 14, "armour": 9, "dodging": 6},
    })
}

fn knife_fighter() -> Value {
    json!({
        "species": "Human", "xl": 27, "str": 20, "int": 8, "dex": 35, "adjust": {"ac": 20},
        "equipment": ["+9 dagger"], "skills": {"fighting": 24, "short_blades": 20, "dodging": 27},
    })
}

fn duel(weapon: &str, monster: &Value, hp: i32) -> Value {
    json!({"ask": "duel", "character": fighter(&json!([weapon, "+2 plate armour"])), "monster": monster, "hp": hp})
}

#[test]
fn duels_agree_with_a_simulation() {
    let hydra = json!({"name": "hydra", "heads": 4, "hp": 70});
    for query in [
        duel("+3 morningstar", &json!({"name": "death yak", "hp": 77}), 45),
        duel("+3 vampiric morningstar", &json!({"name": "death yak", "hp": 77}), 30),
        duel("+3 war axe", &json!({"name": "black mamba", "hp": 38}), 20),
        duel("+3 great mace", &json!({"name": "deep troll", "hp": 45}), 50),
        duel("+6 broad axe", &hydra, 90),
        duel("+0 war axe of flaming", &hydra, 25),
        // Its long cycle of energy makes a solve ring.
        json!({"ask": "duel", "character": knife_fighter(), "monster": {"name": "juggernaut", "hp": 170}, "hp": 200}),
    ] {
        let (fight, hp) = (Fight::of(&query), query["hp"].as_i64().unwrap() as i32);
        let (win, actions) = fight.run(hp, 40_000);
        let answer = ask(&query);
        // Five standard errors, and the 0.2 points of the chain's simpler regeneration.
        assert!((number(&answer["win"]) - win).abs() < 0.0145, "{query}: {} against {win}", answer["win"]);
        assert!((number(&answer["mean_turns"]) / actions - 1.0).abs() < 0.02, "{query}");
    }
}

#[test]
fn an_axe_is_worse_than_a_mace_against_a_hydra_unless_it_flames() {
    let win = |weapon| number(&ask(&duel(weapon, &json!({"name": "hydra"}), 60))["win"]);
    assert!(win("+3 broad axe") + 0.3 < win("+3 morningstar"));
    assert!(win("+3 morningstar") < win("+3 broad axe of flaming"));
}

#[test]
fn a_fight_that_cannot_end_is_reported() {
    let harmless = json!({"name": "orb of fire", "ac": 500});
    let feeble = json!({"species": "Human", "xl": 1, "str": 0, "int": 1, "dex": 1, "equipment": ["-50 club"], "skills": {}});
    let answer = ask(&json!({"ask": "duel", "character": feeble, "monster": harmless}));
    assert_eq!((&answer["ends"], &answer["mean_turns"]), (&json!(false), &Value::Null));
    assert!(answer["notes"].to_string().contains("spells"));
}

#[test]
fn a_monsters_armour_can_be_given() {
    assert_eq!(ask(&json!({"ask": "monster", "monster": {"name": "orc knight"}}))["ac"], 11);
    let mean = |monster| {
        number(
            &ask(&json!({"ask": "outgoing", "character": fighter(&json!(["+0 mace"])), "monster": monster}))
                ["mean"],
        )
    };
    assert!(mean(json!({"name": "orc knight", "ac": 11})) < 0.7 * mean(json!({"name": "orc knight"})));
}

#[test]
fn the_worst_case_counts_heads_and_extra_rounds() {
    let threats = ask(&json!({"ask": "threats", "place": "lair", "hp": 40}));
    let melee = |name: &str| {
        threats["threats"].as_array().unwrap().iter().find(|threat| threat["name"] == name).unwrap()["melee"]
            .clone()
    };
    // On AC 0: eight bites of 18, and at speed 18 two bites of 20.
    assert_eq!((&melee("hydra")["most"], &melee("black mamba")["most"]), (&json!(144), &json!(40)));
    // Eight energies in ten give the second round, and both bites must hit and roll 20.
    assert_close(number(&melee("black mamba")["kills"]), 0.8 * (0.975_f64 / 20.0).powi(2));
}

#[test]
fn a_place_is_the_average_of_its_monsters() {
    let defence = json!({"ac": 9, "ev": 12});
    let threats = ask(&json!({"ask": "threats", "place": "D:2", "defence": defence, "hp": 1}));
    let weighted = threats["threats"]
        .as_array()
        .unwrap()
        .iter()
        .map(|threat| number(&threat["share"]) * number(&threat["melee"]["per_turn"]));
    assert_close(
        number(
            &ask(&json!({"ask": "incoming", "monster": {"place": "D:2"}, "defence": defence}))["per_turn"],
        ),
        weighted.sum(),
    );
    for place in ask(&json!({"ask": "monsters"}))["places"].as_array().unwrap() {
        assert!(
            number(&ask(&json!({"ask": "incoming", "monster": {"place": place}}))["per_turn"]) > 0.0,
            "{place}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn more_hp_never_lowers_the_chance_to_win(
        name in select(vec!["ogre", "wolf", "troll", "yak", "killer bee", "jelly"]),
        weapon in select(vec!["-3 dagger", "+0 vampiric club", "+2 heavy mace", "+1 quick blade of flaming"]),
        species in select(vec!["Minotaur", "Troll", "Naga"]),
    ) {
        let character = with(&fighter(&json!([weapon])), &json!({"species": species, "xl": 5}));
        let answer = ask(&json!({"ask": "duel", "character": character, "monster": {"name": name}, "with": []}));
        let wins: Vec<f64> = answer["by_hp"].as_array().unwrap().iter().map(|from| number(&from["win"])).collect();
        // The solver's own precision.
        prop_assert!(wins.windows(2).all(|pair| pair[1] >= pair[0] - 5e-5));
    }
}

#[test]
fn an_unrandart_has_its_own_damage_and_delay() {
    let attack = |weapon: &str, statuses: Value| {
        let character = with(
            &fighter(&json!([weapon])),
            &json!({"statuses": statuses, "skills": {"maces_and_flails": 14}}),
        );
        ask(&json!({"ask": "outgoing", "character": character, "monster": {"name": "yak"}}))
    };
    // Its delay is 17 + 7, less 7 for skill 14, and it is heavy.
    let (maul, mace) = (attack("dark maul", json!([])), attack("+10 heavy great mace", json!([])));
    assert_close(number(&maul["delay"]), 25.5);
    assert_eq!(maul["least_delay_at"], 27);
    // Base damage 37 against 17, diluted by the plus that they share.
    assert!(number(&maul["mean"]) > 1.8 * number(&mace["mean"]));
    assert_close(number(&attack("woodcutter's axe", json!(["haste"]))["delay"]), 10.0);
}
