//! The reference cases in `tests/cases`. `docs/methods.md` says where their values come from.

use std::fs;

use serde_json::{Value, json};

use crate::{number, numbers};

const SUBJECTS: &[&str] = &[
    "census",
    "character",
    "dcss-0.15",
    "duel",
    "encounter",
    "forum-2015",
    "gozag",
    "grid",
    "incoming",
    "input",
    "metalstorm",
    "missiles-poison",
    "monster-spells",
    "outgoing",
    "spells",
    "starts",
];

fn agrees(want: &Value, got: &Value) -> bool {
    let bound = |name: &str, default: f64| want.get(name).map_or(default, number);
    match want {
        Value::Number(_) => got.as_f64() == want.as_f64(),
        Value::Array(items) => got.as_array().is_some_and(|got| {
            got.len() == items.len() && items.iter().zip(got).all(|(want, got)| agrees(want, got))
        }),
        Value::Object(fields) if fields.contains_key("cdf") => {
            want["cdf"].as_object().unwrap().iter().all(|(value, share)| {
                let below: f64 = numbers(got).iter().take(value.parse::<usize>().unwrap() + 1).sum();
                (below - number(share)).abs() <= number(&want["tol"])
            })
        }
        Value::Object(fields) if fields.contains_key("tol") => {
            got.as_f64().is_some_and(|got| (got - number(&want["value"])).abs() <= number(&want["tol"]))
        }
        Value::Object(fields) if fields.contains_key("at_least") || fields.contains_key("at_most") => {
            got.as_f64().is_some_and(|got| (bound("at_least", got)..=bound("at_most", got)).contains(&got))
        }
        Value::Object(fields) if fields.contains_key("mentions") => got.as_str().is_some_and(|got| {
            got.to_lowercase().contains(&want["mentions"].as_str().unwrap().to_lowercase())
        }),
        Value::Object(fields) => {
            fields.iter().all(|(name, want)| got.get(name).is_some_and(|got| agrees(want, got)))
        }
        _ => want == got,
    }
}

#[test]
fn every_case_agrees() {
    for subject in SUBJECTS {
        let cases = fs::read_to_string(format!("{}/tests/cases/{subject}.jsonl", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
        assert!(!cases.is_empty(), "{subject}");
        for line in cases.lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let answer =
                hitdice::answer(&case["query"].to_string()).unwrap_or_else(|refusal| refusal.to_json());
            assert!(
                agrees(&case["expect"], &serde_json::from_str(&answer).unwrap()),
                "{}: {answer}",
                case["id"]
            );
        }
    }
}

#[test]
fn the_comparison_can_fail() {
    assert!(!agrees(&json!({"mean": {"value": 1.0, "tol": 0.1}}), &json!({"mean": 1.2})));
    assert!(!agrees(&json!({"cdf": {"0": 0.5}, "tol": 0.01}), &json!([0.4, 0.6])));
    assert!(!agrees(&json!({"max": {"at_least": 3}}), &json!({})));
}
