//! The gods' passive effects on a character's numbers.

use super::{Properties, Property, Skill};
use crate::dice::Dist;

pub const GODS: [&str; 26] = [
    "Ashenzari",
    "Beogh",
    "Cheibriados",
    "Dithmenos",
    "Elyvilon",
    "Fedhas",
    "Gozag",
    "Hepliaklqana",
    "Ignis",
    "Jiyva",
    "Kikubaaqudgha",
    "Lugonu",
    "Makhleb",
    "Nemelex Xobeh",
    "Okawaru",
    "Qazlal",
    "Ru",
    "Sif Muna",
    "the Shining One",
    "Trog",
    "Uskayaw",
    "Vehumet",
    "Wu Jian",
    "Xom",
    "Yredelemnul",
    "Zin",
];

/// The piety at which each star appears.
const STARS: [i32; 6] = [30, 50, 75, 100, 120, 160];

/// Each of Ashenzari's curses, as an item shows it, and the skills that it raises.
pub const CURSES: [(&str, &[Skill]); 10] = {
    use Skill as S;
    [
        (
            "Melee",
            &[
                S::ShortBlades,
                S::LongBlades,
                S::Axes,
                S::MacesAndFlails,
                S::Polearms,
                S::Staves,
                S::UnarmedCombat,
            ],
        ),
        ("Range", &[S::RangedWeapons, S::Throwing]),
        ("Elem", &[S::FireMagic, S::IceMagic, S::AirMagic, S::EarthMagic]),
        ("Sorc", &[S::Conjurations, S::Alchemy]),
        ("Comp", &[S::Summonings, S::Necromancy, S::Forgecraft]),
        ("Bglg", &[S::Hexes, S::Translocations]),
        ("Self", &[S::Fighting, S::Spellcasting]),
        ("Fort", &[S::Armour, S::Shields]),
        ("Cun", &[S::Dodging, S::Stealth]),
        ("Dev", &[S::Evocations, S::Shapeshifting]),
    ]
};

pub fn curse(token: &str) -> Option<&'static [Skill]> {
    CURSES.iter().find(|(name, _)| name.eq_ignore_ascii_case(token)).map(|&(_, skills)| skills)
}

/// A dump shows only stars, so its piety is taken at the least that gives them.
pub fn least_piety(stars: usize) -> i32 {
    stars.checked_sub(1).map_or(15, |star| STARS[star.min(STARS.len() - 1)])
}

#[derive(Clone, Copy, Default)]
pub struct Worship {
    /// One of `GODS`, or empty.
    pub god: &'static str,
    pub piety: i32,
}

impl Worship {
    fn stars(self) -> i32 {
        STARS.iter().filter(|&&least| self.piety >= least).count() as i32
    }

    pub fn grants(self, god: &str, stars: i32) -> bool {
        self.god == god && self.stars() >= stars
    }

    /// To each attribute.
    pub fn attribute_bonus(self) -> i32 {
        if self.god == "Cheibriados" { ((self.piety - 10) / 10).clamp(1, 15) } else { 0 }
    }

    /// In two-hundredths of SH.
    pub fn storm_shield(self) -> i32 {
        if self.grants("Qazlal", 1) { self.piety.min(160) / 10 * 100 } else { 0 }
    }

    pub fn hp_percent(self) -> i32 {
        if self.grants("Hepliaklqana", 1) { -10 } else { 0 }
    }

    pub fn aids_destruction(self) -> bool {
        self.grants("Vehumet", 3)
    }

    pub fn is_good(self) -> bool {
        matches!(self.god, "Zin" | "the Shining One" | "Elyvilon")
    }

    /// The skill points, at aptitude 0, that so many curses add to a skill of this level in tenths.
    pub fn curse_points(self, curses: i32, tenths: i32) -> f64 {
        if self.god != "Ashenzari" || curses == 0 {
            return 0.0;
        }
        f64::from(10 * (4 * curses + 3) / 3 * (self.stars() + 1) * tenths.max(1)) / 10.0
    }

    pub fn resistances(self) -> Properties {
        let mut levels = Properties::default();
        match self.god {
            "Ignis" => levels[Property::Fire] = 1,
            "Jiyva" => levels[Property::Corr] = i32::from(self.stars() >= 2),
            "the Shining One" => levels[Property::Neg] = self.stars() / 2,
            _ => (),
        }
        levels
    }

    /// In hundredths of an HP for each 10 aut.
    pub fn regeneration(self) -> i32 {
        if self.grants("Jiyva", 1) { 80 + 80 * (self.stars() - 1) / 5 } else { 0 }
    }

    pub fn forbids_haste(self) -> bool {
        self.god == "Cheibriados"
    }

    pub fn step_penalty_auts(self) -> Dist {
        if self.forbids_haste() {
            Dist::rounded(self.piety.min(160), 20).shifted(2)
        } else {
            Dist::constant(0)
        }
    }
}
