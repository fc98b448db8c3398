//! The top of a dump: its version, the species, and the three lines of numbers.

use serde::Serialize;
use tsify::Tsify;

use super::{
    after,
    layout::{Layout, Section},
    lists,
    words::{Word, joined, position, starts},
};
use crate::{
    dcss::{
        actor::character::{God, Worship, least_piety},
        release::Release,
    },
    names,
    refusal::{Result, refuse},
};

/// More than the three lines of numbers have.
const NUMBER_WORDS: usize = 45;

/// When a Draconian gains its colour.
pub const XL_OF_COLOUR: i32 = 7;

/// A title of `Dr` hides the colour, which the breath gives away.
const BREATHS: [(&str, &str); 8] = [
    ("combustion", "Red"),
    ("glacial", "White"),
    ("nullifying", "Purple"),
    ("steam", "Pale"),
    ("noxious", "Green"),
    ("caustic", "Yellow"),
    ("galvanic", "Black"),
    ("mud", "Grey"),
];

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Stated {
    pub ac: i32,
    pub ev: i32,
    pub sh: i32,
    /// The maximum in force.
    pub hp: i32,
}

pub struct Header {
    pub version: Option<String>,
    pub species: String,
    pub xl: i32,
    pub stated: Stated,
    pub current_hp: i32,
    pub undrained_hp: i32,
    /// The maximum. A Djinni has none.
    pub mp: Option<i32>,
    pub attributes: [i32; 3],
    pub worship: Worship,
    /// Its stars and dots do not come to six.
    pub piety_is_garbled: bool,
    /// How many spell levels the memorised spells take up.
    pub spell_levels_used: Option<i32>,
}

impl Header {
    /// As in "the Naga of XL 13".
    pub fn brief(&self) -> String {
        format!("the {} of XL {}", self.species, self.xl)
    }
}

/// The start of a dump's lines of numbers, which tells it from another.
pub fn numbers(words: &[Word]) -> Option<String> {
    position(words, starts_numbers).map(|at| unlabelled(&words[at..], 16))
}

/// In lower case and without colons, which older versions lack.
fn unlabelled(words: &[Word], most: usize) -> String {
    names::fold(&joined(words, most).replace(':', " "))
}

/// Whether `Health: 57/60 AC: 17 Str:` starts here. A post about HP and AC does not run so.
pub fn starts_numbers(words: &[Word]) -> bool {
    let label = words[0].text.trim_start_matches('"').split(':').next().unwrap_or_default();
    if !label.eq_ignore_ascii_case("health") && !label.eq_ignore_ascii_case("hp") {
        return false;
    }
    let line = unlabelled(words, 6);
    let drained = |word: &&str| word.starts_with('(');
    let words: Vec<&str> = line.split(' ').filter(|word| !drained(word)).collect();
    matches!(words[..], [_, _, "ac", _, "str", ..])
}

pub fn read(release: &Release, layout: &Layout) -> Result<Header> {
    let Some(start) = layout.start(Section::Overview) else {
        refuse!(
            "This is not a character dump: it has no lines with Health, AC, EV and SH. In the game, press # to write one."
        );
    };
    let block = unlabelled(&layout.words[start..], NUMBER_WORDS);
    let words: Vec<&str> = block.split(' ').collect();
    let whole = |word: &str| word.parse::<i32>().ok().filter(|number| number.abs() < 10_000);
    let number = |label: &str| match words
        .windows(2)
        .find(|pair| pair[0].eq_ignore_ascii_case(label))
        .and_then(|pair| whole(pair[1]))
    {
        Some(number) => Ok(number),
        None => refuse!("The dump's lines of numbers are cut short or garbled: {label} is missing."),
    };
    let out_of = |word: &str| word.split_once('/').and_then(|(now, most)| whole(now).zip(whole(most)));
    let Some((current_hp, hp)) = out_of(words[1]) else {
        refuse!("The dump's Health should read like 57/60, not {}.", names::quote(words[1]));
    };
    let xl = number("XL")?.clamp(1, 27);
    let (worship, piety_is_garbled) =
        block.split_once(" god ").map(|(_, rest)| worship(rest)).unwrap_or_default();
    let spell_levels =
        words.windows(3).find(|run| run[0] == "spells").and_then(|run| match run[1].split_once('/') {
            Some((left, most)) => Some(whole(most)? - whole(left)?),
            None => (run[1] == "0" && run[2].starts_with("memorised")).then_some(0),
        });
    Ok(Header {
        version: (0..layout.words.len()).find_map(|at| version(&layout.words[at..])),
        stated: Stated { ac: number("AC")?, ev: number("EV")?, sh: number("SH")?, hp },
        attributes: [number("Str")?, number("Int")?, number("Dex")?],
        species: species(release, layout, start, xl)?,
        xl,
        current_hp,
        mp: words
            .windows(2)
            .find(|pair| ["magic", "mp"].contains(&pair[0]))
            .and_then(|pair| Some(out_of(pair[1])?.1)),
        undrained_hp: words
            .get(2)
            .and_then(|word| whole(word.strip_prefix('(')?.strip_suffix(')')?))
            .unwrap_or(hp),
        worship,
        piety_is_garbled,
        spell_levels_used: spell_levels,
    })
}

