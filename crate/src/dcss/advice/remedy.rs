//! What would help most on a floor: one ring's worth of each property, or better ground.

use crate::{
    dcss::{
        actor::character::Sheet,
        encounter::{
            floor::{Outlook, Prospect, Rater},
            group::{Ground, Start},
        },
        release::Spell,
        terms::{Hazard, Property},
    },
    effort::Effort,
    order::Order,
    refusal::Result,
};

/// What one ring, or the like, gives.
const BOONS: [(&str, Property, i32); 12] = [
    ("rF+", Property::Fire, 1),
    ("rC+", Property::Cold, 1),
    ("rN+", Property::Neg, 1),
    ("rPois", Property::Poison, 1),
    ("rElec", Property::Elec, 1),
    ("rCorr", Property::Corr, 1),
    ("Will+", Property::Will, 1),
    ("SInv", Property::SeeInvisible, 1),
    ("RMsl", Property::RepelMissiles, 1),
    ("AC+4", Property::Ac, 4),
    ("EV+5", Property::Ev, 5),
    ("Slay+4", Property::Slay, 4),
];
const CORRIDOR: &str = "a corridor";

/// A remedy that saves less of the losses than this is not worth naming.
const LEAST_SAVED: f64 = 0.02;

/// Each remedy with the share that it saves of the losses in the floor's worst fights, from the best.
pub fn remedies(
    outlook: &Outlook,
    sheet: &Sheet,
    spells: &[&'static Spell],
    start: Start,
    effort: &Effort,
) -> Result<Vec<(&'static str, f64)>> {
    let (worst, present) = (outlook.worst(), Rater::new(sheet, spells, start)?);
    let losses: f64 = worst.iter().map(|prospect| prospect.losses()).sum();
    // `is_narrow`: it changes only what some monsters can do, so most fights need no second solve.
    let saved = |rater: &Rater, is_narrow: bool| {
        let mut saved = 0.0;
        for prospect @ Prospect { fight, .. } in &worst {
            let (Some(before), Some(foes)) =
                (present.foes(&fight.members, effort)?, rater.foes(&fight.members, effort)?)
            else {
                continue;
            };
            if !is_narrow || before.iter().zip(&foes).any(|(before, foe)| before.menace() != foe.menace()) {
                let after = rater.rate(&fight.key, &foes, effort)?;
                // What brings a new danger, as a corridor does against slimes, is not known to save anything.
                if prospect.rating.is_some_and(|before| after.dangers.len() <= before.dangers.len()) {
                    saved += prospect.losses() - fight.frequency.mean * after.lose;
                }
            }
        }
        Ok(saved / losses)
    };
    let mut remedies = Vec::new();
    for (name, property, amount) in effort.track(BOONS.into_iter()) {
        let mut better = Sheet::of(sheet.character);
        better.total[property] += amount;
        if amount > 1 || better.defence() != sheet.defence() {
            remedies.push((name, saved(&Rater::new(&better, spells, start)?, amount == 1)?));
        }
    }
    let walls_corrode =
        worst.iter().any(|prospect| prospect.fight.hardships.hazard == Some(Hazard::AcidWalls));
    if start.ground != Ground::Corridor && !walls_corrode {
        let start = Start { ground: Ground::Corridor, ..start };
        remedies.push((CORRIDOR, saved(&Rater::new(sheet, spells, start)?, false)?));
    }
    remedies.retain(|&(_, saved)| saved >= LEAST_SAVED);
    remedies.order_by_falling(|&(_, saved)| saved);
    Ok(remedies)
}
