//! What a dump gives, and how it is checked. The fixture is our own, in the game's layout.

use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::{ask, assert_refused, seeded};

pub const DUMP: &str = include_str!("../minotaur.txt");

pub fn import(text: &str) -> Value {
    ask(&json!({"ask": "dump", "text": text}))
}

#[test]
fn a_short_title_and_a_god_without_stars() {
    let dump = import(DUMP);
    let character = &dump["character"];
    assert_eq!(
        (&character["species"], &character["god"], &character["str"]),
        (&json!("Minotaur"), &json!("Gozag"), &json!(22))
    );
    assert_eq!(
        (&dump["current_hp"], &dump["place"], &dump["spells"]),
        (&json!(70), &json!("Lair:2"), &json!(["Apportation"]))
    );
    assert_eq!(character["mutations"], json!({"sense surroundings": 1.0, "tough skin": 1.0}));
    // Plate 13 + 1, cloak 1.3 + 1, boots 1.3 and tough skin 1 make 18.6.
    assert_eq!(dump["computed"]["ac"], 18);
}

#[test]
fn inscriptions_names_and_messages_are_left_behind() {
    let dump = import(DUMP);
    let worn = [
        "+2 war axe of flaming",
        "+1 plate armour",
        "+0 kite shield",
        "+1 cloak {rF+ Str+2}",
        "+0 pair of boots",
    ];
    assert_eq!(dump["character"]["equipment"], json!(worn));
    assert_eq!(dump["spares"][3], "+0 leather armour {Str+10}");
    for private in ["Secretname", "Plainname", "mine", "crystal plate"] {
        assert!(DUMP.contains(private) && !dump.to_string().contains(private), "{private}");
    }
}

#[test]
fn the_top_alone_says_what_is_missing() {
    let dump = import(DUMP.split("Inventory:").next().unwrap());
    assert_eq!(dump["character"]["equipment"].as_array().unwrap().len(), 5);
    assert!(["no inventory", "no skills"].iter().all(|lack| dump["notes"].to_string().contains(lack)));
}

#[test]
fn a_difference_is_explained_and_can_be_carried() {
    let dump = import(&DUMP.replace("AC: 18", "AC: 25").replace("no status effects", "ice-armoured"));
    assert!(dump["differences"][0]["cause"].as_str().unwrap().contains("ice-armoured"));
    let character = crate::with(&dump["character"], &json!({"adjust": dump["adjust"]}));
    assert_eq!(ask(&json!({"ask": "character", "character": character}))["ac"], 25);
}

/// The name, the dump's figure and ours, for each check that fails.
fn gaps(checks: &Value) -> Value {
    let failed = checks.as_array().unwrap().iter().filter(|check| check["cause"].is_string());
    failed.map(|check| json!([check["name"], check["stated"], check["computed"]])).collect()
}

#[test]
fn resistances_and_willpower_are_checked() {
    let dump = import(DUMP);
    assert_eq!((dump["resistances"].as_array().unwrap().len(), gaps(&dump["resistances"])), (8, json!([])));
    let text = DUMP
        .replace("rCold   . . .", "rCold   x . .")
        .replace("rNeg    . . .", "rNeg    + + +")
        .replace("rPois   .", "rPois   ∞")
        .replace("Will    .....", "Will    ++...");
    assert_eq!(
        gaps(&import(&text)["resistances"]),
        json!([["rC", "x..", "..."], ["rN", "+++", "..."], ["rPois", "∞", "."], ["Will", "++...", "....."]])
    );
}

#[test]
fn spell_failure_is_checked() {
    assert_eq!(gaps(&import(DUMP)["failures"]), json!([]));
    for (columns, stated) in [("N/A       12%", "12%"), ("2d12 (+2d64%", "4%")] {
        let dump = import(&DUMP.replace("N/A       100%", columns));
        assert_eq!(gaps(&dump["failures"]), json!([["Apportation", stated, "100%"]]));
    }
}

