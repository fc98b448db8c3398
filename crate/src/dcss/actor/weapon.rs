//! One weapon, and its name as the game prints it.

use std::fmt;

use crate::{
    dcss::{
        release::{Release, WeaponType},
        terms::{BRANDS, Brand},
    },
    dice::Dist,
    names,
    refusal::{Result, refuse},
};

pub const MOST_PLUS: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub base: &'static WeaponType,
    pub plus: i32,
    pub brand: Option<Brand>,
}

impl Weapon {
    /// Reads `+0 halberd`, `-1 mace of holy wrath`, `+2 heavy flail` or `staff of cold`.
    pub fn parse(release: &'static Release, text: &str) -> Result<Self> {
        let text = names::fold(text);
        let (plus, name) = split_plus(&text)?;
        let is_base = |name: &str| release.weapons().iter().any(|base| base.name == name);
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
        let base = names::find("weapon", base, release.weapons(), |base| &base.name)?;
        Ok(Self { base, plus: plus.unwrap_or(0), brand })
    }

    pub fn is(&self, brand: Brand) -> bool {
        self.brand == Some(brand)
    }

    /// With this plus and brand, unless it is a magical staff, which has neither.
    pub fn enchanted(self, plus: i32, brand: Option<Brand>) -> Self {
        if self.base.staff.is_some() { self } else { Self { plus, brand, ..self } }
    }

    /// In tenths of the monster's usual time.
    pub fn delay_for_monster(&self) -> Dist {
        match self.brand {
            Some(Brand::Heavy) => Dist::constant(15),
            Some(Brand::Speed) => Dist::rounded(20, 3),
            _ => Dist::constant(10),
        }
    }

    /// A heavy weapon's is four fifths more: `weapon_adjust_base_damage`.
    pub fn base_damage(&self) -> Dist {
        Dist::rounded(self.base.damage * if self.is(Brand::Heavy) { 9 } else { 5 }, 5)
    }
}

impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { base, plus, brand } = self;
        match brand {
            None if self.base.staff.is_some() => write!(f, "{}", base.name),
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
