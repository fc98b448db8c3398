//! The lists of a dump, such as its statuses (`@:`) and mutations (`A:`).

use super::{
    layout::{Layout, Section},
    words::joined,
};

/// More than the longest list has.
const MOST_WORDS: usize = 400;

/// The statuses, mutations and abilities, each unwrapped to one line. A list that the text lacks is empty.
pub fn lines(layout: &Layout) -> [String; 3] {
    ['@', 'A', 'a'].map(|mark| {
        let words = layout.get(Section::List(mark)).map_or(&[][..], |words| &words[1..]);
        let length = words.iter().take_while(|word| !word.starts_paragraph() && !word.is("you")).count();
        format!("{mark}: {}", joined(words, length.min(MOST_WORDS)))
    })
}

pub fn entries(lines: &[String], mark: &str) -> Vec<String> {
    let text = lines.iter().find_map(|line| line.strip_prefix(mark)).unwrap_or_default();
    text.split(',').map(|entry| entry.trim().to_owned()).filter(|entry| !entry.is_empty()).collect()
}
