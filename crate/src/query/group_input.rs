//! The `monsters` of a query.

use super::{
    limits::{self, optional},
    monster_input::MonsterInput,
};
use crate::{
    dcss::encounter::group::{FARTHEST, Ground, MOST_FOES, Start},
    refusal::{Result, refuse},
};

/// A group, with alike monsters described once.
pub struct Roster {
    pub kinds: Vec<MonsterInput>,
    /// For each monster in order: an index of the kinds, and the index of its entry in the query's list.
    pub members: Vec<(usize, usize)>,
}

impl Roster {
    pub fn of(monsters: &[MonsterInput]) -> Result<Self> {
        let mut roster = Self { kinds: Vec::new(), members: Vec::new() };
        let total: f64 = monsters.iter().map(|monster| f64::from(monster.count.unwrap_or(1).max(1))).sum();
        if !(1.0..=MOST_FOES as f64).contains(&total) {
            refuse!("monsters must hold from 1 to {MOST_FOES} monsters in all, not {}.", total as u64);
        }
        for (entry, monster) in monsters.iter().enumerate() {
            let count = optional("A monster's count", monster.count, 1..=MOST_FOES as i32)?.unwrap_or(1);
            let one = MonsterInput { count: None, ..monster.clone() };
            let kind = roster.kinds.iter().position(|known| *known == one).unwrap_or_else(|| {
                roster.kinds.push(one);
                roster.kinds.len() - 1
            });
            roster.members.extend(std::iter::repeat_n((kind, entry), count as usize));
        }
        Ok(roster)
    }
}

pub fn start(ground: Option<Ground>, distance: Option<i32>, usual: Start) -> Result<Start> {
    let distance = limits::optional("distance", distance, 1..=FARTHEST)?.unwrap_or(usual.distance);
    Ok(Start { ground: ground.unwrap_or(usual.ground), distance })
}
