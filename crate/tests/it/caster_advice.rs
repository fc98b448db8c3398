//! Advice for casters and archers, and how a character is found to kill.

use proptest::{
    prelude::*,
    sample::{select, subsequence},
};
use serde_json::{Value, json};

use crate::{ask, assert_close, assert_refused, number, seeded, with};

const POOL: [&str; 16] = [
    "+2 robe",
    "+0 robe of the Archmagi",
    "+2 chain mail",
    "+1 buckler",
    "staff of fire",
    "+4 war axe",
    "+0 dagger {antimagic Int+6}",
    "+0 hat of intelligence",
    "+1 cloak {Conj Dex-3}",
    "+0 cloak {Shadows EV+2}",
    "ring of wizardry",
    "ring of magical power",
    "+5 ring of evasion",
    "ring {Fire Int-3 rF+}",
    "amulet of magic regeneration",
    "amulet {Summ rC+ Will+}",
];

fn caster(equipment: &[&str]) -> Value {
    json!({
        "species": "Human", "xl": 14, "str": 10, "int": 22, "dex": 13, "equipment": equipment,
        "skills": {"fighting": 6, "axes": 4, "dodging": 9, "spellcasting": 9, "fire_magic": 9, "conjurations": 9, "summonings": 11},
    })
}

fn by_spells(query: &Value, spells: &[&str]) -> Value {
    ask(&with(query, &json!({"attack": {"by": "spells", "spells": spells}})))
}

