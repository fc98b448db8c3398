//! The dump's resistances, willpower, MP, spell failure and spell power, beside ours.

use serde::Serialize;
use tsify::Tsify;

use super::{
    Dump,
    cause::add_a_tenth,
    summary::{ROWS, Shown},
};
use crate::dcss::actor::character::Sheet;

const WILL_PER_PIP: i32 = 40;

#[derive(Serialize, Tsify)]
pub struct Check {
    /// A resistance as the game abbreviates it, MP, or a spell.
    pub name: &'static str,
    /// As the game prints it: pips such as `++.`, or a percentage.
    pub stated: String,
    pub computed: String,
    /// The likely cause, if the two differ. A power that a tenth more of skill would explain has none.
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

    pub fn mp_check(&self) -> Option<Check> {
        let mp = |sheet: &Sheet| sheet.max_mp();
        let (stated, computed) = (self.stated_mp?, mp(&Sheet::of(&self.character)));
        let cause = (stated != computed).then(|| self.cause("MP", stated, &mp));
        Some(Check { name: "MP", stated: stated.to_string(), computed: computed.to_string(), cause })
    }

    pub fn power_checks(&self) -> Vec<Check> {
        let mut abler = self.character.clone();
        add_a_tenth(&mut abler);
        let (sheet, abler) = (Sheet::of(&self.character), Sheet::of(&abler));
        let checks = self.stated_powers.iter().map(|&(spell, stated)| {
            let power = |sheet: &Sheet| spell.percent_of_cap(sheet.spell_power(spell));
            let (computed, at_most) = (power(&sheet), power(&abler));
            Check {
                name: &spell.name,
                stated: format!("{stated}%"),
                computed: format!("{computed}%"),
                cause: (!(computed..=at_most).contains(&stated)).then(|| self.cause("power", stated, &power)),
            }
        });
        checks.collect()
    }

    pub fn failure_checks(&self) -> Vec<Check> {
        let sheet = Sheet::of(&self.character);
        let checks = self.stated_failures.iter().map(|&(spell, stated)| {
            let failure = |sheet: &Sheet| sheet.spell_failure(spell);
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
