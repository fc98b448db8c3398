//! Where the character is.

use super::{
    Dump,
    layout::Layout,
    words::{Word, joined, starts},
};
use crate::names;

/// Each branch as the game's sentence names it, and its short name.
#[rustfmt::skip]
const BRANCHES: [(&str, &str); 38] = [
    ("the Dungeon", "D"), ("the Ecumenical Temple", "Temple"), ("the Lair of Beasts", "Lair"), ("the Swamp", "Swamp"),
    ("the Shoals", "Shoals"), ("the Snake Pit", "Snake"), ("the Spider Nest", "Spider"), ("the Pits of Slime", "Slime"),
    ("the Orcish Mines", "Orc"), ("the Elven Halls", "Elf"), ("the Vaults", "Vaults"), ("the Crypt", "Crypt"),
    ("the Tomb of the Ancients", "Tomb"), ("the Depths", "Depths"), ("the Vestibule of Hell", "Hell"),
    ("the Iron City of Dis", "Dis"), ("Gehenna", "Geh"), ("Cocytus", "Coc"), ("Tartarus", "Tar"),
    ("the Realm of Zot", "Zot"), ("the Abyss", "Abyss"), ("Pandemonium", "Pan"), ("a sewer", "Sewer"),
    ("an ossuary", "Ossuary"), ("a bailey", "Bailey"), ("an ice cave", "IceCv"), ("a volcano", "Volcano"),
    ("the Desolation of Salt", "Desolation"), ("the Crucible of Flesh", "Crucible"), ("the Necropolis", "Necropolis"),
    ("a ziggurat", "Zig"), ("a bazaar", "Bazaar"), ("a treasure trove", "Trove"), ("a Gauntlet", "Gauntlet"),
    ("a wizard's laboratory", "WizLab"), ("a Labyrinth", "Lab"), ("the Hall of Blades", "Blade"),
    ("the Enchanted Forest", "Forest"),
];

/// The branch's names and the depth, from `You are on level 3 of the Lair of Beasts.` or `You were in a sewer.`
fn whereabouts(words: &[Word]) -> Option<((&'static str, &'static str), u8)> {
    // The lines about a death end with the place, and perhaps the date.
    let opening = ["you are", "you were", "..."].into_iter().find(|opening| starts(words, opening))?;
    let rest = &words[opening.split(' ').count()..];
    let (depth, name) = match () {
        () if starts(rest, "in") => (1, &rest[1..]),
        () if starts(rest, "on level") => (rest.get(2)?.text.parse().ok()?, rest.get(4..)?),
        () => return None,
    };
    let name = joined(name, 7);
    let is_named = |(long, _): &(&str, &str)| {
        names::strip_prefix(&name, long).is_some_and(|rest| rest.starts_with('.') || rest.starts_with(" on "))
    };
    Some((BRANCHES.into_iter().find(is_named)?, depth))
}

impl Dump {
    pub(super) fn read_place(&mut self, layout: &Layout) {
        let found = |at: usize| {
            whereabouts(&layout.words[at..])
                .filter(|_| layout.words[at].starts_paragraph() || !layout.is_history(at))
        };
        let Some(((long, branch), depth)) = (0..layout.words.len()).find_map(found) else { return };
        let (level, prefix) = (format!("{branch}:{}", depth.max(1)), format!("{branch}:"));
        let today: Vec<&str> = self
            .character
            .release
            .place_names()
            .into_iter()
            .filter(|name| name.starts_with(&prefix))
            .collect();
        self.place = match today.last() {
            Some(_) if today.contains(&level.as_str()) => Some(level),
            Some(&deepest) => {
                self.warnings.push(format!(
                    "Today's game has no {level}, so its deepest level, {deepest}, stands in."
                ));
                Some(deepest.to_owned())
            }
            None => {
                self.warnings
                    .push(format!("Hitdice has no list of what lives in {long}, so no place is chosen."));
                None
            }
        };
    }
}
