//! How long an attack takes.

use crate::{
    dcss::{
        character::{Item, Sheet, Skill, Status},
        weapon::{Brand, Weapon},
    },
    dice::Dist,
};

/// The skill level past which the attack gets no quicker.
pub fn skill_for_least_delay(weapon: Option<Weapon>) -> i32 {
    weapon.map_or(27, |weapon| (2 * (weapon.base.delay - weapon.base.min_delay)).min(27))
}

/// In aut. Two weapons take the mean of two separate rolls.
pub fn of_action(sheet: &Sheet, weapons: &[Option<Weapon>]) -> Dist {
    // Nothing changes its pace: not skill, a shield, haste or slowness.
    if let Some(axe) = sheet.worn().find(|item| item.is_unrand("woodcutter's axe")).and_then(Item::weapon) {
        return Dist::constant(axe.base.delay);
    }
    let total = weapons.iter().fold(Dist::constant(0), |total, &weapon| total.plus(&with(sheet, weapon)));
    total.scaled(1, weapons.len() as i32)
}

fn with(sheet: &Sheet, weapon: Option<Weapon>) -> Dist {
    let has = |status| sheet.character.has(status);
    let mut delay = match weapon {
        None => Dist::constant(10).minus(&Dist::rounded(sheet.skill(Skill::UnarmedCombat, 10), 54)),
        Some(Weapon { base, brand, .. }) => {
            let saved =
                Dist::rounded(sheet.skill(base.skill, 10).min(10 * skill_for_least_delay(weapon)), 20);
            let delay = Dist::constant(base.delay).minus(&saved);
            match brand {
                Some(Brand::Speed) => delay.scaled(2, 3),
                Some(Brand::Heavy) => delay.scaled(3, 2),
                _ => delay,
            }
        }
    };
    delay = delay.at_least(3).plus(&Dist::rounded(sheet.shield_penalty(40), 20));
    if weapon.is_some_and(|weapon| weapon.base.ranged) {
        delay = delay.plus(&Dist::rounded(sheet.armour_penalty(40), 20));
    }
    let hasted = has(Status::Haste) || has(Status::Berserk);
    if has(Status::Finesse) {
        // Finesse does not stack with haste, so the haste below is undone first.
        delay = if hasted { delay.scaled(3, 2) } else { delay }.scaled(1, 2);
    }
    let mut pace = Dist::constant(if has(Status::Slow) { 15 } else { 10 });
    if hasted {
        pace = pace.scaled(2, 3);
    }
    if sheet.character.is_in("statue") {
        pace = pace.map(|pace| 3 * pace / 2);
    }
    pace.and_then(|pace| delay.scaled(pace, 10)).at_least(1)
}
