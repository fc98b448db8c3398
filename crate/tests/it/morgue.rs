//! What a morgue says of a death, of the monsters in sight and of the pack. The lines are worded as the game's.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{ask, seeded};

const LIVING: &str = include_str!("../minotaur.txt");

pub fn morgue(death: &str, sight: &str) -> String {
    let top = format!(
        "file.\n\n4000 Secretname the Cleaver (level 10, -3/88 HPs)\n  Began as a Minotaur Fighter on Apr 3, 2026.\n  \
         Was a Follower of Gozag.\n  {death}\n  ... on level 2 of the Lair of Beasts on Apr 4, 2026.\n  \
         The game lasted 01:00:00 (9000 turns).\n"
    );
    format!("{}\n\n{sight}\n", LIVING.replace("file.\n", &top))
}

fn read(text: &str) -> Value {
    ask(&json!({"ask": "dump", "text": text}))
}

fn killer(death: &str) -> Value {
    read(&morgue(death, ""))["killer"].clone()
}

#[test]
fn the_killer_is_read_with_what_it_used() {
    let deaths = [
        (
            "Slain by an ogre\n... wielding a +2 giant club of flaming\n(9 damage)",
            "a +2 giant club of flaming",
            json!({"name": "ogre", "weapon": "+2 giant club of flaming"}),
        ),
        (
            "Killed from afar by a red draconian scorcher (9 damage)\n... with a bolt of fire",
            "a bolt of fire",
            json!({"name": "draconian scorcher"}),
        ),
        (
            "Hit by a large rock thrown by a cyclops (9 damage)",
            "a large rock",
            json!({"name": "cyclops", "missile": "large rock"}),
        ),
        (
            "Killed by divine providence\n... invoked by an orc priest\n(9 damage)",
            "divine providence",
            json!({"name": "orc priest"}),
        ),
        ("Succumbed to an adder's poison", "poison", json!({"name": "adder"})),
        ("Constricted to death by a naga (9 damage)", "constriction", json!({"name": "naga"})),
        (
            "Engulfed by a catoblepas' calcifying dust (9 damage)",
            "calcifying dust",
            json!({"name": "catoblepas"}),
        ),
    ];
    for (death, means, monster) in deaths {
        let killer = killer(death);
        assert_eq!(killer["with"], means, "{death}");
        assert_eq!(killer["damage"].is_null(), !death.contains("damage"));
        for (field, value) in monster.as_object().unwrap() {
            assert_eq!(&killer["monster"][field], value, "{death}");
        }
    }
}

#[test]
fn a_name_says_which_one_of_its_kind_it_was() {
    let names = [
        ("a twelve-headed hydra", "heads", json!(12)),
        ("the 27-headed Lernaean hydra", "name", json!("Lernaean hydra")),
        ("a spectral five-headed hydra", "base", json!("hydra")),
        ("a very large slime creature", "merged", json!(3)),
        ("a cyan very ugly thing", "variant", json!("cyan")),
        ("a yak (shapeshifter)", "name", json!("yak")),
        ("Bogrim the orc warlord", "name", json!("orc warlord")),
        ("Blorkula the orcula", "name", json!("Blorkula the orcula")),
        ("a +2 halberd of freezing", "weapon", json!("+2 halberd of freezing")),
        ("an orc", "weapon", Value::Null),
    ];
    for (name, field, value) in names {
        let killer = killer(&format!("Mangled by {name} (9 damage)"));
        assert!(killer["monster"].is_object(), "{name}");
        assert_eq!(killer["monster"][field], value, "{name}");
    }
}

#[test]
fn a_death_that_is_not_modelled_is_named_as_that() {
    let deaths = [
        ("Killed by triggering a Zot trap (9 damage)", "a trap"),
        ("Killed by the wrath of Okawaru (9 damage)", "a god's wrath"),
        ("Took a swim in molten lava", "lava"),
        ("Killed themself with a bounced lightning bolt (9 damage)", "the character's own attack"),
        ("Engulfed by a cloud of flame (9 damage)", "a cloud"),
        ("Turned to stone", "Turned to stone"),
        ("Slain by Somebody's ghost (9 damage)", "Somebody's ghost"),
    ];
    for (death, name) in deaths {
        let killer = killer(death);
        assert_eq!((&killer["name"], &killer["monster"]), (&json!(name), &Value::Null));
        assert!(killer["not_modelled"].is_string());
    }
}

#[test]
fn the_living_have_no_killer() {
    assert!(read(LIVING)["killer"].is_null());
    for ending in ["Escaped with the Orb\n... and 3 runes!", "Quit the game", "Got out of the dungeon alive."]
    {
        assert!(killer(ending).is_null(), "{ending}");
    }
}

#[test]
fn the_fatal_fight_has_the_killer_once_and_only_the_hostile_and_awake() {
    let sight = "You could see 2 orbs of fire, 3 wolves (fast, strong), a friendly rat, 2 ogre magi, a plant,\n\
                 a yak (asleep) and a thing of no game.";
    let dump = read(&morgue("Slain by a wolf (9 damage)", sight));
    let fight = dump["killer"]["monsters"].as_array().unwrap();
    let names: Vec<&Value> = fight.iter().map(|monster| &monster["name"]).collect();
    assert_eq!(names, ["wolf", "orb of fire", "orb of fire", "wolf", "wolf", "ogre mage", "ogre mage"]);
    assert_eq!(fight[0]["statuses"], json!(["might", "haste"]));
    assert_eq!(
        dump["in_sight"][4],
        json!({"name": "thing of no game", "count": 1, "monster": null, "idle": false})
    );
}

#[test]
fn potions_and_scrolls_are_counted() {
    let more = "Scrolls\n k - 3 scrolls of enchant armour {!r}\n l - a scroll labelled XYZZY\nPotions\n m - a potion of heal wounds\n n - 2 red potions\n";
    let dump = read(&LIVING.replace("Potions\n", more));
    assert_eq!(dump["scrolls"], json!([{"name": "enchant armour", "number": 3}]));
    assert_eq!(
        dump["potions"],
        json!([{"name": "heal wounds", "number": 1}, {"name": "might", "number": 2}])
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_monster_that_is_read_is_one_that_a_query_takes(
        death in "(Slain by|Hit by|Shot with|Succumbed to)( (a|the|by|thrown|spectral|zombie|large|red|99-headed|hydra|orc's|slime creature|ugly thing|é|\\(|\\.\\.\\.|wielding|\\+1 bow|damage\\))){0,6}",
    ) {
        let text = morgue(&death, &format!("You could see 2 {death}."));
        for monster in read(&text)["killer"]["monsters"].as_array().into_iter().flatten() {
            ask(&json!({"ask": "incoming", "defence": {"ac": 1, "ev": 1}, "monster": monster}));
        }
    }
}

#[test]
fn a_later_dump_has_the_same_owner() {
    let first = &read(LIVING)["moment"];
    let later = &read(
        &LIVING.replace("Cleaver (MiFi)", "Severer (Minotaur Fighter)").replace("9000", "9500"),
    )["moment"];
    assert_eq!((&later["owner"], &later["turn"]), (&first["owner"], &json!(9500)));
    assert_ne!(read(&LIVING.replace("Secretname", "Other"))["moment"]["owner"], first["owner"]);
}
