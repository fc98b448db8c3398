//! The searches, against brute force through the ordinary queries.

use proptest::{
    prelude::*,
    sample::{select, subsequence},
};
use serde_json::{Value, json};

use crate::{ask, assert_close, assert_refused, number, seeded, with};

const POOL: [&str; 20] = [
    "+2 plate armour",
    "+3 ring mail of fire resistance",
    "+1 robe {Dex+4}",
    "+0 fire dragon scales",
    "+2 kite shield",
    "+1 buckler {Str+3}",
    "+3 war axe",
    "+2 great mace of flaming",
    "+5 dagger {EV+3}",
    "+0 hat {Slay+3}",
    "+2 helmet",
    "+1 cloak of willpower",
    "+2 pair of gloves",
    "+4 ring of protection",
    "+4 ring of protection",
    "+5 ring of evasion",
    "+4 ring of slaying",
    "+6 ring of strength",
    "ring {rF+ Dex+5 Str-3}",
    "amulet {SH+5 rF-}",
];

fn character(species: &str, equipment: &[&str]) -> Value {
    json!({
        "species": species, "xl": 14, "str": 16, "int": 14, "dex": 13, "equipment": equipment,
        "skills": {"fighting": 9, "axes": 11.3, "maces_and_flails": 8, "armour": 7.2, "dodging": 9, "shields": 6, "fire_magic": 9, "conjurations": 9},
    })
}

fn sheet(character: &Value) -> Value {
    ask(&json!({"ask": "character", "character": character, "spells": ["Fireball"]}))
}

fn is_legal(sheet: &Value) -> bool {
    sheet["equipment"].as_array().unwrap().iter().all(|item| item["use"] == "worn")
}

/// The goal's figure, from `incoming`, `outgoing` and `monster` alone.
fn score(character: &Value, monster: &Value, goal: &str) -> f64 {
    let taken = number(
        &ask(&json!({"ask": "incoming", "defence": sheet(character)["defence"], "monster": monster}))["per_turn"],
    );
    if goal == "damage_taken" {
        return taken;
    }
    let dealt =
        number(&ask(&json!({"ask": "outgoing", "character": character, "monster": monster}))["per_turn"]);
    taken * (number(&ask(&json!({"ask": "monster", "monster": monster}))["mean_hp"]) / dealt).min(1000.0)
}

