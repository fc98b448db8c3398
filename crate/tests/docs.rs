//! Runs the examples in the manual.
//!
//! In a fenced block tagged `json`, a line with `"ask"` is a query. The next line, if it has no `"ask"`,
//! is the part of the answer that must match: objects may have more fields, and numbers agree to the
//! digits shown. A query with no such line must only not be refused.

use std::fs;

use serde_json::Value;

/// Marks a number that is carried as text.
const NUMBER: char = '#';

struct Example<'a> {
    line: usize,
    query: &'a str,
    shown: Option<&'a str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples: Vec<Example> = Vec::new();
    let mut in_json = false;
    for (text, line) in page.lines().map(str::trim).zip(1..) {
        if let Some(tag) = text.strip_prefix("```") {
            in_json = tag == "json";
        } else if in_json && text.contains(r#""ask""#) {
            examples.push(Example { line, query: text, shown: None });
        } else if in_json && !text.is_empty() {
            let above = examples.last_mut().filter(|example| example.line + 1 == line);
            above.unwrap_or_else(|| panic!("no query stands above {text}")).shown = Some(text);
        }
    }
    examples
}

/// Reads JSON with each number as marked text, because a float would lose the last digit of 3.00.
fn with_digits(json: &str) -> Value {
    let mut marked = String::new();
    let (mut in_text, mut in_number, mut escaped) = (false, false, false);
    for c in json.chars() {
        let numeric = !in_text && matches!(c, '0'..='9' | '-' | '.');
        match (in_number, numeric) {
            (false, true) => marked.extend(['"', NUMBER]),
            (true, false) => marked.push('"'),
            _ => (),
        }
        in_number = numeric;
        in_text ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        marked.push(c);
    }
    serde_json::from_str(&marked).unwrap_or_else(|_| panic!("{json} is not JSON with plain decimals"))
}

fn rounds_to(digits: &str, got: f64) -> bool {
    let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    digits.parse::<f64>().is_ok_and(|shown| format!("{got:.decimals$}").parse() == Ok(shown))
}

fn agrees(shown: &Value, got: &Value) -> bool {
    match (shown, got) {
        (Value::String(text), Value::Number(_)) => {
            text.strip_prefix(NUMBER).zip(got.as_f64()).is_some_and(|(digits, got)| rounds_to(digits, got))
        }
        (Value::Array(shown), Value::Array(got)) => {
            shown.len() == got.len() && shown.iter().zip(got).all(|(shown, got)| agrees(shown, got))
        }
        (Value::Object(shown), Value::Object(got)) => {
            shown.iter().all(|(name, shown)| got.get(name).is_some_and(|got| agrees(shown, got)))
        }
        _ => shown == got,
    }
}

fn answer_agrees(shown: &str, answer: &str) -> bool {
    agrees(&with_digits(shown), &serde_json::from_str(answer).unwrap())
}

#[test]
fn every_example_gives_the_answer_shown() {
    let mut ran = 0;
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        for Example { line, query, shown } in examples(&fs::read_to_string(&path).unwrap()) {
            let outcome = hitdice::answer(query);
            let accepted = outcome.is_ok();
            let answer = outcome.unwrap_or_else(|refusal| refusal.to_json());
            let right = shown.map_or(accepted, |shown| answer_agrees(shown, &answer));
            assert!(right, "{}:{line} answers {answer}", path.display());
            ran += 1;
        }
    }
    assert!(ran >= 10, "only {ran} examples ran");
}

#[test]
fn the_comparison_can_fail() {
    let answer = r#"{"mean":3.04,"values":[1,-2],"error":"no \"2\""}"#;
    assert!(answer_agrees(r#"{"mean":3.0,"values":[1,-2],"error":"no \"2\""}"#, answer));
    for wrong in [r#"{"mean":3.00}"#, r#"{"values":[1]}"#, r#"{"max":3}"#, r#"{"error":"no"}"#] {
        assert!(!answer_agrees(wrong, answer), "{wrong}");
    }
}
