//! What every kind of fight asks of the character: that it can fight, and that its aids last.

use super::Setting;
use crate::{
    dcss::{
        actor::character::{Sheet, Status},
        caveat::Caveat,
    },
    refusal::{Result, refuse},
};

/// The fewest turns that each aid lasts.
const AIDS: [(Status, i32); 5] = [
    (Status::Might, 35),
    (Status::Haste, 26),
    (Status::Berserk, 10),
    (Status::Heroism, 10),
    (Status::Finesse, 10),
];
const SHORTEST_AURA_TURNS: i32 = 6;

/// Refuses a character that could not fight as it is described.
pub(super) fn check_able(sheet: &Sheet) -> Result<()> {
    let character = sheet.character;
    if let Some(bar) = character.statuses.iter().find_map(|&status| sheet.bar_to(status)) {
        refuse!("{bar}");
    }
    if let Some(status) = character.helpless_from() {
        refuse!(
            "Under the status \"{}\" you cannot fight. Leave it out for the fight that follows.",
            status.name()
        );
    }
    if character.has(Status::Berserk) && sheet.shoots() {
        refuse!("A berserker cannot shoot. Wield a melee weapon, or leave out berserk.");
    }
    Ok(())
}

/// For the aids that a fight of so many turns, on average, may outlast.
pub(super) fn caveats_of_aids(sheet: &Sheet, setting: Setting, turns: f64) -> Vec<Caveat> {
    let aids = AIDS
        .iter()
        .filter(|(status, _)| sheet.character.has(*status))
        .map(|(status, turns)| (status.name(), *turns));
    let aids = aids.chain((setting.distraction > 0.0).then_some(("Gozag's aura", SHORTEST_AURA_TURNS)));
    // Fights often run to twice their mean.
    let outlasted = aids.filter(|&(_, lasts)| 2.0 * turns > f64::from(lasts));
    outlasted.map(|(aid, turns)| Caveat::OutlastsAid { aid, turns }).collect()
}
