//! The monsters that were in sight: `You could see a hydra (fast) and 2 yaks.`

use super::{
    layout::Layout,
    naming::{Specimen, without_article},
    words::{joined, starts},
};
use crate::dcss::{caveat::extend_unique, release::Release, terms::MonsterStatus};

/// More than a screen full of monsters has.
const MOST_WORDS: usize = 400;
const MOST_ENTRIES: usize = 40;
const LONGEST_NAME: usize = 80;

const STATUSES: [(&str, MonsterStatus); 6] = [
    ("strong", MonsterStatus::Might),
    ("berserk", MonsterStatus::Berserk),
    ("fast", MonsterStatus::Haste),
    ("slow", MonsterStatus::Slow),
    ("weak", MonsterStatus::Weak),
    ("invisible", MonsterStatus::Invisible),
];
const IDLE: [&str; 5] = ["asleep", "sleeping", "dormant", "wandering", "unaware"];

/// Hostile monsters that are alike.
pub struct Sighting {
    /// As printed.
    pub name: String,
    pub count: i32,
    /// None if it cannot be rated.
    pub specimen: Option<Specimen>,
    /// It had not noticed the player.
    pub is_idle: bool,
}

pub fn read(release: &'static Release, layout: &Layout) -> Vec<Sighting> {
    let words = layout.words;
    // Messages may say "You can see" too, and the list comes after them.
    let begins = |&at: &usize| {
        starts(&words[at..], "you could see")
            || starts(&words[at..], "you can see") && words[at].starts_paragraph()
    };
    let Some(start) = (0..words.len()).rfind(begins) else { return Vec::new() };
    let list = joined(&words[start + 3..], MOST_WORDS);
    let list = list.split('.').next().unwrap_or_default().replace(" and ", ", ");
    let mut in_brackets = false;
    let entries = list.split(|c| {
        in_brackets = (in_brackets || c == '(') && c != ')';
        c == ',' && !in_brackets
    });
    entries.take(MOST_ENTRIES).filter_map(|entry| sighting(release, entry.trim())).collect()
}

fn sighting(release: &'static Release, entry: &str) -> Option<Sighting> {
    let (name, remarks) = entry.split_once(" (").unwrap_or((entry, ""));
    let counted =
        name.split_once(' ').and_then(|(count, name)| Some((count.parse::<u8>().ok()?.max(1), name)));
    let (count, name) = counted.unwrap_or((1, without_article(name)));
    if !(1..=LONGEST_NAME).contains(&name.len())
        || name.starts_with("friendly ")
        || name.starts_with("neutral ")
    {
        return None;
    }
    let has = |wanted: &str| remarks.split([',', ')']).any(|remark| remark.trim() == wanted);
    let mut specimen =
        if count > 1 { Specimen::named_in_plural(release, name) } else { Specimen::named(release, name) };
    if let Some(Specimen { kind, spawn }) = &mut specimen {
        if !kind.is_foe() {
            return None;
        }
        extend_unique(
            &mut spawn.statuses,
            STATUSES.iter().filter(|(word, _)| has(word)).map(|&(_, status)| status),
        );
    }
    Some(Sighting {
        name: name.to_owned(),
        count: count.into(),
        specimen,
        is_idle: IDLE.into_iter().any(has),
    })
}
