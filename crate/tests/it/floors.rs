//! The census, bands, and readiness for a floor.

use serde_json::{Value, json};

use crate::{ask, assert_close, assert_refused, number, with};

fn fighter(xl: i32) -> Value {
    let skills = json!({"fighting": xl, "maces_and_flails": xl, "armour": xl, "shields": xl / 2});
    let equipment = ["+2 morningstar", "+1 chain mail", "+0 kite shield"];
    json!({"species": "Human", "xl": xl, "str": 18, "int": 8, "dex": 12, "skills": skills, "equipment": equipment})
}

fn readiness(xl: i32, places: &[&str]) -> Value {
    json!({"ask": "readiness", "character": fighter(xl), "places": places})
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn every_floor_has_fights_that_encounter_could_take() {
    let query = with(&readiness(5, &[]), &json!({"with": ["rows", "no_solving"]}));
    let branches = [
        ("D", 15),
        ("Lair", 5),
        ("Orc", 2),
        ("Snake", 4),
        ("Slime", 5),
        ("Vaults", 5),
        ("Crypt", 3),
        ("Zot", 5),
        ("Dis", 7),
        ("Pan", 1),
    ];
    for place in
        branches.iter().flat_map(|(branch, depth)| (1..=*depth).map(move |depth| format!("{branch}:{depth}")))
    {
        let answer = ask(&with(&query, &json!({"places": [place]})));
        let rows = list(&answer["places"][0]["rows"]);
        assert!(rows.len() >= 15 && number(&answer["unsolved"]) >= 0.9 * rows.len() as f64, "{place}");
        assert!(
            rows.iter()
                .all(|row| (1..=12).contains(&list(&row["monsters"]).len()) && number(&row["chance"]) <= 1.0),
            "{place}"
        );
    }
}

#[test]
fn a_band_depends_on_its_floor() {
    let band = |place: &str| ask(&json!({"ask": "band", "monster": "gnoll", "place": place}));
    assert_eq!((&band("D:1")["followers"], list(&band("D:1")["usual"]).len()), (&json!([1.0]), 1));
    assert_eq!(
        (&band("d:3")["followers"], list(&band("D:3")["usual"]).len()),
        (&json!([0.0, 0.0, 0.5, 0.5]), 4)
    );
    assert_eq!(ask(&json!({"ask": "band", "monster": "rat"}))["place"], Value::Null);
}

#[test]
fn the_losses_are_those_of_the_censuss_fights() {
    let census = ask(&json!({"ask": "threats", "place": "D:3", "census": true, "hp": 30}));
    let (mut losses, mut rated) = (0.0, 0.0);
    for fight in census["fights"].as_object().unwrap().values() {
        let query = json!({"ask": "encounter", "character": fighter(3), "monsters": fight["monsters"], "distance": 5});
        if let Ok(answer) = hitdice::answer(&query.to_string()) {
            let answer: Value = serde_json::from_str(&answer).unwrap();
            losses += number(&fight["number"]) * (1.0 - number(&answer["win_with_hexes"]));
            rated += number(&fight["number"]);
        }
    }
    let place = &ask(&readiness(3, &["D:3"]))["places"][0];
    assert!(losses > 0.1 && (number(&place["losses"]) - losses).abs() < 0.005, "{place} against {losses}");
    assert_close(number(&place["share"]), number(&place["losses"]) / rated);
}

#[test]
fn a_floor_rates_a_hydra_about_as_a_duel_does() {
    let character = with(
        &fighter(18),
        &json!({"equipment": ["+9 broad axe", "+6 plate armour"], "skills": {"axes": 18, "fighting": 18, "armour": 18}}),
    );
    let answer = ask(
        &json!({"ask": "readiness", "character": character, "places": ["Lair:4"], "distance": 1, "with": ["rows"]}),
    );
    let hydra = list(&answer["places"][0]["rows"]).iter().find(|row| row["name"] == "hydra").unwrap();
    let exact =
        number(&ask(&json!({"ask": "duel", "character": character, "monster": hydra["monsters"][0]}))["win"]);
    assert!(
        (0.2..0.95).contains(&exact) && (number(&hydra["rating"]["win"]) - exact).abs() < 0.03,
        "{hydra} against {exact}"
    );
}

#[test]
fn deeper_floors_and_weaker_characters_lose_more() {
    let shares = |xl| -> Vec<f64> {
        list(&ask(&readiness(xl, &["D:2", "D:7", "Lair:3", "Zot:3"]))["places"])
            .iter()
            .map(|place| number(&place["share"]))
            .collect()
    };
    let (weak, strong) = (shares(6), shares(13));
    assert!(
        weak.is_sorted()
            && strong.is_sorted()
            && weak.iter().zip(&strong).all(|(weak, strong)| weak > strong),
        "{weak:?} {strong:?}"
    );
}

#[test]
fn workers_can_share_the_solving() {
    let query = with(&readiness(7, &["D:4", "D:5"]), &json!({"with": ["rows"]}));
    let part = |part: i32| ask(&with(&query, &json!({"part": [part, 3], "with": ["solved"]})));
    let solved: Vec<Value> = (0..3).flat_map(|index| list(&part(index)["solved"]).to_vec()).collect();
    let (whole, joined) =
        (ask(&query), ask(&with(&query, &json!({"solved": solved, "with": ["rows", "no_solving"]}))));
    assert_eq!(joined, whole);
    let rows: Vec<&[Value]> = list(&whole["places"]).iter().map(|place| list(&place["rows"])).collect();
    assert!(solved.len() < (rows[0].len() + rows[1].len()) * 3 / 4, "the floors share their fights");
    assert!(rows[0].iter().map(|row| -number(&row["danger"])).is_sorted());
    assert!(number(&part(0)["unsolved"]) > 0.0 && number(&joined["unsolved"]) == 0.0);
}

#[test]
fn poison_resistance_helps_among_spiders_and_cold_resistance_does_not() {
    let answer = ask(&with(&readiness(15, &["Spider:2"]), &json!({"with": ["helps"]})));
    let helps: Vec<&Value> = list(&answer["places"][0]["helps"]).iter().map(|help| &help["what"]).collect();
    assert!(helps[..3].contains(&&json!("rPois")) && !helps.contains(&&json!("rC+")), "{helps:?}");
}

#[test]
fn a_corridor_is_no_help_against_slimes_that_merge_there() {
    let rows = ask(&with(&readiness(16, &["Slime:1"]), &json!({"with": ["rows"]})));
    let band = list(&rows["places"][0]["rows"]).iter().find(|row| row["name"] == "slime creature band");
    let only_band = json!({"solved": [band.unwrap()["rating"]], "with": ["no_solving", "helps"]});
    let answer = ask(&with(&readiness(16, &["Slime:1"]), &only_band));
    let helps: Vec<&Value> = list(&answer["places"][0]["helps"]).iter().map(|help| &help["what"]).collect();
    assert!(helps.contains(&&json!("AC+4")) && !helps.contains(&&json!("a corridor")), "{helps:?}");
}

#[test]
fn a_floor_of_vaults_is_marked_as_worse_than_its_share() {
    let answer = ask(&with(&readiness(20, &["Vaults:5", "Lair:2"]), &json!({"with": ["rows"]})));
    let [vaults, lair] = [0, 1].map(|index| &answer["places"][index]);
    assert_eq!((&vaults["understated"], &lair["understated"]), (&json!(true), &json!(false)));
    assert!(number(&vaults["crowded_share"]) > number(&vaults["share"]) + 0.02);
    let crowd = list(&vaults["rows"]).iter().find(|row| row["name"] == "vault guard crowd").unwrap();
    assert_eq!((list(&crowd["monsters"]).len(), number(&crowd["losses"])), (4, 0.0));
}

#[test]
fn a_place_must_be_one_floor_with_a_census() {
    for (changes, mention) in [
        (json!({"places": ["Lair"]}), "Lair:5"),
        (json!({"places": ["Abyss:1"]}), "Abyss:1"),
        (json!({"places": []}), "places"),
        (json!({"part": [3, 3]}), "part"),
    ] {
        assert_refused(&with(&readiness(5, &["D:1"]), &changes), mention);
    }
}

#[test]
fn the_next_places_come_from_the_branches_seen() {
    let next = |runes: i32| {
        let list = "Branches:\nDungeon (15/15)  Temple (0/1) D:5  Lair (3/5) D:10\n Swamp (0/4) Lair:3  Orc (2/2) D:9  Zot (0/5) Depths:4\n Elf: Orc:2";
        let text = format!("{}\n}}: {runes}/15 runes: silver\n\n{list}\n", include_str!("../minotaur.txt"));
        let answer = ask(&json!({"ask": "dump", "text": text}));
        assert_eq!(answer["next_places"][0], answer["place"]);
        answer["next_places"].as_array().unwrap()[1..].to_vec()
    };
    assert_eq!(next(2), ["Lair:4", "Swamp:1"]);
    assert_eq!(next(3), ["Lair:4", "Swamp:1", "Zot:1"]);
}

fn axeman() -> Value {
    json!({"species": "Human", "xl": 12, "str": 18, "int": 10, "dex": 12, "skills": {"axes": 12, "fighting": 8},
        "equipment": ["+3 war axe", "+0 ring mail", "+1 ring of protection", "+1 ring of protection"]})
}

#[test]
fn advice_takes_each_of_a_group_to_attack_until_it_is_killed() {
    let cost = |monster: Value| {
        number(&ask(&json!({"ask": "verdict", "character": axeman(), "monster": monster}))["cost_per_kill"])
    };
    // The three attack for the time of one, two and three kills.
    let (one, three) = (cost(json!({"name": "yak"})), cost(json!({"group": [{"name": "yak", "count": 3}]})));
    assert!((three - 6.0 * one).abs() < 1e-6 * three);
}

#[test]
fn advice_for_a_floor_weighs_the_fights_that_kill() {
    let query = json!({"ask": "best_gear", "character": axeman(), "distance": 4, "spares": ["ring of poison resistance", "ring of protection from cold"]});
    let against = |monster: Value| ask(&with(&query, &json!({"monster": monster})));
    let in_snake = against(json!({"place": "Snake:1", "census": true}));
    assert_eq!(in_snake["put_on"], json!(["ring of poison resistance"]));
    // Here most monsters are easy and a few bands are deadly. In Snake, the hopeless fights' weight is capped.
    let (real, average) =
        (against(json!({"place": "Lair:1", "census": true})), against(json!({"place": "Lair:1"})));
    assert!(number(&real["now"]["cost_per_kill"]) > number(&average["now"]["cost_per_kill"]));
    assert_eq!(against(json!({"place": "Abyss", "census": true})), against(json!({"place": "Abyss"})));
}

#[test]
fn what_a_place_itself_does_is_said_wherever_the_place_is_rated() {
    for (place, words) in [
        ("Slime:2", "walls"),
        ("Tar:3", "halves your willpower"),
        ("Shoals:1", "water"),
        ("Coc:1", "potions"),
    ] {
        let floor =
            ask(&with(&readiness(27, &[place]), &json!({"with": ["no_solving"]})))["places"][0].clone();
        assert_eq!(floor["hazard"].is_string(), ["Slime:2", "Shoals:1"].contains(&place), "{place}");
        let others = [
            json!({"ask": "fear", "character": fighter(27), "place": place, "most": 0}),
            json!({"ask": "threats", "place": place, "hp": 100}),
            json!({"ask": "incoming", "monster": {"place": place}}),
            json!({"ask": "training", "character": fighter(27), "monster": {"place": place, "census": true}}),
        ];
        for answer in others.iter().map(ask).chain([floor]) {
            assert!(answer["notes"].to_string().contains(words), "{place}: {}", answer["notes"]);
        }
    }
    assert_eq!(ask(&readiness(27, &["D:1"]))["places"][0]["hazard"], Value::Null);
}

#[test]
fn tartarus_halves_willpower_once() {
    let threats = |place: &str, statuses: &[&str]| {
        let character = with(&fighter(27), &json!({"statuses": statuses}));
        let answer =
            ask(&json!({"ask": "threats", "place": place, "character": character, "hp": 200, "distance": 4}));
        let hexers = list(&answer["threats"])
            .iter()
            .map(|threat| (threat["name"].clone(), threat["melee"]["hexes"].clone()));
        hexers.collect::<Vec<_>>()
    };
    let (there, weak, strong) = (threats("Tar", &[]), threats("all", &["weak-willed"]), threats("all", &[]));
    assert!(there.iter().all(|threat| weak.contains(threat)));
    assert!(there.iter().any(|threat| !strong.contains(threat)));
    assert_eq!(there, threats("Tar", &["weak-willed"]));
}

#[test]
fn a_corridor_is_no_remedy_between_acid_walls() {
    let helps = |place| {
        ask(&with(&readiness(16, &[place]), &json!({"with": ["helps"]})))["places"][0]["helps"].to_string()
    };
    assert!(helps("Orc:2").contains("corridor") && !helps("Slime:1").contains("corridor"));
}
