//! Properties of `incoming` and `grid`.

use std::sync::LazyLock;

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

use crate::{ask, assert_close, assert_distribution, number, numbers, seeded, with};

static MONSTERS: LazyLock<Vec<Value>> =
    LazyLock::new(|| ask(&json!({"ask": "monsters"}))["monsters"].as_array().unwrap().clone());

/// Those whose hits change the rest of the round, or whose clock is uneven.
fn awkward_monsters() -> Vec<Value> {
    let named = [
        "Royal Jelly",
        "slymdra",
        "jumping spider",
        "skyshark",
        "starflower",
        "anaconda",
        "cognitogaunt",
        "juggernaut",
    ];
    let armed = [
        json!({"name": "ettin", "weapon": "+1 quick blade of distortion", "offhand": "heavy flail", "statuses": ["haste"]}),
        json!({"name": "two-headed ogre", "weapon": "whip of entangling", "offhand": "mace of speed"}),
        json!({"name": "Executioner", "statuses": ["slow", "invisible"]}),
    ];
    named.iter().map(|name| json!({"name": name})).chain(armed).collect()
}

fn any_melee() -> impl Strategy<Value = Value> {
    let monster = prop_oneof![select(MONSTERS.clone()), select(awkward_monsters())];
    let sh = prop_oneof![Just(0), 0..6000];
    (monster, -500..5000, -500..5000, sh, 1..=4, prop_oneof![Just(0), 0..=10]).prop_map(|(monster, ac, ev, sh, blocks, aura)| {
        let defence = json!({"ac": f64::from(ac) / 100.0, "ev": f64::from(ev) / 100.0, "sh": f64::from(sh) / 200.0, "blocks": blocks});
        json!({"ask": "incoming", "monster": monster, "defence": defence, "aura": aura})
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn damage_is_a_distribution_with_the_stated_mean(query in any_melee()) {
        let answer = ask(&query);
        assert_distribution(&answer["damage"]);
        let mean = numbers(&answer["damage"]).iter().zip(0..).map(|(chance, damage)| chance * f64::from(damage)).sum();
        assert_close(number(&answer["mean"]), mean);
    }

    #[test]
    fn a_grid_cell_equals_the_single_answer(query in any_melee(), hp in 1..120, turns in 1..5, span in select(vec!["turns", "rounds"])) {
        let query = with(&query, &json!({"hp": hp, span: turns}));
        let single = ask(&query);
        // With many rows and columns a grid takes the factored way, and with one cell the other.
        for before in [0.0, 7.0] {
            let range = |stat: &str| json!([number(&query["defence"][stat]) - before, query["defence"][stat], 1]);
            let cell = |measure| {
                let grid = ask(&with(&query, &json!({"ask": "grid", "ac": range("ac"), "ev": range("ev"), "measure": measure})));
                grid["values"][before as usize][before as usize].as_f64()
            };
            for measure in ["mean", "per_turn", "factor", "death"] {
                assert_close(cell(measure).unwrap_or(-1.0), single[measure].as_f64().unwrap_or(-1.0));
            }
            if let Some(lead) = cell("ac_or_ev") {
                let saved = number(&single["saves"]["ac"]) - number(&single["saves"]["ev"]);
                prop_assert!((lead * number(&single["per_turn"]) - saved).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn more_hp_never_raises_death(query in any_melee(), hp in 1..200, more in 1..20, turns in 1..8) {
        let death = |hp| number(&ask(&with(&query, &json!({"hp": hp, "turns": turns})))["death"]);
        prop_assert!((0.0..=death(hp) * (1.0 + 1e-12)).contains(&death(hp + more)));
    }
}

#[test]
fn every_monster_gives_finite_answers_at_the_extremes() {
    let extremes = [[0, 0, 0], [-100, -100, -100], [80, 0, 50], [0, 70, 0], [500, 500, 500]];
    for monster in MONSTERS.iter() {
        for [ac, ev, sh] in extremes {
            let defence = json!({"ac": ac, "ev": ev, "sh": sh});
            let answer = ask(
                &json!({"ask": "incoming", "monster": monster, "defence": defence, "hp": 30, "turns": 2, "explain": true}),
            );
            assert_distribution(&answer["damage"]);
            assert!(["mean", "per_turn", "death"].iter().all(|field| number(&answer[field]) >= 0.0));
            assert_eq!(answer["factor"].is_null(), number(&answer["mean"]) == 0.0, "{monster}");
            assert!(!answer["working"].to_string().contains("NaN"));
        }
    }
}

/// The chance of losing all of `hp`, by following each starting energy through every turn and every roll.
/// The monster has one attack, and the player one block a turn.
struct Naive {
    speed: i32,
    cost: i32,
    blocked: f64,
    unblocked: Vec<f64>,
}

impl Naive {
    fn death(&self, hp: i32, turns: i32, energy: i32, can_block: bool) -> f64 {
        if hp <= 0 {
            return 1.0;
        }
        if energy < 80 {
            return if turns == 0 { 0.0 } else { self.death(hp, turns - 1, energy + self.speed, true) };
        }
        let (blocked, left) = (if can_block { self.blocked } else { 0.0 }, energy - self.cost);
        let rolls = self
            .unblocked
            .iter()
            .zip(0..)
            .map(|(chance, damage)| chance * self.death(hp - damage, turns, left, can_block));
        (1.0 - blocked) * rolls.sum::<f64>()
            + if can_block { blocked * self.death(hp, turns, left, false) } else { 0.0 }
    }
}

#[test]
fn turns_agree_with_a_naive_enumeration() {
    for (name, speed, cost, turns) in [
        ("black mamba", 18, 10, 2),
        ("adder", 13, 10, 3),
        ("goliath frog", 12, 10, 2),
        ("ribbon worm", 8, 10, 4),
    ] {
        let query = json!({"ask": "incoming", "monster": {"name": name}, "defence": {"ac": 3, "ev": 9}});
        let shielded =
            with(&query, &json!({"defence": {"ac": 3, "ev": 9, "sh": 20}, "hp": 9, "turns": turns}));
        let (bare, answer) = (ask(&query), ask(&shielded));
        let blocked = 1.0 - number(&answer["mean"]) / number(&bare["mean"]);
        let naive = Naive { speed, cost, blocked, unblocked: numbers(&bare["damage"]) };
        assert_close(
            number(&answer["death"]),
            (70..80).map(|energy| naive.death(9, turns, energy, true) / 10.0).sum(),
        );
    }
}

#[test]
fn a_tiny_risk_keeps_its_digits() {
    // Each of 20 rounds must hit (39 in 40) and roll its top (1 in 100).
    let query = json!({"ask": "incoming", "monster": {"attacks": [100], "hd": 1}, "hp": 2000, "rounds": 20});
    assert_close(number(&ask(&query)["death"]), (0.975_f64 / 100.0).powi(20));
}

#[test]
fn gdr_can_be_overridden() {
    // AC 20 gives 33%, which saves 9 of 30; the override saves 3.
    let worst = |gdr: Option<f64>| {
        ask(&json!({"ask": "incoming", "monster": {"name": "death yak"}, "defence": {"ac": 20, "gdr": gdr}}))
            ["max"]
            .clone()
    };
    assert_eq!((worst(None), worst(Some(0.1))), (json!(21), json!(27)));
}

#[test]
fn what_is_not_counted_is_noted() {
    for (name, mention) in [
        ("orb of fire", "spells"),
        ("adder", "poison"),
        ("stone giant", "missiles"),
        ("bat", "wanders"),
        ("ball lightning", "explosion"),
    ] {
        assert!(
            ask(&json!({"ask": "incoming", "monster": {"name": name}}))["notes"]
                .to_string()
                .contains(mention),
            "{name}"
        );
    }
}

#[test]
fn a_zombie_that_the_game_would_not_make_says_so() {
    let notes = |base| {
        ask(&json!({"ask": "incoming", "monster": {"name": "zombie", "base": base}}))["notes"].to_string()
    };
    assert!(notes("Cerebov").contains("never raises"));
    assert!(!notes("ogre").contains("never raises"));
}
