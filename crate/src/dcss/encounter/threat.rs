//! How much of a threat one monster is, above all by what it can take between two of the player's actions.

use super::{Encounter, Setting, breakdown::HexOdds, clock::Clock, turns::Turns};
use crate::{
    dcss::{
        action::Situation,
        actor::{Defence, Monster},
        caveat::Caveat,
    },
    dice::Dist,
};

/// Each figure is from afar or from beside the player, whichever is worse.
pub struct ThreatRating {
    pub burst: Burst,
    pub per_turn: f64,
    pub hexes: Vec<HexOdds>,
    /// The chance in a turn.
    pub disabled: f64,
    /// The grave caveats.
    pub dangers: Vec<Caveat>,
}

impl ThreatRating {
    pub fn of(monster: &Monster, defence: Defence, setting: Setting, delay: &Dist) -> Option<Self> {
        // At its worst, it is not distracted.
        let burst = Burst::worst(monster, defence, Setting { distraction: 0.0, ..setting }, delay)?;
        let meetings: Vec<Encounter> =
            setting.far_and_near(monster).map(|setting| Encounter::new(monster, defence, setting)).collect();
        let disabled = |meeting: &Encounter| meeting.in_a_turn(meeting.disables());
        let hexing = meetings.iter().max_by(|a, b| disabled(a).total_cmp(&disabled(b)))?;
        let mut dangers =
            Caveat::gathered(meetings.iter().flat_map(Encounter::caveats).filter(Caveat::is_grave));
        dangers.dedup();
        let per_turn = meetings.iter().map(Encounter::per_turn).fold(0.0, f64::max);
        Some(Self { burst, per_turn, hexes: hexing.hexes(), disabled: disabled(hexing), dangers })
    }
}

pub struct Burst {
    pub monster: Monster,
    pub setting: Setting,
    pub rounds: usize,
    pub damage: Dist,
}

impl Burst {
    /// `delay` is that of the player's action, in aut.
    pub fn of(monster: Monster, defence: Defence, setting: Setting, delay: &Dist) -> Self {
        let (encounter, clock) = (Encounter::new(&monster, defence, setting), Clock::of(&monster));
        let mut turns = Turns::new(&encounter, encounter.at(), false, i32::MAX);
        turns.play(&delay.and_then(|auts| clock.gain(auts)), None);
        let (rounds, damage) = (turns.most_actions, turns.damage());
        drop(encounter);
        Self { monster, setting, rounds, damage }
    }

    /// With the weapon, heads, merge or colour that can do most, from beside the player or from afar.
    pub fn worst(usual: &Monster, defence: Defence, setting: Setting, delay: &Dist) -> Option<Self> {
        let bursts = usual.plausible().into_iter().flat_map(|monster| {
            // Of two that can do as much, the last is taken.
            setting
                .far_and_near(&monster)
                .map(move |setting| Self::of(monster.clone(), defence, setting, delay))
        });
        bursts.max_by_key(|burst| burst.damage.max())
    }
}

impl Setting {
    /// This one, if the monster can do anything from there, and then the same beside the player.
    pub fn far_and_near(self, monster: &Monster) -> impl Iterator<Item = Self> + use<> {
        let near =
            Self { assault: self.assault.map(|situation| Situation { distance: 1, ..situation }), ..self };
        (monster.casts_or_shoots() && self.assault != near.assault).then_some(self).into_iter().chain([near])
    }
}
