//! A fight against a group. `docs/methods.md` states the method, and `docs/what-is-counted.md` its errors.
//!
//! Who dies when does not depend on the player's HP. So `graph` first follows the ways in which the killing can go:
//! at each node the monsters `advance` and loose a `volley`, and the player makes a `strike`. Then `curve` passes
//! the player's HP back through it. Figures called fitted were chosen to match fights in the game.

mod advance;
mod caveats;
mod crowd;
mod curve;
mod drinking;
mod foe;
mod graph;
mod hexes;
mod member;
mod menace;
mod odds;
mod player;
mod spell;
mod stance;
mod strike;
mod tactics;
mod volley;

use std::rc::Rc;

pub use crowd::Crowd;
pub use foe::Foe;
pub use menace::{Menace, RISK_TO_RUN};
pub use odds::Odds;
pub use player::Player;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::dcss::effect::potion::Draught;

pub const MOST_FOES: usize = 12;
pub const FARTHEST: i32 = 7;

/// The squares around the player.
pub const NEIGHBOURS: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    #[default]
    Open,
    Corridor,
}

/// How the monsters stand at the start.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Formation {
    Surrounding,
    /// In the open, from one side.
    Pack,
    File,
}

#[derive(Clone, Copy)]
pub struct Start {
    pub ground: Ground,
    /// In squares, to the nearest monster.
    pub distance: i32,
}

#[derive(Clone)]
pub struct Fight<'a> {
    player: &'a Player<'a>,
    /// In the order in which the player goes for them.
    foes: Vec<Rc<Foe>>,
    formation: Formation,
    distance: i32,
    spellwork: Option<Rc<spell::Spellwork<'a>>>,
    /// What the player drinks before anything else.
    draughts: &'a [Draught],
}

impl<'a> Fight<'a> {
    pub fn new(player: &'a Player<'a>, foes: &[Rc<Foe>], Start { ground, distance }: Start) -> Self {
        // Neither side sees further than the player does.
        let distance = distance.min(player.sheet.sight());
        let formation = match ground {
            Ground::Corridor => Formation::File,
            Ground::Open if distance == 1 => Formation::Surrounding,
            Ground::Open => Formation::Pack,
        };
        let fight = Self { player, foes: Vec::new(), formation, distance, spellwork: None, draughts: &[] };
        Self {
            foes: fight.order_of(foes).into_iter().map(|index| Rc::clone(&foes[index])).collect(),
            ..fight
        }
    }

    /// The indices of a list of foes, in the order in which the player meets them.
    pub fn order_of(&self, foes: &[Rc<Foe>]) -> Vec<usize> {
        let (last, first): (Vec<_>, Vec<_>) =
            (0..foes.len()).partition(|&index| self.is_met_last(&foes[index]));
        [first, last].concat()
    }

    /// The rest of a pack get between the player and one that has no need to close.
    fn is_met_last(&self, foe: &Foe) -> bool {
        self.formation == Formation::Pack && foe.stands_off
    }

    fn is_first_of_kind(&self, index: usize) -> bool {
        !self.foes[..index].iter().any(|foe| Rc::ptr_eq(foe, &self.foes[index]))
    }

    fn distinct_foes(&self) -> impl Iterator<Item = &Foe> {
        (0..self.foes.len()).filter(|&index| self.is_first_of_kind(index)).map(|index| &*self.foes[index])
    }
}
