//! How long an attack takes.

use crate::{
    dcss::{
        actor::{
            Weapon,
            character::{Item, Sheet, Status},
        },
        release::UnrandTrait,
        terms::{Brand, Skill},
    },
    dice::Dist,
};

/// The skill level past which the attack gets no quicker.
pub fn skill_for_least_delay(weapon: Option<Weapon>) -> i32 {
    weapon.map_or(27, |weapon| (2 * (weapon.base.delay_auts - weapon.base.least_delay_auts)).min(27))
}

/// In aut. Two weapons take the mean of two separate rolls.
pub fn attack_delay(sheet: &Sheet) -> Dist {
    if let Some(axe) = sheet.worn().find(|item| item.has(UnrandTrait::FixedDelay)).and_then(Item::weapon) {
        return Dist::constant(axe.base.delay_auts);
    }
    let weapons = sheet.weapons();
    let total = weapons.iter().fold(Dist::constant(0), |total, &weapon| total.plus(&with(sheet, weapon)));
    total.scaled(1, weapons.len() as i32)
}

fn with(sheet: &Sheet, weapon: Option<Weapon>) -> Dist {
    let mut delay = match weapon {
        None => Dist::constant(10).minus(&Dist::rounded(sheet.skill(Skill::UnarmedCombat, 10), 54)),
        Some(Weapon { base, brand, .. }) => {
            let saved =
                Dist::rounded(sheet.skill(base.skill, 10).min(10 * skill_for_least_delay(weapon)), 20);
            let delay = Dist::constant(base.delay_auts).minus(&saved);
            match brand {
                Some(Brand::Speed) => delay.scaled(2, 3),
                Some(Brand::Heavy) => delay.scaled(3, 2),
                _ => delay,
            }
        }
    };
    delay = delay.at_least(3).plus(&Dist::rounded(sheet.shield_penalty(40), 20));
    if weapon.is_some_and(|weapon| weapon.base.ranged) {
        delay = delay.plus(&Dist::rounded(sheet.launcher_penalty(40), 20));
    }
    if sheet.character.has(Status::Finesse) {
        // Finesse does not stack with haste, so the haste in the pace is undone first.
        delay = if sheet.is_hasted() { delay.scaled(3, 2) } else { delay }.scaled(1, 2);
    }
    sheet.pace_auts().and_then(|pace| delay.scaled(pace, 10)).at_least(1)
}
