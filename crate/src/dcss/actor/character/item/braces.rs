//! Which of the words after an item's name are its properties.
//!
//! The player's inscription is dropped here, so that it never reaches a link.

use super::{
    Base,
    egos::{AMULETS, ARMOUR_EGOS, GIZMO_EFFECTS},
    kind::ItemKind,
    line::{Line, Source},
};
use crate::{
    dcss::{
        actor::character::god::curse,
        terms::{Brand, Properties},
    },
    names,
};

/// Artefacts' properties that are neither a `Property` nor an ego, and that show no amount.
#[rustfmt::skip]
const OTHER_PROPERTIES: [&str; 14] = [
    "+Blink", "*Noise", "-Cast", "-Tele", "^Contam", "rMut", "*Corrode", "^Drain", "*Slow", "^Fragile", "*Silence",
    "Bane", "MR", "acid",
];

/// What the game may print first, to say where an item came from.
const ORIGINS: [&str; 2] = ["god gift", "Donald"];

#[derive(Default)]
pub struct Written {
    pub tokens: Vec<String>,
    pub inscription: Vec<String>,
}

/// `described` are the labels of the lines beneath an artefact, which explain its properties.
pub fn read(line: &Line, kind: &ItemKind, source: Source, described: &[&str]) -> Written {
    let reader = Reader { kind, described };
    let mut parts: Vec<&str> =
        line.braces.iter().flat_map(|braces| braces.split(',')).map(str::trim).collect();
    parts.retain(|part| !part.is_empty() && !ORIGINS.iter().any(|origin| origin.eq_ignore_ascii_case(part)));
    if line.chaotic && parts.first().is_some_and(|part| part.eq_ignore_ascii_case("chaos")) {
        parts.remove(0);
    }
    let curses: Vec<&str> = parts.extract_if(.., |part| line.cursed && curse(part).is_some()).collect();

    let kept = match source {
        Source::Typed
            if !kind.is_artefact && line.braces.len() < 2 || line.is_bare && kind.name == line.name =>
        {
            parts.clone()
        }
        Source::Typed => parts.iter().copied().filter(|part| reader.has_property(part)).collect(),
        // Only a curse makes a random artefact that has no property.
        _ if kind.is_artefact => reader.before_inscription(&parts, kind.unrand.is_none() && !line.cursed),
        Source::Summary if matches!(kind.base, Base::Armour(_)) => {
            reader.before_inscription(&parts[..parts.len().min(1)], false)
        }
        // An artefact weapon's name may be cut to its base. An ordinary weapon has its brand in brackets.
        Source::Summary if matches!(kind.base, Base::Weapon(_)) && line.remarks.is_empty() => {
            reader.before_inscription(&parts, false)
        }
        Source::Summary | Source::Inventory => Vec::new(),
    };
    let dropped = parts.iter().filter(|part| !kept.contains(part));
    let written = line.remarks.iter().chain(&kept).chain(curses.iter().take(2)).copied();
    let all: Vec<&str> = kind.unknown_ego.as_deref().into_iter().chain(written).collect();
    Written {
        // Read as one list, as the item's spelling will be.
        tokens: reader.tokens(&all.join(" ")),
        inscription: dropped.map(|&part| part.to_owned()).collect(),
    }
}

/// A token without its amount, as `Stlth` of `Stlth++`.
pub fn stem(token: &str) -> &str {
    let sign = token.char_indices().skip(1).find(|(_, c)| matches!(c, '+' | '-'));
    sign.map_or(token, |(at, _)| &token[..at])
}

fn is_of_an_ego(token: &str) -> bool {
    let egos = ARMOUR_EGOS.iter().chain(&AMULETS).map(|&(_, tokens)| tokens).chain(GIZMO_EFFECTS);
    egos.flat_map(|tokens| tokens.split(' ')).any(|known| known.eq_ignore_ascii_case(token))
}

struct Reader<'a> {
    kind: &'a ItemKind,
    described: &'a [&'a str],
}

