//! What a monster does with one action, from one distance.

use std::rc::Rc;

use super::{FARTHEST, Foe, hexes::Hexes};
use crate::{
    dcss::{
        action::{Situation, TurnState},
        encounter::{Choice, Deed, Encounter, Setting},
        terms::Resists,
    },
    dice::Dist,
};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub distance: i32,
    /// If allies stand in its line of fire, the immunities that they share.
    pub allies_in_line: Option<Resists>,
    /// Whether the player is.
    pub held: bool,
}

/// Shares are of its actions.
#[derive(Default)]
pub struct Stance {
    pub position: Position,
    pub rounds: f64,
    /// Casts and shots.
    pub others: f64,
    /// The damage of one of those. Its mass is their share.
    pub other_damage: Dist,
    /// What an attack of either sort costs, likewise.
    pub attack_energy: Dist,
    /// What an action costs that it loses or idles away, likewise.
    pub idle_energy: Dist,
    pub steps: f64,
    pub hexes: Hexes,
    pub torments: Vec<Torment>,
}

/// A spell that takes a share of the HP that the player then has. It is in no `damage`.
#[derive(Clone)]
pub struct Torment {
    pub chance: f64,
    /// At each HP from 1.
    pub takes: Rc<[i32]>,
}

impl Foe {
    pub(super) fn encounter(&self, position: Position) -> Encounter<'_> {
        let Position { distance, allies_in_line, .. } = position;
        let situation = Situation { distance, allies_in_line, ..self.situation };
        Encounter::new(&self.monster, self.defence, Setting { assault: Some(situation), ..self.setting })
    }

    pub(super) fn adjacent(&self) -> Rc<Stance> {
        self.stance(Position { distance: 1, ..Position::default() })
    }

    pub(super) fn stance(&self, mut position: Position) -> Rc<Stance> {
        position.distance = position.distance.min(FARTHEST + 1);
        if position.distance == 1 || !self.monster.casts_or_shoots() {
            position.allies_in_line = None;
        }
        self.stances.get(position, || {
            if position.distance > FARTHEST {
                return Stance { position, steps: 1.0, ..Stance::default() };
            }
            let encounter = self.encounter(position);
            let lost = encounter.share_lost();
            let mut stance =
                Stance { position, hexes: Hexes::of(&encounter, 1.0 - lost), ..Stance::default() };
            for choice in &encounter.choices {
                stance.idle_energy.add_part(lost * choice.share, &choice.action.energy());
                self.add_choice(&mut stance, &encounter, choice, (1.0 - lost) * choice.share);
            }
            stance
        })
    }

    fn add_choice(&self, stance: &mut Stance, encounter: &Encounter, choice: &Choice, share: f64) {
        let (action, Position { distance, held, .. }) = (&choice.action, stance.position);
        match choice.deed {
            Deed::Step if distance == 1 => return stance.idle_energy.add_part(share, &action.energy()),
            Deed::Step => return stance.steps += share,
            Deed::Melee => stance.rounds += share,
            Deed::Cast(_) | Deed::Shot(_) => {
                let damage = if let Some((lands, _)) = action.share_of(self.max_hp) {
                    let takes = (1..=self.max_hp).map(|hp| action.share_of(hp).map_or(0, |(_, taken)| taken));
                    stance.torments.push(Torment { chance: share * lands, takes: takes.collect() });
                    Dist::constant(0)
                } else {
                    action
                        .outcome(encounter.at(), TurnState { held, ..TurnState::default() }, self.max_hp)
                        .total()
                };
                stance.others += share;
                stance.other_damage.add_part(share, &damage);
            }
        }
        stance.attack_energy.add_part(share, &action.energy());
    }
}
