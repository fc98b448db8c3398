//! Any text is an item or is refused, and an item's own spelling reads back as the same item.

#![no_main]

use serde_json::{Value, json};

fn ask(query: &Value) -> Option<Value> {
    hitdice::answer(&query.to_string()).ok().map(|answer| serde_json::from_str(&answer).unwrap())
}

fn wearing(item: &Value) -> Value {
    json!({"species": "Human", "xl": 9, "str": 12, "int": 12, "dex": 12, "equipment": [item]})
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    ask(&json!({"ask": "incoming", "monster": {"name": "orc", "weapon": text}}));
    let sheet =
        |item: &Value| ask(&json!({"ask": "character", "character": wearing(item), "spells": ["Blink"]}));
    if let Some(mut first) = sheet(&json!(text)) {
        first["equipment"][0]["left_out"] = json!([]);
        let spelling = &first["equipment"][0]["text"];
        assert_eq!(sheet(spelling).as_ref(), Some(&first));
        ask(&json!({"ask": "outgoing", "character": wearing(spelling), "monster": {"name": "yak"}}));
    }
});
