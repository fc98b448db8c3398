//! What takes the fight out of the player's hands: how likely that is, and roughly what it costs.

use super::{Fight, Formation, NEIGHBOURS, advance::Deeds, member::Member};
use crate::{
    dcss::{
        encounter::{Deed, Encounter, clock::Clock},
        release::Flavour,
        terms::Disabling,
    },
    dice::{Dist, Look, Row},
};

/// The damage that a disabled player takes ranges this far to either side of its mean.
const SPREAD: f64 = 0.7;

/// For one action, or for one turn.
#[derive(Clone, Copy, Default)]
pub struct Hexes {
    /// By `Disabling`.
    pub chances: [f64; Disabling::ALL.len()],
    /// That any lands.
    pub any: f64,
    /// The mean number of turns that they cost, over all cases.
    turns: f64,
}

/// A turn's hexes.
pub struct Hexing {
    pub hexes: Hexes,
    /// What the monsters do to a player who is disabled and not banished.
    damage: Dist,
}

/// As `Disabling::helpless_turns`, but a stun lasts only one.
fn helpless_turns(encounter: &Encounter, deed: Deed, disabling: Disabling) -> f64 {
    let monster = encounter.monster;
    match (disabling, deed) {
        (Disabling::Paralysis, Deed::Cast(slot)) if monster.release.spell_in(slot).stuns => 1.0,
        (Disabling::Paralysis, Deed::Melee)
            if monster.attacks.iter().any(|attack| attack.flavour == Flavour::Minipara) =>
        {
            1.0
        }
        _ => disabling.helpless_turns().unwrap_or(0.0),
    }
}

impl Hexes {
    /// For a monster that makes this share of its actions.
    pub fn of(encounter: &Encounter, made: f64) -> Self {
        let mut hexes = Self::default();
        for choice in encounter.choices.iter().chain(&encounter.instants) {
            for hex in choice.action.hexes(encounter.at()) {
                let Some(disabling) = hex.disabling else { continue };
                let chance = made * choice.share * hex.chance;
                hexes.chances[disabling as usize] += chance;
                hexes.any += chance;
                hexes.turns += chance * helpless_turns(encounter, choice.deed, disabling);
            }
        }
        hexes
    }

    fn banishment(&self) -> f64 {
        self.chances[Disabling::Banishment as usize]
    }
}

impl Fight<'_> {
    pub(super) fn hexing(&self, deeds: &[Deeds], members: &[Member]) -> Option<Hexing> {
        let lands = |chance_of: &dyn Fn(&Hexes) -> f64| {
            let lands = |deeds: &Deeds| deeds.lives * deeds.total(|stance| chance_of(&stance.hexes)).min(1.0);
            1.0 - deeds.iter().map(|deeds| 1.0 - lands(deeds)).product::<f64>()
        };
        let any = Some(lands(&|hexes| hexes.any)).filter(|&any| any > 0.0)?;
        let chances = std::array::from_fn(|kind| lands(&|hexes| hexes.chances[kind]));
        let total = |of: fn(&Hexes) -> f64| -> f64 {
            deeds.iter().map(|deeds| deeds.lives * deeds.total(|stance| of(&stance.hexes))).sum()
        };
        let turns = total(|hexes| hexes.turns) / total(|hexes| hexes.any - hexes.banishment()).max(1e-12);
        let free_blows = |member: &Member| {
            let step =
                Clock::step_auts(&member.foe.monster).filter(|_| !member.foe.holds_back).unwrap_or(0.0);
            let walks = (member.distance().mean() - 1.0) * step / 10.0;
            member.lives() * (turns - walks).max(0.0) * member.foe.against_the_helpless()
        };
        let within_reach = if self.formation == Formation::File { 1 } else { NEIGHBOURS };
        let mean: f64 = members.iter().take(within_reach).map(free_blows).sum();
        let [least, most] = [1.0 - SPREAD, 1.0 + SPREAD].map(|share| (share * mean).min(1e4).round() as i32);
        let damage = Dist::uniform(least..=most).part(|damage| damage < self.player.max_hp);
        Some(Hexing { hexes: Hexes { chances, any, turns }, damage })
    }
}

impl Hexing {
    /// The chance to win at each HP before these hexes, from that after them. Banishment is a loss.
    pub fn endured(&self, wins: &Row) -> Row {
        let mut before = wins.times(1.0 - self.hexes.any);
        before.add_averaged(
            self.hexes.any - self.hexes.banishment(),
            wins,
            Look::Down,
            &self.damage,
            wins.len(),
        );
        before
    }
}