#[test]
fn a_gap_is_blamed_only_on_what_the_text_shows() {
    let cause = |text: &str| {
        let dump = import(text);
        let ac = dump["differences"].as_array().unwrap().iter().find(|gap| gap["number"] == "AC").unwrap();
        ac["cause"].as_str().unwrap().to_owned()
    };
    let higher = DUMP.replace("AC: 18", "AC: 19");
    // The gear and skin give 16, and each level of Armour 12/22 more: 19.98 at 7.3, and 20.04 at 7.4.
    let on_the_brink = DUMP.replace("tough skin 1", "tough skin 2").replace("6.6 Armour", "7.3 Armour");
    assert!(cause(&on_the_brink.replace("AC: 18", "AC: 20")).contains("below a tenth"));
    assert_eq!(cause(&higher), "something that the text does not show");
    assert!(cause(&DUMP.replace("plate armour", "cardboard box")).contains("worn item"));
    assert!(cause(&higher.replace("0.34.1", "0.27.1")).contains("another version"));
    assert!(cause(DUMP.split(" + Level 6.6").next().unwrap()).contains("missing"));
}

#[test]
fn a_level_that_is_gone_becomes_the_deepest() {
    for (old, today) in [
        ("7 of the Lair of Beasts", "Lair:5"),
        ("4 of the Orcish Mines", "Orc:2"),
        ("5 of the Depths", "Depths:4"),
        ("20 of the Dungeon", "D:15"),
    ] {
        let dump = import(&DUMP.replace("2 of the Lair of Beasts", old));
        assert_eq!(dump["place"], today);
        assert!(dump["notes"].to_string().contains(&format!("its deepest level, {today}")));
    }
}

#[test]
fn a_huge_pack_keeps_what_is_worn() {
    let dump =
        import(&DUMP.replace("Hand Weapons\n", &format!("Hand Weapons\n{}", " z - a +0 club\n".repeat(500))));
    assert_eq!(dump["character"], import(DUMP)["character"]);
    assert!(dump["notes"].to_string().contains("504 spares. The first 100 are read"));
}

#[test]
fn another_version_gets_a_warning() {
    let dump = import(&DUMP.replace("0.34.1", "0.22.1").replace("MiFi", "DDFi"));
    assert_eq!(dump["character"]["species"], "Deep Dwarf");
    assert!(dump["notes"][0].as_str().unwrap().contains("0.22.1"));
}

#[test]
fn what_is_no_dump_is_refused() {
    assert_refused(&json!({"ask": "dump", "text": "Dear diary"}), "not a character dump");
    assert_refused(&json!({"ask": "dump", "text": "x".repeat(6_000_000)}), "5 MB");
}

fn mangled(text: &str, edits: &[(Index, Index, char)]) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for (at, other, new) in edits {
        let (at, other) = (at.index(chars.len()), other.index(chars.len()));
        match other % 3 {
            0 => chars[at] = *new,
            1 => chars.insert(at, chars[other]),
            _ => chars.swap(at, other),
        }
    }
    chars.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_imports_is_a_character(
        edits in prop::collection::vec(any::<(Index, Index, char)>(), 0..25),
        shuffled in Just(DUMP.lines().collect::<Vec<_>>()).prop_shuffle(),
        cut in any::<Index>(),
    ) {
        for text in [mangled(DUMP, &edits), shuffled.join("\n"), DUMP[..cut.index(DUMP.len())].to_owned()] {
            if let Ok(answer) = hitdice::answer(&json!({"ask": "dump", "text": text}).to_string()) {
                let dump: Value = serde_json::from_str(&answer).unwrap();
                ask(&json!({"ask": "character", "character": dump["character"], "spares": dump["spares"], "spells": dump["spells"]}));
            }
        }
    }

    #[test]
    fn a_mangled_item_is_read_or_named(edits in prop::collection::vec(any::<(Index, Index, char)>(), 1..4)) {
        for item in ["a - the cursed +12 pair of boots \"Ü\" (worn) {Fly, rF++ Str-3, Cun}", "-1 heavy flail {elec}"] {
            let character = json!({"species": "Human", "xl": 1, "str": 8, "int": 8, "dex": 8, "equipment": [mangled(item, &edits)]});
            if let Err(refusal) = hitdice::answer(&json!({"ask": "character", "character": character}).to_string()) {
                prop_assert!(refusal.to_string().contains('"'));
            }
        }
    }
}
