//! Whose dump it is, and from when, so that a later one of the same game can be told.

use serde::Serialize;
use tsify::Tsify;

use super::layout::{Layout, Section};
use crate::dcss::release::Species;

/// So few that the number does not give the name away.
const OWNERS: u32 = 4093;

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
        // Line ends may have been lost, so the name is found by the sentence before it and the article after it.
        let title = top[..label].rsplit(|word| word.text.ends_with('.')).next()?;
        let named = title.windows(2).find(|pair| pair[1].is("the") || pair[1].is("la"));
        let name = named.map(|pair| &pair[0]).or(title.iter().rfind(|word| word.starts_line()))?.text;
        // A draconian's colour comes later, and its abbreviation stays.
        let letters = name.bytes().chain(species.abbreviation.bytes());
        Some(Self { owner: letters.fold(0, |hash, letter| (31 * hash + u32::from(letter)) % OWNERS), turn })
    }
}
