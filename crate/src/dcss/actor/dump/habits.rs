//! The table of actions, which some dumps end with.

use super::{
    after,
    words::{Word, joined, position},
};
use crate::dcss::{actor::character::Habits, release::Release};

/// More than the table has.
const MOST_WORDS: usize = 5000;
const MOST_COUNT: i32 = 1_000_000;

/// A row reads as `Cast: Magic Dart 33 18 51`, with the total last. Only the first row of a kind has its label.
pub fn read(release: &Release, words: &[Word]) -> Habits {
    let heads_table =
        |words: &[Word]| matches!(words, [first, second, ..] if first.is("action") && second.is("1-"));
    let table =
        position(words, heads_table).map_or(&[][..], |at| &words[at..words.len().min(at + MOST_WORDS)]);
    let (mut habits, mut label) = (Habits::default(), "");
    for mut row in
        table.chunk_by(|_, next| !next.starts_line()).skip(1).take_while(|row| !row[0].starts_paragraph())
    {
        if row[0].text.ends_with(':') {
            (label, row) = (row[0].text, &row[1..]);
        }
        let name = joined(row, row.iter().take_while(|word| word.text.parse::<i32>().is_err()).count());
        let total =
            row.last().and_then(|word| word.text.parse::<i32>().ok()).unwrap_or(0).clamp(0, MOST_COUNT);
        // A long name is cut short.
        let attacks =
            || release.spells().iter().any(|spell| spell.attacks() && after(&spell.name, &name).is_some());
        match label {
            // Kicks, bites and the like have rows of their own, so only the largest is taken.
            "Melee:" => habits.swings = habits.swings.max(total),
            "Fire:" => habits.shots = habits.shots.max(total),
            "Cast:" if attacks() => habits.casts = (habits.casts + total).min(MOST_COUNT),
            _ => (),
        }
    }
    habits
}
