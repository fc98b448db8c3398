//! How a number arose, in words and with one case's figures.

use std::fmt::{Arguments, Display};

use serde::Serialize;
use tsify::Tsify;

use crate::dice::Dist;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Line {
    pub what: String,
    pub how: String,
    pub result: String,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Working {
    pub title: String,
    pub lines: Vec<Line>,
}

impl Working {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), lines: Vec::new() }
    }

    pub fn add(&mut self, what: &str, how: impl Into<String>, result: impl Into<String>) {
        self.lines.push(Line { what: what.to_owned(), how: how.into(), result: result.into() });
    }
}

/// Lets a formula record its steps as it runs, so that they cannot drift from the number. Off by default.
#[derive(Default)]
pub struct Steps(Option<Working>);

impl Steps {
    pub fn recorded(title: &str) -> Self {
        Self(Some(Working::new(title)))
    }

    /// Hands `result` back.
    pub fn step<T: Display>(&mut self, what: &str, how: Arguments, result: T) -> T {
        if let Some(working) = &mut self.0 {
            working.add(what, how.to_string(), result.to_string());
        }
        result
    }

    /// As `step`, for a fraction, which `show` puts in words.
    pub fn fraction(&mut self, what: &str, how: Arguments, show: fn(f64) -> String, result: f64) -> f64 {
        if self.0.is_some() {
            self.step(what, how, show(result));
        }
        result
    }

    pub fn finish(self) -> Working {
        self.0.unwrap_or_default()
    }
}

/// "1 to 30, 15.5 on average".
pub fn spread(dist: &Dist) -> String {
    if dist.min() == dist.max() {
        return dist.min().to_string();
    }
    format!("{} to {}, {} on average", dist.min(), dist.max(), decimal(dist.mean()))
}

/// To two decimals at most, without trailing zeros.
pub fn decimal(value: f64) -> String {
    format!("{}", (value * 100.0).round() / 100.0 + 0.0)
}

/// Never shows a small risk as 0% or a large one as 100%.
pub fn percent(chance: f64) -> String {
    match chance {
        _ if chance > 0.0 && chance < 0.000_05 => "under 0.01%".to_owned(),
        _ if chance < 1.0 - 1e-12 && chance > 0.999_95 => "over 99.99%".to_owned(),
        _ => format!("{}%", decimal(100.0 * chance)),
    }
}
