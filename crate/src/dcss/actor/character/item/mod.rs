//! Items, each reduced to a base type, a plus and a set of properties.
//!
//! A text is cut into a `line`, its name is looked up as a `kind`, and its `braces` give the tokens.

mod braces;
mod egos;
mod enchant;
mod kind;
mod line;

pub use enchant::Scroll;
pub use kind::Base;

use super::god;
use crate::{
    dcss::{
        actor::Weapon,
        release::{ArmourType, Release, Unrand, UnrandTrait},
        terms::{Brand, Properties, Property, Skill, Slot},
    },
    names,
    refusal::{Result, refuse},
};
use egos::{AMULETS, ARMOUR_EGOS, RINGS};
use kind::ItemKind;
use line::{Line, Source};

const LONGEST: usize = 300;
const MOST_PROPERTY: i32 = 100;

/// Tokens that are no `Property`, but that the rules count by asking `Item::bears`.
const COUNTED: &[&str] = &["Archery", "Inacc", "rPois∞", "Will-∞"];

/// What is left out of the egos that are counted in part.
const COUNTED_IN_PART: [(Property, &str); 8] = [
    (Property::Clarity, "clarity against fear and rage"),
    (Property::Attunement, "a staff's melee damage"),
    (Property::Pyromania, "explosions"),
    (Property::Chemistry, "recharged evokers"),
    (Property::Shadows, "stealth"),
    (Property::Death, "its cost in HP"),
    (Property::Resonance, "melee damage"),
    (Property::Energy, "channelling"),
];

/// Effects that are bad for the wearer, besides those that the game marks with a sign.
const ILLS: [&str; 6] = ["Ponderous", "distortion", "chaos", "Bane", "Inacc", "NoPotionHeal"];

pub struct Item {
    /// As it was written, less an artefact's name, an inscription and the like.
    pub text: String,
    pub base: Base,
    pub plus: i32,
    pub properties: Properties,
    pub unrand: Option<&'static Unrand>,
    pub curses: Vec<&'static [Skill]>,
    /// Its effects that no number here counts.
    pub not_counted: Vec<String>,
    /// What was taken for an inscription or an artefact's name, and so is not in `text`.
    pub left_out: Vec<String>,
    /// All that it has, written or implied, in the game's abbreviations.
    tokens: Vec<String>,
}

impl Item {
    /// Reads `[±plus ]base[ of ego][ {properties}]`, an unrandart's name, or an item as any part of a dump prints it.
    pub fn parse(release: &'static Release, text: &str) -> Result<Self> {
        if text.len() > LONGEST {
            refuse!("An item's name may have at most {LONGEST} characters: {}.", names::quote(text));
        }
        Self::read(release, &names::tidy(text), None, &[])
    }

    /// `described` are the labels of the lines beneath it.
    pub fn from_inventory(release: &'static Release, line: &str, described: &[&str]) -> Result<Self> {
        Self::parse(release, &Self::read(release, line, Some(Source::Inventory), described)?.text)
    }

    /// From the column of equipment at the top of a dump.
    pub fn from_summary(release: &'static Release, line: &str) -> Result<Self> {
        Self::parse(release, &Self::read(release, line, Some(Source::Summary), &[])?.text)
    }

    /// Whether an inventory's line marks its item as worn or wielded.
    pub fn is_marked_in_use(line: &str) -> bool {
        // Its name may be no item's, and its plus past the limit.
        Line::split(line.trim_start_matches(|c| !matches!(c, '(' | '{'))).is_ok_and(|line| line.in_use)
    }

    /// What to call an item that could not be read, without its inscription.
    pub fn name_in(line: &str) -> &str {
        Line::split(line).map_or(line.split('{').next().unwrap_or(line), |line| line.name)
    }

    fn read(
        release: &'static Release,
        text: &str,
        source: Option<Source>,
        described: &[&str],
    ) -> Result<Self> {
        let line = Line::split(text)?;
        let source = source.unwrap_or_else(|| line.likely_source());
        let kind = ItemKind::of(release, &line, source)?;
        let written = braces::read(&line, &kind, source, described);
        let mut item = Self::of(&kind, line.plus, &written.tokens)?;
        let is_as_written = source == Source::Typed
            && line.is_bare
            && kind.name.eq_ignore_ascii_case(line.name)
            && written.inscription.is_empty();
        item.text = if is_as_written { text.to_owned() } else { spelling(&line, &kind, &written.tokens) };
        // Without an article, a weapon whose words are an unrandart's powers would read back as that unrandart.
        if !is_as_written && kind.unrand.is_none() && passes_for_unrand(release, &item.text) {
            item.text.insert_str(0, "the ");
        }
        item.not_counted.extend(line.chaotic.then(|| "chaos".to_owned()));
        item.left_out = written.inscription;
        // In lower case, what was taken for an artefact's name may have been meant for an ego.
        let epithet = line.name.find(" of ").map(|at| &line.name[at + 1..]);
        let is_doubtful =
            |epithet: &&str| !epithet.contains(char::is_uppercase) && !item.text.contains(epithet);
        item.left_out.extend(
            epithet
                .filter(|_| kind.is_artefact && kind.unrand.is_none())
                .filter(is_doubtful)
                .map(str::to_owned),
        );
        Ok(item)
    }

