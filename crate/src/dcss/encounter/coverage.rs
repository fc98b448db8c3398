//! How much of a place's direct damage is counted.

use crate::{
    dcss::release::{Flag, Kind, Level, Release},
    refusal::Result,
};

/// Whether its spells are known, and none of them does damage that is left out. Clouds and summons are not direct.
fn is_counted_in_full(release: &Release, kind: &Kind) -> bool {
    let books = release.books_of(&kind.name);
    let is_generated = kind.has(Flag::Generated) || kind.has(Flag::Spells) && books.is_empty();
    !is_generated
        && books.iter().flat_map(|book| &book.slots).all(|slot| release.spell_in(slot).is_counted_in_full())
}

/// The share of a level's monsters, by how common they are, that is counted in full, and the names of the rest.
pub fn coverage<'a>(release: &'a Release, level: &Level) -> Result<(f64, Vec<&'a str>)> {
    let (mut total, mut counted, mut rest) = (0, 0, Vec::new());
    for (name, weight) in release.natives_of(level) {
        total += weight;
        if is_counted_in_full(release, release.monster(name)?) {
            counted += weight;
        } else {
            rest.push(name.as_str());
        }
    }
    Ok((if total > 0 { f64::from(counted) / f64::from(total) } else { 1.0 }, rest))
}
