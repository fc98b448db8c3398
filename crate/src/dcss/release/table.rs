//! A table of the game's data: one JSON object a line, read when it is first needed.

use std::sync::OnceLock;

use serde::de::DeserializeOwned;

use crate::json;

pub struct Table<T> {
    text: &'static str,
    rows: OnceLock<Vec<T>>,
}

impl<T: DeserializeOwned> Table<T> {
    pub const fn new(text: &'static str) -> Self {
        Self { text, rows: OnceLock::new() }
    }

    pub fn rows(&self) -> &[T] {
        let row = |line| {
            json::read(&serde_json::from_str(line).unwrap_or_default()).expect("the tests read every table")
        };
        self.rows.get_or_init(|| self.text.lines().map(row).collect())
    }
}

/// A column's default, for serde.
pub fn number<const N: i32>() -> i32 {
    N
}
