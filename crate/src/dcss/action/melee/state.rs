//! What earlier swings of a round have done to the later ones.

use super::Swing;
use crate::dcss::{action::TurnState, release::Flavour};

bitflags::bitflags! {
    /// What a hit can do to the rest of its round.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Effects: u16 {
        const CORRODED = 1;
        const HELD = 1 << 1;
        const WEBBED = 1 << 2;
        const CONFUSED = 1 << 3;
        const ENRAGED = 1 << 4;
        const REVEALED = 1 << 5;
        const BLINKED = 1 << 6;
        const BANISHED = 1 << 7;
        const POISONED = 1 << 8;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundState {
    pub turn: TurnState,
    pub corrosions: i32,
    effects: Effects,
    /// The attack that blinked the player away; a quick blade still makes its second swing.
    blinked_by: Option<usize>,
}

impl RoundState {
    pub fn starting(turn: TurnState) -> Self {
        let mut effects = Effects::empty();
        effects.set(Effects::HELD, turn.held);
        effects.set(Effects::POISONED, turn.poisoned);
        Self { turn, effects, ..Self::default() }
    }

    /// What outlasts the round. A hold does so only if it is `lasting`.
    pub fn ending(self, lasting: bool) -> TurnState {
        let held = self.turn.held || lasting && self.has(Effects::HELD);
        TurnState { held, poisoned: self.has(Effects::POISONED), ..self.turn }
    }

    pub fn after_retaliation(self) -> Self {
        Self { turn: TurnState { retaliated: true, ..self.turn }, ..self }
    }

    pub fn has(self, effects: Effects) -> bool {
        self.effects.intersects(effects)
    }

    pub fn after_block(self) -> Self {
        Self { turn: TurnState { blocks_spent: self.turn.blocks_spent + 1, ..self.turn }, ..self }
    }

    pub fn after_hit(self, swing: &Swing, effects: Effects) -> Self {
        Self {
            corrosions: self.corrosions + i32::from(effects.contains(Effects::CORRODED)),
            effects: self.effects | effects,
            blinked_by: self.blinked_by.or(effects.contains(Effects::BLINKED).then_some(swing.slot)),
            ..self
        }
    }

    pub fn skips(self, swing: &Swing) -> bool {
        let out_of_reach = self.blinked_by.is_some_and(|slot| swing.slot > slot) && !swing.flavour.reaches();
        out_of_reach
            || self.has(Effects::BANISHED)
            || (self.has(Effects::HELD) && swing.flavour == Flavour::Crush)
    }
}
