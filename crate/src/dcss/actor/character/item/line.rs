//! An item's text cut into its pieces, before any of them is looked up.

use crate::{dcss::actor::split_plus, names, refusal::Result};

/// How the remarks begin that mark an item in use. Older versions name the hand or neck that wears it.
const IN_USE: [&str; 11] = [
    "worn",
    "weapon",
    "offhand",
    "haunted",
    "installed",
    "melded",
    "left ",
    "right ",
    "on ",
    "around ",
    "in ",
];

/// Where a text comes from, which decides what its braces mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// Braces hold properties.
    Typed,
    /// An artefact starts with "the". On anything else, braces hold the player's inscription.
    Inventory,
    /// The column at the top of a dump, which has no articles and abbreviates egos.
    Summary,
}

/// As in `a - the cursed +2 pair of boots "Name" (worn) {Fly, Str+3}`.
#[derive(Default)]
pub struct Line<'a> {
    lettered: bool,
    pub definite: bool,
    pub indefinite: bool,
    pub cursed: bool,
    pub chaotic: bool,
    pub plus: Option<i32>,
    pub name: &'a str,
    pub in_use: bool,
    pub installed: bool,
    /// Whatever else follows the name outside braces, such as the brand in `+4 broad axe (flame)`.
    pub remarks: Vec<&'a str>,
    /// What each pair of braces holds.
    pub braces: Vec<&'a str>,
    /// It is only `[plus ]name[ {properties}]`.
    pub is_bare: bool,
}

impl<'a> Line<'a> {
    /// `text` is tidy.
    pub fn split(text: &'a str) -> Result<Self> {
        let mut line = Self::default();
        let unlettered = text.get(1..).and_then(|rest| rest.strip_prefix(" - ").or(rest.strip_prefix(") ")));
        line.lettered = unlettered.is_some();
        let mut rest = unlettered.unwrap_or(text);
        let mut take = |word: &str| names::strip_prefix(rest, word).map(|after| rest = after).is_some();
        line.in_use = take("melded ");
        line.definite = take("the ");
        line.indefinite = take("a ") || take("an ");
        line.cursed = !take("uncursed ") && take("cursed ");
        line.chaotic = take("chaotic ");
        // The Axe of Woe's plus is no number.
        let _ = take("+∞ ") || take("+inf ");
        // Weapons once had two pluses; the second was damage.
        let rest = rest
            .split_once(',')
            .filter(|(first, _)| first.parse::<i32>().is_ok())
            .map_or(rest, |(_, second)| second.trim_start());
        let starts_bare = rest.len() == text.len();

        let (plus, rest) = split_plus(rest)?;
        let rest = names::strip_prefix(rest, "pair of ").unwrap_or(rest);
        let (name, tail) = rest.split_at(name_length(rest));
        (line.plus, line.name) = (plus, name.trim());
        // Players also write "ring of slaying +4".
        let trailing =
            line.name.rsplit_once(' ').and_then(|(name, last)| Some((name, split_plus(last).ok()?)));
        if let (None, Some((name, (plus @ Some(_), "")))) = (plus, trailing) {
            (line.plus, line.name) = (plus, name);
        }
        line.read_tail(tail);
        line.is_bare = starts_bare
            && line.plus == plus
            && line.remarks.is_empty()
            && !tail.contains('(')
            && line.braces.len() < 2;
        Ok(line)
    }

    fn read_tail(&mut self, mut tail: &'a str) {
        while !tail.is_empty() {
            let until = |close: char| tail[1..].split_once(close).unwrap_or((&tail[1..], ""));
            let (inside, rest) = match tail.as_bytes()[0] {
                b'{' => until('}'),
                b'(' => until(')'),
                _ => tail.split_at(tail.find(['{', '(']).unwrap_or(tail.len())),
            };
            match inside.trim() {
                inside if tail.starts_with('{') => self.braces.push(inside),
                mark if IN_USE.iter().any(|start| names::strip_prefix(mark, start).is_some()) => {
                    self.in_use = true;
                    self.installed |= mark.eq_ignore_ascii_case("installed");
                }
                mark if mark.eq_ignore_ascii_case("curse") => self.cursed = true,
                "" | "." | "," | "quivered" => (),
                remark => self.remarks.push(remark),
            }
            tail = rest;
        }
    }

    /// Where in a dump a line that was typed or pasted seems to come from.
    pub fn likely_source(&self) -> Source {
        match () {
            () if self.indefinite || self.definite && (self.lettered || self.in_use) => Source::Inventory,
            () if self.lettered => Source::Summary,
            () => Source::Typed,
        }
    }
}

/// A name runs to the first brace, or to the first bracket that is not within an artefact's quoted name.
fn name_length(text: &str) -> usize {
    let mut quoted = false;
    let ends = |&(_, c): &(usize, char)| {
        quoted ^= c == '"';
        c == '{' || c == '(' && !quoted
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}
