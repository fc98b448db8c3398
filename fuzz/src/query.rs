//! Any query is answered or refused, without a panic or an overflow, and in good time.

#![no_main]

use fastrand::Rng;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::Value;

/// The limits, and what lies just past them.
const EDGES: [f64; 19] = [
    0.0, 0.01, 0.5, 1.0, 2.0, 3.0, 10.0, 27.0, 30.0, 50.0, 100.0, 125.0, 500.0, 1e3, 5e3, 1e4, 1e6, 1e7, 1e9,
];

fuzz_target!(|query: &str| {
    let _ = hitdice::answer(query);
});

// Changing bytes mostly breaks the JSON, so most changes are made to its values instead.
fuzz_mutator!(|data: &mut [u8], size: usize, room: usize, seed: u32| {
    let mut rng = Rng::with_seed(seed.into());
    if let Ok(mut query) = serde_json::from_slice(&data[..size])
        && rng.u8(..4) > 0
    {
        change(&mut query, &mut rng);
        let text = query.to_string();
        if text.len() <= room {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    fuzzer_mutate(data, size, room)
});

fn change(value: &mut Value, rng: &mut Rng) {
    match value {
        Value::Number(_) => {
            let edge = EDGES[rng.usize(..EDGES.len())] + [0.0, 0.0, 1.0, -1.0][rng.usize(..4)];
            *value = (if rng.u8(..4) == 0 { -edge } else { edge }).into();
        }
        Value::Bool(on) => *on = !*on,
        Value::Array(items) if !items.is_empty() => {
            let index = rng.usize(..items.len());
            match rng.u8(..6) {
                0 => drop(items.remove(index)),
                1 => items.push(items[index].clone()),
                _ => change(&mut items[index], rng),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let index = rng.usize(..fields.len());
            fields.values_mut().skip(index).take(1).for_each(|field| change(field, rng));
        }
        _ => (),
    }
}
