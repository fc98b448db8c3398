//! A monster's melee against the player.
//!
//! Whether a swing lands depends on EV (`evasion`), and what it then does on AC (`armour`). The two are
//! kept apart, each with its cache, so that a grid works out a row and a column rather than every cell.

mod armour;
mod death;
mod evasion;
mod explain;
mod extra;
mod footing;
pub mod notes;
mod round;

pub use death::Peril;

use std::rc::Rc;

use crate::{
    dcss::{
        actor::{Defence, Monster, Weapon},
        encounter::{clock::Clock, gozag},
        release::{Flag, Flavour},
        terms::{Brand, Resists},
    },
    dice::{Dist, Walk, dot},
    effort::{ALLOCATION, Effort},
    memo::Memo,
    refusal::Result,
};
use armour::{Armour, Roll};
use evasion::Evasion;
use extra::Extra;
use footing::Footing;
use round::{Round, Tally};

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
}

/// What a turn of some number of rounds does to the player, in two parts.
pub struct Turn {
    pub unanswered: Dist,
    /// The part in which the player retaliates.
    pub answered: Dist,
    /// That part again, counting only the damage before the retaliation.
    pub before_answer: Dist,
}

/// One monster against one defence.
pub struct Melee<'a> {
    monster: &'a Monster,
    defence: Defence,
    /// The chance that Gozag's aura costs the monster a round.
    distraction: f64,
    /// The chance that a miss provokes a Minotaur's headbutt.
    retaliation: f64,
    swings: Vec<Swing>,
    block_chances: Memo<bool, f64>,
    rolls: Memo<(usize, bool, bool), Vec<Roll>>,
    extras: Rc<Memo<usize, Extra>>,
}

impl<'a> Melee<'a> {
    /// `distraction` is the aura's chance to distract, or 0.
    pub fn new(monster: &'a Monster, defence: Defence, distraction: f64) -> Self {
        let (block_chances, rolls, extras) = Default::default();
        let distraction = if monster.has(Flag::Peripheral) { 0.0 } else { distraction };
        Self {
            monster,
            defence,
            distraction,
            retaliation: 0.0,
            swings: swings_of(monster, -2 * defence.translucency),
            block_chances,
            rolls,
            extras,
        }
    }

    /// The same melee with more AC, EV or SH, in their own units.
    pub fn improved(&self, ac: i32, ev: i32, sh: i32) -> Self {
        let now = self.defence;
        let better = Self::new(
            self.monster,
            Defence {
                ac_hundredths: now.ac_hundredths + ac,
                ev_hundredths: now.ev_hundredths + ev,
                sh_two_hundredths: now.sh_two_hundredths + sh,
                ..now
            },
            self.distraction,
        );
        Self { extras: Rc::clone(&self.extras), ..better }
    }

    /// The damage of one round, begun with all blocks unspent.
    pub fn damage(&self, effort: &Effort) -> Result<Dist> {
        self.with_round(|round| {
            effort.spend(round.work(i32::MAX), "the attacks or their damage")?;
            Ok(round.damage())
        })
    }

    pub fn with_retaliation(self, chance: f64) -> Self {
        Self { retaliation: chance, ..self }
    }

    /// Turns of 0, 1, … `most` rounds, with damage counted up to `cap`.
    pub fn turns(&self, most: usize, cap: i32) -> Vec<Turn> {
        let part = |walk: &Walk<Footing>, retaliated| {
            Dist::merged(
                walk.parts().filter(|(footing, _)| footing.retaliated == retaliated).map(|(_, part)| part),
            )
        };
        self.with_round(|round| {
            let until =
                (self.retaliation > 0.0).then(|| round.turn_walks(most, Tally::DamageUntilRetaliation, cap));
            let turn = |(rounds, walk): (usize, &Walk<Footing>)| Turn {
                unanswered: part(walk, false),
                answered: part(walk, true),
                before_answer: until.as_ref().map(|walks| part(&walks[rounds], true)).unwrap_or_default(),
            };
            round.turn_walks(most, Tally::Damage, cap).iter().enumerate().map(turn).collect()
        })
    }

    pub fn mean(&self) -> f64 {
        self.with_round(|round| round.mean())
    }

    /// Mean damage in 10 aut.
    pub fn per_turn(&self) -> f64 {
        self.mean() * self.rounds_per_turn()
    }

    /// The mean of a round in which every attack lands on AC 0 with no resistances.
    pub fn undefended_mean(&self) -> f64 {
        let unprotected = Defence { resists: Resists::default(), harm: 0, fragile: false, ..self.defence };
        let mut bare = Self::new(self.monster, unprotected, 0.0);
        if bare.defence == self.defence {
            bare.extras = Rc::clone(&self.extras);
        }
        Round::new(&Evasion::none(&bare), &Armour::new(&bare, 0)).mean()
    }

