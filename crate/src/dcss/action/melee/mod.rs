//! A monster's round of melee against the player. A shot is a round of one swing.
//!
//! Whether a swing lands is in `evasion`, and what it then does in `armour`, `extra` and `poison`. `round` joins the swings.

mod armour;
mod caveats;
mod evasion;
mod explain;
mod extra;
mod hexes;
mod poison;
mod round;
mod state;

pub use caveats::{guards_of_effects, lasting_damage, lasting_effects};
pub use evasion::{Fates, REPULSION_EV};
pub use round::Tally;

use super::{AcEv, Action, Hex, Outcome, Part, TurnState};
use crate::{
    dcss::{
        actor::{Defence, Monster, Ranged, Weapon},
        caveat::Caveat,
        effect::poison::Lasting,
        release::{Flag, Flavour, MissileEffect},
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
pub(super) struct Swing {
    /// The attack's place in the monster's list.
    pub slot: usize,
    /// Swings that roll alike share a kind, numbered from 0.
    pub kind: usize,
    pub rating: i32,
    pub flavour: Flavour,
    pub weapon: Option<Weapon>,
    /// The most that the weapon's enchantment adds to the damage.
    pub plus: i32,
    pub to_hit: i32,
    /// It cannot be blocked or dodged.
    pub unerring: bool,
    /// For a shot.
    pub ranged: Option<Ranged>,
}

impl Swing {
    fn missile_effect(&self) -> Option<MissileEffect> {
        self.ranged?.missile()?.effect
    }
}

pub struct Melee<'a> {
    monster: &'a Monster,
    defence: Defence,
    /// The chance that a miss provokes a Minotaur's headbutt.
    retaliation: f64,
    lasting: Lasting,
    /// Whether its hits may hold the player.
    grabs: bool,
    swings: Vec<Swing>,
    energy: Dist,
    /// By whether the monster is unseen.
    block_chances: Memo<bool, f64>,
    /// By to-hit and EV.
    hit_chances: Memo<(i32, i32), f64>,
    rolls: Memo<RollKey, Vec<Roll>>,
    wounds: Memo<WoundKey, Wound>,
    /// By the kind of swing, and whether the player is poisoned.
    extras: Memo<(usize, bool), Extra>,
}

impl<'a> Melee<'a> {
    pub fn new(monster: &'a Monster, defence: Defence, retaliation: f64, lasting: Lasting) -> Self {
        let mut swings = swings_of(monster);
        if lasting.counts() && !can_crush(monster, &defence) {
            swings = numbered(swings.into_iter().filter(|swing| swing.flavour != Flavour::Crush));
        }
        Self { retaliation, ..Self::of_swings(monster, defence, lasting, swings, round_energy(monster)) }
    }

    pub(super) fn of_swings(
        monster: &'a Monster,
        defence: Defence,
        lasting: Lasting,
        swings: Vec<Swing>,
        energy: Dist,
    ) -> Self {
        let (block_chances, hit_chances, rolls, wounds, extras) = Default::default();
        let (retaliation, grabs) = (0.0, !(lasting.counts() && defence.slippery));
        Self {
            monster,
            defence,
            retaliation,
            lasting,
            grabs,
            swings,
            energy,
            block_chances,
            hit_chances,
            rolls,
            wounds,
            extras,
        }
    }

    /// The same swings, under other terms.
    fn against(&self, defence: Defence, lasting: Lasting) -> Self {
        Self {
            grabs: self.grabs,
            ..Self::of_swings(self.monster, defence, lasting, self.swings.clone(), self.energy.clone())
        }
    }

    /// With no swing that can be blocked or dodged.
    pub fn unerring(mut self) -> Self {
        for swing in &mut self.swings {
            swing.unerring = true;
        }
        self
    }

    /// The chances that its first swing is blocked, misses and lands.
    pub fn first_fates(&self, ev_hundredths: i32) -> Option<Fates> {
        self.swings.first().map(|swing| self.fates(swing, ev_hundredths, self.fresh()))
    }

    /// The damage of one squeeze before AC, if it has a way to hold this player.
    pub fn grip(&self) -> Option<Dist> {
        let crush = self.swings.iter().find(|swing| swing.flavour == Flavour::Crush);
        let entangles =
            self.swings.iter().any(|swing| swing.weapon.is_some_and(|weapon| weapon.is(Brand::Entangling)));
        match crush.filter(|_| can_crush(self.monster, &self.defence)) {
            Some(swing) => Some(Dist::uniform(swing.rating..=2 * swing.rating)),
            None => (entangles && !self.defence.slippery).then(|| Dist::uniform(1..=2).times(2)),
        }
    }

    fn fresh(&self) -> RoundState {
        RoundState::starting(TurnState::of(&self.defence))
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
        self.energy.clone()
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

    fn poison(&self, at: AcEv) -> f64 {
        if !self.can_poison() {
            return 0.0;
        }
        let [with, without] =
            [Lasting::InFull, Lasting::Ignored].map(|lasting| self.against(self.defence, lasting).mean(at));
        (with - without).max(0.0)
    }

    fn parts(&self, at: AcEv) -> Vec<Part> {
        let (hits, means) = (self.round(at).hits_by_kind(), self.round(at).means_by_kind());
        let part = |(swing, count): (&Swing, i32)| Part {
            name: self.name_of(swing) + &if count > 1 { format!(" × {count}") } else { String::new() },
            lands: hits[swing.kind] / f64::from(count),
            mean: means[swing.kind],
            max: count * self.wound(swing, at.ac_hundredths, self.fresh()).damage().max(),
        };
        let parts = self.kinds().zip(self.swings_by_kind());
        parts.filter(|(swing, _)| swing.flavour != Flavour::Crush).map(part).collect()
    }

    fn hexes(&self, at: AcEv) -> Vec<Hex> {
        self.kinds().flat_map(|swing| self.hexes_of(swing, at)).collect()
    }

    fn undefended_mean(&self) -> f64 {
        let unprotected = Defence { resists: Resists::default(), harm: 0, fragile: false, ..self.defence };
        self.against(unprotected, self.lasting).unerring().mean(AcEv { ac_hundredths: 0, ev_hundredths: 0 })
    }

    fn caveats(&self) -> Vec<Caveat> {
        let effects = self.uncounted_effects();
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

/// `actor::can_constrict`.
fn can_crush(monster: &Monster, defence: &Defence) -> bool {
    !defence.slippery && defence.size <= monster.size()
}

fn swings_of(monster: &Monster) -> Vec<Swing> {
    let attacks =
        monster.attacks.iter().enumerate().map(|(slot, attack)| (slot, attack, monster.weapon_for(slot)));
    let swings = attacks.filter(|(_, attack, weapon)| !attack.needs_weapon || weapon.is_some()).flat_map(
        |(slot, attack, weapon)| {
            let accuracy = weapon.map_or(0, |weapon| weapon.base.accuracy + weapon.plus);
            let swing = Swing {
                slot,
                kind: 0,
                rating: attack.rating,
                flavour: attack.flavour,
                weapon,
                plus: weapon.map_or(0, |weapon| weapon.plus + monster.devious_bonus()),
                to_hit: monster.to_hit + accuracy + monster.devious_bonus(),
                unerring: monster.has(Flag::Unerring),
                ranged: None,
            };
            std::iter::repeat_n(swing, weapon.map_or(1, |weapon| weapon.base.hits as usize))
        },
    );
    numbered(swings)
}

/// Gives each swing its kind.
fn numbered(unnumbered: impl Iterator<Item = Swing>) -> Vec<Swing> {
    let rolls = |swing: &Swing| (swing.rating, swing.flavour, swing.weapon);
    let mut swings: Vec<Swing> = Vec::new();
    for swing in unnumbered {
        let twin = swings.iter().find(|other| rolls(other) == rolls(&swing));
        let kind = twin
            .map_or_else(|| swings.iter().map(|other| other.kind + 1).max().unwrap_or(0), |twin| twin.kind);
        swings.push(Swing { kind, ..swing });
    }
    swings
}
