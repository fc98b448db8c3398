//! The monsters' turn: each steps or attacks for as long as it has the energy.

use std::rc::Rc;

use super::{
    FARTHEST, Fight, Foe, Formation, NEIGHBOURS,
    member::Member,
    stance::{Position, Stance},
};
use crate::{
    dcss::{encounter::clock::Clock, terms::Resists},
    dice::Dist,
    order::Order,
};

/// Fitted: that a monster finds a free square beside the player, when they are surrounded.
const STEPS_IN: f64 = 0.3;
/// Fitted: the same in a pack, for each monster that is ahead of it.
const STEPS_PAST: f64 = 0.7;
/// Fitted: that a file that is on the move has a gap.
const STRAGGLES: f64 = 1.0 / 3.0;
/// Fitted: with this many beside the player, those behind have no line of fire.
const SCREEN: f64 = 1.5;

/// What one monster does in one turn, if it lives.
pub struct Deeds<'a> {
    pub foe: &'a Foe,
    /// The chance that it lives, and that it lives and was adjacent when the turn began.
    pub lives: f64,
    pub beside: f64,
    /// The number of its rounds, casts and shots.
    pub attacks: Dist,
    /// Each stance that it attacked from, with the mean number of its actions there.
    pub actions: Vec<(Rc<Stance>, f64)>,
}

impl Deeds<'_> {
    /// The mean total of something that each action gives so much of.
    pub fn total(&self, of: impl Fn(&Stance) -> f64) -> f64 {
        self.actions.iter().map(|(stance, actions)| actions * of(stance)).sum()
    }
}

/// A monster partway through its turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Moment {
    distance: i32,
    energy: i32,
    attacks: i32,
}

impl Fight<'_> {
    /// Plays the monsters' part of an action of so many aut. The first of them is the player's target.
    pub(super) fn advance<'a>(&self, members: &mut [Member<'a>], auts: f64) -> Vec<Deeds<'a>> {
        let before: Vec<(f64, f64)> = members
            .iter()
            .map(|member| (member.lives(), member.within(1)))
            .map(|(l, a)| (l, l * a))
            .collect();
        let crowd: f64 = before.iter().map(|(_, beside)| beside).sum();
        let (mut ahead, mut deeds) = (0.0, Vec::new());
        let mut immunities =
            Resists { fire: 3, cold: 3, elec: 3, neg: 3, corr: 3, poison: 3, ..Resists::default() };
        for (index, (member, &(lives, beside))) in members.iter_mut().zip(&before).enumerate() {
            let is_clear =
                if self.formation == Formation::File { index == 0 } else { crowd - beside < SCREEN };
            let allies_in_line = (!is_clear).then_some(immunities);
            let steps = match self.formation {
                _ if Clock::step_auts(&member.foe.monster).is_none() && index == 0 => [0.0; 2],
                _ if index == 0 => [1.0; 2],
                Formation::File => [0.0; 2],
                _ if ahead >= NEIGHBOURS as f64 - 0.5 => [0.0, 1.0],
                Formation::Surrounding => [STEPS_IN, 1.0],
                Formation::Pack => [STEPS_PAST.powf(ahead), 1.0],
            };
            deeds.push(Deeds { lives, beside, ..act(member, auts, allies_in_line, steps) });
            ahead += lives;
            immunities = shared(immunities, member.foe.target.resists);
        }
        self.close_file(members);
        deeds
    }

    /// In a corridor, sets each follower behind the monster before it.
    pub(super) fn close_file(&self, members: &mut [Member]) {
        let Some((first, followers)) =
            members.split_first_mut().filter(|_| self.formation == Formation::File)
        else {
            return;
        };
        let mut distance = first.distance();
        for Member { foe, place, .. } in followers {
            distance.promote(|distance| if distance > 1 { STRAGGLES } else { 0.0 });
            distance = distance.shifted(1);
            // Out of sight all distances are alike, since only the first of a file walks by itself.
            distance = distance.map(|distance| distance.min(FARTHEST + 2));
            let energy = place.map(|place| foe.pack(0, foe.unpack(place).1));
            *place = distance.map(|distance| foe.pack(distance, -1)).plus(&energy);
        }
    }
}

