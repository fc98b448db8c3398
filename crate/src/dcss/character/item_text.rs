//! From an item as the game prints it to the form that `Item` reads, in which braces hold only properties.
//!
//! An artefact's name and the player's inscription are dropped here, so neither reaches a link.

use super::{ARMOUR_TYPES, FORMS, Properties, god::curse, item::UNRANDS};
use crate::{
    dcss::weapon::{WEAPON_TYPES, split_plus},
    names,
};

/// Names of older versions, and today's.
const RENAMED: [(&str, &str); 13] = [
    ("gold dragon", "golden dragon"),
    ("dragon armour", "dragon scales"),
    ("large shield", "tower shield"),
    ("centaur barding", "barding"),
    ("naga barding", "barding"),
    ("wizard hat", "hat"),
    ("hand crossbow", "hand cannon"),
    ("hunting sling", "sling"),
    ("of magic resistance", "of willpower"),
    ("of protection from magic", "of willpower"),
    ("of preservation", "of corrosion resistance"),
    ("staff of death", "staff of necromancy"),
    ("staff of poison", "staff of alchemy"),
];

/// How an armour's ego is abbreviated where it is a property too.
const EGOS_AS_PROPERTIES: [&str; 10] =
    ["rF+", "rC+", "rC+ rF+", "rN+", "Will+", "Str+3", "Dex+3", "Int+3", "AC+3", "Stlth+"];

pub fn base_names() -> impl Iterator<Item = &'static str> {
    let gear =
        ARMOUR_TYPES.iter().map(|armour| &armour.name).chain(WEAPON_TYPES.iter().map(|weapon| &weapon.name));
    gear.chain(FORMS.iter().filter_map(|form| form.talisman.as_ref()))
        .map(String::as_str)
        .chain(["ring", "amulet", "gizmo"])
}

pub fn without_pair(name: &str) -> String {
    names::strip_prefix(name, "pair of ").unwrap_or(name).to_owned()
}

/// `line` is tidy. `described` are the properties that the lines beneath an artefact explain.
/// Text with no article and no artefact's name is already in our form, and comes back as it is.
pub fn as_property_text(line: &str, described: &[&str]) -> String {
    let line = if line.get(1..4) == Some(" - ") { &line[4..] } else { line };
    let (name, braces) = line
        .split_once('{')
        .map_or((line, ""), |(name, rest)| (name, rest.split('}').next().unwrap_or_default()));
    let gizmo = name.to_ascii_lowercase().contains("(installed)");
    let name = name.split(" (").next().unwrap_or_default().trim();
    let article = ["the ", "an ", "a "]
        .into_iter()
        .find_map(|article| Some((article, names::strip_prefix(name, article)?)));
    let name = article.map_or(name, |(_, rest)| rest);
    let cursed = names::strip_prefix(name, "cursed ");
    let name = cursed.or_else(|| names::strip_prefix(name, "uncursed ")).unwrap_or(name);
    // Weapons once had two pluses; the second was damage.
    let name = name
        .split_once(',')
        .filter(|(first, _)| first.parse::<i32>().is_ok())
        .map_or(name, |(_, rest)| rest.trim());
    let Ok((plus, bare)) = split_plus(name) else { return line.to_owned() };
    let (plus, bare) = (plus.map(|plus| format!("{plus:+} ")).unwrap_or_default(), without_pair(bare));

    let unrand = UNRANDS.iter().find(|unrand| unrand.name.eq_ignore_ascii_case(&bare));
    let artefact =
        article.is_some_and(|(article, _)| article == "the ") || bare.contains('"') && unrand.is_none();
    let printed = article.is_some() || artefact || line.contains(" (");
    if !printed {
        return line.to_owned();
    }
    let bare = match unrand {
        _ if gizmo => "gizmo".to_owned(),
        Some(unrand) if artefact || unrand.name == bare => unrand.name.clone(),
        _ if artefact => artefact_base(&renamed(&bare)),
        _ => renamed(&bare),
    };
    let has_properties = artefact || gizmo || unrand.is_some_and(|unrand| unrand.name == bare);
    let mut tokens = if has_properties { without_inscription(braces, &bare, described) } else { Vec::new() };
    let curses: Vec<&str> =
        braces.split(", ").filter(|part| cursed.is_some() && curse(part).is_some()).take(2).collect();
    tokens.retain(|token| !curses.contains(token));
    tokens.extend(curses);
    let pair = if bare.starts_with("gloves") || bare.starts_with("boots") { "pair of " } else { "" };
    let braces = if tokens.is_empty() {
        String::new()
    } else {
        format!(" {{{}}}", tokens.join(" ").replace("MR+", "Will+").replace("MR-", "Will-"))
    };
    format!("{plus}{pair}{bare}{braces}")
}

fn renamed(name: &str) -> String {
    let name = names::fold(name);
    let name = if name.split(' ').next() == Some("shield") { format!("kite {name}") } else { name };
    RENAMED.iter().fold(name, |name, (old, new)| name.replace(old, new))
}

/// A random artefact's base starts its name; what follows means nothing.
fn artefact_base(name: &str) -> String {
    let staff = name.split_once(" staff").map(|(school, _)| format!("staff of {school}"));
    let starts =
        |base: &str| name.strip_prefix(base).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '));
    let base = base_names()
        .filter(|&base| staff.as_deref() == Some(base) || starts(base) && !base.starts_with("staff of"))
        .max_by_key(|base| base.len());
    base.unwrap_or(name).to_owned()
}

/// An artefact's braces run ego, properties, inscription, and any of the three may be absent.
fn without_inscription<'a>(braces: &'a str, name: &str, described: &[&str]) -> Vec<&'a str> {
    let mut parts = braces.split(", ").filter(|part| !part.is_empty() && *part != "god gift");
    let Some(first) = parts.next() else { return Vec::new() };
    let stem = |token: &str| token.split(['+', '-']).next().unwrap_or_default().to_owned();
    // Older versions describe `rF++` as `rF`.
    let is_described = |token: &str| described.iter().any(|label| *label == token || *label == stem(token));
    let may_have_ego = !matches!(name, "ring" | "amulet" | "gizmo") && !name.contains("talisman");
    let is_ego = may_have_ego
        && (EGOS_AS_PROPERTIES.contains(&first)
            || !first.contains(['+', '-']) && (!first.contains(' ') || first == first.to_ascii_lowercase()));
    let are_properties = |part: &&str| {
        let marked = |token: &str| {
            token.contains(|c: char| c.is_ascii_uppercase()) && !token.contains(['<', '!', '=', '@'])
        };
        let known = |token: &str| Properties::value_of(token).is_some();
        part.split(' ').all(marked)
            && (described.is_empty()
                || part.split(' ').all(|token| !known(token) || is_described(token))
                    && part.split(' ').any(is_described))
    };
    [Some(first), parts.next().filter(|_| is_ego).filter(are_properties)].into_iter().flatten().collect()
}
