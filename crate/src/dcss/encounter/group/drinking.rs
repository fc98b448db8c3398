//! A fight that opens with potions. Each takes an action, and holds before the monsters answer it.

use super::{
    Fight,
    graph::{Graph, Key},
};
use crate::{
    dcss::effect::potion::Draught,
    dice::{Dist, Look, Row},
};

impl<'a> Fight<'a> {
    /// The player is already as the last of them leaves it.
    pub fn after_drinking(self, draughts: &'a [Draught]) -> Self {
        Self { draughts, ..self }
    }

    /// Drinks count up to the first attack from below 0.
    pub(super) fn first_key(&self) -> Key {
        Key { attacks: -(self.draughts.len() as i32), ..Key::default() }
    }

    /// The drink that leads to this node, if one does.
    pub(super) fn drink_before(&self, key: Key) -> Option<&Draught> {
        let drunk = usize::try_from(key.attacks - self.first_key().attacks - 1).ok();
        self.draughts.get(drunk.filter(|_| key <= Key::default())?)
    }

    pub(super) fn regained_before(&self, key: Key, auts: f64) -> Dist {
        let regained = self.player.regained(auts);
        self.drink_before(key).map(|draught| regained.plus(&draught.healing)).unwrap_or(regained)
    }
}

impl Graph {
    /// The chance to win at each HP before the drinks, from that at each HP after them.
    pub fn before_drinks(&self, wins: &[f64]) -> Vec<f64> {
        let after = Row::filled(wins.len(), 0.0).mapped(|index, _| wins[index]);
        let turns = self.nodes.iter().filter(|node| node.key <= Key::default()).flat_map(|node| &node.turn);
        let before = turns.rev().fold(after, |wins, turn| {
            wins.averaged(Look::Down, &turn.volley.damage).averaged(Look::UpToLast, &turn.regained)
        });
        before.values().collect()
    }
}