/// The immunities that both have.
fn shared(a: Resists, b: Resists) -> Resists {
    let both = |a: i32, b: i32| if a.min(b) >= 3 { 3 } else { 0 };
    Resists {
        fire: both(a.fire, b.fire),
        cold: both(a.cold, b.cold),
        elec: both(a.elec, b.elec),
        neg: both(a.neg, b.neg),
        corr: both(a.corr, b.corr),
        poison: both(a.poison, b.poison),
        ..a
    }
}

/// `steps` has the chance that a step succeeds: the one that ends beside the player, and any other.
fn act<'a>(
    member: &mut Member<'a>,
    auts: f64,
    allies_in_line: Option<Resists>,
    steps: [f64; 2],
) -> Deeds<'a> {
    let (foe, gain) = (member.foe, Dist::around(member.foe.speed * auts / 10.0));
    let farthest = foe.unpack(member.place.max()).0;
    let mut turn = Turn {
        foe,
        ready: Vec::new(),
        places: vec![0.0; foe.pack(farthest + 1, -1) as usize],
        attacks: Vec::new(),
    };
    for (place, chance) in member.place.iter() {
        let (distance, energy) = foe.unpack(place);
        for (gain, gains) in gain.iter() {
            turn.reach(Moment { distance, energy: energy + gain, attacks: 0 }, chance * gains);
        }
    }
    let mut actions: Vec<Option<(Rc<Stance>, f64)>> = vec![None; farthest as usize + 1];
    while !turn.ready.is_empty() {
        for (moment, chance) in turn.take_ready() {
            let Moment { distance, energy, attacks } = moment;
            let (stance, made) = actions[distance as usize]
                .get_or_insert_with(|| (foe.stance(Position { distance, allies_in_line, held: false }), 0.0));
            *made += chance;
            for (cost, share) in stance.attack_energy.iter() {
                turn.reach(
                    Moment { distance, energy: energy - cost.max(1), attacks: attacks + 1 },
                    chance * share,
                );
            }
            for (cost, share) in stance.idle_energy.iter() {
                turn.reach(Moment { energy: energy - cost.max(1), ..moment }, chance * share);
            }
            let (energy, moves) =
                (energy - foe.monster.step_energy().max(1), steps[usize::from(distance > 2)]);
            turn.reach(Moment { distance: distance - 1, energy, attacks }, chance * stance.steps * moves);
            turn.reach(Moment { distance, energy, attacks }, chance * stance.steps * (1.0 - moves));
        }
    }
    let actions: Vec<(Rc<Stance>, f64)> = actions.into_iter().flatten().collect();
    member.place = Dist::from_chances(0, turn.places);
    member.heal(foe.healing * actions.iter().map(|(_, actions)| actions).sum::<f64>());
    Deeds { foe, lives: 1.0, beside: 0.0, attacks: Dist::from_chances(0, turn.attacks), actions }
}

struct Turn<'a> {
    foe: &'a Foe,
    /// The moments at which it has the energy to act again.
    ready: Vec<(Moment, f64)>,
    /// For the turns that are over: where it ended, and how many attacks it made.
    places: Vec<f64>,
    attacks: Vec<f64>,
}

impl Turn<'_> {
    fn reach(&mut self, moment: Moment, chance: f64) {
        if chance < 1e-12 {
        } else if moment.energy >= 0 {
            self.ready.push((moment, chance));
        } else {
            self.places[self.foe.pack(moment.distance, moment.energy) as usize] += chance;
            self.attacks.resize(self.attacks.len().max(moment.attacks as usize + 1), 0.0);
            self.attacks[moment.attacks as usize] += chance;
        }
    }

    /// With equal moments merged, or a fast monster's would multiply at every action.
    fn take_ready(&mut self) -> Vec<(Moment, f64)> {
        let mut ready = std::mem::take(&mut self.ready);
        if ready.len() > 100 {
            ready.order_by_key(|(moment, _)| *moment);
            ready.dedup_by(|(moment, chance), (kept, total)| {
                *total += if moment == kept { *chance } else { 0.0 };
                moment == kept
            });
        }
        ready
    }
}
