//! How a fight goes: who acts when, and what they choose.
//!
//! An `Encounter` is one monster against one defence, and every figure for damage taken comes from it. It knows the
//! monster's actions only as `Action`s, but for the shortcuts that it takes when melee is all that there is.

mod caveats;
pub mod clock;
mod death;
mod death_grid;
pub mod duel;
mod explain;
pub mod floor;
pub mod gozag;
pub mod kill;
mod means;
pub mod place;
pub mod race;
mod rounds;
pub mod threat;
mod turns;

use std::rc::Rc;

pub use caveats::other_weapons;
pub use death::Exposure;

use super::{
    action::{AcEv, Action, TurnState, melee::Melee},
    actor::{Defence, Monster},
    release::Flag,
};
use crate::{dice::Dist, effort::Effort, refusal::Result};
use clock::Clock;

/// What surrounds a fight, besides the monster and the defence.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    /// The chance that Gozag's aura distracts a monster at each of its actions.
    pub distraction: f64,
    /// The chance that a miss provokes a Minotaur's headbutt.
    pub retaliation: f64,
}

/// One thing that the monster may do with an action.
pub struct Choice<'a> {
    pub action: Rc<dyn Action + 'a>,
    /// Of its actions, in a long fight.
    pub share: f64,
}

pub struct Encounter<'a> {
    pub monster: &'a Monster,
    pub defence: Defence,
    setting: Setting,
    melee: Rc<Melee<'a>>,
    /// Their shares sum to 1.
    pub choices: Vec<Choice<'a>>,
}

impl<'a> Encounter<'a> {
    pub fn new(monster: &'a Monster, defence: Defence, mut setting: Setting) -> Self {
        if monster.has(Flag::Peripheral) {
            setting.distraction = 0.0;
        }
        let melee = Rc::new(Melee::new(monster, defence, setting.retaliation));
        let choices = vec![Choice { action: Rc::clone(&melee) as _, share: 1.0 }];
        Self { monster, defence, setting, melee, choices }
    }

    /// The same monster against another defence.
    pub fn against(&self, defence: Defence) -> Self {
        Self::new(self.monster, defence, self.setting)
    }

    /// The defence's own AC and EV.
    pub fn at(&self) -> AcEv {
        AcEv::of(&self.defence)
    }

    /// The damage of one action, begun with all blocks unspent.
    pub fn damage(&self, effort: &Effort) -> Result<Dist> {
        effort.spend(self.melee.round(self.at()).work(i32::MAX), "the attacks or their damage")?;
        let mut damage = Dist::default();
        for Choice { action, share } in &self.choices {
            damage.add_part(*share, &action.outcome(self.at(), TurnState::default(), i32::MAX).total());
        }
        Ok(damage)
    }

    /// The monster's actions in 10 aut, with its pauses, and before the aura takes any.
    pub fn actions_per_turn(&self) -> f64 {
        Clock::rate_of(self.monster, self.averaged(|action| action.energy().mean()))
    }

    /// The share of its actions that the aura costs a monster that is attacked every turn.
    pub fn share_lost(&self) -> f64 {
        if self.setting.distraction == 0.0 {
            return 0.0;
        }
        gozag::distraction(self.setting.distraction, gozag::speed_of(self.actions_per_turn()), true).lost
    }

    /// The actions in 10 aut that the monster really makes.
    pub fn rate(&self) -> f64 {
        self.actions_per_turn() * (1.0 - self.share_lost())
    }

    fn averaged(&self, figure: impl Fn(&dyn Action) -> f64) -> f64 {
        self.choices.iter().map(|choice| choice.share * figure(&*choice.action)).sum()
    }

    /// Whether every action is a round of melee, and each turn starts afresh.
    fn is_plain_melee(&self) -> bool {
        self.choices.len() == 1
    }
}