fn any_case() -> impl Strategy<Value = (&'static str, Value, &'static str)> {
    let monsters = ["death yak", "fire giant", "Royal Jelly", "anaconda", "black mamba"]
        .map(|name| json!({"name": name}));
    (
        select(vec!["Human", "Minotaur", "Troll", "Octopode", "Coglin", "Poltergeist"]),
        select(monsters.to_vec()),
        select(vec!["damage_taken", "cost_per_kill"]),
    )
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_best_gear_equals_brute_force((species, monster, goal) in any_case(), pack in subsequence(POOL.to_vec(), 8).prop_shuffle()) {
        let worn: Vec<&str> = pack[..3].iter().fold(Vec::new(), |worn, item| {
            let more = [worn.as_slice(), &[item]].concat();
            if is_legal(&sheet(&character(species, &more))) { more } else { worn }
        });
        let mut spares = pack.clone();
        for item in &worn {
            spares.remove(spares.iter().position(|spare| spare == item).unwrap());
        }
        let now = sheet(&character(species, &worn));
        let keeps = |sheet: &Value| now["resists"].as_object().unwrap().iter().all(|(name, level)| number(&sheet["resists"][name]) >= number(level));
        let outfits = (0..1 << pack.len()).map(|chosen| character(species, &(0..pack.len()).filter(|bit| chosen >> bit & 1 == 1).map(|bit| pack[bit]).collect::<Vec<_>>()));
        let allowed = outfits.filter(|outfit| is_legal(&sheet(outfit)) && keeps(&sheet(outfit)));
        let least = allowed.map(|outfit| score(&outfit, &monster, goal)).fold(f64::MAX, f64::min);

        let answer = ask(&json!({"ask": "best_gear", "character": character(species, &worn), "spares": spares, "monster": monster, "goal": goal}));
        let field = if goal == "damage_taken" { "per_turn" } else { goal };
        assert_close(number(&answer[field]), least);
        for suggestion in answer["suggestions"].as_array().unwrap() {
            let dressed = with(&character(species, &[]), &json!({"equipment": suggestion["equipment"]}));
            prop_assert!(is_legal(&sheet(&dressed)) && keeps(&sheet(&dressed)));
            assert_close(score(&dressed, &monster, goal), number(&suggestion[field]));
            prop_assert!(number(&suggestion[field]) <= number(&answer["now"][field]) * (1.0 + 1e-9));
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_best_split_equals_brute_force((_, monster, goal) in any_case(), budget in 0..900_i64) {
        let start = character("Minotaur", &["+3 war axe", "+2 kite shield", "+0 chain mail"]);
        let mut plans = vec![(start.clone(), 0)];
        for skill in ["armour", "dodging", "shields", "axes", "fighting"] {
            let from = number(&start["skills"][skill]);
            let levels = (0..=54).map(|halves| f64::from(halves) / 2.0).filter(|&level| level > from).chain([from]);
            let costs: Vec<(f64, i64)> = levels.map(|to| (to, ask(&json!({"ask": "skill_cost", "species": "Minotaur", "skill": skill, "from": from, "to": to}))["points"].as_i64().unwrap())).collect();
            let extend = |(plan, spent): &(Value, i64)| {
                let affordable = costs.iter().filter(|(_, points)| spent + points <= budget);
                affordable.map(|(level, points)| (with(plan, &json!({"skills": with(&plan["skills"], &json!({skill: level}))})), spent + points)).collect::<Vec<_>>()
            };
            plans = plans.iter().flat_map(extend).collect();
        }
        let burden = |plan: &Value| score(plan, &monster, goal) / number(&sheet(plan)["hp"]);
        let least = plans.iter().map(|(plan, _)| burden(plan)).fold(f64::MAX, f64::min);
        let answer = ask(&json!({"ask": "training", "character": start, "monster": monster, "goal": goal, "points": budget}));
        assert_close(burden(&start) * (1.0 - number(&answer["split_gain"])), least);
    }
}

#[test]
fn an_item_with_an_uncounted_effect_stays_unless_that_is_relaxed() {
    let query = json!({"ask": "best_gear", "character": character("Human", &["amulet of faith"]), "spares": ["amulet {AC+5}"], "monster": {"name": "yak"}});
    assert_eq!(ask(&query)["equipment"], json!(["amulet of faith"]));
    let relaxed = ask(&with(&query, &json!({"keep": {"uncounted": false}})));
    assert_eq!(relaxed["equipment"], json!(["amulet {AC+5}"]));
    assert!(relaxed["suggestions"][0]["notes"].to_string().contains("faith"));
}

#[test]
fn an_unrandart_is_not_taken_for_its_base_weapon() {
    let (yak, goal) = (json!({"name": "yak"}), "cost_per_kill");
    let query = json!({"ask": "best_gear", "character": character("Human", &["+8 long sword"]), "spares": ["autumn katana"], "monster": yak, "goal": goal});
    assert_close(number(&ask(&query)[goal]), score(&character("Human", &["autumn katana"]), &yak, goal));
}

#[test]
fn a_condition_that_cannot_be_met_is_named() {
    let query = json!({"ask": "best_gear", "character": character("Human", &[]), "spares": ["+0 plate armour of fire resistance"], "monster": {"name": "yak"}});
    assert_refused(&with(&query, &json!({"keep": {"resists": {"cold": 1}}})), "cold at 1");
    assert_refused(&with(&query, &json!({"keep": {"spells": {"Fire Storm": 5}}})), "Fire Storm");
    assert_refused(
        &with(&query, &json!({"keep": {"spells": {"Fireball": 50}, "resists": {"fire": 1}}})),
        "together",
    );
}

#[test]
fn a_break_even_is_where_the_lead_changes() {
    let (light, heavy, yak) = (
        character("Human", &["+3 ring mail"]),
        character("Human", &["+0 plate armour"]),
        json!({"name": "death yak"}),
    );
    let answer = ask(
        &json!({"ask": "break_even", "characters": [light, heavy], "skill": "armour", "monster": yak, "goal": "damage_taken"}),
    );
    let gap = |level: f64| {
        let at = |character: &Value| {
            score(
                &with(character, &json!({"skills": with(&character["skills"], &json!({"armour": level}))})),
                &yak,
                "damage_taken",
            )
        };
        at(&light) - at(&heavy)
    };
    let from = number(&answer["from"]);
    assert!(answer["leader"] == 1 && from > 0.0 && gap(from) > 0.0 && gap(from - 0.1) < 0.0, "{from}");
}

#[test]
fn training_for_a_spell_reaches_the_rate_and_no_half_level_is_spare() {
    let start = character("Human", &["+0 ring mail"]);
    let answer =
        ask(&json!({"ask": "spell_training", "character": start, "spell": "Fireball", "failure": 5}));
    let targets = answer["targets"].as_array().unwrap();
    let failure = |short: Option<usize>| {
        let mut trained = start.clone();
        for (index, target) in targets.iter().enumerate() {
            trained["skills"][target["skill"].as_str().unwrap()] =
                json!(number(&target["level"]) - if short == Some(index) { 0.5 } else { 0.0 });
        }
        number(&sheet(&trained)["spell_failure"]["Fireball"])
    };
    assert!(failure(None) <= 5.0 && !targets.is_empty());
    assert!((0..targets.len()).all(|index| failure(Some(index)) > 5.0));
}

#[test]
fn a_verdict_is_damage_taken_times_the_turns_to_kill() {
    let character =
        json!({"species": "Human", "xl": 12, "str": 20, "int": 10, "dex": 12, "equipment": ["+2 war axe"]});
    let monster = json!({"name": "death yak", "hp": 80});
    let about =
        |kind, monster: &Value| ask(&json!({"ask": kind, "character": character, "monster": monster}));
    let defence = &ask(&json!({"ask": "character", "character": character}))["defence"];
    let taken = number(&ask(&json!({"ask": "incoming", "defence": defence, "monster": monster}))["per_turn"]);
    let (verdict, dealt) = (about("verdict", &monster), number(&about("outgoing", &monster)["per_turn"]));
    assert_close(number(&verdict["cost_per_kill"]), taken * 80.0 / dealt);
    assert_eq!(verdict["notes"], json!([]));
    assert!(about("verdict", &json!({"place": "Lair"}))["notes"].to_string().contains("hydra grow back"));
}

#[test]
fn a_resistance_is_kept_only_against_what_the_figures_leave_out() {
    let best = |monster: &str| {
        let worn = character("Human", &["+0 cloak of willpower"]);
        let query = json!({"ask": "best_gear", "character": worn, "spares": ["+2 cloak {AC+20}"],
            "monster": {"name": monster}, "distance": 4});
        ask(&query)["equipment"][0].clone()
    };
    // Erolcha banishes.
    assert_eq!((best("yak"), best("Erolcha")), (json!("+2 cloak {AC+20}"), json!("+0 cloak of willpower")));
}
