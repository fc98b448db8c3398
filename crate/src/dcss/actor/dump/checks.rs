//! The dump's resistances, willpower and spell failure, beside ours.

use serde::Serialize;
use tsify::Tsify;

use super::{
    Dump,
    summary::{ROWS, Shown},
};
use crate::{dcss::actor::character::Sheet, working::Steps};

const WILL_PER_PIP: i32 = 40;

#[derive(Serialize, Tsify)]
pub struct Check {
    /// A resistance as the game abbreviates it, or a spell.
    pub name: &'static str,
    /// As the game prints it: pips such as `++.`, or a percentage.
    pub stated: String,
    pub computed: String,
    /// The likely cause, if the two differ.
    pub cause: Option<String>,
}

/// In the order of `ROWS`.
fn levels(sheet: &Sheet) -> [i32; ROWS.len()] {
    let defence = sheet.defence();
    let resists = defence.resists;
    let will = sheet.will() / WILL_PER_PIP;
    [
        resists.fire,
        resists.cold,
        resists.neg,
        resists.poison,
        resists.elec,
        resists.corr,
        defence.see_invisible.into(),
        will,
    ]
}

/// A level past the last pip is immunity.
fn pips(level: i32, count: usize) -> String {
    let filled = (level.unsigned_abs() as usize).min(count);
    if level > count as i32 {
        return "∞".to_owned();
    }
    (if level < 0 { "x" } else { "+" }).repeat(filled) + &".".repeat(count - filled)
}

impl Dump {
    pub fn resistance_checks(&self) -> Vec<Check> {
        let ours = levels(&Sheet::of(&self.character));
        let check = |row: usize| {
            let (_, name, count) = ROWS[row];
            let level = match self.stated_levels[row]? {
                Shown::Pips(level) => level,
                Shown::Immune => count as i32 + 2,
            };
            let (stated, computed) = (pips(level, count), pips(ours[row], count));
            let cause = (stated != computed).then(|| self.cause(name, level, &|sheet| levels(sheet)[row]));
            Some(Check { name, stated, computed, cause })
        };
        (0..ROWS.len()).filter_map(check).collect()
    }

    pub fn failure_checks(&self) -> Vec<Check> {
        let sheet = Sheet::of(&self.character);
        let checks = self.stated_failures.iter().map(|&(spell, stated)| {
            let failure = |sheet: &Sheet| sheet.spell_failure(spell, &mut Steps::default());
            let computed = failure(&sheet);
            Check {
                name: &spell.name,
                stated: format!("{stated}%"),
                computed: format!("{computed}%"),
                cause: (stated != computed).then(|| self.cause("failure", stated, &failure)),
            }
        });
        checks.collect()
    }
}
