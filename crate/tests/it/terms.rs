//! Terms of the game's defences, speed and aim. The expected values are worked by hand from the game's formulae.

use serde_json::{Value, json};

use crate::{ask, assert_close, assert_refused, number, numbers, with};

fn human(changes: &Value) -> Value {
    with(&json!({"species": "Human", "xl": 10, "str": 15, "int": 10, "dex": 10}), changes)
}

fn sheet(changes: &Value) -> Value {
    ask(&json!({"ask": "character", "character": human(changes)}))
}

fn duel(changes: &Value, monster: &str) -> Value {
    json!({"ask": "duel", "character": human(changes), "monster": {"name": monster}, "with": [], "curve": false})
}

#[test]
fn a_step_takes_what_the_body_gear_and_statuses_make_it() {
    for (changes, auts) in [
        (json!({}), 10.0),
        (json!({"species": "Spriggan"}), 6.0),
        (json!({"species": "Naga"}), 14.0),
        (json!({"species": "Barachi"}), 12.0),
        (json!({"equipment": ["+0 plate armour of ponderousness"]}), 11.0),
        (json!({"form": "statue"}), 15.0),
        (json!({"statuses": ["swift"]}), 7.5),
        (json!({"statuses": ["haste"]}), 20.0 / 3.0),
        (json!({"statuses": ["in water"]}), 16.0),
        (json!({"god": "Cheibriados", "piety": 160}), 20.0),
    ] {
        assert_close(number(&sheet(&changes)["step"]), auts);
    }
}

#[test]
fn faster_than_you_compares_steps() {
    for (changes, monster, outruns) in [
        (json!({}), "yak", false),
        (json!({"species": "Naga"}), "yak", true),
        (json!({}), "wolf", true),
        (json!({"species": "Spriggan"}), "adder", false),
        // Finesse quickens blows, and not steps.
        (json!({"statuses": ["finesse"]}), "adder", true),
        // A naga acts at normal speed, and its steps take 14 aut.
        (json!({"species": "Barachi"}), "naga", false),
        (json!({"statuses": ["slow"]}), "oklob plant", false),
    ] {
        assert_eq!(ask(&duel(&changes, monster))["outruns"], outruns, "{changes} against {monster}");
    }
}

#[test]
fn a_status_that_cannot_be_had_or_fought_under_is_refused_by_name() {
    for (changes, mention) in [
        (json!({"species": "Formicid", "statuses": ["haste"]}), "stasis"),
        (json!({"species": "Formicid", "statuses": ["berserk"]}), "stasis"),
        (json!({"species": "Mummy", "statuses": ["berserk"]}), "undead"),
        (json!({"god": "Cheibriados", "statuses": ["haste"]}), "Cheibriados"),
        (json!({"statuses": ["paralysis"]}), "paralysis"),
        (json!({"statuses": ["sleep"]}), "sleep"),
    ] {
        assert_refused(&duel(&changes, "rat"), mention);
    }
}

#[test]
fn harm_and_fragility_raise_what_you_take() {
    let most = |defence: &Value| {
        ask(&json!({"ask": "incoming", "defence": defence, "monster": {"attacks": [30], "hd": 5}}))["max"]
            .clone()
    };
    assert_eq!(most(&sheet(&json!({"equipment": ["scarf of harm"]}))["defence"]), 36);
    assert_eq!(most(&json!({"harm": 2})), 39);
    assert_eq!(most(&json!({"harm": 1, "fragile": true})), 54);
}

#[test]
fn the_factor_over_a_turn_counts_the_aura() {
    let query =
        json!({"ask": "incoming", "monster": {"name": "stone giant"}, "defence": {"ac": 20, "ev": 10}});
    let (plain, gilded) = (ask(&query), ask(&with(&query, &json!({"aura": 10}))));
    assert_eq!(gilded["factor"], plain["factor"]);
    // At normal speed, strength 10 costs it 30% of its actions.
    assert_close(number(&gilded["turn_factor"]), number(&plain["factor"]) / 0.7);
    let grid =
        json!({"ask": "grid", "aura": 10, "ac": [20, 20, 1], "ev": [10, 10, 1], "measure": "turn_factor"});
    assert_close(number(&ask(&with(&query, &grid))["values"][0][0]), number(&gilded["turn_factor"]));
}

#[test]
fn a_search_over_any_skill_scores_as_a_fresh_verdict_does() {
    let monster = json!({"name": "yak"});
    for (weapon, skill) in [
        ("+0 mace of pain", "necromancy"),
        ("staff of fire", "fire_magic"),
        ("staff of earth", "evocations"),
        ("+0 war axe", "polearms"),
    ] {
        let at = |level: i32| {
            let mut skills = json!({"evocations": 10});
            skills[skill] = level.into();
            human(&json!({"equipment": [weapon], "skills": skills}))
        };
        let curve = ask(
            &json!({"ask": "break_even", "characters": [at(0), at(0)], "skill": skill, "monster": monster}),
        );
        let costs = [0, 27].map(|level| numbers(&curve["curve"][10 * level])[1]);
        let verdict = ask(&json!({"ask": "verdict", "character": at(27), "monster": monster}));
        assert_close(costs[1], number(&verdict["cost_per_kill"]));
        assert!(costs[1] < 0.95 * costs[0], "{skill} does nothing for {weapon}");
    }
}

