//! The top of a dump: its version, the species, and the three lines of numbers.

use serde::Serialize;
use tsify::Tsify;

use super::{after, lists::entries};
use crate::{
    dcss::character::{GODS, RETIRED, SPECIES, Worship, least_piety},
    names,
    refusal::{Result, refuse},
};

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
    pub attributes: [i32; 3],
    pub worship: Worship,
    /// The line after the numbers.
    pub end: usize,
}

pub fn read(lines: &[String]) -> Result<Option<Header>> {
    let spaced = |line: &str| names::fold(&line.replace(':', " "));
    let starts = |line: &String| {
        (after(line, "health").is_some() || after(line, "hp").is_some()) && spaced(line).contains(" ac ")
    };
    let Some(start) = lines.iter().position(starts) else { return Ok(None) };
    let end = lines.len().min(start + 3);
    let block = spaced(&lines[start..end].join(" "));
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
    let Some((Some(current_hp), Some(hp))) =
        words[1].split_once('/').map(|(now, most)| (whole(now), whole(most)))
    else {
        refuse!("The dump's Health should read like 57/60, not {}.", names::quote(words[1]));
    };
    let xl = number("XL")?.clamp(1, 27);
    Ok(Some(Header {
        version: lines[..start].iter().find_map(|line| version(line)),
        stated: Stated { ac: number("AC")?, ev: number("EV")?, sh: number("SH")?, hp },
        attributes: [number("Str")?, number("Int")?, number("Dex")?],
        species: species(lines, start, xl)?,
        xl,
        current_hp,
        undrained_hp: words
            .get(2)
            .and_then(|word| whole(word.strip_prefix('(')?.strip_suffix(')')?))
            .unwrap_or(hp),
        worship: block.split_once(" god ").map(|(_, rest)| worship(rest)).unwrap_or_default(),
        end,
    }))
}

fn version(line: &str) -> Option<String> {
    let version = line.to_ascii_lowercase().split_once(" version ")?.1.split(' ').next()?.to_owned();
    let plain = version.len() < 40
        && version.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
    (plain && version.starts_with("0.")).then_some(version)
}

/// Gozag has no stars, and Xom's are no measure of piety; neither changes a number.
fn worship(text: &str) -> Worship {
    let stars = text.split_once('[').map_or(0, |(_, rest)| rest.chars().take_while(|&c| c == '*').count());
    let god = GODS.iter().find(|god| after(text, god).is_some());
    god.map(|god| Worship { god, piety: least_piety(stars) }).unwrap_or_default()
}

fn species(lines: &[String], numbers_at: usize, xl: i32) -> Result<String> {
    let current = SPECIES.iter().map(|species| (species.name.as_str(), species.abbreviation.as_str()));
    let known = current.chain(RETIRED.iter().map(|&(name, abbreviation, _)| (name, abbreviation)));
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
    let above = || lines[..numbers_at].iter().rev();
    let title = above()
        .find(|line| line.to_ascii_lowercase().contains("turns:"))
        .and_then(|line| line.rsplit_once('(')?.1.split(')').next());
    let born = above().find_map(|line| in_full(after(line, "began as a")?.trim_start_matches("n ")));
    let Some(name) = title.and_then(in_full).or(born).or_else(|| abbreviated(title?)) else {
        refuse!(
            "The dump does not name a species that Hitdice knows. Include its title line, the one that ends with Turns and Time."
        );
    };
    let colour = entries(lines, "a:").iter().find_map(|ability| {
        BREATHS
            .iter()
            .find(|(breath, _)| after(ability, breath).is_some_and(|rest| after(rest, "breath").is_some()))
    });
    Ok(match colour {
        Some((_, colour)) if name.ends_with("Draconian") && xl >= 7 => format!("{colour} Draconian"),
        _ if name.ends_with("Draconian") && title.and_then(in_full).is_none() => "Draconian".to_owned(),
        _ => name.to_owned(),
    })
}
