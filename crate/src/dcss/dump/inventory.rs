//! What is worn, and the spares in the pack.

use std::rc::Rc;

use super::{Dump, after};
use crate::dcss::character::{Base, Item};

/// More than a pack can hold.
pub const MOST_ITEMS: usize = 100;

const GEAR: [&str; 7] =
    ["hand weapons", "armour", "jewellery", "magical staves", "talismans", "gizmo", "gizmos"];
const NOT_GEAR: [&str; 13] = [
    "missiles",
    "wands",
    "scrolls",
    "potions",
    "books",
    "miscellaneous",
    "comestibles",
    "magical devices",
    "rods",
    "carrion",
    "orbs of power",
    "baubles",
    "evocable items",
];

/// How the sections begin that can follow the inventory. The message history has item lines too.
const OTHER_SECTIONS: [&str; 10] = [
    "skills:",
    "your spells",
    "message history",
    "dungeon overview",
    "innate abilities",
    "notes",
    "vanquished",
    "illustrated",
    "health:",
    "@:",
];

fn item_line(line: &str) -> Option<&str> {
    (line.starts_with(|c: char| c.is_ascii_alphabetic()) && line.get(1..4) == Some(" - ")).then(|| &line[4..])
}

impl Dump {
    /// `top` is where the resistances begin.
    pub(super) fn read_items(&mut self, lines: &[String], top: usize) {
        let found = if let Some(start) = lines.iter().position(|line| line.eq_ignore_ascii_case("inventory:"))
        {
            inventory(&lines[start + 1..])
        } else {
            self.warnings.push(
                    "The text has no inventory, so there are no spares, and the equipment is read from the summary, which \
                     shortens names and cannot tell a property from an inscription."
                        .to_owned(),
                );
            summary(&lines[top..])
        };
        let (mut unworn, mut unspared) = (Vec::new(), Vec::new());
        for (text, item, in_use) in found {
            match (item, in_use) {
                // An ordinary talisman adds nothing to its form.
                (Ok(Item { base: Base::Talisman(_), .. }), true) if !text.contains('{') => (),
                (Ok(item), true) => self.character.equipment.push(Rc::new(item)),
                (Ok(item), false) => self.spares.push(item),
                (Err(_), true) => unworn.push(Item::name_in(&text).to_owned()),
                (Err(_), false) => unspared.push(Item::name_in(&text).to_owned()),
            }
        }
        self.warn_of("Worn, but not known to Hitdice and so left out", &unworn);
        self.warn_of("In the pack, but unidentified or not known, and so left out", &unspared);
    }
}

/// Each piece of gear, and whether it is in use.
fn inventory(lines: &[String]) -> Vec<(String, crate::refusal::Result<Item>, bool)> {
    let end = lines
        .iter()
        .position(|line| OTHER_SECTIONS.iter().any(|heading| after(line, heading).is_some()))
        .unwrap_or(lines.len());
    let (mut items, mut is_gear) = (Vec::new(), false);
    for (at, line) in lines[..end].iter().enumerate() {
        let among = |headings: &[&str]| headings.iter().any(|heading| heading.eq_ignore_ascii_case(line));
        is_gear = among(&GEAR) || is_gear && !among(&NOT_GEAR);
        let Some(text) = item_line(line).filter(|_| is_gear && items.len() < MOST_ITEMS) else { continue };
        let beneath = lines[at + 1..end].iter().take(40).take_while(|line| item_line(line).is_none());
        let described: Vec<&str> =
            beneath.filter_map(|line| line.split(' ').next()?.strip_suffix(':')).collect();
        items.push((text.to_owned(), Item::from_inventory(text, &described), Item::is_marked_in_use(text)));
    }
    items
}

/// The column beside the resistances, as in `rFire + . . i - +2 club (flame)`.
fn summary(lines: &[String]) -> Vec<(String, crate::refusal::Result<Item>, bool)> {
    let item = |line: &String| {
        let at = line.match_indices(" - ").map(|(at, _)| at).find(|&at| {
            line[..at]
                .rsplit(' ')
                .next()
                .is_some_and(|letter| letter.len() == 1 && letter != "-" && letter != ".")
        })?;
        let text = &line[at + 3..];
        Some((text.to_owned(), Item::from_summary(text), true))
    };
    lines.iter().take(24).take_while(|line| line.get(1..2) != Some(":")).filter_map(item).collect()
}