    fn of(kind: &ItemKind, plus: Option<i32>, written: &[String]) -> Result<Self> {
        let ItemKind { base, unrand, .. } = *kind;
        let plus = plus.or(unrand.map(|unrand| unrand.plus)).unwrap_or(0);
        let mut written: Vec<&str> = written.iter().map(String::as_str).collect();
        let values: Vec<(&str, i32)> =
            written.iter().filter_map(|&token| Some((token, Properties::value_of(token)?))).collect();
        if let Some((token, _)) = values.iter().find(|(_, value)| value.unsigned_abs() > MOST_PROPERTY as u32)
        {
            refuse!("The property {} is past the limit of ±{MOST_PROPERTY}.", names::quote(token));
        }
        // Some unrandarts differ from game to game, so properties that are written replace the usual ones.
        if let Some(unrand) = unrand.filter(|_| values.is_empty()) {
            written.extend(unrand.tokens.split_whitespace());
        }
        let implied = kind.implied.replace('#', &format!("{plus:+}"));
        let mut properties = Properties::of(&implied);
        properties.overlay(&written);

        let powers = unrand.iter().flat_map(|unrand| &unrand.powers).map(String::as_str);
        let is_restated = |token: &str| {
            written.iter().any(|other| braces::stem(other).eq_ignore_ascii_case(braces::stem(token)))
        };
        let mut tokens: Vec<String> = Vec::new();
        for token in implied
            .split_whitespace()
            .filter(|token| !is_restated(token))
            .chain(powers)
            .chain(written.iter().copied())
        {
            let token = token.replace('_', " ");
            if !tokens.iter().any(|other| other.eq_ignore_ascii_case(&token)) {
                tokens.push(token);
            }
        }
        let (text, curses, not_counted, left_out) = Default::default();
        let mut item = Self { text, base, plus, properties, unrand, curses, not_counted, left_out, tokens };
        // An artefact staff prints its own school, which being a staff already gives.
        for &school in item.staff_schools() {
            item.properties[Property::enhancer_of(school)] = 0;
        }
        item.sort_tokens();
        Ok(item)
    }

    /// Gives each token that is no property to the brand, the curses or what is not counted.
    fn sort_tokens(&mut self) {
        let is_counted = |token: &str| {
            Properties::value_of(token).is_some()
                || COUNTED.iter().any(|counted| counted.eq_ignore_ascii_case(token))
        };
        for token in self.tokens.iter().filter(|token| !is_counted(token)) {
            // The glaive of the Guard is electric, and "spectral" is its power.
            let is_power = self.unrand.is_some_and(|unrand| unrand.powers.contains(token));
            let brand = Brand::spelled(&token.to_ascii_lowercase()).filter(|_| !is_power);
            match (&mut self.base, brand, god::curse(token)) {
                (Base::Weapon(weapon), Some(brand), _) => {
                    let displaced = weapon.brand.replace(brand).filter(|&other| other != brand);
                    self.not_counted.extend(displaced.map(|other| other.name().to_owned()));
                }
                (.., Some(skills)) => self.curses.push(skills),
                _ => self.not_counted.push(token.clone()),
            }
        }
        let in_part = COUNTED_IN_PART.iter().filter(|(property, _)| self.properties[*property] > 0);
        self.not_counted.extend(in_part.map(|(_, rest)| (*rest).to_owned()));
        if let Base::Weapon(weapon) = &mut self.base {
            weapon.plus = self.plus;
            self.not_counted.extend(
                weapon.brand.filter(|brand| !brand.is_counted()).map(|brand| brand.name().to_owned()),
            );
        }
        let is_weapon = self.weapon().is_some();
        if self.unrand.is_some_and(|unrand| unrand.powers.is_empty() && (unrand.special || is_weapon)) {
            self.not_counted.push("its special powers".to_owned());
        }
    }

    /// Whether it has this ego, property or power, by the game's abbreviation in any letter case, as in "Ponderous".
    pub fn bears(&self, token: &str) -> bool {
        self.tokens.iter().any(|borne| borne.eq_ignore_ascii_case(token))
    }

