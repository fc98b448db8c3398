//! The kicks, bites and other attacks that follow a swing, whether or not it hit.

use super::{Blow, blow::BlowKind};
use crate::{
    dcss::{
        actor::character::{Mutation, Sheet},
        release::{FormTrait, Scaled, SpeciesTrait},
        terms::{Skill, Slot},
    },
    dice::Dist,
};

/// Most attacks grow likelier with XL, up to nearly this percentage.
fn by_level(sheet: &Sheet, percent: i32) -> f64 {
    f64::from((percent * (30 + sheet.character.xl) / 59).min(100)) / 100.0
}

pub fn headbutt(sheet: &Sheet) -> Blow {
    Blow::auxiliary(sheet, by_level(sheet, 67), &Dist::constant(5 + 3 * sheet.mutation(Mutation::Horns)))
}

/// In the order in which the game tries them.
pub fn all(sheet: &Sheet, unarmed: bool, delay: &Dist) -> Vec<Blow> {
    let (character, level) = (sheet.character, |mutation| sheet.mutation(mutation));
    let blow = |percent, base: i32| Blow::auxiliary(sheet, by_level(sheet, percent), &Dist::constant(base));
    let of_form =
        |base| Dist::rounded(sheet.form_value(Scaled { base, scaling: 6, by_xl: false }).max(0), 100);
    let mut blows = Vec::new();
    if level(Mutation::NagaTail) >= 2
        || level(Mutation::Tentacles) > 0
        || character.form.has(FormTrait::Constricts)
    {
        blows.push(Blow { kind: BlowKind::Grab, chance: 1.0, raw: Dist::constant(0), ..blow(0, 0) });
    }
    let (hooves, talons) =
        (sheet.uncovered(Mutation::Hooves, Slot::Boots), sheet.uncovered(Mutation::Talons, Slot::Boots));
    let kicks = [
        (hooves, 5 + 5 * hooves / 3),
        (talons, 6 + talons),
        (level(Mutation::TentacleSpike), 5 + level(Mutation::TentacleSpike)),
    ];
    blows.extend(kicks.iter().find(|(level, _)| *level > 0).map(|&(_, base)| blow(100, base)));
    blows.extend((level(Mutation::Horns) > 0).then(|| headbutt(sheet)));
    blows.extend((level(Mutation::Beak) > 0).then(|| blow(67, 6)));
    let (tail, stinger, weakness) =
        (level(Mutation::ArmouredTail), level(Mutation::Stinger), level(Mutation::WeaknessStinger));
    if tail + stinger + weakness > 0 {
        blows
            .push(blow(50, 6 * (tail + weakness).min(1) + 4 * i32::from(tail >= 2) + 3 * stinger + weakness));
    }
    if level(Mutation::DemonicTouch) > 0 && sheet.offhand_free {
        blows.push(Blow {
            kind: BlowKind::Touch,
            chance: 0.4,
            raw: Dist::uniform(6..=6 + 4 * level(Mutation::DemonicTouch)),
            ..blow(0, 0)
        });
    }
    let has_fists = !character.form.has(FormTrait::ChangesAnatomy) || character.form.has(FormTrait::Fists);
    if unarmed && has_fists && (sheet.offhand_free || character.species.has(SpeciesTrait::SpareArms)) {
        let base = Dist::rounded(sheet.skill(Skill::UnarmedCombat, 256), 512)
            .plus(&Dist::uniform(1..=3).times(sheet.claws()))
            .shifted(5);
        blows.push(Blow::auxiliary(
            sheet,
            by_level(sheet, 5 + sheet.skill(Skill::UnarmedCombat, 5) / 3),
            &base,
        ));
    }
    blows.extend(bite(sheet));
    blows.extend((level(Mutation::Pseudopods) > 0).then(|| blow(67, 4 * level(Mutation::Pseudopods))));
    blows.extend((level(Mutation::Tentacles) > 0).then(|| blow(67, 12)));
    if character.form.has(FormTrait::Maw) {
        let chance = delay.expect(|auts| (f64::from(auts) / 15.0).min(1.0));
        blows.push(Blow {
            kind: BlowKind::Chomp,
            ..Blow::auxiliary(sheet, chance, &of_form(8).plus(&Dist::rounded(3 * sheet.str(), 4)))
        });
    }
    if character.form.has(FormTrait::Blades) {
        blows.extend([(); 2].map(|()| Blow::auxiliary(sheet, 0.6, &of_form(10))));
    }
    blows
}

fn bite(sheet: &Sheet) -> Option<Blow> {
    let fangs = if sheet.character.form.has(FormTrait::Fangs) { 5 } else { sheet.mutation(Mutation::Fangs) };
    let (antimagic, acidic) =
        (sheet.mutation(Mutation::AntimagicBite) > 0, sheet.mutation(Mutation::AcidicBite) > 0);
    let mut base = Dist::constant(1 + 2 * fangs);
    if antimagic {
        base = base.plus(&Dist::rounded(sheet.character.xl, 3));
    }
    if acidic {
        base = base.plus(&Dist::roll(4).times(2)).shifted(2);
    }
    (fangs > 0 || antimagic || acidic)
        .then(|| Blow::auxiliary(sheet, by_level(sheet, if antimagic { 100 } else { 40 }), &base))
}
