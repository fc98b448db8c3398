//! Where each dump in a text lies, and its sections, which players can reorder or leave out.

use super::{
    header,
    words::{Word, letter, list_mark, position, starts},
};

/// A title line has no more words than this.
const TITLE_WORDS: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    /// The three lines of numbers, and the summary of resistances and equipment beneath them.
    Overview,
    /// By its mark, as `@` for the statuses.
    List(char),
    Inventory,
    Skills,
    Spells,
    /// Messages and notes, which can quote items and places.
    History,
    Other,
}

const HEADINGS: [(&str, Section); 19] = [
    ("you aren't carrying anything.", Section::Inventory),
    ("your spells type", Section::Spells),
    ("don't know any spells.", Section::Spells),
    ("didn't know any spells.", Section::Spells),
    ("message history", Section::History),
    ("notes turn", Section::History),
    ("illustrated notes", Section::History),
    ("spell levels left.", Section::Other),
    ("spell level left.", Section::Other),
    ("memorise any spells.", Section::Other),
    ("your spell library", Section::Other),
    ("dungeon overview and", Section::Other),
    ("innate abilities, weirdness", Section::Other),
    ("vanquished creatures", Section::Other),
    ("levels and vault maps", Section::Other),
    ("skill xl:", Section::Other),
    ("you worship", Section::Other),
    ("you worshipped", Section::Other),
    ("you visited", Section::Other),
];

pub struct Layout<'a> {
    pub words: &'a [Word<'a>],
    /// Where each section starts, in order.
    starts: Vec<(usize, Section)>,
}

impl<'a> Layout<'a> {
    pub fn of(words: &'a [Word<'a>]) -> Self {
        let mut starts: Vec<(usize, Section)> = Vec::new();
        let mut in_braces = false;
        for at in 0..words.len() {
            // The lists follow the overview. Anywhere else, `A:` is somebody's answer.
            let in_overview = matches!(starts.last(), Some((_, Section::Overview | Section::List(_))));
            in_braces &= !words[at].starts_line();
            let list = list_mark(words[at].text).filter(|_| in_overview && !in_braces).map(Section::List);
            starts.extend(list.or_else(|| heading(&words[at..])).map(|section| (at, section)));
            in_braces = (in_braces || words[at].text.contains('{')) && !words[at].text.contains('}');
        }
        Self { words, starts }
    }

    fn spans(&self, wanted: Section) -> impl Iterator<Item = (usize, usize)> {
        let ends = self.starts.iter().skip(1).map(|&(at, _)| at).chain([self.words.len()]);
        self.starts
            .iter()
            .zip(ends)
            .filter(move |((_, section), _)| *section == wanted)
            .map(|(&(at, _), end)| (at, end))
    }

    /// Where the first such section starts.
    pub fn start(&self, section: Section) -> Option<usize> {
        self.spans(section).next().map(|(start, _)| start)
    }

    /// With its heading.
    pub fn get(&self, section: Section) -> Option<&'a [Word<'a>]> {
        self.spans(section).next().map(|(start, end)| &self.words[start..end])
    }

    /// The section in which the text ends.
    pub fn last(&self) -> Option<Section> {
        self.starts.last().map(|&(_, section)| section)
    }

    pub fn is_history(&self, at: usize) -> bool {
        let before = &self.starts[..self.starts.partition_point(|&(start, _)| start <= at)];
        matches!(before.last(), Some((_, Section::History)))
    }
}

/// Posts and items' descriptions say "skills:" too, so such a word is a heading only by what follows it.
fn heading(words: &[Word]) -> Option<Section> {
    match () {
        () if header::starts_numbers(words) => Some(Section::Overview),
        () if words[0].is("inventory:") && (is_ending(words) || begins_inventory(&words[1..])) => {
            Some(Section::Inventory)
        }
        () if words[0].is("skills:") && (is_ending(words) || begins_skills(&words[1..])) => {
            Some(Section::Skills)
        }
        () => HEADINGS.iter().find(|(phrase, _)| starts(words, phrase)).map(|&(_, section)| section),
    }
}

/// Whether the text stops too soon after this heading to tell by what follows.
fn is_ending(words: &[Word]) -> bool {
    words.len() <= 3 && words[0].starts_line() && words.get(1).is_none_or(|word| word.starts_line())
}

/// An item follows a heading of up to three words. An empty list is followed by the next section.
fn begins_inventory(words: &[Word]) -> bool {
    (0..words.len().min(4)).any(|at| letter(&words[at..]).is_some()) || starts(words, "skills:")
}

fn begins_skills(words: &[Word]) -> bool {
    words.iter().take(2).any(|word| word.is("level"))
}

/// The words of each dump in the text, from its version line or its title.
pub fn dumps<'a>(words: &'a [Word<'a>]) -> Vec<&'a [Word<'a>]> {
    let numbers: Vec<usize> = (0..words.len()).filter(|&at| header::starts_numbers(&words[at..])).collect();
    let later = numbers.windows(2).map(|pair| {
        let between = &words[pair[0] + 1..pair[1]];
        let version = position(between, |rest| header::version(rest).is_some());
        pair[0] + 1 + version.unwrap_or(between.len().saturating_sub(TITLE_WORDS))
    });
    let bounds: Vec<usize> = [0].into_iter().chain(later).chain([words.len()]).collect();
    bounds.windows(2).map(|pair| &words[pair[0]..pair[1]]).collect()
}

/// Takes a blank line for a plain break, in a text that has one between the lines of numbers.
pub fn undo_double_spacing(words: &mut [Word]) {
    let Some(start) = position(words, header::starts_numbers) else { return };
    let first_lines = words[start + 1..].iter().take_while(|word| !word.is("EV:") && !word.is("EV")).take(20);
    let spacing = first_lines.map(|word| word.breaks).max().unwrap_or(1).max(1);
    for word in words {
        word.breaks = word.breaks.div_ceil(spacing);
    }
}
