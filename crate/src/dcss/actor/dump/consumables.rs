//! The potions and scrolls in the pack. One that is not identified is left out.

use super::{
    layout::{Layout, Section},
    words::{Word, joined, letter},
};

/// More than the game has.
const MOST_KINDS: usize = 40;
const NAME_WORDS: usize = 3;

/// Each name after "`class` of", with its number.
pub fn read(layout: &Layout, class: &str) -> Vec<(String, i32)> {
    let (words, mut stacks) = (layout.get(Section::Inventory).unwrap_or_default(), Vec::new());
    let entries = (0..words.len()).filter(|&at| letter(&words[at..]).is_some());
    for (name, number) in entries.filter_map(|at| stack(&words[at + 2..], class)).take(MOST_KINDS) {
        match stacks.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total += number,
            None => stacks.push((name, number)),
        }
    }
    stacks
}

/// From `3 potions of heal wounds {!q}`.
fn stack(words: &[Word], class: &str) -> Option<(String, i32)> {
    let [number, kind, of, rest @ ..] = words else { return None };
    let number = if number.is("a") { 1 } else { number.text.parse::<u8>().ok()? };
    // A heading or the next item may have been wrapped onto this line.
    let is_name = |&at: &usize| {
        rest[at].text.bytes().all(|byte| byte.is_ascii_lowercase()) && letter(&rest[at..]).is_none()
    };
    let length = (0..rest.len().min(NAME_WORDS)).take_while(is_name).count();
    let is_stack = kind.text.trim_end_matches('s').eq_ignore_ascii_case(class) && of.is("of") && length > 0;
    is_stack.then(|| (joined(rest, length), number.into()))
}
