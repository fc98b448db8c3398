//! Skills, and what they cost.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{names, refusal::Result};

pub const MOST_TENTHS: i32 = 270;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Fighting,
    ShortBlades,
    LongBlades,
    Axes,
    MacesAndFlails,
    Polearms,
    Staves,
    RangedWeapons,
    Throwing,
    Armour,
    Dodging,
    Stealth,
    Shields,
    UnarmedCombat,
    Spellcasting,
    Conjurations,
    Hexes,
    Summonings,
    Necromancy,
    Forgecraft,
    Translocations,
    Alchemy,
    FireMagic,
    IceMagic,
    AirMagic,
    EarthMagic,
    Invocations,
    Evocations,
    Shapeshifting,
}

impl Skill {
    #[rustfmt::skip]
    pub const ALL: [Self; 29] = [
        Self::Fighting, Self::ShortBlades, Self::LongBlades, Self::Axes, Self::MacesAndFlails, Self::Polearms,
        Self::Staves, Self::RangedWeapons, Self::Throwing, Self::Armour, Self::Dodging, Self::Stealth, Self::Shields,
        Self::UnarmedCombat, Self::Spellcasting, Self::Conjurations, Self::Hexes, Self::Summonings, Self::Necromancy,
        Self::Forgecraft, Self::Translocations, Self::Alchemy, Self::FireMagic, Self::IceMagic, Self::AirMagic,
        Self::EarthMagic, Self::Invocations, Self::Evocations, Self::Shapeshifting,
    ];

    /// Takes `maces_and_flails` or "Maces & Flails".
    pub fn named(name: &str) -> Result<Self> {
        let (wanted, keys) = (
            names::fold(&name.replace('&', " and ").replace('_', " ")).replace(' ', "_"),
            Self::ALL.map(Self::key),
        );
        let found = keys.iter().position(|key| *key == wanted).map(|index| Self::ALL[index]);
        found.ok_or_else(|| names::unknown("skill", name, &keys.each_ref().map(String::as_str)))
    }

    pub fn key(self) -> String {
        names::label(&self).replace(' ', "_")
    }

    /// Those that heroism raises.
    pub fn is_mundane(self) -> bool {
        (self as usize) < Self::Spellcasting as usize
    }

    pub fn is_school(self) -> bool {
        (Self::Conjurations as usize..=Self::EarthMagic as usize).contains(&(self as usize))
    }

    /// The skills that cross-train this one.
    pub fn partners(self) -> &'static [Self] {
        match self {
            Self::ShortBlades => &[Self::LongBlades],
            Self::LongBlades => &[Self::ShortBlades],
            Self::Axes | Self::Staves => &[Self::Polearms, Self::MacesAndFlails],
            Self::Polearms | Self::MacesAndFlails => &[Self::Axes, Self::Staves],
            _ => &[],
        }
    }
}

/// The price list of a skill at one aptitude.
#[derive(Clone, Copy)]
pub struct Costs {
    pub factor: f64,
}

impl Costs {
    pub fn at(aptitude: i32) -> Self {
        Self { factor: (f64::from(-aptitude) / 4.0).exp2() }
    }

    fn of_level(self, level: i32) -> i32 {
        let triangle = |n: i32| if n > 0 { 25 * n * (n + 1) } else { 0 };
        let usual =
            triangle(level) + triangle(level - 9) / 2 + triangle(level - 18) / 2 + triangle(level - 26) / 2;
        (f64::from(usual) * self.factor) as i32
    }

    /// The points at which a level, in tenths, is first shown.
    pub fn points(self, tenths: i32) -> i32 {
        let (below, above) = (self.of_level(tenths / 10), self.of_level(tenths / 10 + 1));
        below + (tenths % 10 * (above - below) + 9) / 10
    }

    /// The level that these points make, times `scale`.
    pub fn level(self, points: i32, scale: i32) -> i32 {
        let Some(level) = (0..27).find(|&level| self.of_level(level + 1) > points) else { return 27 * scale };
        let (below, above) = (self.of_level(level), self.of_level(level + 1));
        level * scale + (points - below) * scale / (above - below)
    }
}
