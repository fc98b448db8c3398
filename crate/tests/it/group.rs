//! Fights against groups: the solver against a simulation, and what must hold of any fight.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    ask, assert_close, assert_distribution, assert_refused, group_simulation::Brawl, number, numbers, seeded,
    with,
};

fn fighter(xl: i32, equipment: &[&str]) -> Value {
    let skills = json!({"fighting": xl, "axes": xl, "maces_and_flails": xl, "armour": xl / 2, "shields": xl / 2, "dodging": xl / 2});
    json!({"species": "Human", "xl": xl, "str": 18, "int": 8, "dex": 14, "skills": skills, "equipment": equipment})
}

fn encounter(character: &Value, monsters: &Value) -> Value {
    json!({"ask": "encounter", "character": character, "monsters": monsters})
}

fn wins(answer: &Value) -> Vec<f64> {
    answer["by_hp"].as_array().unwrap().iter().map(|from| number(&from["win"])).collect()
}

#[test]
fn the_solver_agrees_with_a_simulation() {
    let some = |name: &str, ac: i32, count: i32| json!({"name": name, "ac": ac, "count": count});
    let armed =
        |weapon: &str, count: i32| json!({"name": "gnoll", "weapon": weapon, "ac": 2, "count": count});
    let (shielded, cleaving) =
        (["+2 morningstar", "+1 chain mail", "+1 kite shield"], ["+3 battleaxe", "+2 chain mail"]);
    let (light, corridor) =
        (["+2 flail", "+1 leather armour"], |distance| json!({"ground": "corridor", "distance": distance}));
    for (xl, equipment, monsters, ground) in [
        (14, &shielded[..], json!([some("yak", 4, 5)]), json!({})),
        (7, &shielded, json!([some("ogre", 1, 1), some("hound", 2, 3), some("jackal", 2, 4)]), json!({})),
        (12, &cleaving, json!([some("yak", 4, 6)]), json!({})),
        (9, &cleaving, json!([some("wolf", 4, 4), armed("+0 flail", 4)]), json!({})),
        (11, &light, json!([some("yak", 4, 4)]), corridor(1)),
        (11, &light, json!([some("wolf", 4, 6)]), corridor(4)),
        (8, &light, json!([armed("+0 halberd", 2), armed("+0 club", 1), armed("+0 spear", 3)]), corridor(3)),
        (21, &light, json!([some("anaconda", 4, 1), some("yak", 4, 1)]), json!({})),
        (21, &light, json!([some("yak", 4, 1), some("anaconda", 4, 1)]), json!({})),
        (20, &cleaving, json!([some("anaconda", 4, 3)]), json!({})),
        (20, &cleaving, json!([some("anaconda", 4, 3)]), corridor(2)),
        (5, &light, json!([some("ball python", 0, 3), some("hound", 2, 2)]), json!({})),
    ] {
        let query = with(&encounter(&fighter(xl, equipment), &monsters), &ground);
        let (solved, brawl) = (wins(&ask(&query)), Brawl::of(&query));
        assert!(
            solved[0] < 0.3 && solved[solved.len() - 1] > 0.3,
            "{query} is no contest: {:?}",
            solved.last()
        );
        for hp in (1..=4).map(|quarters| brawl.max_hp * quarters / 4) {
            let (got, want) = (solved[hp as usize - 1], brawl.run(hp, 4000));
            assert!((got - want).abs() < 0.05, "{query} from {hp} HP: {got} against {want}");
        }
    }
}

#[test]
fn one_adjacent_monster_is_a_duel() {
    let character = fighter(10, &["+0 war axe", "+0 scale mail"]);
    for (name, ground) in [
        ("death yak", "open"),
        ("black mamba", "corridor"),
        ("anaconda", "open"),
        ("hornet", "open"),
        ("hydra", "open"),
    ] {
        let duel =
            ask(&json!({"ask": "duel", "character": character, "monster": {"name": name}, "lasting": true}));
        let fight = ask(&with(&encounter(&character, &json!([{"name": name}])), &json!({"ground": ground})));
        assert_eq!((wins(&fight), &fight["exact"]), (wins(&duel), &json!(true)), "{name}");
    }
}

