//! Reads a character dump or a morgue file. What cannot be read is listed, and the rest is kept.

mod branches;
mod cause;
mod checks;
mod conditions;
mod consumables;
mod death;
mod differences;
mod flaws;
mod habits;
mod header;
mod inventory;
mod layout;
mod lists;
mod markup;
mod moment;
mod naming;
mod place;
mod sight;
mod skills;
mod spells;
mod summary;
mod words;

pub use checks::Check;
pub use death::{Death, ESCAPES};
pub use differences::Difference;
pub use header::Stated;
pub use moment::Moment;
pub use naming::Specimen;
pub use sight::Sighting;

use super::character::{Character, Habits, Item, Sheet};
use crate::{
    dcss::release::{Release, Spell},
    names,
    refusal::Result,
};
use flaws::Flaw;
use layout::{Layout, Section};
use summary::{ROWS, Shown, Summary};
use words::Word;

pub struct Dump {
    pub version: Option<String>,
    /// As printed, which may be a species that today's game lacks.
    pub species: String,
    pub stated: Stated,
    pub current_hp: i32,
    pub character: Character,
    pub spares: Vec<Item>,
    pub spells: Vec<&'static Spell>,
    pub habits: Habits,
    pub place: Option<String>,
    pub next_places: Vec<&'static str>,
    /// Each by its name, with its number.
    pub potions: Vec<(String, i32)>,
    pub scrolls: Vec<(String, i32)>,
    pub moment: Option<Moment>,
    pub death: Option<Death>,
    /// Besides the killer.
    pub in_sight: Vec<Sighting>,
    /// What is wrong with the text.
    pub flaws: Vec<Flaw>,
    /// What it holds that could not be used.
    pub warnings: Vec<String>,
    /// Statuses that were not understood.
    pub other_statuses: Vec<String>,
    pub idle_statuses: Vec<String>,
    /// Entries of the mutation list that bear on no number here.
    pub other_mutations: Vec<String>,
    stated_levels: [Option<Shown>; ROWS.len()],
    stated_mp: Option<i32>,
    /// Each in percent.
    stated_failures: Vec<(&'static Spell, i32)>,
    stated_powers: Vec<(&'static Spell, i32)>,
    has_summary: bool,
    /// Some worn item is known only from the summary.
    uses_summary: bool,
    lacks_worn_item: bool,
}

impl Dump {
    pub fn read(release: &'static Release, text: &str) -> Result<Self> {
        let plain = markup::plain(text);
        let unbroken = words::unbroken(&plain);
        let lines = words::tidy_lines(unbroken.as_ref().unwrap_or(&plain));
        let mut words = words::split(&lines);
        layout::undo_double_spacing(&mut words);

        let dumps = layout::dumps(&words);
        // A reply may quote the top of the dump that it goes on to give whole.
        let numbers = header::numbers(dumps[0]);
        let (same, others): (Vec<&[Word]>, Vec<&[Word]>) =
            dumps.iter().partition(|dump| header::numbers(dump) == numbers);
        let first = same.into_iter().max_by_key(|dump| dump.len()).unwrap_or_default();
        let final_breaks =
            lines.iter().rev().take_while(|line| line.trim_matches(['>', ' ']).is_empty()).count();
        let mut dump = Self::of(release, &Layout::of(first), final_breaks)?;
        if let Some(second) = others.first() {
            let name = |words| {
                header::read(release, &Layout::of(words))
                    .map_or("which is garbled".to_owned(), |header| header.brief())
            };
            dump.flaws.insert(
                0,
                Flaw::SeveralDumps { count: others.len() + 1, first: name(first), second: name(second) },
            );
        }
        dump.flaws.extend(unbroken.map(|_| Flaw::BrokenWords));
        Ok(dump)
    }

    /// `final_breaks` is the number of line breaks after the last word, which tells where a cut fell.
    fn of(release: &'static Release, layout: &Layout, final_breaks: usize) -> Result<Self> {
        let header = header::read(release, layout)?;
        let overview = layout.get(Section::Overview).unwrap_or_default();
        let summary = Summary::read(overview, layout.last() == Some(Section::Overview) && final_breaks == 0);
        let mut in_sight = sight::read(release, layout);
        let mut dump = Self {
            character: Character {
                worship: header.worship,
                ..Character::new(release, release.species(&header.species)?, header.xl, [0; 3])
            },
            version: header.version,
            species: header.species.clone(),
            stated: header.stated,
            current_hp: header.current_hp,
            place: None,
            next_places: Vec::new(),
            flaws: Vec::from_iter(header.piety_is_garbled.then_some(Flaw::GarbledPiety)),
            spares: Vec::new(),
            spells: Vec::new(),
            habits: habits::read(release, layout.words),
            potions: consumables::read(layout, "potion"),
            scrolls: consumables::read(layout, "scroll"),
            moment: Moment::read(layout, release.species(&header.species)?),
            death: Death::read(release, layout, &mut in_sight),
            in_sight,
            warnings: Vec::new(),
            other_statuses: Vec::new(),
            idle_statuses: Vec::new(),
            other_mutations: Vec::new(),
            stated_levels: summary.levels,
            stated_mp: header.mp,
            stated_failures: Vec::new(),
            stated_powers: Vec::new(),
            has_summary: !summary.is_empty(),
            uses_summary: false,
            lacks_worn_item: false,
        };
        dump.warn_of_version();
        dump.read_lists(layout);
        dump.read_items(layout, &summary.worn, final_breaks == 0);
        let skills_are_closed = dump.read_skills(layout, final_breaks > 1);
        dump.read_spells(layout, header.spell_levels_used);
        dump.read_place(layout);
        dump.read_branches(layout);

        // The attributes shown are final, so the base is what is left when all else is taken off.
        let added = Sheet::of(&dump.character).attributes();
        dump.character.attributes =
            std::array::from_fn(|at| (header.attributes[at] - added[at]).clamp(-100, 125));
        dump.find_draining(header.undrained_hp - dump.stated.hp);
        if !skills_are_closed && !dump.differences().is_empty() {
            dump.flag(Flaw::CutSkills);
        }
        Ok(dump)
    }

    fn read_lists(&mut self, layout: &Layout) {
        match (layout.get(Section::List('@')), layout.get(Section::List('A')), layout.last()) {
            (None, None, _) => self.flag(Flaw::NoLists),
            (None, ..) | (_, None, _) | (.., Some(Section::List('A'))) => self.flag(Flaw::CutLists),
            _ => (),
        }
        if self.species == "Draconian" && self.character.xl >= header::XL_OF_COLOUR {
            self.flag(Flaw::NoColour);
        }
        let lines = lists::lines(layout);
        self.read_statuses(&lines);
        self.read_mutations(&lines);
        self.read_banes(layout.words);
    }

    fn flag(&mut self, flaw: Flaw) {
        if !self.flaws.contains(&flaw) {
            self.flaws.push(flaw);
        }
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
        let max_hp = |character: &Character| Sheet::of(character).max_hp();
        let wanted = (max_hp(&self.character) - lost).max(1);
        while max_hp(&self.character) > wanted && self.character.drained < 1000 {
            self.character.drained += 1;
        }
    }
}

/// What follows `prefix`, in any letter case.
fn after<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    names::strip_prefix(line, prefix).map(str::trim_start)
}
