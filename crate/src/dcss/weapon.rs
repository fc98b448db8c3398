//! Weapons, their brands, and their names as the game prints them.

use std::{fmt, sync::LazyLock};

use serde::Deserialize;

use super::{character::Skill, defence::Element};
use crate::{
    names,
    refusal::{Result, refuse},
};

pub static WEAPON_TYPES: LazyLock<Vec<WeaponType>> =
    LazyLock::new(|| crate::json::table(include_str!("../../data/weapons.jsonl")));

pub const MOST_PLUS: i32 = 50;

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct WeaponType {
    pub name: String,
    pub damage: i32,
    pub accuracy: i32,
    pub delay: i32,
    pub min_delay: i32,
    pub skill: Skill,
    /// For a little, small, medium and large wielder; 0 where it cannot be wielded.
    pub hands: [i32; 4],
    pub ranged: bool,
    pub hits: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brand {
    Antimagic,
    Chaos,
    Concussion,
    Devious,
    Distortion,
    Draining,
    Electrocution,
    Entangling,
    Flaming,
    FoulFlame,
    Freezing,
    Heavy,
    HolyWrath,
    Pain,
    Penetration,
    Protection,
    Reaping,
    Rebuke,
    Spectral,
    Speed,
    Sundering,
    Valour,
    Vampiric,
    Venom,
}

/// Each brand's name, then its other spellings, such as the short ones on artefacts.
pub const BRANDS: [(Brand, &[&str]); 24] = [
    (Brand::Antimagic, &["antimagic"]),
    (Brand::Chaos, &["chaos"]),
    (Brand::Concussion, &["concussion", "concuss"]),
    (Brand::Devious, &["devious"]),
    (Brand::Distortion, &["distortion", "distort"]),
    (Brand::Draining, &["draining", "drain"]),
    (Brand::Electrocution, &["electrocution", "elec", "electric"]),
    (Brand::Entangling, &["entangling", "entangle"]),
    (Brand::Flaming, &["flaming", "flame"]),
    (Brand::FoulFlame, &["foul flame"]),
    (Brand::Freezing, &["freezing", "freeze"]),
    (Brand::Heavy, &["heavy"]),
    (Brand::HolyWrath, &["holy wrath", "holy"]),
    (Brand::Pain, &["pain"]),
    (Brand::Penetration, &["penetration", "penet"]),
    (Brand::Protection, &["protection", "protect"]),
    (Brand::Reaping, &["reaping", "reap"]),
    (Brand::Rebuke, &["rebuke"]),
    (Brand::Spectral, &["spectral", "spect", "spectralising"]),
    (Brand::Speed, &["speed"]),
    (Brand::Sundering, &["sundering", "sunder"]),
    (Brand::Valour, &["valour"]),
    (Brand::Vampiric, &["vampiric", "vampirism", "vamp"]),
    (Brand::Venom, &["venom", "venomous"]),
];

impl Brand {
    pub fn spelled(word: &str) -> Option<Self> {
        BRANDS.iter().find(|(_, spellings)| spellings.contains(&word)).map(|&(brand, _)| brand)
    }

    pub fn name(self) -> &'static str {
        BRANDS[self as usize].1[0]
    }

    /// Whether all that it does in the player's hands is damage that we count.
    pub fn is_counted(self) -> bool {
        use Brand::{Draining, Electrocution, Flaming, Freezing, Heavy, HolyWrath, Pain, Speed, Vampiric};
        matches!(
            self,
            Draining | Electrocution | Flaming | Freezing | Heavy | HolyWrath | Pain | Speed | Vampiric
        )
    }

    /// The name of a weapon that has it, as in "heavy flail" or "flail of pain".
    pub fn on(self, base: &str) -> String {
        let leads =
            matches!(self, Self::Antimagic | Self::Devious | Self::Heavy | Self::Spectral | Self::Vampiric);
        if leads { format!("{} {base}", self.name()) } else { format!("{base} of {}", self.name()) }
    }
}

/// What a magical staff adds to a hit.
#[derive(Clone, Copy)]
pub struct Staff {
    pub school: Skill,
    pub multiplier: i32,
    pub element: Option<Element>,
    /// Air is stopped by only half of the AC roll.
    pub ac_divisor: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub base: &'static WeaponType,
    pub plus: i32,
    pub brand: Option<Brand>,
}

impl Weapon {
    /// Reads `+0 halberd`, `-1 mace of holy wrath`, `+2 heavy flail` or `staff of cold`.
    pub fn parse(text: &str) -> Result<Self> {
        let text = names::fold(text);
        let (plus, name) = split_plus(&text)?;
        let is_base = |name: &str| WEAPON_TYPES.iter().any(|base| base.name == name);
        let leading = name.split_once(' ').and_then(|(word, rest)| Some((Brand::spelled(word)?, rest)));
        let (base, brand) = match (leading, name.split_once(" of ")) {
            _ if is_base(name) => (name, None),
            (Some((brand, base)), _) => (base, Some(brand)),
            (None, Some((base, brand))) => match Brand::spelled(brand) {
                Some(brand) => (base, Some(brand)),
                None if base == "staff" => (name, None),
                None => {
                    return Err(names::unknown("brand", brand, &BRANDS.map(|(_, spellings)| spellings[0])));
                }
            },
            (None, None) => (name, None),
        };
        let base = names::find("weapon", base, WEAPON_TYPES.iter(), |base| &base.name)?;
        Ok(Self { base, plus: plus.unwrap_or(0), brand })
    }

    pub fn is(&self, brand: Brand) -> bool {
        self.brand == Some(brand)
    }

    /// Whether it cuts off a hydra's heads.
    pub fn is_edged(&self) -> bool {
        matches!(self.base.skill, Skill::Axes | Skill::LongBlades)
            || ["halberd", "glaive", "bardiche", "lajatang"].contains(&self.base.name.as_str())
    }

    pub fn staff(&self) -> Option<Staff> {
        let (school, multiplier, element) = match self.base.name.strip_prefix("staff of ")? {
            "fire" => (Skill::FireMagic, 63, Some(Element::Fire)),
            "cold" => (Skill::IceMagic, 63, Some(Element::Cold)),
            "alchemy" => (Skill::Alchemy, 63, Some(Element::Poison)),
            "necromancy" => (Skill::Necromancy, 63, Some(Element::Neg)),
            "air" => (Skill::AirMagic, 50, Some(Element::Elec)),
            "earth" => (Skill::EarthMagic, 63, None),
            _ => (Skill::Conjurations, 50, None),
        };
        Some(Staff { school, multiplier, element, ac_divisor: if school == Skill::AirMagic { 2 } else { 1 } })
    }
}

impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { base, plus, brand } = self;
        match brand {
            None if self.staff().is_some() => write!(f, "{}", base.name),
            None => write!(f, "{plus:+} {}", base.name),
            Some(brand) => write!(f, "{plus:+} {}", brand.on(&base.name)),
        }
    }
}

/// Takes a leading `+2` or `-1` off an item's name.
pub fn split_plus(text: &str) -> Result<(Option<i32>, &str)> {
    let Some(unsigned) = text.strip_prefix(['+', '-', '−']).map(str::trim_start) else {
        return Ok((None, text));
    };
    let name = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
    match unsigned[..unsigned.len() - name.len()].parse::<i32>() {
        Ok(size @ ..=MOST_PLUS) => {
            Ok((Some(if text.starts_with('+') { size } else { -size }), name.trim_start()))
        }
        _ => refuse!(
            "The plus of {} must be a whole number from -{MOST_PLUS} to +{MOST_PLUS}.",
            names::quote(text)
        ),
    }
}