#[test]
fn an_edge_does_no_better_against_a_hydra_in_company() {
    let character = fighter(14, &["+2 war axe", "+2 plate armour"]);
    let [alone, both] = [json!([{"name": "hydra"}]), json!([{"name": "hydra"}, {"name": "rat"}])]
        .map(|foes| wins(&ask(&encounter(&character, &foes))));
    assert!(alone.iter().zip(&both).all(|(alone, both)| both <= alone));
}

#[test]
fn hexes_are_counted_beside_the_chance_to_win() {
    let foes = json!([{"name": "orc sorcerer"}, {"name": "orc warrior", "weapon": "+0 war axe", "count": 2}]);
    let against = |rings: &[&str]| {
        let equipment = [&["+3 morningstar", "+2 chain mail"], rings].concat();
        ask(&with(&encounter(&fighter(15, &equipment), &foes), &json!({"distance": 4})))
    };
    let (weak, strong) = (against(&[]), against(&["ring of willpower", "ring of willpower"]));
    assert_eq!(weak["disabled_by"][0], json!({"disabling": "paralysis", "chance": weak["disabled"]}));
    assert!(
        number(&weak["disabled"]) > 0.05 && number(&strong["disabled"]) < number(&weak["disabled"]) / 2.0
    );
    let cost = number(&weak["win"]) - number(&weak["win_with_hexes"]);
    assert!(cost > 0.01 && cost < number(&weak["disabled"]), "{cost}");
}

#[test]
fn a_sting_lands_as_often_as_the_monster_has_rounds() {
    // It dies to the first hit, which lands 39 times in 40, and a quick player gives it at most one round after a miss.
    let (character, monster) =
        (fighter(27, &["+9 eveningstar"]), json!({"name": "tarantella", "hp": 1, "ac": 0, "ev": 0}));
    let defence = &ask(&json!({"ask": "character", "character": character}))["defence"];
    let attack = ask(&json!({"ask": "outgoing", "character": character, "monster": monster}));
    let in_a_turn = number(
        &ask(&json!({"ask": "incoming", "defence": defence, "monster": {"name": "tarantella"}}))["disabled"],
    );
    let want = number(&attack["damage"][0]) * in_a_turn * number(&attack["delay"]) / 10.0;
    let got = number(&ask(&encounter(&character, &json!([monster])))["disabled"]);
    assert!((got / want - 1.0).abs() < 0.1, "{got} against {want}");
}

#[test]
fn a_hornets_sting_costs_about_what_it_does_in_the_game() {
    // There, a duel that the rules win 55% of the time was won 28% of the time.
    let answer = ask(&encounter(&fighter(10, &["+0 flail", "+0 chain mail"]), &json!([{"name": "hornet"}])));
    let from = answer["by_hp"].as_array().unwrap().iter().find(|from| number(&from["win"]) >= 0.55).unwrap();
    assert!((number(&from["win_with_hexes"]) - 0.28).abs() < 0.07, "{from}");
}

#[test]
fn a_hex_that_is_counted_is_not_said_to_be_left_out() {
    let notes = |name| ask(&encounter(&fighter(10, &[]), &json!([{"name": name}])))["notes"].to_string();
    assert!(!notes("hornet").contains("paralysis") && !notes("basilisk").contains("petrification"));
    assert!(notes("guardian sphinx").contains("What follows from slowing is not counted"));
}

#[test]
fn monsters_that_multiply_or_merge_are_dangers() {
    let dangers = |name, count, ground| {
        let query = encounter(&fighter(20, &["+5 broad axe"]), &json!([{"name": name, "count": count}]));
        ask(&with(&query, &json!({"ground": ground})))["dangers"].to_string()
    };
    assert!(dangers("Royal Jelly", 1, "open").contains("its offspring"));
    assert!(dangers("starcursed mass", 1, "open").contains("its offspring and scream"));
    assert!(dangers("slime creature", 3, "corridor").contains("merge"));
    assert_eq!([dangers("slime creature", 3, "open"), dangers("slime creature", 1, "corridor")], ["[]"; 2]);
}

#[test]
fn torment_never_kills() {
    // Torment is its only damage, and three of a fixed half of the player's HP would be enough.
    let answer = ask(&encounter(&fighter(15, &["+0 mace"]), &json!([{"name": "curse skull"}])));
    assert!(wins(&answer).iter().all(|&win| win > 0.99));
}

