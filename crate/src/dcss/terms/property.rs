//! What gear, mutations and forms add, in the words that the game prints in braces.

use std::ops::{AddAssign, Index, IndexMut};

use serde::{Deserialize, Deserializer};

use super::Skill;
use crate::refusal::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Property {
    Ac,
    Ev,
    Sh,
    Hp,
    Str,
    Int,
    Dex,
    Slay,
    Fire,
    Cold,
    Neg,
    Will,
    Regen,
    Mp,
    RegenMp,
    Poison,
    Elec,
    Corr,
    Wiz,
    Acrobat,
    Wildshape,
    Command,
    Death,
    Resonance,
    Energy,
    Guile,
    SeeInvisible,
    Harm,
    RepelMissiles,
    Clarity,
    Archmagi,
    Attunement,
    Pyromania,
    Chemistry,
    Shadows,
    /// The enhancers.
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
    /// These two come only from mutations.
    HpPercent,
    Fail,
}

/// In the order of `Property`. Those from `rPois` on are worth 1 when written bare.
const TOKENS: [&str; 48] = [
    "AC",
    "EV",
    "SH",
    "HP",
    "Str",
    "Int",
    "Dex",
    "Slay",
    "rF",
    "rC",
    "rN",
    "Will",
    "Regen",
    "MP",
    "RegenMP",
    "rPois",
    "rElec",
    "rCorr",
    "Wiz",
    "Acrobat",
    "Wildshape",
    "Command",
    "Death",
    "Resonance",
    "Energy",
    "Guile",
    "SInv",
    "Harm",
    "RMsl",
    "Clar",
    "Archmagi",
    "Attunement",
    "Pyromania",
    "Chemistry",
    "Shadows",
    "Conj",
    "Hexes",
    "Summ",
    "Necro",
    "Forge",
    "Tloc",
    "Alch",
    "Fire",
    "Ice",
    "Air",
    "Earth",
    "HP%",
    "Fail%",
];

impl Property {
    /// Those of which more never makes a character worse in melee or at casting.
    pub const BOONS: [Self; 21] = [
        Self::Ac,
        Self::Ev,
        Self::Sh,
        Self::Str,
        Self::Int,
        Self::Dex,
        Self::Slay,
        Self::Fire,
        Self::Cold,
        Self::Neg,
        Self::Will,
        Self::Regen,
        Self::Poison,
        Self::Elec,
        Self::Corr,
        Self::Wiz,
        Self::Acrobat,
        Self::Wildshape,
        Self::SeeInvisible,
        Self::RepelMissiles,
        Self::Clarity,
    ];

    /// Egos that ease one school of magic.
    pub const SCHOOL_EGOS: [Self; 3] = [Self::Command, Self::Death, Self::Resonance];

    /// Those that bear on nothing but MP and spell power. The enhancers come first, in the order of the schools.
    #[rustfmt::skip]
    pub const MAGICAL: [Self; 17] = [
        Self::Conjurations, Self::Hexes, Self::Summonings, Self::Necromancy, Self::Forgecraft, Self::Translocations,
        Self::Alchemy, Self::FireMagic, Self::IceMagic, Self::AirMagic, Self::EarthMagic,
        Self::Archmagi, Self::Attunement, Self::Pyromania, Self::Chemistry, Self::Mp, Self::RegenMp,
    ];

    pub fn enhancer_of(school: Skill) -> Self {
        Self::MAGICAL[school as usize - Skill::Conjurations as usize]
    }
}

const RESISTANCES: [Property; 7] = [
    Property::Fire,
    Property::Cold,
    Property::Neg,
    Property::Poison,
    Property::Elec,
    Property::Corr,
    Property::Will,
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Properties([i32; TOKENS.len()]);

impl Default for Properties {
    fn default() -> Self {
        Self([0; TOKENS.len()])
    }
}

/// Reads `Str+3`, `rF++`, `rF+5` or `rPois` as an index of `TOKENS` and a value.
fn token(text: &str) -> Option<(usize, i32)> {
    let (name, amount) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    // A scarf and an artefact have different words for the same thing.
    let name = if name.eq_ignore_ascii_case("Repulsion") { "RMsl" } else { name };
    let index = TOKENS.iter().position(|token| token.eq_ignore_ascii_case(name))?;
    let count = |sign| amount.bytes().all(|byte| byte == sign).then_some(amount.len().min(9999) as i32);
    let value = match amount {
        "" => (index >= Property::Poison as usize).then_some(1),
        _ => amount.parse().ok().or_else(|| count(b'+')).or_else(|| count(b'-').map(|count| -count)),
    };
    Some((index, value?))
}

impl Properties {
    /// From our own tables.
    pub fn of(tokens: &str) -> Self {
        let mut properties = Self::default();
        for (index, value) in tokens.split(' ').filter_map(token) {
            properties.0[index] += value;
        }
        properties
    }

    /// The value of a token that an item may bear.
    pub fn value_of(text: &str) -> Option<i32> {
        token(text).filter(|&(index, _)| index < Property::HpPercent as usize).map(|(_, value)| value)
    }

    /// A property named in braces is the item's total, and so replaces the value from its base.
    pub fn overlay(&mut self, tokens: &[&str]) {
        let named = || tokens.iter().copied().filter(|text| Self::value_of(text).is_some()).filter_map(token);
        named().for_each(|(index, _)| self.0[index] = 0);
        named().for_each(|(index, value)| self.0[index] += value);
    }

    /// As in "rF+2 rPois+1".
    pub fn resistances(&self) -> String {
        let held = RESISTANCES.into_iter().filter(|&property| self[property] != 0);
        held.map(|property| format!("{}{:+}", TOKENS[property as usize], self[property]))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn times(self, count: i32) -> Self {
        Self(self.0.map(|value| value * count))
    }
}

impl AddAssign for Properties {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(value, more)| *value += more);
    }
}

impl Index<Property> for Properties {
    type Output = i32;

    fn index(&self, property: Property) -> &i32 {
        &self.0[property as usize]
    }
}

impl IndexMut<Property> for Properties {
    fn index_mut(&mut self, property: Property) -> &mut i32 {
        &mut self.0[property as usize]
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::of(&String::deserialize(deserializer)?))
    }
}
