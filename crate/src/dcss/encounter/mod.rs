//! How a fight goes: who acts when, and what they choose.
//!
//! An `Encounter` is one monster against one defence, and every figure for damage taken comes from it. It knows the
//! monster's actions only as `Action`s, but for the shortcuts that it takes when melee is all that there is.

pub mod breakdown;
mod caveats;
pub mod clock;
pub mod coverage;
mod death;
mod death_grid;
pub mod duel;
mod explain;
mod fighter;
pub mod floor;
pub mod gozag;
pub mod group;
pub mod kill;
mod means;
mod pick;
pub mod place;
pub mod race;
pub mod retreat;
mod rounds;
mod squeeze;
pub mod threat;
mod turns;

use std::rc::Rc;

pub use caveats::{guards_of_uncounted, other_weapons};
pub use death::Exposure;
pub use pick::Deed;

use super::{
    action::{AcEv, Action, Breath, Situation, TurnState, cast::Cast, melee::Melee, shot::shot, step::Step},
    actor::{Defence, Monster},
    effect::poison::Lasting,
    release::{Flag, SlotFlag},
};
use crate::{dice::Dist, effort::Effort, memo::Memo, refusal::Result};
use clock::Clock;
use pick::Picker;

/// The work of one spell or shot at one AC, or a little more.
const CHOICE_WORK: f64 = 2e4;

/// What surrounds a fight, besides the monster and the defence.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    /// The chance that Gozag's aura distracts a monster at each of its actions.
    pub distraction: f64,
    /// The chance that a miss provokes a Minotaur's headbutt.
    pub retaliation: f64,
    pub lasting: Lasting,
    /// With one, the monster casts and shoots. Without, it stands beside the player and only fights in melee.
    pub assault: Option<Situation>,
}

/// One thing that the monster may do with an action.
pub struct Choice<'a> {
    pub deed: Deed,
    pub action: Rc<dyn Action + 'a>,
    /// Of its actions, with its breath as the situation has it.
    pub share: f64,
    /// With its breath spent, and with it ready.
    by_breath: [f64; 2],
}

pub struct Encounter<'a> {
    pub monster: &'a Monster,
    pub defence: Defence,
    pub setting: Setting,
    melee: Rc<Melee<'a>>,
    /// Their shares sum to 1.
    pub choices: Vec<Choice<'a>>,
    /// The spells that take no time, and so come on top of an action. None of them does damage.
    pub instants: Vec<Choice<'a>>,
    /// By AC.
    squeezes: Memo<i32, Dist>,
}

impl<'a> Encounter<'a> {
    pub fn new(monster: &'a Monster, defence: Defence, mut setting: Setting) -> Self {
        if monster.has(Flag::Peripheral) {
            setting.distraction = 0.0;
        }
        let melee = Rc::new(Melee::new(monster, defence, setting.retaliation, setting.lasting));
        let (choices, instants, squeezes) = Default::default();
        let mut encounter = Self { monster, defence, setting, melee, choices, instants, squeezes };
        for (deed, by_breath, share) in encounter.deeds() {
            if by_breath != [0.0; 2] {
                let choice = Choice { deed, action: encounter.action(deed), share, by_breath };
                if deed.is(SlotFlag::Instant) { &mut encounter.instants } else { &mut encounter.choices }
                    .push(choice);
            }
        }
        encounter
    }

    /// The page's smallest edition has no spells or shots, and this lets the linker drop them.
    fn situation(&self) -> Option<Situation> {
        self.setting.assault.filter(|_| cfg!(feature = "characters"))
    }

    /// Each thing that the monster has, with its chances when its breath is spent and ready, and its share of the actions.
    fn deeds(&self) -> Vec<(Deed, [f64; 2], f64)> {
        let Some(situation) = self.situation() else { return vec![(Deed::Melee, [1.0; 2], 1.0)] };
        let defence = if situation.heedless { self.defence.bare() } else { self.defence };
        let picker = Picker { monster: self.monster, defence: &defence, situation: &situation };
        let ready = picker.chances(true);
        let breathes: f64 =
            ready.iter().filter(|(deed, _)| deed.is(SlotFlag::Breath)).map(|(_, chance)| chance).sum();
        let spent = if breathes > 0.0 { picker.chances(false) } else { ready.clone() };
        let is_ready = match situation.breath {
            Breath::Ready => 1.0,
            Breath::Spent => 0.0,
            Breath::Average => 1.0 / (1.0 + turns::breath_wait().mean() * breathes),
        };
        let deed = |((deed, ready), (_, spent)): ((Deed, f64), (Deed, f64))| {
            (deed, [spent, ready], is_ready * ready + (1.0 - is_ready) * spent)
        };
        ready.into_iter().zip(spent).map(deed).collect()
    }

    /// The share of its actions that each deed has, those that it never does included.
    pub fn uses(&self) -> impl Iterator<Item = (Deed, f64)> {
        self.deeds().into_iter().map(|(deed, _, share)| (deed, share))
    }

    pub fn action(&self, deed: Deed) -> Rc<dyn Action + 'a> {
        let (monster, lasting) = (self.monster, self.setting.lasting);
        match (deed, self.situation()) {
            (Deed::Melee, _) | (_, None) => Rc::clone(&self.melee) as _,
            (Deed::Shot(ranged), Some(situation)) => {
                Rc::new(shot(monster, ranged, self.defence, &situation, lasting, 0))
            }
            (Deed::Cast(slot), Some(situation)) => {
                Rc::new(Cast::new(monster, slot, self.defence, situation, lasting).charging())
            }
            (Deed::Step, Some(situation)) => {
                let bumps = situation.distance == 1 && monster.attacks.is_empty();
                Rc::new(Step { energy: if bumps { monster.energy.attack } else { monster.step_energy() } })
            }
        }
    }

    /// The same, with poison and constriction counted otherwise.
    pub fn with(&self, lasting: Lasting) -> Self {
        Self::new(self.monster, self.defence, Setting { lasting, ..self.setting })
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
        effort.spend(
            self.melee.round(self.at()).work(i32::MAX) + self.spells_work(),
            "the attacks or their damage",
        )?;
        let mut damage = Dist::default();
        for Choice { action, share, .. } in &self.choices {
            damage.add_part(
                *share,
                &self.outcome(&**action, self.at(), TurnState::of(&self.defence), i32::MAX).total(),
            );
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

    /// The mean poison that one action gives.
    pub fn poison(&self) -> f64 {
        self.averaged(|action| action.poison(self.at()))
    }

    /// The work of all but its melee, at one AC.
    pub fn spells_work(&self) -> f64 {
        CHOICE_WORK * (self.choices.len() - 1) as f64
    }

    fn averaged(&self, figure: impl Fn(&dyn Action) -> f64) -> f64 {
        self.choices.iter().map(|choice| choice.share * figure(&*choice.action)).sum()
    }

    /// Whether every action is a round of melee, and each turn starts afresh.
    fn is_plain_melee(&self) -> bool {
        matches!(self.choices[..], [Choice { deed: Deed::Melee, .. }]) && self.grip().is_none()
    }
}
