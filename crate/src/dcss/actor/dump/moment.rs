//! Whose dump it is, and from when, so that a later one of the same game can be told.

use serde::Serialize;
use tsify::Tsify;

use super::layout::{Layout, Section};
use crate::dcss::release::Species;

/// So few that the number does not give the name away.
const OWNERS: u32 = 4093;

/// A name, its title and the character's species and background have no more.
const MOST_WORDS: usize = 10;

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Moment {
    /// The same for dumps of one name and species.
    owner: u32,
    turn: u32,
}

impl Moment {
    /// From the title line: `Name the Title (MiFi) Turns: 9000, Time: 01:00:00`.
    pub(super) fn read(layout: &Layout, species: &Species) -> Option<Self> {
        let top = &layout.words[..layout.start(Section::Overview)?];
        let label = top.iter().rposition(|word| word.is("turns:"))?;
        let turn = top.get(label + 1)?.text.trim_end_matches(',').parse().ok()?;
        // Line ends may have been lost, so the name is the word before the title's "the".
        let title = &top[label.saturating_sub(MOST_WORDS)..label];
        let named = title.windows(2).rfind(|pair| pair[1].is("the") && !pair[0].is("of"));
        let name = named.map(|pair| &pair[0]).or(title.iter().rfind(|word| word.starts_line()))?.text;
        // A draconian's colour comes later, and its abbreviation stays.
        let letters = name.bytes().chain(species.abbreviation.bytes());
        Some(Self { owner: letters.fold(0, |hash, letter| (31 * hash + u32::from(letter)) % OWNERS), turn })
    }
}