fn trained_skills(answer: &Value) -> Vec<&str> {
    answer["ranking"].as_array().unwrap().iter().map(|lesson| lesson["skill"].as_str().unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_best_gear_for_a_caster_equals_brute_force(
        pack in subsequence(POOL.to_vec(), 8).prop_shuffle(),
        name in select(vec!["death yak", "frost giant", "orc wizard", "deep elf annihilator", "swamp dragon"]),
        spells in select(vec![vec!["Fireball", "Magic Dart"], vec!["Searing Ray", "Starburst", "Scorch"], vec!["Summon Cactus Giant"]]),
    ) {
        let fight = json!({"monster": {"name": name}, "distance": 5});
        let outfits = (0..1 << pack.len()).map(|chosen| caster(&(0..pack.len()).filter(|bit| chosen >> bit & 1 == 1).map(|bit| pack[bit]).collect::<Vec<_>>()));
        let legal = outfits.filter(|outfit| ask(&json!({"ask": "character", "character": outfit}))["equipment"].as_array().unwrap().iter().all(|item| item["use"] == "worn"));
        let score = |outfit| number(&by_spells(&with(&fight, &json!({"ask": "verdict", "character": outfit})), &spells)["cost_per_kill"]);
        let least = legal.map(score).fold(f64::MAX, f64::min);
        let query = json!({"ask": "best_gear", "character": caster(&[]), "spares": pack, "keep": {"present": false, "uncounted": false}});
        assert_close(number(&by_spells(&with(&fight, &query), &spells)["cost_per_kill"]), least);
    }
}

#[test]
fn a_casters_score_is_as_the_manual_defines_it() {
    let fight = json!({"character": caster(&["+2 robe"]), "monster": {"name": "death yak", "hp": 80}});
    let cast = ask(&with(&fight, &json!({"ask": "spell", "spell": "Fireball", "distance": 4})));
    let sheet = ask(&json!({"ask": "character", "character": fight["character"]}));
    let verdict = by_spells(&with(&fight, &json!({"ask": "verdict"})), &["Fireball", "Blink"]);
    let (strikes, attempts) = (80.0 / number(&cast["mean"]) + 0.5, 1.0 / (1.0 - number(&cast["miscast"])));
    let pool = number(&sheet["mp"]) + number(&sheet["mp_regen"]) / 10.0;
    let turns = strikes * (2.0 * attempts - 1.0) * (1.0 + strikes * attempts * 5.0 / pool);
    assert_close(number(&verdict["cost_per_kill"]), number(&verdict["per_turn"]) * turns);
}

#[test]
fn a_caster_trains_its_schools_and_not_its_staff() {
    let query = json!({"ask": "training", "character": caster(&["staff of fire"]), "monster": {"place": "Lair"}, "points": 2000});
    let answer = by_spells(&query, &["Fireball", "Blink"]);
    let mut skills = trained_skills(&answer);
    skills.sort_unstable();
    assert_eq!(skills, ["armour", "conjurations", "dodging", "fighting", "fire_magic", "spellcasting"]);
    assert!(number(&answer["int_gain"]) > number(&answer["str_gain"]));
    assert!(trained_skills(&ask(&query)).contains(&"staves"));
    assert_refused(&with(&query, &json!({"attack": {"by": "spells", "spells": ["Blink"]}})), "needs a spell");
}

#[test]
fn a_summoner_is_told_that_its_main_weapon_is_not_counted() {
    let query = json!({"ask": "training", "character": caster(&[]), "monster": {"place": "Lair"}});
    let answer = by_spells(&query, &["Magic Dart", "Summon Cactus Giant"]);
    assert!(
        answer["notes"][0]
            .as_str()
            .unwrap()
            .starts_with("Your main weapon is not counted: Summon Cactus Giant")
    );
    let summonings = trained_skills(&answer).iter().position(|skill| *skill == "summonings").unwrap();
    assert!(number(&answer["ranking"][summonings]["gain"]) > 0.02);
}

#[test]
fn an_enhancer_stays_on_unless_spells_are_scored() {
    let query = json!({"ask": "best_gear", "character": caster(&["amulet {Ice}"]), "spares": ["amulet {AC+5}"], "monster": {"name": "yak"}});
    assert_eq!(ask(&query)["equipment"], json!(["amulet {Ice}"]));
    assert_eq!(by_spells(&query, &["Fireball"])["equipment"], json!(["amulet {AC+5}"]));
}

#[test]
fn an_archer_keeps_a_launcher_and_may_change_it() {
    let query = json!({"ask": "best_gear", "character": caster(&["+0 sling"]), "spares": ["+9 sling", "+9 war axe of flaming"], "monster": {"name": "yak"}});
    let best = |by: &str| ask(&with(&query, &json!({"attack": {"by": by}})))["equipment"].clone();
    assert_eq!((best("launcher"), best("weapon")), (json!(["+9 sling"]), json!(["+9 war axe of flaming"])));
}

#[test]
fn the_way_to_kill_follows_the_skills() {
    let way = |skills: Value, spells: &[&str], spares: &[&str]| {
        let character = with(&caster(&["+0 war axe"]), &json!({"skills": skills}));
        ask(&json!({"ask": "character", "character": character, "spells": spells, "spares": spares}))["kills_by"].clone()
    };
    assert_eq!(way(json!({"axes": 5, "conjurations": 9}), &["Magic Dart"], &[]), "spells");
    assert_eq!(way(json!({"axes": 12, "conjurations": 9}), &["Magic Dart"], &[]), "weapon");
    assert_eq!(way(json!({"axes": 5, "translocations": 9}), &["Blink"], &[]), "weapon");
    assert_eq!(way(json!({"axes": 5, "ranged_weapons": 9}), &[], &["+0 sling"]), "launcher");
    assert_eq!(way(json!({"axes": 5, "ranged_weapons": 9}), &[], &[]), "weapon");
}

const HYBRID: &str = "Anon the Conjurer (Human Conjurer) Turns: 1, Time: 00:00:01
Health: 63/63 AC: 0 Str: 10 XL: 10
Magic: 18/18 EV: 10 Int: 20 God:
Gold: 0 SH: 0 Dex: 12 Spells: 0/3 levels left
@: no status effects
A: low MP 1

Skills:
+ Level 9.0 Axes
+ Level 7.0 Spellcasting
+ Level 7.0 Conjurations
+ Level 7.0 Earth Magic

 Your Spells              Type           Power      Damage    Failure   Level
a - Stone Arrow           Conj/Erth      70%        3d11      2%          3
";

#[test]
fn a_dump_gives_its_mp_its_powers_and_its_habits() {
    // MP: (10 + 7 + 3.5) × 0.9. Power: (14 + 3.5) × 20 / 10 = 35, of a cap of 50.
    let dump = |text: &str| ask(&json!({"ask": "dump", "text": text}));
    let plain = dump(HYBRID);
    assert_eq!(plain["mp"], json!({"name": "MP", "stated": "18", "computed": "18", "cause": null}));
    assert_eq!(
        plain["powers"],
        json!([{"name": "Stone Arrow", "stated": "70%", "computed": "70%", "cause": null}])
    );
    assert!(dump(&HYBRID.replace("70%", "80%"))["powers"][0]["cause"].is_string());
    assert_eq!(plain["kills_by"], "weapon");

    let with_table = |casts: i32| {
        dump(&format!(
            "{HYBRID}\nAction | 1- 3 | 4- 6 || total\n------+------\n Melee: Hand axe | 90 | 210 || 300\n Kick | | 40 || 40\n \
             Cast: Blink | | 900 || 900\n Stone Arrow | | {casts} || {casts}\n Drink: Curing | 999 | || 999\n"
        ))["kills_by"]
            .clone()
    };
    assert_eq!((with_table(100), with_table(200)), (json!("weapon"), json!("spells")));
}
