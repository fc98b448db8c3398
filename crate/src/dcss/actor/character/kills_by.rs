//! How a character kills, as its skills and its past show it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Item, Sheet};
use crate::dcss::{release::Spell, terms::Skill};

/// A spell that fails more often than this, in percent, is not yet in use.
const MOST_FAILURE: i32 = 50;
/// A cast does about as much as this many swings or shots.
const SWINGS_A_CAST: i32 = 2;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum KillsBy {
    /// In melee, armed or not.
    Weapon,
    Launcher,
    Spells,
}

/// What a character has done over its whole game.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    pub swings: i32,
    pub shots: i32,
    /// Of spells that attack.
    pub casts: i32,
}

impl Sheet<'_> {
    /// The way that it has most skill in or, among those with at least half as much, the one that it has used most.
    pub fn kills_by<'i>(
        &self,
        spells: &[&Spell],
        mut spares: impl Iterator<Item = &'i Item>,
        habits: Habits,
    ) -> KillsBy {
        let level = |skill| self.lasting_skill(skill, 10);
        let weapons = self.character.release.weapons().iter().filter(|weapon| !weapon.ranged);
        let melee = weapons.map(|weapon| weapon.skill).chain([Skill::UnarmedCombat]).map(level).max();
        let has_launcher =
            self.shoots() || spares.any(|item| item.weapon().is_some_and(|weapon| weapon.base.ranged));
        let in_use =
            spells.iter().filter(|spell| spell.attacks() && self.spell_failure(spell) <= MOST_FAILURE);
        let schools = |spell: &&Spell| {
            spell.schools.iter().map(|&school| level(school)).sum::<i32>() / spell.schools.len() as i32
        };
        let ways = [
            (KillsBy::Spells, in_use.map(schools).max(), SWINGS_A_CAST * habits.casts),
            (KillsBy::Launcher, has_launcher.then(|| level(Skill::RangedWeapons)), habits.shots),
            (KillsBy::Weapon, melee, habits.swings),
        ];
        let most = ways.iter().filter_map(|(_, skill, _)| *skill).max().unwrap_or(0);
        let held = if self.shoots() { KillsBy::Launcher } else { KillsBy::Weapon };
        let trained = ways.into_iter().filter(|(_, skill, _)| skill.is_some_and(|skill| 2 * skill >= most));
        trained.max_by_key(|&(way, skill, uses)| (uses, skill, way == held)).map_or(held, |(way, ..)| way)
    }
}
