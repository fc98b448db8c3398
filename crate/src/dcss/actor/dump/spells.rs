//! The memorised spells, and the power and failure that the dump gives for each.

use super::{
    Dump, after,
    flaws::Flaw,
    layout::{Layout, Section},
    words::{Word, joined, letter},
};
use crate::dcss::release::{Release, Spell};

/// A memorised spell's name is cut to this.
const SPELL_COLUMN: usize = 20;
const DAMAGE_COLUMN: usize = 10;
/// One for each letter.
const MOST_SPELLS: usize = 52;
/// More than a row has.
const ROW_WORDS: usize = 14;

fn spell(release: &'static Release, row: &str) -> Option<&'static Spell> {
    let printed = release
        .spells()
        .iter()
        .filter(|spell| after(row, spell.name[..spell.name.len().min(SPELL_COLUMN)].trim_end()).is_some());
    printed.max_by_key(|spell| spell.name.len())
}

fn percent(text: &str) -> Option<i32> {
    text.strip_suffix('%')?.parse().ok().filter(|percent| (0..=100).contains(percent))
}

/// It is the first of a row's two percentages. Older versions draw it as a bar.
fn power(row: &[Word]) -> Option<i32> {
    let mut percentages = row.iter().filter(|word| word.text.ends_with('%'));
    percentages.next().filter(|_| percentages.next().is_some()).and_then(|word| percent(word.text))
}

/// The failure and the level, from a row that ends with power, damage, failure and level, as `37% 2d8 12% 3`.
fn failure_and_level(row: &[Word]) -> Option<(Option<i32>, i32)> {
    let level =
        |word: Word| word.text.trim_end_matches('"').parse().ok().filter(|level| (1..=9).contains(level));
    let (at, level) = (1..row.len())
        .rev()
        .find_map(|at| Some((at - 1, level(row[at]).filter(|_| row[at - 1].text.ends_with('%'))?)))?;
    // Damage that fills its column runs into the failure, as in `2d12 (+2d64%`.
    let after_damage = || {
        let power = row[..at].iter().position(|word| word.text.ends_with('%'))?;
        percent(joined(&row[power + 1..=at], ROW_WORDS).get(DAMAGE_COLUMN..)?)
    };
    Some((percent(row[at].text).or_else(after_damage), level))
}

impl Dump {
    /// `levels_used` is what the lines of numbers say that the spells take up.
    pub(super) fn read_spells(&mut self, layout: &Layout, levels_used: Option<i32>) {
        let table = layout.get(Section::Spells).unwrap_or_default();
        let starts = (0..table.len()).filter(|&at| letter(&table[at..]).is_some()).take(MOST_SPELLS);
        let (mut retired, mut levels_read) = (Vec::new(), 0);
        for rest in starts.map(|at| &table[at + 2..]) {
            let in_row = |&at: &usize| letter(&rest[at..]).is_none() && !rest[at].starts_paragraph();
            let row = &rest[..(0..rest.len().min(ROW_WORDS)).take_while(in_row).count()];
            let figures = failure_and_level(row);
            match (spell(self.character.release, &joined(row, ROW_WORDS)), figures) {
                (Some(spell), _) => {
                    self.spells.push(spell);
                    self.stated_failures.extend(figures.and_then(|(failure, _)| Some((spell, failure?))));
                    self.stated_powers.extend(power(row).map(|power| (spell, power)));
                    levels_read += figures.map_or(spell.level, |(_, level)| level);
                }
                (None, Some((_, level))) => {
                    let name = row.iter().take_while(|word| !word.text.contains(['/', '#', '%'])).count();
                    retired.push(joined(row, name.min(3)));
                    levels_read += level;
                }
                (None, None) => (),
            }
        }
        self.warn_of("Spells that today's game lacks were left out", &retired);

        let ends_text =
            layout.last() == Some(Section::Spells) && table.first().is_some_and(|word| word.is("your"));
        match levels_used {
            Some(used) if used > levels_read && table.is_empty() => self.flag(Flaw::NoSpells),
            Some(used) if used > levels_read && (ends_text || self.is_current()) => {
                self.flag(Flaw::SomeSpells);
            }
            None if ends_text => self.flag(Flaw::SomeSpells),
            None if table.is_empty() && (self.has_summary || self.flaws.contains(&Flaw::NoLists)) => {
                self.flag(Flaw::NoSpells);
            }
            _ => (),
        }
    }
}
