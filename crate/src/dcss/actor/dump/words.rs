//! A dump as a run of words. Mail and blogs move line breaks, so the readers take those only as hints.

use std::collections::HashSet;

use crate::names;

/// No word that we read is longer.
const LONGEST_WORD: usize = 60;

/// Words that a dump may have only once, and that are often far along a line.
const USUAL_WORDS: [&str; 7] = ["character", "file.", "Time:", "Failure", "(worn)", "(weapon)", "(melded)"];

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// How many line breaks come before it.
    pub breaks: u8,
}

impl Word<'_> {
    pub fn is(self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    pub fn starts_line(self) -> bool {
        self.breaks > 0
    }

    pub fn starts_paragraph(self) -> bool {
        self.breaks > 1
    }
}

pub fn tidy_lines(text: &str) -> Vec<String> {
    text.split('\n').map(names::tidy).collect()
}

/// Without the marks of a quotation, wherever rewrapping has left them.
pub fn split(lines: &[String]) -> Vec<Word<'_>> {
    let (mut words, mut breaks) = (Vec::new(), 1_u8);
    for line in lines {
        let unquoted = line.split(' ').map(|word| word.trim_start_matches(['>', '|']));
        for word in unquoted.filter(|word| !word.is_empty()) {
            words.push(Word { text: &word[..word.floor_char_boundary(LONGEST_WORD)], breaks });
            breaks = 0;
        }
        breaks = breaks.saturating_add(1);
    }
    words
}

/// Whether the words begin with this phrase, in any letter case.
pub fn starts(words: &[Word], phrase: &str) -> bool {
    // Most words fail at their first letter, and this is asked of every one.
    let first = words.first().map(|word| word.text.as_bytes()[0].to_ascii_lowercase());
    first == phrase.bytes().next().map(|byte| byte.to_ascii_lowercase())
        && phrase.split(' ').enumerate().all(|(at, text)| words.get(at).is_some_and(|word| word.is(text)))
}

/// The first index from which the rest passes the test.
pub fn position(words: &[Word], test: impl Fn(&[Word]) -> bool) -> Option<usize> {
    (0..words.len()).find(|&at| test(&words[at..]))
}

/// The first `most` words, as one line.
pub fn joined(words: &[Word], most: usize) -> String {
    words.iter().take(most).map(|word| word.text).collect::<Vec<_>>().join(" ")
}

/// The letter of `a - `, which starts an item or a spell.
pub fn letter(words: &[Word]) -> Option<char> {
    match (words.first()?.text.as_bytes(), words.get(1)?.text) {
        (&[letter], "-") if letter.is_ascii_alphabetic() => Some(char::from(letter)),
        _ => None,
    }
}

/// The mark of `@:` and the like, which start the lists.
pub fn list_mark(word: &str) -> Option<char> {
    match *word.as_bytes() {
        [mark, b':'] if b"%@Aa0}".contains(&mark) => Some(char::from(mark)),
        _ => None,
    }
}

/// A narrow terminal breaks lines at its last column, even within a word. Gives the text with those lines joined again.
pub fn unbroken(text: &str) -> Option<String> {
    let width = |line: &str| line.chars().count();
    let lines: Vec<&str> = text.split('\n').collect();
    let columns =
        lines.iter().map(|line| width(line)).max().filter(|columns| (40..=160).contains(columns))?;
    let inner: HashSet<&str> =
        lines.iter().flat_map(|line| line.split(' ').skip(1)).chain(USUAL_WORDS).collect();
    // Such a break leaves a piece that is no word elsewhere in the text, and that makes one with the piece before it.
    let splits_word = |pair: &&[&str]| {
        let (head, tail) =
            (pair[0].rsplit(' ').next().unwrap_or(""), pair[1].split(' ').next().unwrap_or(""));
        width(pair[0]) == columns
            && !head.is_empty()
            && !inner.contains(tail)
            && !tail.is_empty()
            && inner.contains([head, tail].concat().as_str())
    };
    lines.windows(2).find(splits_word)?;
    let mut joined = String::with_capacity(text.len());
    for (line, next) in lines.iter().zip(lines.iter().skip(1).chain([&""])) {
        // A line may fill the width of itself.
        let starts_anew =
            next.get(..2).and_then(list_mark).is_some() || next.trim_start().get(1..4) == Some(" - ");
        joined.push_str(line);
        joined.extend((width(line) < columns || starts_anew).then_some('\n'));
    }
    Some(joined)
}
