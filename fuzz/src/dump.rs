//! Any text is a dump or is refused, and the character that a dump gives can be asked about.

#![no_main]

use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let query = json!({"ask": "dump", "text": String::from_utf8_lossy(bytes)});
    if let Ok(answer) = hitdice::answer(&query.to_string()) {
        let dump: Value = serde_json::from_str(&answer).unwrap();
        let mut character = dump["character"].clone();
        character["adjust"] = dump["adjust"].clone();
        let query = json!({"ask": "character", "character": character, "spares": dump["spares"], "spells": dump["spells"]});
        hitdice::answer(&query.to_string()).unwrap();
    }
});
