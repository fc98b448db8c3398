//! What tells one arsenal of a character from another, as its gear, skills and attributes vary.

use super::fumbling;
use crate::dcss::{
    actor::character::Sheet,
    terms::{Properties, Property, Skill, Slot},
};

/// It starts from everything and strikes out what cannot matter, so that a term that is added to a formula
/// costs a cache some hits, and never gives a wrong answer.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct ArsenalKey {
    weapons: Vec<String>,
    properties: Properties,
    skills: [i32; Skill::ALL.len()],
    curses: Vec<&'static [Skill]>,
    str_and_dex: (i32, i32),
    attribute_at_zero: bool,
    /// Armour and a shield bear on an attack only through these.
    delay_penalties: (i32, i32),
    offhand_free: bool,
    claws_and_hooves_covered: [bool; 2],
    fumbling: i32,
}

const IDLE_SKILLS: [Skill; 4] = [Skill::Armour, Skill::Dodging, Skill::Shields, Skill::Stealth];

#[rustfmt::skip]
const IDLE_PROPERTIES: [Property; 22] = {
    use Property as P;
    [
        P::Ac, P::Ev, P::Sh, P::Hp, P::Int, P::Fire, P::Cold, P::Neg, P::Will, P::Regen, P::Poison, P::Elec, P::Corr,
        P::Wiz, P::Acrobat, P::Command, P::Death, P::Energy, P::Guile, P::SeeInvisible, P::HpPercent, P::Fail,
    ]
};

impl ArsenalKey {
    pub fn of(sheet: &Sheet) -> Self {
        let (mut properties, mut skills) = (sheet.total, sheet.character.skills);
        for property in IDLE_PROPERTIES.into_iter().chain(Property::MAGICAL) {
            properties[property] = 0;
        }
        for skill in IDLE_SKILLS {
            skills[skill as usize] = 0;
        }
        Self {
            weapons: sheet
                .worn()
                .filter(|item| item.weapon().is_some())
                .map(|item| item.text.clone())
                .collect(),
            curses: sheet.worn().flat_map(|item| item.curses.iter().copied()).collect(),
            str_and_dex: (sheet.str(), sheet.dex()),
            attribute_at_zero: sheet.has_attribute_at_zero(),
            delay_penalties: (
                sheet.shield_penalty(40),
                if sheet.shoots() { sheet.launcher_penalty(40) } else { 0 },
            ),
            offhand_free: sheet.offhand_free,
            claws_and_hooves_covered: [Slot::Gloves, Slot::Boots]
                .map(|slot| sheet.worn_in(slot).is_some() && sheet.has_claws_or_hooves()),
            fumbling: fumbling(sheet),
            properties,
            skills,
        }
    }
}