#[test]
fn a_potions_resistance_is_no_condition_and_stands_in_for_no_ring() {
    let advice = |worn: &str| {
        let character =
            human(&json!({"statuses": ["resistance"], "equipment": [worn, "+4 ring of evasion"]}));
        let spares = ["+6 ring of protection"];
        ask(
            &json!({"ask": "best_gear", "character": character, "spares": spares, "monster": {"name": "yak"}}),
        )
    };
    assert_eq!(advice("+1 ring of protection")["take_off"], json!(["+1 ring of protection"]));
    assert_eq!(advice("ring of poison resistance")["take_off"], json!(["+4 ring of evasion"]));
}

#[test]
fn a_threats_worst_case_is_a_monster_that_can_be_fought() {
    let worst = |place: &str, name: &str| {
        let answer = ask(&json!({"ask": "threats", "place": place, "hp": 50}));
        let mut rows = answer["threats"].as_array().unwrap().iter();
        rows.find(|row| row["name"] == name).unwrap()["melee"]["worst"].clone()
    };
    assert_eq!(worst("Lair:5", "hydra")["heads"], 8);
    assert_eq!(worst("all", "spriggan berserker")["statuses"], json!(["berserk"]));
}

#[test]
fn dis_corrodes_by_eight() {
    let plate = |corrosion| human(&json!({"equipment": ["+5 plate armour"], "corrosion": corrosion}));
    let verdict = |corrosion| {
        ask(&json!({"ask": "verdict", "character": plate(corrosion), "monster": {"place": "Dis"}}))
    };
    assert_eq!(verdict(0)["per_turn"], verdict(8)["per_turn"]);
    assert!(number(&verdict(12)["per_turn"]) > number(&verdict(8)["per_turn"]));
}

#[test]
fn what_is_not_counted_is_named() {
    for (changes, mention) in [
        (json!({"mutations": {"spiny": 2}}), "spines"),
        (json!({"equipment": ["amulet of guardian spirit"]}), "guardian spirit"),
        (json!({"equipment": ["+0 pair of gloves of parrying"]}), "parrying"),
        (json!({"god": "the Shining One", "piety": 100}), "halo"),
    ] {
        assert!(ask(&duel(&changes, "rat"))["notes"].to_string().contains(mention), "{changes}");
    }
}

fn champion(species: &str, weapon: &str) -> Value {
    json!({
        "species": species, "xl": 27, "str": 40, "int": 10, "dex": 15, "equipment": [weapon, "+10 golden dragon scales"],
        "skills": {"fighting": 27, "axes": 27, "long_blades": 27, "armour": 20, "dodging": 15},
    })
}

#[test]
fn a_short_fight_with_a_hydra_has_a_length_and_a_cost() {
    for character in
        [champion("Minotaur", "+9 vampiric broad axe"), champion("Troll", "+9 vampiric triple sword")]
    {
        let monster = json!({"name": "hydra", "heads": 4});
        let answer = ask(
            &json!({"ask": "duel", "character": character, "monster": monster, "with": ["turns", "cost"], "curve": false}),
        );
        // Its 71 HP or so meet blows of about 30, and each cut heals it by 11.5.
        assert_eq!(answer["outcome"], "settled");
        assert!(
            (2.0..6.0).contains(&number(&answer["mean_turns"])) && number(&answer["cost"]) < 30.0,
            "{answer}"
        );
    }
}

#[test]
fn the_costliest_map_of_a_real_monster_is_not_refused() {
    let query = json!({
        "ask": "grid", "ac": [0, 60, 1], "ev": [0, 50, 1], "measure": "death", "hp": 400, "turns": 20,
        "defence": {"sh": 20, "blocks": 4}, "monster": {"name": "slymdra", "heads": 8, "statuses": ["haste"]},
    });
    let single = json!({
        "ask": "incoming", "hp": 400, "turns": 20, "monster": query["monster"],
        "defence": {"ac": 30, "ev": 25, "sh": 20, "blocks": 4},
    });
    assert_close(number(&ask(&query)["values"][30][25]), number(&ask(&single)["death"]));
}

#[test]
fn a_bane_that_the_dumps_notes_leave_standing_is_named() {
    let log = "\nNotes\nTurn   | Place    | Note\n  5677 | D:6      | Gained bane: Bane of Lethargy [Doom]\n  \
               5900 | D:7      | Gained bane: Bane of the Hunted [Doom]\n  8645 | Lair:1   | Lost bane: Bane of Lethargy\n";
    let notes =
        ask(&json!({"ask": "dump", "text": include_str!("../minotaur.txt").to_owned() + log}))["notes"]
            .to_string();
    assert!(notes.contains("Bane of the Hunted") && !notes.contains("Lethargy"), "{notes}");
}

#[test]
fn a_plus_may_follow_the_name() {
    let answer = sheet(&json!({"equipment": ["ring of evasion +4"]}));
    assert_eq!(answer["equipment"][0]["text"], "+4 ring of evasion");
}

#[test]
fn a_level_past_the_end_of_a_branch_is_refused_with_the_deepest() {
    assert_refused(&json!({"ask": "threats", "place": "lair:7", "hp": 50}), "Lair:5");
}

#[test]
fn a_duel_names_each_way_to_take_hp_that_it_leaves_out() {
    assert_eq!(ask(&duel(&json!({}), "adder"))["uncounted"], json!(["poison"]));
    assert_eq!(ask(&duel(&json!({}), "orc priest"))["uncounted"], json!(["spells or abilities"]));
}
