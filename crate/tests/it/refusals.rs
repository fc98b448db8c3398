//! Mistakes are named, and work past a few seconds is refused before it starts.

use serde_json::json;

use crate::assert_refused;

#[test]
fn a_monster_that_does_not_add_up_is_named() {
    for (monster, mention) in [
        (json!({"name": "zombie"}), "needs a base"),
        (json!({"name": "zombie", "base": "zombie"}), "as it lived"),
        (json!({"name": "ugly thing"}), "variant"),
        (json!({"name": "ugly thing", "variant": "pink"}), "pink"),
        (json!({"name": "yak", "heads": 3}), "heads"),
        (json!({"name": "yak", "hd": 3}), "hd"),
        (json!({"name": "dancing weapon"}), "weapon"),
        (json!({"name": "orc", "weapon": "+51 mace"}), "plus"),
        (json!({"name": "orc", "weapon": "mace of flamming"}), "flaming"),
        (json!({"name": "orc", "weapon": "warr axe"}), "war axe"),
        (json!({"name": "orc", "statuses": ["hastey"]}), "haste"),
        (json!({"name": "pandemonium lord"}), "custom"),
        (json!({"attacks": [], "hd": 3}), "attacks"),
        (json!({"attacks": [2.5], "hd": 3}), "whole"),
    ] {
        assert_refused(&json!({"ask": "incoming", "monster": monster}), mention);
    }
}

#[test]
fn limits_that_multiply_to_hours_are_refused() {
    let query = json!({
        "ask": "grid", "monster": {"attacks": (971..=1000).collect::<Vec<_>>(), "hd": 100}, "hp": 5000, "turns": 100,
        "ac": [0, 249, 1], "ev": [0, 249, 1], "measure": "death",
    });
    assert_refused(&query, "reduce hp");
}

#[test]
fn threats_take_a_character_or_a_defence_but_not_both() {
    let character = json!({"species": "Human", "xl": 1, "str": 9, "int": 9, "dex": 9});
    let query =
        json!({"ask": "threats", "place": "D:1", "hp": 9, "character": character, "defence": {"ac": 9}});
    assert_refused(&query, "defence does not apply");
}
