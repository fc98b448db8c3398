//! The kicks, bites and other attacks that follow a swing, whether or not it hit.

use super::blow::{Blow, Kind};
use crate::{
    dcss::character::{Mutation as M, Scaled, Sheet, Skill, Slot},
    dice::Dist,
};

/// A mutation's level, unless armour covers it.
fn uncovered(sheet: &Sheet, mutation: M, slot: Slot) -> i32 {
    if sheet.worn_in(slot).is_some() { 0 } else { sheet.mutation(mutation) }
}

pub fn claws(sheet: &Sheet) -> i32 {
    if sheet.character.is_in("dragon") || sheet.character.is_in("werewolf") {
        3
    } else {
        uncovered(sheet, M::Claws, Slot::Gloves)
    }
}

/// Most attacks grow likelier with XL, up to nearly this percentage.
fn by_level(sheet: &Sheet, percent: i32) -> f64 {
    f64::from((percent * (30 + sheet.character.xl) / 59).min(100)) / 100.0
}

pub fn headbutt(sheet: &Sheet) -> Blow {
    Blow::auxiliary(sheet, "headbutt", by_level(sheet, 67), &Dist::constant(5 + 3 * sheet.mutation(M::Horns)))
}

/// In the order in which the game tries them.
pub fn all(sheet: &Sheet, unarmed: bool, delay: &Dist) -> Vec<Blow> {
    let (character, level) = (sheet.character, |mutation| sheet.mutation(mutation));
    let blow = |name, percent, base: i32| {
        Blow::auxiliary(sheet, name, by_level(sheet, percent), &Dist::constant(base))
    };
    let of_form =
        |base| Dist::rounded(sheet.form_value(Scaled { base, scaling: 6, by_xl: false }).max(0), 100);
    let mut blows = Vec::new();
    if level(M::NagaTail) >= 2 || level(M::Tentacles) > 0 || character.is_in("serpent") {
        blows.push(Blow { kind: Kind::Grab, chance: 1.0, raw: Dist::constant(0), ..blow("grab", 0, 0) });
    }
    let (hooves, talons) =
        (uncovered(sheet, M::Hooves, Slot::Boots), uncovered(sheet, M::Talons, Slot::Boots));
    let kicks = [
        (hooves, 5 + 5 * hooves / 3),
        (talons, 6 + talons),
        (level(M::TentacleSpike), 5 + level(M::TentacleSpike)),
    ];
    blows.extend(kicks.iter().find(|(level, _)| *level > 0).map(|&(_, base)| blow("kick", 100, base)));
    blows.extend((level(M::Horns) > 0).then(|| headbutt(sheet)));
    blows.extend((level(M::Beak) > 0).then(|| blow("peck", 67, 6)));
    let (tail, stinger, weakness) = (level(M::ArmouredTail), level(M::Stinger), level(M::WeaknessStinger));
    if tail + stinger + weakness > 0 {
        blows.push(blow(
            "tail",
            50,
            6 * (tail + weakness).min(1) + 4 * i32::from(tail >= 2) + 3 * stinger + weakness,
        ));
    }
    if level(M::DemonicTouch) > 0 && sheet.offhand_free {
        blows.push(Blow {
            kind: Kind::Touch,
            chance: 0.4,
            raw: Dist::uniform(6..=6 + 4 * level(M::DemonicTouch)),
            ..blow("touch", 0, 0)
        });
    }
    let has_fists = !character.form.changes_anatomy
        || ["dragon", "storm", "tree"].iter().any(|form| character.is_in(form));
    if unarmed && has_fists && (sheet.offhand_free || character.is("Octopode")) {
        let base = Dist::rounded(sheet.skill(Skill::UnarmedCombat, 256), 512)
            .plus(&Dist::uniform(1..=3).times(claws(sheet)))
            .shifted(5);
        blows.push(Blow::auxiliary(
            sheet,
            "punch",
            by_level(sheet, 5 + sheet.skill(Skill::UnarmedCombat, 5) / 3),
            &base,
        ));
    }
    blows.extend(bite(sheet));
    blows.extend((level(M::Pseudopods) > 0).then(|| blow("pseudopods", 67, 4 * level(M::Pseudopods))));
    blows.extend((level(M::Tentacles) > 0).then(|| blow("squeeze", 67, 12)));
    if character.is_in("maw") {
        let chance = delay.expect(|auts| (f64::from(auts) / 15.0).min(1.0));
        blows.push(Blow::auxiliary(
            sheet,
            "chomp",
            chance,
            &of_form(8).plus(&Dist::rounded(3 * sheet.str(), 4)),
        ));
    }
    if character.is_in("blade") {
        blows.extend([(); 2].map(|()| Blow::auxiliary(sheet, "slice", 0.6, &of_form(10))));
    }
    blows
}

fn bite(sheet: &Sheet) -> Option<Blow> {
    let fangs = if sheet.character.is_in("dragon") { 5 } else { sheet.mutation(M::Fangs) };
    let (antimagic, acidic) = (sheet.mutation(M::AntimagicBite) > 0, sheet.mutation(M::AcidicBite) > 0);
    let mut base = Dist::constant(1 + 2 * fangs);
    if antimagic {
        base = base.plus(&Dist::rounded(sheet.character.xl, 3));
    }
    if acidic {
        base = base.plus(&Dist::roll(4).times(2)).shifted(2);
    }
    (fangs > 0 || antimagic || acidic)
        .then(|| Blow::auxiliary(sheet, "bite", by_level(sheet, if antimagic { 100 } else { 40 }), &base))
}