/// From `version 0.34.1 (tiles) character file.`, and not from a post that mentions one.
pub fn version(words: &[Word]) -> Option<String> {
    let [label, version, rest @ ..] = words else { return None };
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-".contains(&byte);
    let is_version = label.is("version")
        && version.text.starts_with("0.")
        && version.text.len() < 40
        && version.text.bytes().all(is_plain)
        && rest.iter().take(3).any(|word| word.is("character"));
    is_version.then(|| version.text.to_ascii_lowercase())
}

/// Also whether the stars are garbled. Gozag has none, and Xom's are no measure of piety.
fn worship(text: &str) -> (Worship, bool) {
    let Some((god, rest)) = God::NAMES.iter().find_map(|&(god, name)| Some((Some(god), after(text, name)?)))
    else {
        return Default::default();
    };
    let meter = rest
        .split_once('[')
        .filter(|(title, _)| !title.contains(" sh "))
        .and_then(|(_, rest)| rest.split(']').next());
    let stars = meter.map_or(0, |meter| meter.chars().take_while(|&c| c == '*').count());
    (Worship { god, piety: least_piety(stars) }, meter.is_some_and(|meter| meter.len() != 6))
}

fn species(release: &Release, layout: &Layout, numbers_at: usize, xl: i32) -> Result<String> {
    let current =
        release.all_species().iter().map(|species| (species.name.as_str(), species.abbreviation.as_str()));
    let retired = release.all_species().iter().flat_map(|species| &species.stands_in_for);
    let known = current.chain(retired.map(|(name, abbreviation)| (name.as_str(), abbreviation.as_str())));
    let in_full = |text: &str| {
        known
            .clone()
            .map(|(name, _)| name)
            .filter(|name| after(text, name).is_some())
            .max_by_key(|name| name.len())
    };
    let abbreviated = |text: &str| {
        known.clone().find(|(_, short)| text.len() == 4 && after(text, short).is_some()).map(|(name, _)| name)
    };
    let words = layout.words;
    let turns =
        words[..numbers_at].iter().rposition(|word| word.text.to_ascii_lowercase().contains("turns:"));
    let title_line = turns.map(|at| joined(&words[at.saturating_sub(5)..=at], 6)).unwrap_or_default();
    let title = title_line.rsplit_once('(').and_then(|(_, rest)| rest.split(')').next());
    let born = position(words, |rest| starts(rest, "began as"))
        .and_then(|at| in_full(&joined(words.get(at + 3..)?, 3)));
    let Some(name) = title.and_then(in_full).or(born).or_else(|| abbreviated(title?)) else {
        refuse!(
            "The dump does not name a species that Hitdice knows. Include its title line, the one that ends with Turns and Time."
        );
    };
    let colour = lists::entries(&lists::lines(layout), "a:").iter().find_map(|ability| {
        BREATHS
            .iter()
            .find(|(breath, _)| after(ability, breath).is_some_and(|rest| after(rest, "breath").is_some()))
    });
    Ok(match colour {
        Some((_, colour)) if name.ends_with("Draconian") && xl >= XL_OF_COLOUR => {
            format!("{colour} Draconian")
        }
        _ if name.ends_with("Draconian") && title.and_then(in_full).is_none() => "Draconian".to_owned(),
        _ => name.to_owned(),
    })
}