#[test]
fn the_tactics_are_those_of_the_fights_that_they_name() {
    let (character, priest, yaks) = (
        fighter(9, &["+1 flail", "+0 chain mail"]),
        json!({"name": "orc priest"}),
        json!({"name": "yak", "count": 2}),
    );
    let win = |monsters: Value| ask(&encounter(&character, &monsters))["win"].clone();
    let answer = ask(&with(
        &encounter(&character, &json!([yaks, priest])),
        &json!({"with": ["by_foes", "kill_first"]}),
    ));
    assert_eq!(answer["by_foes"][1]["win"], win(json!([yaks])));
    assert_eq!(answer["by_foes"][2]["win"], answer["win"]);
    let choices = answer["kill_first"].as_array().unwrap();
    let second = choices.iter().find(|choice| choice["name"] == "orc priest").unwrap();
    assert_eq!((&second["entry"], &second["win"]), (&json!(1), &win(json!([priest, yaks]))));
    assert!(choices.len() == 2 && number(&choices[0]["win"]) > number(&choices[1]["win"]));
}

#[test]
fn a_caster_does_worse_with_fewer_mp() {
    let skills = json!({"spellcasting": 6, "conjurations": 8, "earth_magic": 8, "dodging": 4});
    let character = json!({"species": "Human", "xl": 8, "str": 8, "int": 22, "dex": 12, "skills": skills});
    let armed = with(&encounter(&character, &json!([{"name": "wolf", "count": 2}])), &json!({"distance": 6}));
    let casting = |mp: i32| number(&ask(&with(&armed, &json!({"spell": "Stone Arrow", "mp": mp})))["win"]);
    assert!(casting(14) > casting(6) + 0.1);
    assert!((casting(0) - number(&ask(&armed)["win"])).abs() < 0.02);
}

#[test]
fn a_fight_that_cannot_end_is_reported() {
    let plant = json!({"name": "plant", "ac": 500, "hp": 5000, "count": 2});
    let answer = ask(&encounter(&fighter(1, &[]), &json!([plant])));
    assert_eq!((&answer["ends"], number(&answer["win"])), (&json!(false), 0.0));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let rats = |count: i64| json!([{"name": "rat", "count": count}, {"name": "rat", "count": count}]);
    let query = encounter(&fighter(5, &[]), &rats(1));
    for (changes, mention) in [
        (json!({"monsters": rats(7)}), "12"),
        (json!({"monsters": rats(2_000_000_000)}), "12"),
        (json!({"monsters": rats(0)}), "count"),
        (json!({"distance": 8}), "distance"),
        (json!({"spell": "Blink"}), "Blink"),
        (json!({"mp": 99}), "mp"),
    ] {
        assert_refused(&with(&query, &changes), mention);
    }
    assert_refused(&json!({"ask": "incoming", "monster": {"name": "rat", "count": 2}}), "count");
    assert_refused(&json!({"ask": "incoming", "monsters": rats(1), "hp": 9, "rounds": 2}), "rounds");
    assert_refused(&json!({"ask": "incoming", "monsters": rats(1), "rules": "dcss-0.15"}), "monsters");
    assert_refused(&json!({"ask": "incoming"}), "monster");
}

#[test]
fn a_turns_blocks_are_shared() {
    let defence = json!({"ac": 10, "ev": 8, "sh": 20, "blocks": 2});
    let mean =
        |query: Value| number(&ask(&with(&json!({"ask": "incoming", "defence": defence}), &query))["mean"]);
    let yak = json!({"name": "yak"});
    let (shielded, bare) =
        (mean(json!({"monster": yak})), mean(json!({"monster": yak, "defence": {"ac": 10, "ev": 8}})));
    // The third meets no shield if both before it were blocked.
    let spent = (1.0 - shielded / bare).powi(2);
    assert_close(
        mean(json!({"monsters": [{"name": "yak", "count": 3}]})),
        3.0 * shielded + spent * (bare - shielded),
    );
    assert_close(
        mean(json!({"monsters": [{"name": "yak", "count": 11}], "defence": {"ac": 10, "ev": 8}})),
        8.0 * bare,
    );
}