    pub fn slot(&self) -> Slot {
        match self.base {
            Base::Armour(armour) => armour.slot,
            Base::Weapon(_) => Slot::Weapon,
            Base::Ring => Slot::Ring,
            Base::Amulet => Slot::Amulet,
            Base::Gizmo => Slot::Gizmo,
            Base::Talisman(_) => Slot::Talisman,
        }
    }

    pub fn armour(&self) -> Option<&'static ArmourType> {
        if let Base::Armour(armour) = self.base { Some(armour) } else { None }
    }

    pub fn weapon(&self) -> Option<Weapon> {
        if let Base::Weapon(weapon) = self.base { Some(weapon) } else { None }
    }

    /// The schools that it is a staff of.
    pub fn staff_schools(&self) -> &'static [Skill] {
        match self.weapon().and_then(|weapon| weapon.base.staff.as_ref()) {
            Some(staff) => std::slice::from_ref(&staff.school),
            None => self.unrand.map_or(&[], |unrand| &unrand.schools),
        }
    }

    pub fn has(&self, wanted: UnrandTrait) -> bool {
        self.unrand.is_some_and(|unrand| unrand.traits.contains(&wanted))
    }

    /// Whether it is bad for spells in some way, or good for them.
    pub fn bears_on_spells(&self, bad: bool) -> bool {
        let mut amounts = Property::MAGICAL.into_iter().map(|property| self.properties[property]);
        if bad {
            return amounts.any(|amount| amount < 0);
        }
        amounts.any(|amount| amount > 0)
            || !self.staff_schools().is_empty()
            || self.properties[Property::Command] > 0
    }

    /// Whether it has an uncounted effect that is bad for the wearer, or one that is not.
    pub fn has_uncounted(&self, bad: bool) -> bool {
        let is_bad = |effect: &str| {
            let amount = &effect[braces::stem(effect).len()..];
            let lowers = amount.starts_with('-') && !amount.contains(char::is_alphabetic);
            lowers
                || effect.starts_with(['-', '*', '^'])
                || ILLS.iter().any(|ill| names::strip_prefix(effect, ill).is_some())
        };
        self.not_counted.iter().any(|effect| is_bad(effect) == bad)
    }
}

/// The text that reads back as the same item. An ordinary item's ego is named in full, as an inventory has it.
fn spelling(line: &Line, kind: &ItemKind, tokens: &[String]) -> String {
    let joined = tokens.join(" ");
    let in_full = match kind.base {
        _ if kind.is_artefact || kind.name.contains(" of ") => None,
        Base::Weapon(Weapon { base, brand: None, .. }) if !line.remarks.is_empty() => {
            Brand::spelled(&joined.to_ascii_lowercase()).map(|brand| brand.on(&base.name))
        }
        // Braces would replace what scales give of themselves, to which an ego adds.
        Base::Armour(armour) if armour.tokens.is_empty() => ARMOUR_EGOS
            .iter()
            .find(|(_, tokens)| tokens.eq_ignore_ascii_case(&joined))
            .map(|(ego, _)| format!("{} of {ego}", armour.name)),
        _ => None,
    };
    let name = match in_full {
        Some(name) => name,
        None if tokens.is_empty() => kind.name.clone(),
        None => format!("{} {{{joined}}}", kind.name),
    };
    let chaotic = if line.chaotic { "chaotic " } else { "" };
    let plus = line.plus.map(|plus| format!("{plus:+} ")).unwrap_or_default();
    format!("{chaotic}{plus}{}", paired(&name))
}

fn passes_for_unrand(release: &'static Release, text: &str) -> bool {
    let kind = Line::split(text).and_then(|line| ItemKind::of(release, &line, Source::Typed));
    kind.is_ok_and(|kind| kind.unrand.is_some())
}

fn paired(name: &str) -> String {
    let is_pair = name.starts_with("gloves") || name.starts_with("boots");
    format!("{}{name}", if is_pair { "pair of " } else { "" })
}

/// Every plain weapon and piece of armour, and every kind of ring and amulet, as the game would print one.
pub fn ordinary_names(release: &'static Release) -> impl Iterator<Item = String> {
    let weapons = release.weapons().iter().map(|base| Weapon { base, plus: 0, brand: None }.to_string());
    let armour = release.armour().iter().map(|armour| format!("+0 {}", paired(&armour.name)));
    let rings = RINGS
        .iter()
        .map(|(ego, tokens)| format!("{}ring of {ego}", if tokens.contains('#') { "+4 " } else { "" }));
    weapons.chain(armour).chain(rings).chain(AMULETS.iter().map(|(ego, _)| format!("amulet of {ego}")))
}
