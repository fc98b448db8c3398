//! What the numbers of the player's attack leave out.

use crate::dcss::{
    actor::{
        Monster,
        character::{Bearing, Sheet},
    },
    release::{Flag, FormTrait, SpeciesTrait},
    terms::Brand,
};

pub fn notes(sheet: &Sheet, monster: &Monster) -> Vec<String> {
    let mut notes = Vec::new();
    for (item, weapon) in sheet.worn().filter_map(|item| Some((item, item.weapon()?))) {
        match weapon.brand {
            Some(Brand::Distortion) => {
                notes.push("Distortion's blinking and banishing are not counted.".to_owned());
            }
            Some(Brand::Draining) => notes.push("The HD that draining takes are not counted.".to_owned()),
            Some(brand) if !brand.is_counted() => {
                notes.push(format!("The brand \"{}\" is not counted.", brand.name()));
            }
            _ => (),
        }
        if item.unrand.is_some_and(|unrand| !unrand.special) {
            notes.push(format!("The special powers of {} are not counted.", item.text));
        }
    }
    let invisible = monster.is_invisible() && !sheet.sees_invisible();
    let shoots = sheet.shoots();
    let caveats = [
        (
            !sheet.character.form.has(FormTrait::AttacksCounted),
            "This form's own attacks and powers are not modelled, so treat your damage as rough.",
        ),
        (shoots, "You shoot it from the next square; shots on its way to you are not counted."),
        (
            shoots && sheet.character.species.has(SpeciesTrait::Revs),
            "You are taken to be fully revved. Your first shots really do up to a third less.",
        ),
        (monster.has(Flag::Halo), "Its halo makes you hit more often, which is not counted."),
        (invisible, "You cannot see it, so you really hit it much less often than this."),
        (monster.has(Flag::Umbra), "Its umbra makes you miss more often, which is not counted."),
        (
            monster.has(Flag::Spiny) || monster.has(Flag::AcidSplash),
            "Hitting it hurts you, which is not counted.",
        ),
    ];
    notes.extend(caveats.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned()));
    notes.extend(sheet.uncounted(Bearing::Attack));
    notes
}