    /// The rounds that the monster really makes, after its pauses and the aura.
    pub fn rounds_per_turn(&self) -> f64 {
        Clock::rate_of(self.monster) * (1.0 - self.share_lost())
    }

    /// The share of its rounds that the aura costs a monster that is attacked every turn.
    pub fn share_lost(&self) -> f64 {
        if self.distraction == 0.0 {
            return 0.0;
        }
        gozag::distraction(self.distraction, gozag::speed_of(self.monster), true).lost
    }

    /// The mean of a round at each AC and EV, both in hundredths.
    pub fn mean_grid(&self, acs: &[i32], evs: &[i32], effort: &Effort) -> Result<Vec<Vec<f64>>> {
        let cells = (acs.len() * evs.len()) as f64;
        let each_cell =
            if self.factors() { 10.0 } else { 5.0 * ALLOCATION * self.with_round(|round| round.branches()) };
        effort.spend(cells * each_cell + self.sides_work(acs, evs), "the ranges of ac and ev")?;

        let evasions: Vec<Evasion> = evs.iter().map(|&ev| Evasion::new(self, ev)).collect();
        let armours = effort.track(acs.iter()).map(|&ac| Armour::new(self, ac));
        if !self.factors() {
            let row = |armour| evasions.iter().map(|evasion| Round::new(evasion, &armour).mean()).collect();
            return Ok(armours.map(row).collect());
        }
        let any_armour = Armour::new(self, 0);
        let hits: Vec<Vec<f64>> =
            evasions.iter().map(|evasion| Round::new(evasion, &any_armour).hits_by_kind()).collect();
        let row = |armour: Armour| {
            let means: Vec<f64> = self.kinds().map(|swing| armour.mean_wound(swing)).collect();
            hits.iter().map(|hits| dot(hits, &means)).collect()
        };
        Ok(armours.map(row).collect())
    }

    /// How many swings of each kind land in a turn, on average. Where the melee `factors`, AC plays no part.
    pub fn hits_per_turn(&self) -> Vec<f64> {
        let rate = self.rounds_per_turn();
        self.with_round(|round| round.hits_by_kind().iter().map(|hits| hits * rate).collect())
    }

    /// The mean damage of a landed swing of each kind. EV and SH play no part.
    pub fn mean_wounds(&self) -> Vec<f64> {
        let armour = Armour::new(self, self.defence.ac_hundredths);
        self.kinds().map(|swing| armour.mean_wound(swing)).collect()
    }

    fn with_round<T>(&self, f: impl FnOnce(Round) -> T) -> T {
        f(Round::new(
            &Evasion::new(self, self.defence.ev_hundredths),
            &Armour::new(self, self.defence.ac_hundredths),
        ))
    }

    /// The first swing of each kind.
    fn kinds(&self) -> impl Iterator<Item = &Swing> {
        (0..).map_while(|kind| self.swings.iter().find(|swing| swing.kind == kind))
    }

    /// Whether the swings that land are independent of AC, and their damage of one another.
    pub fn factors(&self) -> bool {
        use Flavour::{
            Acid, Bloodzerk, Confuse, Corrode, Distort, Ensnare, ReachCleaveUgly, ReachTongue, Rift,
            Shadowstab,
        };
        self.swings.iter().rev().skip(1).all(|swing| {
            let entwines = matches!(
                swing.flavour,
                Acid | ReachTongue
                    | ReachCleaveUgly
                    | Corrode
                    | Ensnare
                    | Confuse
                    | Bloodzerk
                    | Shadowstab
                    | Distort
                    | Rift
            );
            !entwines && !swing.weapon.is_some_and(|weapon| weapon.is(Brand::Distortion))
        })
    }

    /// The work of each AC's wounds and each EV's chances.
    fn sides_work(&self, acs: &[i32], evs: &[i32]) -> f64 {
        let widths: f64 = self.kinds().map(|swing| f64::from(swing.rating + 30)).sum();
        let corroded = if self.factors() { 1.0 } else { self.swings.len() as f64 };
        let wounds: f64 = acs.iter().map(|&ac| corroded * widths * f64::from(ac.max(0) / 100 + 100)).sum();
        wounds + (evs.len() * self.swings.len()) as f64 * 20.0 * ALLOCATION
    }

    fn is_unseen(&self, footing: Footing) -> bool {
        self.monster.is_invisible() && !self.defence.see_invisible && !footing.has(footing::Effects::REVEALED)
    }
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
        swings.extend(std::iter::repeat_n(Swing { slot, kind, rating, flavour, weapon, to_hit }, hits));
    }
    swings
}
