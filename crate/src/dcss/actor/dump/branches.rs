//! Where the character could go next, from the dump's list of the branches that it has seen.

use super::{Dump, layout::Layout, words::Word};
use crate::dcss::release::Floor;

/// The list of branches is no longer than this.
const MOST_WORDS: usize = 150;

/// The two numbers of `(3/5)` or `2/15`.
fn fraction(word: Word) -> Option<(usize, usize)> {
    let (part, whole) = word.text.trim_matches(['(', ')']).split_once('/')?;
    Some((part.parse().ok()?, whole.parse().ok()?))
}

impl Dump {
    /// The present floor, and then the first unseen floor of each branch whose entrance is known and open.
    pub(super) fn read_branches(&mut self, layout: &Layout) {
        let (words, floors) = (layout.words, self.character.release.floors());
        let runes = words.windows(2).filter(|pair| pair[1].is("runes:")).find_map(|pair| fraction(pair[0]));
        let here = floors.iter().find(|floor| Some(&floor.name) == self.place.as_ref());
        let at = |branch: &str, depth: usize| {
            let named = |floor: &&Floor| floor.branch().eq_ignore_ascii_case(branch);
            floors.iter().filter(named).take(depth).last()
        };
        let list = words.iter().position(|word| word.is("Branches:")).map(|start| &words[start..]);
        let unseen = |pair: &[Word]| {
            let (seen, all) = fraction(pair[1]).filter(|_| pair[1].text.starts_with('('))?;
            let floor = at(if pair[0].is("Dungeon") { "D" } else { pair[0].text }, seen + 1)?;
            (seen < all && (seen > 0 || floor.runes as usize <= runes.map_or(0, |(held, _)| held)))
                .then_some(floor)
        };
        let next: Vec<&Floor> = match list {
            Some(list) => list.windows(2).take(MOST_WORDS).filter_map(unseen).collect(),
            None => Vec::from_iter(here.and_then(|here| at(here.branch(), here.depth() + 1))),
        };
        for floor in here.into_iter().chain(next) {
            if !self.next_places.contains(&floor.name.as_str()) {
                self.next_places.push(&floor.name);
            }
        }
    }
}
