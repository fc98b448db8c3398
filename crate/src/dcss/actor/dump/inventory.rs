//! What is worn, and the spares in the pack.

use std::rc::Rc;

use super::{
    Dump,
    flaws::Flaw,
    layout::{Layout, Section},
    words::{Word, joined, letter, starts},
};
use crate::dcss::actor::character::{Base, Item};

/// More than a pack can hold. It applies to the worn items and to the spares apart.
const MOST_ITEMS: usize = 100;
/// More than an item's name has.
const NAME_WORDS: usize = 40;

/// Each heading, and whether its items are gear.
#[rustfmt::skip]
const CLASSES: [(&str, bool); 23] = [
    ("hand weapons", true), ("armour", true), ("jewellery", true), ("magical staves", true), ("talismans", true),
    ("gizmo", true), ("gizmos", true), ("missiles", false), ("wands", false), ("scrolls", false), ("potions", false),
    ("books", false), ("miscellaneous", false), ("comestibles", false), ("magical devices", false), ("rods", false),
    ("carrion", false), ("orbs of power", false), ("baubles", false), ("evocable items", false),
    ("runes of zot", false), ("ancient gems", false), ("gold", false),
];

/// A piece of gear.
struct Entry<'a> {
    letter: char,
    name: String,
    /// The labels of the lines beneath it, which explain an artefact's properties.
    described: Vec<&'a str>,
    /// Nothing follows the name, so it may be cut short.
    is_open: bool,
}

/// The heading that starts here: whether it is of gear, and its length.
fn class(words: &[Word], has_capitals: bool) -> Option<(bool, usize)> {
    let &(heading, is_gear) = CLASSES.iter().find(|(heading, _)| starts(words, heading))?;
    let length = heading.split(' ').count();
    // "armour" also ends the names of items, which may have been wrapped.
    let stands_out =
        if has_capitals { words[0].text.starts_with(char::is_uppercase) } else { words[0].starts_line() };
    (stands_out && (words.len() <= length + 1 || letter(&words[length..]).is_some()))
        .then_some((is_gear, length))
}

/// How many of an entry's words are its name, and not where it was found or what it does.
fn name_length(words: &[Word]) -> usize {
    let (mut in_braces, mut in_quotes) = (false, false);
    for (at, word) in words.iter().enumerate().take(NAME_WORDS) {
        let is_prose = ["(you", "you", "it"].iter().any(|start| word.is(start))
            && !words[at.saturating_sub(1)].is("of")
            || word.text.starts_with('[')
            || word.text.ends_with(':');
        let is_marked = at > 0 && words[at - 1].text.ends_with(')') && !word.text.starts_with(['{', '(']);
        if word.starts_paragraph() || !in_braces && !in_quotes && (is_prose || is_marked) {
            return at;
        }
        if word.text.contains('}') {
            return at + 1;
        }
        in_braces |= word.text.contains('{');
        in_quotes ^= word.text.matches('"').count() % 2 == 1;
    }
    words.len().min(NAME_WORDS)
}

fn entries<'a>(section: &[Word<'a>]) -> Vec<Entry<'a>> {
    let has_capitals = section[0].text == "Inventory:";
    let (mut entries, mut is_gear, mut at) = (Vec::new(), true, 1);
    while at < section.len() {
        if let Some((gear, length)) = class(&section[at..], has_capitals) {
            (is_gear, at) = (gear, at + length);
        } else if let Some(initial) = letter(&section[at..]) {
            let ends = |&end: &usize| {
                letter(&section[end..]).is_some() || class(&section[end..], has_capitals).is_some()
            };
            let end = (at + 2..section.len()).find(ends).unwrap_or(section.len());
            let (name, beneath) = section[at + 2..end].split_at(name_length(&section[at + 2..end]));
            let labels = beneath.iter().filter_map(|word| word.text.strip_suffix(':')).take(NAME_WORDS);
            let is_last = end == section.len();
            entries.extend(is_gear.then(|| Entry {
                letter: initial,
                name: joined(name, NAME_WORDS),
                described: labels.collect(),
                is_open: is_last
                    && !name.last().is_some_and(|word| word.text.contains('}'))
                    && beneath.is_empty(),
            }));
            at = end;
        } else {
            at += 1;
        }
    }
    entries
}

