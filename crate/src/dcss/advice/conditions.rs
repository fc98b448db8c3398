//! What a suggestion must keep.

use super::Judge;
use crate::dcss::{
    actor::character::Sheet,
    release::Spell,
    terms::{Guard, Property},
};

type Reading = fn(&Sheet) -> i32;

/// What a score may value too little, and so could be traded away unnoticed. One that is a guard may be counted in full.
const STANDING: [(&str, Option<Guard>, Reading); 12] = [
    ("fire", Some(Guard::Fire), |sheet| sheet.resists().fire),
    ("cold", Some(Guard::Cold), |sheet| sheet.resists().cold),
    ("neg", Some(Guard::Neg), |sheet| sheet.resists().neg),
    ("elec", Some(Guard::Elec), |sheet| sheet.resists().elec),
    ("poison", Some(Guard::Poison), |sheet| sheet.resists().poison),
    ("corr", Some(Guard::Corr), |sheet| sheet.resists().corr),
    ("will", Some(Guard::Will), |sheet| sheet.will()),
    ("repel_missiles", Some(Guard::RepelMissiles), |sheet| sheet.total[Property::RepelMissiles].min(1)),
    ("see_invisible", None, |sheet| sheet.sees_invisible().into()),
    ("regeneration", None, |sheet| sheet.total[Property::Regen]),
    ("acrobat", None, |sheet| sheet.total[Property::Acrobat].min(1)),
    ("wizardry", None, |sheet| sheet.total[Property::Wiz]),
];

const WIZARDRY: usize = STANDING.len() - 1;

/// Whether a standing condition is needed: the judge leaves out some of what it is good for.
pub fn stands(index: usize, judge: &Judge) -> bool {
    if index == WIZARDRY {
        return !judge.counts_spells();
    }
    STANDING[index].1.is_none_or(|guard| judge.taken.leaves_out(guard))
}

#[derive(Clone, Copy)]
pub enum Condition {
    /// An index of `STANDING`, and its least level.
    AtLeast(usize, i32),
    /// The most failure, in percent.
    Spell(&'static Spell, i32),
    /// Whether what is in hand is a launcher.
    Shoots(bool),
}

/// Each thing that is kept by default, by name, at the level that this character has.
pub fn standing_conditions(sheet: &Sheet) -> [(&'static str, usize, i32); STANDING.len()] {
    std::array::from_fn(|index| (STANDING[index].0, index, once_rested(sheet, STANDING[index].2)))
}

/// A potion's resistance must not stand in for a ring's.
fn once_rested(sheet: &Sheet, read: impl Fn(&Sheet) -> i32) -> i32 {
    if sheet.character.statuses.is_empty() {
        return read(sheet);
    }
    read(&Sheet { character: &sheet.character.rested(), uses: sheet.uses.clone(), ..*sheet })
}

impl Condition {
    pub fn holds(self, sheet: &Sheet) -> bool {
        match self {
            Self::AtLeast(index, level) => once_rested(sheet, STANDING[index].2) >= level,
            Self::Spell(spell, most) => sheet.spell_failure(spell) <= most,
            Self::Shoots(shoots) => sheet.shoots() == shoots,
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::AtLeast(index, level) => format!("{} at {level} or more", STANDING[index].0),
            Self::Spell(spell, most) => format!("{} at {most}% failure or less", spell.name),
            Self::Shoots(true) => "a launcher in hand".to_owned(),
            Self::Shoots(false) => "your hands free of a launcher".to_owned(),
        }
    }
}
