//! The gods' passive effects on a character's numbers.

use crate::{
    dcss::terms::{Properties, Property, Skill},
    dice::Dist,
    names,
    refusal::Result,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum God {
    Ashenzari,
    Beogh,
    Cheibriados,
    Dithmenos,
    Elyvilon,
    Fedhas,
    Gozag,
    Hepliaklqana,
    Ignis,
    Jiyva,
    Kikubaaqudgha,
    Lugonu,
    Makhleb,
    NemelexXobeh,
    Okawaru,
    Qazlal,
    Ru,
    SifMuna,
    ShiningOne,
    Trog,
    Uskayaw,
    Vehumet,
    WuJian,
    Xom,
    Yredelemnul,
    Zin,
}

impl God {
    #[rustfmt::skip]
    pub const NAMES: [(Self, &str); 26] = [
        (Self::Ashenzari, "Ashenzari"), (Self::Beogh, "Beogh"), (Self::Cheibriados, "Cheibriados"),
        (Self::Dithmenos, "Dithmenos"), (Self::Elyvilon, "Elyvilon"), (Self::Fedhas, "Fedhas"),
        (Self::Gozag, "Gozag"), (Self::Hepliaklqana, "Hepliaklqana"), (Self::Ignis, "Ignis"),
        (Self::Jiyva, "Jiyva"), (Self::Kikubaaqudgha, "Kikubaaqudgha"), (Self::Lugonu, "Lugonu"),
        (Self::Makhleb, "Makhleb"), (Self::NemelexXobeh, "Nemelex Xobeh"), (Self::Okawaru, "Okawaru"),
        (Self::Qazlal, "Qazlal"), (Self::Ru, "Ru"), (Self::SifMuna, "Sif Muna"),
        (Self::ShiningOne, "the Shining One"), (Self::Trog, "Trog"), (Self::Uskayaw, "Uskayaw"),
        (Self::Vehumet, "Vehumet"), (Self::WuJian, "Wu Jian"), (Self::Xom, "Xom"),
        (Self::Yredelemnul, "Yredelemnul"), (Self::Zin, "Zin"),
    ];

    pub fn named(name: &str) -> Result<Self> {
        Ok(names::find("god", name, &Self::NAMES, |(_, name)| name)?.0)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}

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
    pub god: Option<God>,
    pub piety: i32,
}

impl Worship {
    fn stars(self) -> i32 {
        STARS.iter().filter(|&&least| self.piety >= least).count() as i32
    }

    pub fn grants(self, god: God, stars: i32) -> bool {
        self.god == Some(god) && self.stars() >= stars
    }

    /// To each attribute.
    pub fn attribute_bonus(self) -> i32 {
        if self.god == Some(God::Cheibriados) { ((self.piety - 10) / 10).clamp(1, 15) } else { 0 }
    }

    /// In two-hundredths of SH.
    pub fn storm_shield(self) -> i32 {
        if self.grants(God::Qazlal, 1) { self.piety.min(160) / 10 * 100 } else { 0 }
    }

    pub fn hp_percent(self) -> i32 {
        if self.grants(God::Hepliaklqana, 1) { -10 } else { 0 }
    }

    pub fn aids_destruction(self) -> bool {
        self.grants(God::Vehumet, 3)
    }

    pub fn extends_destruction(self) -> bool {
        self.grants(God::Vehumet, 4)
    }

    /// In hundredths of an MP for each 10 aut.
    pub fn mp_regeneration(self) -> i32 {
        if self.grants(God::Jiyva, 1) { 32 + 8 * self.stars() } else { 0 }
    }

    pub fn is_good(self) -> bool {
        matches!(self.god, Some(God::Zin | God::ShiningOne | God::Elyvilon))
    }

    /// The skill points, at aptitude 0, that so many curses add to a skill of this level in tenths.
    pub fn curse_points(self, curses: i32, tenths: i32) -> f64 {
        if self.god != Some(God::Ashenzari) || curses == 0 {
            return 0.0;
        }
        f64::from(10 * (4 * curses + 3) / 3 * (self.stars() + 1) * tenths.max(1)) / 10.0
    }

    pub fn resistances(self) -> Properties {
        let mut levels = Properties::default();
        match self.god {
            Some(God::Ignis) => levels[Property::Fire] = 1,
            Some(God::Jiyva) => levels[Property::Corr] = i32::from(self.stars() >= 2),
            Some(God::ShiningOne) => levels[Property::Neg] = self.stars() / 2,
            _ => (),
        }
        levels
    }

    /// In hundredths of an HP for each 10 aut.
    pub fn regeneration(self) -> i32 {
        if self.grants(God::Jiyva, 1) { 80 + 80 * (self.stars() - 1) / 5 } else { 0 }
    }

    pub fn forbids_haste(self) -> bool {
        self.god == Some(God::Cheibriados)
    }

    pub fn step_penalty_auts(self) -> Dist {
        if self.forbids_haste() {
            Dist::rounded(self.piety.min(160), 20).shifted(2)
        } else {
            Dist::constant(0)
        }
    }
}
