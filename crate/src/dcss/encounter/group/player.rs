//! The player's side of a fight: all that is the same against any group.

use crate::{
    dcss::{
        action::attack::Arsenal,
        actor::{Defence, SpellTarget, character::Sheet},
        effect::poison::Lasting,
        encounter::{Setting, fighter::check_able},
    },
    dice::Dist,
    refusal::Result,
};

use super::FARTHEST;

pub struct Player<'a> {
    pub sheet: &'a Sheet<'a>,
    pub defence: Defence,
    pub max_hp: i32,
    pub(super) setting: Setting,
    pub(super) arsenal: Arsenal,
    cleaving: Option<Arsenal>,
    reaching: Option<Arsenal>,
    pub(super) weapon: Manner,
    /// A wait, and so a step.
    pub(super) wait_auts: f64,
    /// In hundredths of an HP for each 10 aut.
    regeneration: i32,
}

/// One way to attack.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub range: i32,
    /// On average.
    pub auts: f64,
    /// That it is not a miscast.
    pub succeeds: f64,
}

/// What one attack does to one monster. Each damage is only the part that is above 0.
#[derive(Default)]
pub(super) struct Wounds {
    pub aimed: Dist,
    /// In place of `aimed`, when it is not adjacent.
    pub reaching: Option<Dist>,
    pub cleaving: Option<Dist>,
    /// For what flies on when it misses: the chance that it hits, and the damage.
    pub flying: Option<(f64, Dist)>,
    /// The HP that the player gains from an aimed attack, and from a cleaving one.
    pub feeding: [Option<Dist>; 2],
}

pub(super) fn hurting(damage: &Dist) -> Dist {
    damage.part(|damage| damage > 0)
}

impl<'a> Player<'a> {
    pub fn new(sheet: &'a Sheet<'a>, distraction: f64) -> Result<Self> {
        check_able(sheet)?;
        let (arsenal, max_hp) = (Arsenal::of(sheet), sheet.max_hp());
        let reach = sheet.weapons().iter().flatten().map(|weapon| weapon.base.reach).max().unwrap_or(1);
        Ok(Self {
            sheet,
            defence: sheet.defence(),
            max_hp,
            setting: Setting { distraction, lasting: Lasting::InFull, ..Setting::default() },
            weapon: Manner {
                range: if sheet.shoots() { FARTHEST } else { reach },
                auts: arsenal.delay.mean(),
                succeeds: 1.0,
            },
            arsenal,
            cleaving: Arsenal::cleaving(sheet),
            reaching: Arsenal::reaching(sheet),
            wait_auts: sheet.pace_auts().mean(),
            regeneration: sheet.regeneration(max_hp),
        })
    }

    pub(super) fn cleaves(&self) -> bool {
        self.cleaving.is_some()
    }

    /// The HP regained during an action.
    pub(super) fn regained(&self, auts: f64) -> Dist {
        Dist::around(f64::from(self.regeneration) * auts / 1000.0)
    }

    pub(super) fn wounds_with_weapon(&self, monster: &SpellTarget) -> Wounds {
        let target = &if self.sheet.shoots() { monster.under_fire() } else { monster.body };
        let of = |arsenal: &Arsenal| hurting(&arsenal.damage(target));
        let hits = || self.arsenal.main_swing().fates(target, target.ev, target.shield).1;
        let aimed = of(&self.arsenal);
        Wounds {
            reaching: self.reaching.as_ref().map(of),
            cleaving: self.cleaving.as_ref().map(of),
            flying: self.sheet.shoots().then(|| (hits(), aimed.clone())),
            feeding: [Some(&self.arsenal), self.cleaving.as_ref()].map(|arsenal| arsenal?.feeding(target)),
            aimed,
        }
    }
}
