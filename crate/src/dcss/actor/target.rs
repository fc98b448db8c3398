//! A monster as the player's attacks meet it.

use super::Monster;
use crate::{
    dcss::{
        release::Flag,
        terms::{Holiness, Resists, Size},
    },
    dice::Dist,
};

#[derive(Clone, Copy)]
pub struct Shield {
    /// With its plus.
    pub ac: i32,
    pub blocks: i32,
}

impl Shield {
    /// What it costs the monster that holds it. A buckler, which has two blocks, costs nothing.
    pub fn ev_penalty(self) -> i32 {
        self.blocks - 2
    }

    /// What a monster of these HD rolls to block with it.
    pub fn roll(self, hd: i32) -> Dist {
        Dist::peaked(2 * self.ac + 4 * hd / 3).map(|roll| roll / 2)
    }
}

/// Rolling it takes work, so that waits until a fight needs it.
#[derive(Clone, Copy)]
pub enum Hp {
    Exactly(i32),
    Rolled { mean_tenths: i32, merged: i32 },
}

impl Hp {
    pub fn mean(self) -> f64 {
        match self {
            Self::Exactly(hp) => f64::from(hp),
            Self::Rolled { mean_tenths, merged } => f64::from(mean_tenths.max(10) * merged) / 10.0,
        }
    }

    pub fn dist(self) -> Dist {
        match self {
            Self::Exactly(hp) => Dist::constant(hp),
            Self::Rolled { mean_tenths, merged } => rolled_hp(mean_tenths).map(|hp| hp * merged),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Target {
    pub hd: i32,
    pub ac: i32,
    pub ev: i32,
    pub hp: Hp,
    pub shield: Option<Shield>,
    pub resists: Resists,
    pub evil: bool,
    /// Whether a vampiric weapon can feed on it.
    pub living: bool,
    pub flies: bool,
    /// Its size, unless it cannot be grabbed at all.
    pub grabbable: Option<Size>,
}

impl Target {
    /// With no armour. A custom monster has no AC or EV, and 5.5 HP for each HD.
    pub fn bare(monster: &Monster) -> Self {
        let body = monster.body();
        let (mut hp_tenths, mut ac, mut ev) =
            body.map_or((55 * monster.hd, 0, 0), |body| (body.mean_hp_tenths, body.ac, body.ev));
        if let Some(undeath) = monster.kind.and_then(|kind| kind.undeath.as_ref()) {
            (hp_tenths, ac, ev) =
                (undeath.hp_tenths_per_hd * monster.hd, ac + undeath.more_ac, ev + undeath.more_ev);
        }
        let mut hp = Hp::Rolled { mean_tenths: hp_tenths, merged: monster.spawn.merged.unwrap_or(1) };
        if let Some(weapon) = monster.spawn.weapon.filter(|_| monster.has(Flag::IsWeapon)) {
            (hp, ac, ev) = (
                Hp::Exactly(2 * weapon.base.delay_auts),
                weapon.base.damage,
                25 - weapon.base.delay_auts / 2,
            );
        }
        let slippery =
            [Flag::Insubstantial, Flag::Amorphous, Flag::Spiny].iter().any(|&flag| monster.has(flag));
        Self {
            hd: monster.hd,
            ac: ac.max(0),
            ev: ev.max(0),
            hp,
            shield: None,
            resists: monster.kind.map(|kind| kind.resists).unwrap_or_default(),
            evil: monster.is_evil(),
            living: monster
                .holiness()
                .iter()
                .any(|holiness| matches!(holiness, Holiness::Natural | Holiness::Plant)),
            flies: monster.has(Flag::Flies),
            grabbable: (!slippery).then(|| body.map_or(Size::Medium, |body| body.size)),
        }
    }

    /// With the AC and EV that its usual equipment gives.
    pub fn equipped(monster: &Monster) -> Self {
        let bare = Self::bare(monster);
        let own_gear = monster
            .kind
            .filter(|kind| kind.undeath.is_none() && !kind.has(Flag::IsWeapon))
            .and_then(|kind| kind.gear.as_ref());
        // The gear was measured on a unique's first form; a second has its own hide.
        let changed = monster.kind.is_some_and(|kind| kind.variant.is_some());
        own_gear.filter(|_| !changed).map_or(bare, |gear| Self {
            ac: gear.mean_ac.max(0),
            ev: gear.mean_ev.max(0),
            ..bare
        })
    }
}

/// Within a third of the mean, by the average of eight dice: `hit_points`.
fn rolled_hp(mean_tenths: i32) -> Dist {
    let tenths = Dist::rounded(33 * mean_tenths, 100).and_then(|spread| {
        let dice = (0..7).fold(Dist::roll(2 * spread), |sum, _| sum.plus_roll(2 * spread + 1));
        dice.map(|sum| mean_tenths - spread + sum / 8)
    });
    // The far tails would only make a duel's tables larger.
    let hp = tenths.scaled(1, 10).at_least(1);
    let most = hp.quantile(1.0 - 1e-5);
    hp.map(|hp| hp.min(most))
}
