//! A monster from the words that the game has for it, as in "a spectral seven-headed hydra".

use crate::{
    dcss::{
        actor::{Monster, Spawn, character::Item},
        release::{Flag, Kind, Release},
    },
    names,
};

#[rustfmt::skip]
const NUMBERS: [&str; 20] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
];
const MOST_HEADS: i32 = 30;

/// From two slime creatures merged, to five.
const SLIME_SIZES: [&str; 4] = ["large ", "very large ", "enormous ", "titanic "];

/// How a plural ends, and how its singular does: `pluralise`.
#[rustfmt::skip]
const PLURALS: [(&str, &str); 16] = [
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("i", "us"), ("i", "e"), ("ae", "a"), ("ae", "as"), ("a", "um"),
    ("a", "on"), ("ices", "ex"), ("es", "s"), ("im", ""), ("m", ""), ("u", ""), ("n", "ni"),
];

/// A kind, and what its name or the morgue says of this one.
#[derive(Clone)]
pub struct Specimen {
    pub kind: &'static Kind,
    pub spawn: Spawn,
}

pub fn without_article(name: &str) -> &str {
    ["a ", "an ", "the "].iter().find_map(|article| names::strip_prefix(name, article)).unwrap_or(name)
}

impl Specimen {
    /// None for a monster of another version, or one whose figures differ from one to the next.
    pub fn named(release: &'static Release, words: &str) -> Option<Self> {
        let name = names::fold(words.split(" (").next()?);
        let name = without_article(&name);
        // A follower or a vault's monster may have a name of its own, and a unique a title.
        let (own, title) = name.split_once(" the ").unzip();
        let specimen =
            [Some(name), title, own].into_iter().flatten().find_map(|name| Self::read(release, name));
        specimen.or_else(|| Self::dancing(release, words)).filter(|specimen| specimen.is_sound(release))
    }

    pub fn named_in_plural(release: &'static Release, words: &str) -> Option<Self> {
        let (head, rest) = words.split_at(words.find(" of ").unwrap_or(words.len()));
        let singular =
            |(plural, single): &(&str, &str)| Some([head.strip_suffix(plural)?, single, rest].concat());
        Self::named(release, words)
            .or_else(|| PLURALS.iter().find_map(|ending| Self::named(release, &singular(ending)?)))
    }

    pub fn is_sound(&self, release: &'static Release) -> bool {
        Monster::spawn(release, self.kind, self.spawn.clone()).is_ok()
    }

    fn read(release: &'static Release, name: &str) -> Option<Self> {
        let kind =
            release.monsters().find(|kind| kind.name.eq_ignore_ascii_case(name) && kind.undeath.is_none());
        let usual = kind.map(|kind| Self { kind, spawn: Spawn::usual(release, kind) });
        usual.or_else(|| Self::raised(release, name)).or_else(|| Self::qualified(release, name))
    }

    fn raised(release: &'static Release, name: &str) -> Option<Self> {
        release.monsters().find_map(|kind| {
            let (before, after) = kind.undeath.as_ref()?.name.split_once('*')?;
            let living = Self::read(release, name.strip_prefix(before)?.strip_suffix(after)?)?;
            let Spawn { heads, variant, .. } = living.spawn;
            Some(Self { kind, spawn: Spawn { base: Some(living.kind), heads, variant, ..Spawn::default() } })
        })
    }

    /// With its size, its heads or its colour in front.
    fn qualified(release: &'static Release, name: &str) -> Option<Self> {
        if let Some((size, rest)) =
            (2..).zip(SLIME_SIZES).find_map(|(size, word)| Some((size, name.strip_prefix(word)?)))
        {
            let mut slime = Self::read(release, rest).filter(|slime| slime.kind.has(Flag::Merges))?;
            slime.spawn.merged = Some(size);
            return Some(slime);
        }
        let (first, rest) = name.split_once(' ')?;
        let mut specimen = Self::read(release, rest)?;
        if let Some(number) = first.strip_suffix("-headed") {
            let spelled = (1..).zip(NUMBERS).find_map(|(heads, word)| (word == number).then_some(heads));
            specimen.spawn.heads = Some(spelled.or(number.parse().ok())?.clamp(1, MOST_HEADS));
        } else if specimen.kind.variant_names().contains(&first) {
            specimen.spawn.variant = Some(first.to_owned());
        } else {
            // A draconian with a calling has its colour too, as in "red draconian scorcher".
            let coloured = format!("{first} {}", rest.split_once(' ')?.0);
            release.monsters().find(|kind| kind.name == coloured)?;
        }
        Some(specimen)
    }

    /// A dancing weapon goes by the weapon's name.
    fn dancing(release: &'static Release, words: &str) -> Option<Self> {
        let named = without_article(words).starts_with(['+', '-']).then(|| words.replace("dancing ", ""))?;
        let weapon = Some(Item::parse(release, &named).ok()?.weapon()?);
        let kind = release.monsters().find(|kind| kind.has(Flag::IsWeapon) && kind.is_known())?;
        Some(Self { kind, spawn: Spawn { weapon, ..Spawn::default() } })
    }
}