impl Dump {
    /// `summary` is the letter and name of each item that the top of the dump says is worn.
    pub(super) fn read_items(&mut self, layout: &Layout, summary: &[(char, String)], ends_in_line: bool) {
        let section = layout.get(Section::Inventory);
        let mut entries = section.map(entries).unwrap_or_default();
        let in_summary = |letter: char| summary.iter().any(|(worn, _)| *worn == letter);
        let ends_text = layout.last() == Some(Section::Inventory);
        let is_cut = ends_text && (ends_in_line || layout.get(Section::Skills).is_none());
        // A description that is cut short would not vouch for the properties that it has yet to reach.
        if let Some(last) = entries.last_mut().filter(|_| is_cut) {
            last.described.clear();
        }
        if is_cut && ends_in_line {
            entries.pop_if(|last| {
                last.is_open && (in_summary(last.letter) || !Item::is_marked_in_use(&last.name))
            });
        }
        let (worn, spares): (Vec<Entry>, Vec<Entry>) =
            entries.into_iter().partition(|entry| Item::is_marked_in_use(&entry.name));

        let (mut letters, mut unread) = (Vec::new(), Vec::new());
        for entry in worn.iter().take(MOST_ITEMS) {
            match Item::from_inventory(self.character.release, &entry.name, &entry.described) {
                Ok(item) => self.wear(item),
                // The summary may yet have it whole.
                Err(_) if in_summary(entry.letter) => continue,
                Err(_) => unread.push(Item::name_in(&entry.name).to_owned()),
            }
            letters.push(entry.letter);
        }
        let mut from_summary = Vec::new();
        for (letter, name) in summary.iter().take(MOST_ITEMS) {
            if let Some(at) = letters.iter().position(|other| other == letter) {
                letters.swap_remove(at);
            } else if let Ok(item) = Item::from_summary(self.character.release, name) {
                from_summary.push(*letter);
                self.wear(item);
            } else {
                unread.push(Item::name_in(name).to_owned());
            }
        }
        match section {
            None => self.flag(Flaw::NoInventory),
            Some(_) if is_cut => self.flag(Flaw::CutInventory),
            Some(_) if !from_summary.is_empty() => self.flag(Flaw::GarbledInventory),
            Some(_) => (),
        }
        self.uses_summary = !from_summary.is_empty();
        self.lacks_worn_item = !unread.is_empty() || worn.len() > MOST_ITEMS;
        self.warn_of("Worn, but not known to Hitdice and so left out", &unread);
        self.warn_of_excess("worn items", worn.len());
        self.read_spares(
            &spares.iter().filter(|entry| !from_summary.contains(&entry.letter)).collect::<Vec<_>>(),
        );
    }

    fn wear(&mut self, item: Item) {
        // An ordinary talisman adds nothing to its form.
        if !matches!(item.base, Base::Talisman(_)) || item.text.contains('{') {
            self.character.equipment.push(Rc::new(item));
        }
    }

    fn read_spares(&mut self, entries: &[&Entry]) {
        let mut unread = Vec::new();
        for entry in entries.iter().take(MOST_ITEMS) {
            match Item::from_inventory(self.character.release, &entry.name, &entry.described) {
                Ok(item) => self.spares.push(item),
                Err(_) => unread.push(Item::name_in(&entry.name).to_owned()),
            }
        }
        self.warn_of("In the pack, but unidentified or not known, and so left out", &unread);
        self.warn_of_excess("spares", entries.len());
    }

    fn warn_of_excess(&mut self, what: &str, count: usize) {
        if count > MOST_ITEMS {
            self.warnings.push(format!(
                "The inventory has {count} {what}. The first {MOST_ITEMS} are read, and the rest are left out."
            ));
        }
    }
}
