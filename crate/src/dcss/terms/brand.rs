//! The brands of weapons.

use serde::{Deserialize, Deserializer, de::Error};

use crate::refusal::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl<'de> Deserialize<'de> for Brand {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::spelled(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("There is no such brand."))
    }
}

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
