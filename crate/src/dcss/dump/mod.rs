//! Reads a character dump or a morgue file. What cannot be read is listed, and the rest is kept.

mod conditions;
mod differences;
mod header;
mod inventory;
mod lists;
mod sections;

pub use differences::Difference;
pub use header::Stated;

use super::character::{Character, Item, Sheet, Species, Spell};
use crate::{
    names,
    refusal::{Result, refuse},
    working::Steps,
};

/// No line that we read is longer; cutting them keeps every later step linear.
const LONGEST_LINE: usize = 400;

pub struct Dump {
    pub version: Option<String>,
    /// As printed, which may be a species that today's game lacks.
    pub species: String,
    pub stated: Stated,
    pub current_hp: i32,
    pub character: Character,
    pub spares: Vec<Item>,
    pub spells: Vec<&'static Spell>,
    pub place: Option<String>,
    /// What is missing from the text, or could not be used.
    pub warnings: Vec<String>,
    /// Statuses that were not understood.
    pub other_statuses: Vec<String>,
    pub idle_statuses: Vec<String>,
    /// Entries of the mutation list that bear on no number here.
    pub other_mutations: Vec<String>,
}

impl Dump {
    pub fn read(text: &str) -> Result<Self> {
        let lines: Vec<String> =
            text.split(['\n', '\r']).map(cleaned).filter(|line| !line.is_empty()).collect();
        let Some(header) = header::read(&lines)? else {
            refuse!(
                "This is not a character dump: it has no lines with Health, AC, EV and SH. In the game, press # to write one."
            );
        };
        let mut dump = Self {
            character: Character {
                worship: header.worship,
                ..Character::new(Species::named(&header.species)?, header.xl, [0; 3])
            },
            version: header.version,
            species: header.species,
            stated: header.stated,
            current_hp: header.current_hp,
            place: sections::place(&lines),
            spares: Vec::new(),
            spells: Vec::new(),
            warnings: Vec::new(),
            other_statuses: Vec::new(),
            idle_statuses: Vec::new(),
            other_mutations: Vec::new(),
        };
        dump.warn_of_version();
        dump.read_statuses(&lines);
        dump.read_mutations(&lines);
        dump.read_items(&lines, header.end);
        dump.read_skills(&lines);
        dump.read_spells(&lines);

        // The attributes shown are final, so the base is what is left when all else is taken off.
        let added = Sheet::of(&dump.character).attributes();
        dump.character.attributes =
            std::array::from_fn(|at| (header.attributes[at] - added[at]).clamp(-100, 125));
        dump.find_draining(header.undrained_hp - dump.stated.hp);
        Ok(dump)
    }

    fn is_current(&self) -> bool {
        self.version.as_ref().is_none_or(|version| version.starts_with("0.34"))
    }

    fn warn_of_version(&mut self) {
        if let Some(version) = self.version.as_ref().filter(|_| !self.is_current()) {
            self.warnings.push(format!(
                "This dump is from version {version}, but the rules of 0.34.1 are applied to it."
            ));
        }
    }

    fn warn_of(&mut self, what: &str, entries: &[String]) {
        if !entries.is_empty() {
            let quoted: Vec<String> = entries.iter().take(30).map(|entry| names::quote(entry)).collect();
            self.warnings.push(format!("{what}: {}.", quoted.join(", ")));
        }
    }

    /// A form scales draining along with the rest of HP, so the amount is found by trying.
    fn find_draining(&mut self, lost: i32) {
        let max_hp = |character: &Character| Sheet::of(character).max_hp(&mut Steps::default());
        let wanted = (max_hp(&self.character) - lost).max(1);
        while max_hp(&self.character) > wanted && self.character.drained < 1000 {
            self.character.drained += 1;
        }
    }
}

/// Without a forum's quote marks and code fences, and with every run of white space as one space.
fn cleaned(line: &str) -> String {
    let line = line
        .trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '>' | '`' | '"' | '“' | '\u{feff}'));
    let line = ["[code]", "[quote]", "<pre>"].iter().fold(line, |line, tag| line.trim_start_matches(tag));
    let line = line[..line.floor_char_boundary(LONGEST_LINE)]
        .trim_end()
        .trim_end_matches("[/code]")
        .trim_end_matches('`');
    let line = if line.matches('"').count() % 2 == 1 { line.trim_end_matches('"') } else { line };
    names::tidy(line)
}

/// What follows `prefix`, in any letter case.
fn after<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    names::strip_prefix(line, prefix).map(str::trim_start)
}