impl Reader<'_> {
    fn powers(&self) -> impl Iterator<Item = &'static str> {
        self.kind.unrand.into_iter().flat_map(|unrand| &unrand.powers).map(String::as_str)
    }

    /// A power or a brand of several words is one token.
    fn tokens(&self, part: &str) -> Vec<String> {
        let mut tokens: Vec<String> = Vec::new();
        // A stray brace or bracket would change how the item's spelling is read.
        let words = part
            .split([' ', ',', '{', '}', '(', ')'])
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ");
        let mut rest = words.as_str();
        while !rest.is_empty() {
            let starts = |phrase: &&str| {
                names::strip_prefix(rest, phrase)
                    .is_some_and(|after| after.is_empty() || after.starts_with(' '))
            };
            let phrase = self.powers().chain(["foul flame", "holy wrath"]).find(starts);
            let (word, after) =
                rest.split_at(phrase.map_or_else(|| rest.find(' ').unwrap_or(rest.len()), str::len));
            // As in `Str +3`.
            let is_amount = word.starts_with(['+', '-']) && word.parse::<i32>().is_ok();
            let before = tokens.pop_if(|last| is_amount && self.takes_amount(last));
            let token = before.unwrap_or_default() + phrase.unwrap_or(word);
            let old_will = names::strip_prefix(&token, "MR").filter(|amount| amount.starts_with(['+', '-']));
            tokens.push(old_will.map(|amount| format!("Will{amount}")).unwrap_or(token));
            rest = after.trim_start_matches(' ');
        }
        tokens
    }

    /// A property does, and so may a word that we do not know.
    fn takes_amount(&self, token: &str) -> bool {
        let is_known = is_of_an_ego(token)
            || Brand::spelled(&token.to_ascii_lowercase()).is_some()
            || curse(token).is_some()
            || self.is_power(token);
        stem(token) == token && (!is_known || Properties::value_of(&format!("{token}+1")).is_some())
    }

    fn is_power(&self, token: &str) -> bool {
        self.powers().any(|power| power == token)
    }

    /// Older versions describe `rF++` as `rF`.
    fn is_described(&self, token: &str) -> bool {
        let token = token.replace("Will", "MR");
        self.described
            .iter()
            .map(|label| label.replace("Will", "MR"))
            .any(|label| label.eq_ignore_ascii_case(&token) || label.eq_ignore_ascii_case(stem(&token)))
    }

    /// Whether the game could have printed it.
    fn is_property(&self, token: &str) -> bool {
        let has_amount = stem(token).len() > 1
            && stem(token) != token
            && token[stem(token).len()..].chars().all(|c| matches!(c, '+' | '-' | '∞' | '0'..='9'));
        has_amount
            || Properties::value_of(token).is_some()
            || self.is_power(token)
            || self.is_described(token)
            || is_of_an_ego(token)
            || OTHER_PROPERTIES.iter().any(|known| known.eq_ignore_ascii_case(token))
    }

    fn has_property(&self, part: &str) -> bool {
        self.is_ego(part)
            || self.tokens(part).iter().any(|token| self.is_property(token) || curse(token).is_some())
    }

    fn is_ego(&self, part: &str) -> bool {
        let among = |ego: &str| self.tokens(part).join(" ").eq_ignore_ascii_case(ego);
        match self.kind.base {
            Base::Weapon(_) => Brand::spelled(&part.to_ascii_lowercase()).is_some() || among("acid"),
            Base::Armour(_) => ARMOUR_EGOS.iter().any(|(name, tokens)| among(tokens) || among(name)),
            Base::Gizmo => GIZMO_EFFECTS.iter().any(|effect| !effect.contains(' ') && among(effect)),
            Base::Ring | Base::Amulet | Base::Talisman(_) => false,
        }
    }

    /// A property that we do not know has a capital, and stands beside one that we do.
    fn are_properties(&self, part: &str) -> bool {
        let tokens = self.tokens(part);
        let is_marked = |token: &str| {
            token.contains(|c: char| c.is_ascii_uppercase()) && !token.contains(['<', '!', '=', '@'])
        };
        let known = tokens.iter().filter(|token| self.is_property(token)).count();
        let all_fit = tokens.iter().all(|token| self.is_property(token) || is_marked(token));
        // An unrandart of another version may have powers that we do not know.
        let is_vouched = self.kind.unrand.is_some() && tokens.iter().any(|token| self.is_described(token));
        known > 0 && all_fit || 2 * known > tokens.len() || is_vouched
    }

    /// An artefact's parts run ego, powers, properties, inscription, and any of them may be absent.
    fn before_inscription<'p>(&self, parts: &[&'p str], has_some: bool) -> Vec<&'p str> {
        let mut kept = Vec::new();
        for (at, &part) in parts.iter().enumerate() {
            let tokens = self.tokens(part);
            // The brands and egos of other versions are words in lower case.
            let is_old_ego = has_some
                && matches!(self.kind.base, Base::Weapon(_) | Base::Armour(_))
                && !self.are_properties(part);
            if at == 0 && (self.is_ego(part) || is_old_ego) || tokens.iter().all(|token| self.is_power(token))
            {
                kept.push(part);
            } else if at == 0 && has_some || self.are_properties(part) {
                let vouches = |token: &String| self.is_described(token) || self.is_power(token);
                if at == 0 || self.described.is_empty() || tokens.iter().any(vouches) {
                    kept.push(part);
                }
                break;
            } else if self.kind.unrand.is_none() {
                break;
            }
        }
        kept
    }
}