#[test]
fn a_groups_grid_cell_is_its_single_answer() {
    let monsters = json!([{"name": "orc priest"}, {"name": "naga", "count": 2}, {"name": "wolf", "count": 2}, {"name": "adder"}]);
    for more in [json!({}), json!({"lasting": true, "distance": 1, "aura": 3})] {
        let scene = with(&json!({"monsters": monsters, "hp": 60, "turns": 3}), &more);
        let one = ask(&with(
            &scene,
            &json!({"ask": "incoming", "defence": {"ac": 12, "ev": 17, "sh": 11, "blocks": 3}}),
        ));
        assert_distribution(&one["damage"]);
        assert_close(
            numbers(&one["damage"]).iter().zip(0..).map(|(chance, damage)| chance * f64::from(damage)).sum(),
            number(&one["per_turn"]),
        );
        for measure in ["mean", "per_turn", "factor", "turn_factor", "death"] {
            let ranges = json!({"ask": "grid", "defence": {"sh": 11, "blocks": 3}, "ac": [2, 12, 10], "ev": [17, 27, 10], "measure": measure});
            assert_close(number(&ask(&with(&scene, &ranges))["values"][1][0]), number(&one[measure]));
        }
    }
}

const FOES: [&str; 10] =
    ["gnoll", "hound", "adder", "ogre", "wolf", "naga", "orc priest", "killer bee", "yak", "ice beast"];

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn more_hp_never_hurts_and_one_more_foe_never_helps(
        names in prop::collection::vec(prop::sample::select(&FOES[..]), 3..7),
        weapon in prop::sample::select(&["+2 flail", "+0 war axe", "+1 trident", "+2 shortbow"][..]),
        ground in prop::sample::select(&["open", "corridor"][..]),
        (xl, distance) in (8..18, 1..=7),
    ) {
        let (character, start) = (fighter(xl, &[weapon, "+1 chain mail"]), json!({"ground": ground, "distance": distance}));
        let foes: Vec<Value> = names.iter().map(|name| json!({"name": name})).collect();
        let [fewer, all] = [&foes[..foes.len() - 1], &foes].map(|foes| wins(&ask(&with(&encounter(&character, &json!(foes)), &start))));
        prop_assert!(all.is_sorted() && fewer.is_sorted());
        // In the open, one more can get in a caster's way.
        if ground == "corridor" || distance == 1 || !names.iter().any(|name| ["naga", "orc priest"].contains(name)) {
            prop_assert!(all.iter().zip(&fewer).all(|(all, fewer)| *all <= fewer + 0.005));
        }
    }
}

fn novice(species: &str, equipment: &[&str]) -> Value {
    let skills = json!({"ranged_weapons": 4, "conjurations": 10, "ice_magic": 10, "spellcasting": 10});
    json!({"species": species, "xl": 6, "str": 10, "int": 22, "dex": 14, "skills": skills, "equipment": equipment})
}

fn alone(character: &Value, monster: &str, more: &Value) -> Value {
    ask(&with(&json!({"ask": "encounter", "character": character, "monsters": [{"name": monster}]}), more))
}

#[test]
fn a_spell_that_misses_the_next_square_wins_no_fight_there() {
    let caster = novice("Human", &[]);
    let unarmed = number(&alone(&caster, "yak", &json!({}))["win"]);
    let casting = alone(&caster, "yak", &json!({"spell": "Hailstorm"}));
    assert!((number(&casting["win"]) - unarmed).abs() < 0.01);
    assert!(casting["notes"].to_string().contains("Hailstorm misses whatever is beside you"));
    assert_eq!(alone(&caster, "yak", &json!({"spells": ["Hailstorm"]}))["spell"], Value::Null);
}

#[test]
fn shots_from_afar_do_not_hurt_a_warded_monster() {
    let archer = novice("Human", &["+0 shortbow"]);
    let win = |distance: i32| number(&alone(&archer, "clockroach", &json!({"distance": distance}))["win"]);
    assert!((0.05..0.99).contains(&win(3)) && win(7) < win(3) + 0.01, "{} {}", win(3), win(7));
}

#[test]
fn a_fight_starts_no_further_off_than_the_player_sees() {
    let kobold = novice("Kobold", &["+0 shortbow"]);
    let win = |distance: i32| number(&alone(&kobold, "yak", &json!({"distance": distance}))["win"]);
    assert!(win(7) == win(4) && win(4) > win(2));
}
