//! One spell or one weapon, used again and again on one monster.

use std::{ops::RangeInclusive, rc::Rc};

use crate::{
    dcss::{
        action::{
            attack::Arsenal,
            casting::{Casting, PULSE_COST, Price},
        },
        actor::{SpellTarget, character::Sheet},
        release::{Figures, SpellRule},
    },
    dice::Dist,
    memo::Memo,
};

/// What one attempt leaves for the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Carried {
    pulses: i32,
    scorched: bool,
}

/// One way that the player's action can go.
pub struct Branch<'a> {
    pub chance: f64,
    /// In aut.
    pub delay: &'a Dist,
    /// It may be a part of a roll, and so have a chance of its own. None if nothing is done.
    pub damage: Option<Rc<Dist>>,
    pub carried: Carried,
    /// The chance that the player is pushed a square back.
    pub recoil: f64,
}

enum Means<'a> {
    Spell(&'a Casting, SpellTarget),
    Weapon(Rc<Dist>),
}

pub struct Barrage<'a> {
    means: Means<'a>,
    /// The distances from which it works.
    pub reach: RangeInclusive<i32>,
    /// In aut: of an attack or a successful cast, and of a miscast or a wait.
    delay: Dist,
    pace: Dist,
    /// A spell's, by the distance and whether the monster is scorched.
    damages: Memo<(i32, bool), Dist>,
}

impl<'a> Barrage<'a> {
    /// None for a spell whose kills are not counted, or that always fails.
    pub fn of_spell(casting: &'a Casting, target: &SpellTarget) -> Option<Self> {
        (casting.is_counted() && casting.miscast < 1.0).then(|| Self {
            means: Means::Spell(casting, *target),
            reach: casting.reach(target),
            delay: casting.delay.clone(),
            pace: casting.miscast_delay.clone(),
            damages: Memo::default(),
        })
    }

    /// With whatever is in hand.
    pub fn of_weapon(sheet: &Sheet, arsenal: &Arsenal, target: &SpellTarget) -> Self {
        let (body, range) = if sheet.shoots() {
            (target.under_fire(), sheet.sight())
        } else {
            (
                target.body,
                sheet
                    .weapons()
                    .into_iter()
                    .map(|weapon| weapon.map_or(1, |weapon| weapon.base.reach))
                    .min()
                    .unwrap_or(1),
            )
        };
        Self {
            means: Means::Weapon(Rc::new(arsenal.damage(&body))),
            reach: 1..=target.hurt_within(range),
            delay: arsenal.delay.clone(),
            pace: sheet.pace_auts(),
            damages: Memo::default(),
        }
    }

    fn casting(&self) -> Option<&Casting> {
        if let Means::Spell(casting, _) = self.means { Some(casting) } else { None }
    }

    pub(super) fn follows(&self, rule: SpellRule) -> bool {
        self.casting().is_some_and(|casting| casting.spell.follows(rule))
    }

    /// False for a spell that travels, spreads or knocks back.
    pub(super) fn can_race(&self) -> bool {
        self.casting().is_none_or(|casting| casting.spell.figures != Some(Figures::NoRace))
    }

    /// The nearest to `distance` from which it works.
    pub fn used_at(&self, distance: i32) -> i32 {
        distance.min(*self.reach.end()).max(*self.reach.start())
    }

    pub fn damage(&self, distance: i32, scorched: bool) -> Rc<Dist> {
        match &self.means {
            Means::Weapon(damage) => Rc::clone(damage),
            Means::Spell(casting, target) => self.damages.get((distance, scorched), || {
                casting.damage(&if scorched { target.scorched() } else { *target }, distance)
            }),
        }
    }

    /// In a long fight, once what carries over has done so.
    pub(super) fn lasting_damage(&self, distance: i32) -> Rc<Dist> {
        self.damage(distance, self.follows(SpellRule::Scorch))
    }

    /// What each roll of the damage takes in a long fight.
    pub fn price_of_a_strike(&self) -> Price {
        self.casting()
            .map_or_else(|| Price { attempts: 1.0, mp: 0.0, auts: self.delay.mean() }, Casting::price)
    }

    /// Every length that an action can have.
    pub(super) fn delays(&self) -> Dist {
        self.delay.or(0.5, &self.pace)
    }

    pub(super) fn shortest_auts(&self) -> i32 {
        self.delay.min().min(self.pace.min())
    }

    /// Of the next attempt.
    pub(super) fn cost(&self, carried: Carried) -> i32 {
        self.casting().map_or(0, |casting| if carried.pulses > 0 { PULSE_COST } else { casting.cost })
    }

    pub(super) fn attempt(&self, carried: Carried, distance: i32) -> Vec<Branch<'_>> {
        let (miscast, pulses) = match self.casting() {
            Some(casting) if carried.pulses == 0 => (casting.miscast, casting.pulses()),
            _ => (0.0, (carried.pulses - 1).max(0)),
        };
        let success = |damage: Rc<Dist>, scorched| Branch {
            chance: 1.0 - miscast,
            delay: &self.delay,
            damage: Some(damage),
            carried: Carried { pulses, scorched },
            recoil: if self.follows(SpellRule::Recoil) { 0.5 } else { 0.0 },
        };
        let damage = self.damage(distance, carried.scorched);
        let mut branches = if self.follows(SpellRule::Scorch) && !carried.scorched {
            [false, true]
                .map(|burnt| success(Rc::new(damage.part(|damage| (damage > 0) == burnt)), burnt))
                .into()
        } else {
            vec![success(damage, carried.scorched)]
        };
        branches.extend((miscast > 0.0).then(|| Branch { chance: miscast, ..self.wait(carried) }));
        branches
    }

    /// It ends the pulses.
    pub(super) fn wait(&self, carried: Carried) -> Branch<'_> {
        Branch {
            chance: 1.0,
            delay: &self.pace,
            damage: None,
            carried: Carried { pulses: 0, ..carried },
            recoil: 0.0,
        }
    }
}
