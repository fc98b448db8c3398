//! The two columns beneath the lines of numbers: the resistances, and what is worn.

use super::words::{Word, joined, letter, position};

/// More than the columns have, and than an item's name has.
const MOST_WORDS: usize = 600;
const NAME_WORDS: usize = 40;

/// Each row's label, our name for it, and how many pips it has.
pub const ROWS: [(&str, &str, usize); 8] = [
    ("rFire", "rF", 3),
    ("rCold", "rC", 3),
    ("rNeg", "rN", 3),
    ("rPois", "rPois", 1),
    ("rElec", "rElec", 1),
    ("rCorr", "rCorr", 1),
    ("SInv", "SInv", 1),
    ("Will", "Will", 5),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Pips(i32),
    Immune,
}

#[derive(Default)]
pub struct Summary {
    /// In the order of `ROWS`.
    pub levels: [Option<Shown>; ROWS.len()],
    /// Each item's letter and name.
    pub worn: Vec<(char, String)>,
}

fn is_pips(word: Word) -> bool {
    word.text.chars().all(|c| matches!(c, '+' | '.' | 'x' | 'X' | '∞')) || word.is("inf")
}

/// The level that the words begin with, and how many of them it takes.
fn level(words: &[Word], count: usize) -> Option<(Shown, usize)> {
    let mut pips = String::new();
    for (at, word) in words.iter().take_while(|&&word| is_pips(word)).enumerate() {
        if word.is("∞") || word.is("inf") {
            return Some((Shown::Immune, at + 1));
        }
        pips.push_str(word.text);
        if pips.len() == count {
            let worth = |pip: char| i32::from(pip == '+') - i32::from(pip.eq_ignore_ascii_case(&'x'));
            return Some((Shown::Pips(pips.chars().map(worth).sum()), at + 1));
        }
    }
    None
}

/// Whether a row's label, an empty slot or another item starts here. The labels have changed with most versions.
fn ends_item(words: &[Word]) -> bool {
    let (word, rest) = (words[0], &words[1..]);
    let next = rest.first().map_or("", |next| next.text);
    let is_label = rest.first().is_some_and(|&next| is_pips(next)) && letter(rest).is_none()
        || next == ":"
        || next.to_ascii_lowercase().contains("/turn")
        || word.is("Stlth")
        || word.is("Life") && next.ends_with(':')
        || word.text.ends_with(':') && word.text.contains('.');
    let is_slot = word.is("(no")
        || word.text.starts_with('[')
        || word.text.starts_with('(')
            && rest.iter().take(2).any(|word| word.is("unavailable)") || word.is("restricted)"));
    is_label && !word.text.ends_with('}') || is_slot || word.starts_paragraph() || letter(words).is_some()
}

impl Summary {
    /// `ends_text` means that its last item may be cut short.
    pub fn read(overview: &[Word], ends_text: bool) -> Self {
        let mut summary = Self::default();
        let mut rest = &overview[..overview.len().min(MOST_WORDS)];
        while let [first, tail @ ..] = rest {
            let row = ROWS.iter().position(|(label, ..)| first.is(label));
            let mut length = 0;
            if let Some((row, (level, taken))) = row.and_then(|row| Some((row, level(tail, ROWS[row].2)?))) {
                summary.levels[row].get_or_insert(level);
                length = taken;
            } else if let Some(letter) = letter(rest) {
                let name = &tail[1..];
                let end = position(name, ends_item);
                let closed = name.last().is_some_and(|word| word.text.ends_with(['}', ')']));
                length = 1 + end.unwrap_or(name.len());
                if length > 1 && (end.is_some() || closed || !ends_text) {
                    summary.worn.push((letter, joined(name, (length - 1).min(NAME_WORDS))));
                }
            }
            rest = &tail[length..];
        }
        summary
    }

    pub fn is_empty(&self) -> bool {
        self.worn.is_empty() && self.levels.iter().all(Option::is_none)
    }
}
