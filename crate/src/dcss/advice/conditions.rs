//! What a suggestion must keep.

use crate::{
    dcss::{actor::character::Sheet, release::Spell, terms::Property},
    working::Steps,
};

type Reading = fn(&Sheet) -> i32;

/// What melee does not value, or values too little, and so could be traded away unnoticed.
const STANDING: [(&str, Reading); 11] = [
    ("fire", |sheet| sheet.resists().fire),
    ("cold", |sheet| sheet.resists().cold),
    ("neg", |sheet| sheet.resists().neg),
    ("elec", |sheet| sheet.resists().elec),
    ("poison", |sheet| sheet.resists().poison),
    ("corr", |sheet| sheet.resists().corr),
    ("will", |sheet| sheet.will()),
    ("see_invisible", |sheet| sheet.sees_invisible().into()),
    ("regeneration", |sheet| sheet.total[Property::Regen]),
    ("acrobat", |sheet| sheet.total[Property::Acrobat].min(1)),
    ("wizardry", |sheet| sheet.total[Property::Wiz]),
];

#[derive(Clone, Copy)]
pub enum Condition {
    /// An index of `STANDING`, and its least level.
    AtLeast(usize, i32),
    /// The most failure, in percent.
    Spell(&'static Spell, i32),
}

/// Each thing that is kept by default, by name, at the level that this character has.
pub fn standing_conditions(sheet: &Sheet) -> [(&'static str, usize, i32); STANDING.len()] {
    std::array::from_fn(|index| (STANDING[index].0, index, once_rested(sheet, STANDING[index].1)))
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
            Self::AtLeast(index, level) => once_rested(sheet, STANDING[index].1) >= level,
            Self::Spell(spell, most) => sheet.spell_failure(spell, &mut Steps::default()) <= most,
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::AtLeast(index, level) => format!("{} at {level} or more", STANDING[index].0),
            Self::Spell(spell, most) => format!("{} at {most}% failure or less", spell.name),
        }
    }
}
