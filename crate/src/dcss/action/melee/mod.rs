//! A monster's round of melee against the player.
//!
//! Whether a swing lands is in `evasion`, and what it then does in `armour` and `extra`. `round` joins the swings.

mod armour;
mod caveats;
mod evasion;
mod explain;
mod extra;
mod round;
mod state;

pub use caveats::{lasting_damage, lasting_effects};
pub use round::Tally;

use super::{AcEv, Action, Outcome, TurnState};
use crate::{
    dcss::{
        actor::{Defence, Monster, Weapon},
        caveat::Caveat,
        release::{Flag, Flavour},
        terms::{Brand, Resists},
    },
    dice::Dist,
    effort::ALLOCATION,
    memo::Memo,
    working::Working,
};
use armour::{Roll, RollKey, Wound, WoundKey};
use extra::Extra;
use state::{Effects, RoundState};

/// One try to hit. An attack is one swing, or two with a quick blade.
#[derive(Clone, Copy)]
struct Swing {
    /// The attack's place in the monster's list.
    slot: usize,
    /// Swings that roll alike share a kind, numbered from 0.
    kind: usize,
    rating: i32,
    flavour: Flavour,
    weapon: Option<Weapon>,
    to_hit: i32,
    /// It cannot be blocked or dodged.
    unerring: bool,
}

pub struct Melee<'a> {
    monster: &'a Monster,
    defence: Defence,
    /// The chance that a miss provokes a Minotaur's headbutt.
    retaliation: f64,
    swings: Vec<Swing>,
    /// By whether the monster is unseen.
    block_chances: Memo<bool, f64>,
    /// By to-hit and EV.
    hit_chances: Memo<(i32, i32), f64>,
    rolls: Memo<RollKey, Vec<Roll>>,
    wounds: Memo<WoundKey, Wound>,
    /// By the kind of swing.
    extras: Memo<usize, Extra>,
}

impl<'a> Melee<'a> {
    pub fn new(monster: &'a Monster, defence: Defence, retaliation: f64) -> Self {
        let (block_chances, hit_chances, rolls, wounds, extras) = Default::default();
        let swings = swings_of(monster, -2 * defence.translucency);
        Self { monster, defence, retaliation, swings, block_chances, hit_chances, rolls, wounds, extras }
    }

    /// How many swings of each kind a round has.
    pub fn swings_by_kind(&self) -> Vec<i32> {
        self.kinds()
            .map(|swing| self.swings.iter().filter(|other| other.kind == swing.kind).count() as i32)
            .collect()
    }

    /// The damage of a landed swing of each kind.
    pub fn wounds_by_kind(&self, ac_hundredths: i32) -> Vec<Dist> {
        self.kinds().map(|swing| self.wound(swing, ac_hundredths, RoundState::default()).damage()).collect()
    }

    /// The work of each AC's wounds and each EV's chances.
    pub fn sides_work(&self, acs: &[i32], evs: &[i32]) -> f64 {
        let widths: f64 = self.kinds().map(|swing| f64::from(swing.rating + 30)).sum();
        let corroded = if self.factors() { 1.0 } else { self.swings.len() as f64 };
        let wounds: f64 = acs.iter().map(|&ac| corroded * widths * f64::from(ac.max(0) / 100 + 100)).sum();
        wounds + (evs.len() * self.swings.len()) as f64 * 20.0 * ALLOCATION
    }

    /// The first swing of each kind.
    fn kinds(&self) -> impl Iterator<Item = &Swing> {
        (0..).map_while(|kind| self.swings.iter().find(|swing| swing.kind == kind))
    }

    fn is_unseen(&self, state: RoundState) -> bool {
        self.monster.is_invisible() && !self.defence.see_invisible && !state.has(Effects::REVEALED)
    }
}

impl Action for Melee<'_> {
    fn energy(&self) -> Dist {
        round_energy(self.monster)
    }

    fn outcome(&self, at: AcEv, from: TurnState, cap: i32) -> Outcome {
        self.round(at).walk(from, Tally::Damage, cap)
    }

    fn hits(&self, ev_hundredths: i32) -> Vec<f64> {
        self.round(AcEv { ac_hundredths: 0, ev_hundredths }).hits_by_kind()
    }

    fn wounds(&self, ac_hundredths: i32) -> Vec<f64> {
        self.kinds().map(|swing| self.mean_wound(swing, ac_hundredths)).collect()
    }

    fn factors(&self) -> bool {
        use Flavour::{
            Acid, Bloodzerk, Confuse, Corrode, Distort, Ensnare, ReachCleaveUgly, ReachTongue, Rift,
            Shadowstab,
        };
        let bearing_on_later_swings = [
            Acid,
            ReachTongue,
            ReachCleaveUgly,
            Corrode,
            Ensnare,
            Confuse,
            Bloodzerk,
            Shadowstab,
            Distort,
            Rift,
        ];
        self.swings.iter().rev().skip(1).all(|swing| {
            !bearing_on_later_swings.contains(&swing.flavour)
                && !swing.weapon.is_some_and(|weapon| weapon.is(Brand::Distortion))
        })
    }

    fn mean(&self, at: AcEv) -> f64 {
        self.round(at).mean()
    }

    fn undefended_mean(&self) -> f64 {
        let unprotected = Defence { resists: Resists::default(), harm: 0, fragile: false, ..self.defence };
        let mut bare = Melee::new(self.monster, unprotected, 0.0);
        bare.swings = self.swings.iter().map(|&swing| Swing { unerring: true, ..swing }).collect();
        bare.mean(AcEv { ac_hundredths: 0, ev_hundredths: 0 })
    }

    fn caveats(&self) -> Vec<Caveat> {
        let effects = lasting_effects(self.monster);
        Caveat::those([(!effects.is_empty(), Caveat::LastingEffects(effects))])
    }

    fn explain(&self) -> Vec<Working> {
        self.kinds().map(|swing| self.explain_swing(swing)).collect()
    }
}

/// What a round costs. A weapon's base delay means nothing to a monster; only two brands do: `monster::attack_delay`.
pub fn round_energy(monster: &Monster) -> Dist {
    let delay =
        monster.weapons().map(|weapon| weapon.delay_for_monster()).reduce(|one, other| one.or(0.5, &other));
    delay.unwrap_or_else(|| Dist::constant(10)).scaled(monster.energy.attack, 10)
}

fn swings_of(monster: &Monster, to_hit_bonus: i32) -> Vec<Swing> {
    let mut swings: Vec<Swing> = Vec::new();
    for (slot, attack) in monster.attacks.iter().enumerate() {
        let weapon = monster.weapon_for(slot);
        if attack.needs_weapon && weapon.is_none() {
            continue;
        }
        let (rating, flavour) = (attack.rating, attack.flavour);
        let twin = swings
            .iter()
            .find(|other| (other.rating, other.flavour, other.weapon) == (rating, flavour, weapon));
        let kind = twin
            .map_or_else(|| swings.iter().map(|other| other.kind + 1).max().unwrap_or(0), |twin| twin.kind);
        let accuracy = weapon.map_or(0, |weapon| weapon.base.accuracy + weapon.plus);
        let to_hit = monster.to_hit + accuracy + monster.devious_bonus() + to_hit_bonus;
        let hits = weapon.map_or(1, |weapon| weapon.base.hits as usize);
        let unerring = monster.has(Flag::Unerring);
        swings.extend(std::iter::repeat_n(
            Swing { slot, kind, rating, flavour, weapon, to_hit, unerring },
            hits,
        ));
    }
    swings
}
