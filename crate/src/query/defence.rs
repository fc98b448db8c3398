//! The `defence` of a query.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::limits::{self, within};
use crate::{
    dcss::{
        actor::{Defence, Gdr, MOST_WILL},
        caveat::Caveat,
        release::{Aura, Rules},
        terms::{Disabling, Holiness, Resists, Size},
    },
    refusal::{Result, refuse},
};

#[derive(Clone, Debug, Default, Deserialize, Serialize, Tsify)]
#[serde(default)]
pub struct DefenceInput {
    pub ac: f64,
    pub ev: f64,
    pub sh: f64,
    pub blocks: Option<i32>,
    /// From 0 to 1. Under `dcss-0.34` it overrides the GDR that AC gives.
    pub gdr: Option<f64>,
    pub resists: Resists,
    pub holiness: Holiness,
    pub see_invisible: bool,
    /// Levels of translucent skin.
    pub translucency: i32,
    /// Levels of harm.
    pub harm: i32,
    /// Whether the player takes half as much damage again.
    pub fragile: bool,
    /// In points, 40 to a pip.
    pub will: i32,
    pub repel_missiles: bool,
    pub immune_to: Vec<Disabling>,
    /// Medium, if it is not given. A smaller monster cannot constrict the player.
    pub size: Option<Size>,
    /// Nothing can constrict the player.
    pub slippery: bool,
    /// The player is constricted already. `ev` is still the free value.
    pub held: bool,
}

/// An AC or EV in hundredths.
pub fn hundredths(field: &str, value: f64, rules: &Rules) -> Result<i32> {
    within(field, value, limits::DEFENCE)?;
    if !rules.has_fine_defences && (value < 0.0 || value.fract() != 0.0) {
        refuse!("{field} must be a whole number from 0 under the 2015 rules, not {value}.");
    }
    Ok((100.0 * value).round() as i32)
}

impl DefenceInput {
    /// The input that resolves to this defence.
    pub fn of(defence: Defence) -> Self {
        let Defence { resists, holiness, see_invisible, translucency, harm, fragile, .. } = defence;
        Self {
            ac: f64::from(defence.ac_hundredths) / 100.0,
            ev: f64::from(defence.ev_hundredths) / 100.0,
            sh: f64::from(defence.sh_two_hundredths) / 200.0,
            blocks: Some(defence.blocks),
            gdr: defence.gdr.map(Gdr::share),
            resists,
            holiness,
            see_invisible,
            translucency,
            harm,
            fragile,
            will: defence.will,
            repel_missiles: defence.repel_missiles,
            immune_to: Disabling::ALL
                .into_iter()
                .filter(|&disabling| defence.is_immune_to(disabling))
                .collect(),
            size: Some(defence.size),
            slippery: defence.slippery,
            held: defence.held,
        }
    }

    pub fn resolve(&self, rules: &Rules, notes: &mut Vec<Caveat>) -> Result<Defence> {
        let Resists { fire, cold, elec, neg, corr, poison, drown, torment } = self.resists;
        let levels = [
            ("defence.resists.fire", fire, -3..=3),
            ("defence.resists.cold", cold, -3..=3),
            ("defence.resists.elec", elec, -1..=1),
            ("defence.resists.neg", neg, 0..=3),
            ("defence.resists.corr", corr, 0..=1),
            ("defence.resists.poison", poison, -1..=3),
            ("defence.resists.drown", drown, 0..=1),
            ("defence.resists.torment", torment.unwrap_or(0), 0..=2),
        ];
        for (field, level, limit) in levels {
            within(field, level, limit)?;
        }
        let mut sh = (200.0 * within("defence.sh", self.sh, limits::DEFENCE)?).round() as i32;
        if !rules.has_shields && sh != 0 {
            notes.push(Caveat::NoShields);
            sh = 0;
        }
        Ok(Defence {
            ac_hundredths: hundredths("defence.ac", self.ac, rules)?,
            ev_hundredths: hundredths("defence.ev", self.ev, rules)?,
            sh_two_hundredths: sh,
            blocks: within("defence.blocks", self.blocks.unwrap_or(1), 1..=4)?,
            gdr: self.gdr.map(|gdr| within("defence.gdr", gdr, 0..=1)).transpose()?.map(Gdr::of),
            resists: self.resists,
            holiness: self.holiness,
            see_invisible: self.see_invisible,
            translucency: within("defence.translucency", self.translucency, 0..=3)?,
            harm: within("defence.harm", self.harm, 0..=2)?,
            fragile: self.fragile,
            will: within("defence.will", self.will, 0..=MOST_WILL)?,
            repel_missiles: self.repel_missiles,
            immune: Disabling::ALL.map(|disabling| self.immune_to.contains(&disabling)),
            size: self.size.unwrap_or(Size::Medium),
            slippery: self.slippery,
            held: self.held,
        })
    }
}

/// The chance that an aura of this strength distracts a monster at each of its actions.
pub fn aura_chance(rules: Aura, strength: i32) -> Result<f64> {
    Ok(rules.chance(within("aura", strength, 0..=rules.most_strength())?))
}
