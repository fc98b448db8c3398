//! Whether one spell or weapon kills a monster in time: before the MP run out, or before the monster arrives.
//!
//! Each question is one pass forward through the player's actions. A pass holds the monster's `DamageSoFar` for each
//! `State`, and the monster does not hit back.

mod barrage;
mod damage_so_far;

use std::collections::BTreeMap;

pub use barrage::Barrage;

use super::{clock::Clock, kill::actions_to_kill};
use crate::{
    dcss::{
        action::casting::Price,
        actor::{Monster, character::Sheet},
        effect::regeneration,
        release::SpellRule,
    },
    dice::Dist,
    effort::{ALLOCATION, Effort},
    refusal::Result,
};
use barrage::{Branch, Carried};
use damage_so_far::DamageSoFar;

/// A pass ends after so many of the player's actions, or once the monster is this unlikely to be alive.
pub const MOST_ACTIONS: usize = 500;
const SETTLED: f64 = 1e-7;
/// A state that is less likely than this is dropped.
const NEGLIGIBLE: f64 = 1e-11;
/// A healing monster that is more likely than this to outlast a pass has no mean time to kill.
const MOST_OUTLASTING: f64 = 0.01;

/// In hundredths, the MP of all states that have enough for the rest of a race, so that they are one.
const PLENTY: i32 = 1 << 30;

/// The player's MP.
#[derive(Clone, Copy)]
pub struct MpReserve {
    pub now: i32,
    pub most: i32,
    /// In hundredths of an MP for each 10 aut.
    pub regeneration: i32,
}

impl MpReserve {
    /// None for one who casts with HP, and so can always pay.
    pub fn full(sheet: &Sheet) -> Option<Self> {
        let most = sheet.max_mp();
        (!sheet.casts_with_hp()).then(|| Self { now: most, most, regeneration: sheet.mp_regeneration(most) })
    }

    /// In hundredths, after an action of so many aut. Whole MP above the maximum are lost.
    fn after(self, hundredths: i32, auts: i32) -> Dist {
        if hundredths >= 100 * self.most {
            return Dist::constant(hundredths);
        }
        let gained = Dist::rounded(self.regeneration * auts, 10).shifted(hundredths);
        gained.map(|hundredths| 100 * (hundredths / 100).min(self.most) + hundredths % 100)
    }
}

/// A kill with no limit to the MP.
pub struct Kill {
    /// The chance of each number of attempts, and of each number of MP paid. The longest fights are left out.
    pub attempts: Vec<f64>,
    pub mp: Vec<f64>,
    /// None if the monster heals about as fast as it is hurt.
    pub mean: Option<Price>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    distance: i32,
    /// The monster's, counted from the level at which it acts.
    energy: i32,
    /// In hundredths. With no reserve, it falls from 0.
    mp: i32,
    carried: Carried,
}

type States = BTreeMap<State, DamageSoFar>;

/// What a pass follows.
#[derive(Clone, Copy)]
struct Terms {
    reserve: Option<MpReserve>,
    /// The speed at which the monster closes in; none if it keeps its distance.
    speed: Option<i32>,
    most_actions: usize,
}

#[derive(Default)]
struct Tally {
    /// The chance of a kill at each action from 0, and after paying each number of MP.
    by_action: Vec<f64>,
    by_mp: Dist,
    /// The mean time that has passed.
    auts: f64,
    alive: States,
}

pub struct Race<'a> {
    barrage: &'a Barrage<'a>,
    monster: &'a Monster,
    clock: Clock,
    hp: &'a Dist,
    /// At each of the monster's actions.
    healing: Option<Dist>,
    distance: i32,
}

impl<'a> Race<'a> {
    /// None if the barrage cannot hurt the monster. `heals` counts its regeneration.
    pub fn new(
        barrage: &'a Barrage,
        monster: &'a Monster,
        hp: &'a Dist,
        distance: i32,
        heals: bool,
    ) -> Option<Self> {
        (barrage.damage(barrage.used_at(distance), false).max() > 0).then(|| Self {
            barrage,
            monster,
            clock: Clock::of(monster),
            hp,
            healing: heals.then(|| regeneration::of_monster(monster)).filter(|healing| healing.max() > 0),
            distance,
        })
    }

    /// It is followed for `most_actions`, and its means go on from there.
    pub fn kill(&self, most_actions: usize, effort: &Effort) -> Result<Kill> {
        let Tally { by_action, by_mp, auts, alive } =
            self.pass(Terms { reserve: None, speed: None, most_actions }, effort)?;
        let damage = self.barrage.lasting_damage(self.barrage.used_at(self.distance));
        let mut survivors = DamageSoFar::default();
        let mut paid = by_mp.mean();
        for (state, so_far) in &alive {
            survivors.add(1.0, so_far);
            paid -= so_far.mass() * f64::from(state.mp / 100);
        }
        // Whatever outlasts the pass is finished off at the rates of a long fight.
        let strikes = actions_to_kill(&damage, &survivors.hp_left(self.hp)).unwrap_or(0.0);
        let (price, outlasting) = (self.barrage.price_of_a_strike(), survivors.mass());
        let made =
            Dist::from_chances(0, by_action.clone()).mean() + outlasting * (by_action.len() - 1) as f64;
        let mean = Price {
            attempts: made + strikes * price.attempts,
            mp: paid + strikes * price.mp,
            auts: auts + strikes * price.auts,
        };
        let is_known = self.healing.is_none() || outlasting < MOST_OUTLASTING;
        Ok(Kill { attempts: by_action, mp: by_mp.to_vec(), mean: is_known.then_some(mean) })
    }

    /// The chance to kill it before the first attempt that cannot be paid for.
    pub fn before_dry(&self, reserve: MpReserve, kill: &Kill, effort: &Effort) -> Result<f64> {
        // Each attempt costs an MP or more and brings back a share of one at most, which bounds all that can be paid.
        let returned = f64::from(reserve.regeneration * self.barrage.delays().max() + 10) / 1000.0;
        let most_paid = if returned < 1.0 {
            (f64::from(reserve.now) / (1.0 - returned)) as usize
        } else {
            usize::MAX - 1
        };
        let within = |paid: usize| kill.mp.iter().take(paid + 1).fold(0.0, |sum, chance| sum + chance);
        let at_least = within(reserve.now as usize);
        let at_most = if most_paid < kill.attempts.len() { within(most_paid) } else { 1.0 };
        if at_most - at_least < 10.0 * SETTLED {
            return Ok(at_least.min(1.0));
        }
        let tally =
            self.pass(Terms { reserve: Some(reserve), speed: None, most_actions: MOST_ACTIONS }, effort)?;
        Ok(tally.by_action.iter().sum::<f64>().min(1.0))
    }

    /// The chance to kill it before its first attack, as it walks straight at the player. None if there is no such race.
    pub fn before_contact(&self, reserve: Option<MpReserve>, effort: &Effort) -> Result<Option<f64>> {
        if Clock::step_auts(self.monster).is_none() || !self.barrage.can_race() {
            return Ok(None);
        }
        let mut won = 0.0;
        for (speed, chance) in self.clock.speed.iter() {
            won += chance
                * self
                    .pass(Terms { reserve, speed: Some(speed), most_actions: MOST_ACTIONS }, effort)?
                    .by_action
                    .iter()
                    .sum::<f64>();
        }
        Ok(Some(won.min(1.0)))
    }

    fn pass(&self, terms: Terms, effort: &Effort) -> Result<Tally> {
        let mut tally = Tally { by_action: vec![0.0], alive: self.start(terms), ..Tally::default() };
        while tally.by_action.len() <= terms.most_actions
            && tally.alive.values().map(DamageSoFar::mass).sum::<f64>() > SETTLED
        {
            let states = std::mem::take(&mut tally.alive);
            effort.spend(self.work(&states), "the monster's HP")?;
            tally.by_action.push(0.0);
            for (&state, so_far) in states.iter().filter(|(_, so_far)| so_far.mass() > NEGLIGIBLE) {
                self.act(terms, state, so_far, &mut tally);
            }
        }
        Ok(tally)
    }

    fn work(&self, states: &States) -> f64 {
        let width = f64::from(self.barrage.damage(self.barrage.used_at(self.distance), false).max());
        states.values().map(|so_far| f64::from(so_far.size()) * (width + 30.0) + 150.0 * ALLOCATION).sum()
    }

    fn start(&self, terms: Terms) -> States {
        let (distance, energies) = match terms.speed {
            Some(speed) => {
                let gains = self.barrage.delays().scaled(speed, 10);
                let step = Dist::constant(self.monster.step_energy());
                (self.distance, Clock::starting_energy_among(&[&gains, &step]))
            }
            None => (self.barrage.used_at(self.distance), Dist::constant(0)),
        };
        let mp = terms.reserve.map_or(0, |reserve| 100 * reserve.now);
        let start = |(energy, chance)| {
            (State { distance, energy, mp, carried: Carried::default() }, DamageSoFar::unhurt(chance))
        };
        energies.iter().map(start).collect()
    }

    /// One action of the player's, from one state.
    fn act(&self, terms: Terms, mut state: State, so_far: &DamageSoFar, tally: &mut Tally) {
        let cost = 100 * self.barrage.cost(state.carried);
        let has_plenty = self
            .most_paid(terms, state)
            .is_some_and(|paid| terms.reserve.is_none() || state.mp >= 100 * paid);
        let can_pay = terms.reserve.is_none() || state.mp >= cost;
        let branches = if can_pay && self.barrage.reach.contains(&state.distance) {
            state.mp = if has_plenty { PLENTY } else { state.mp - cost };
            self.barrage.attempt(state.carried, state.distance)
        } else if terms.speed.is_some() {
            vec![self.barrage.wait(state.carried)]
        } else {
            return;
        };
        for branch in branches {
            let (alive, dead) = branch
                .damage
                .as_ref()
                .map_or_else(|| (so_far.clone(), 0.0), |damage| so_far.hurt(damage, self.hp));
            *tally.by_action.last_mut().expect("a pass starts with one") += branch.chance * dead;
            if terms.speed.is_none() {
                tally.by_mp.add_part(branch.chance * dead, &Dist::constant(-state.mp / 100));
            }
            tally.auts += branch.chance * (dead + alive.mass()) * branch.delay.mean();
            self.pass_time(
                terms,
                State { carried: branch.carried, ..state },
                &branch,
                &alive,
                &mut tally.alive,
            );
        }
    }

    /// The most MP that the rest of a race can take; none if there is no such bound.
    fn most_paid(&self, terms: Terms, state: State) -> Option<i32> {
        let least_gain = terms.speed? * self.barrage.shortest_auts() / 10;
        let to_contact =
            (state.distance - self.monster.reach()).max(0) * self.monster.step_energy() - state.energy;
        (least_gain > 0 && !self.barrage.follows(SpellRule::Recoil))
            .then(|| (to_contact / least_gain + 1) * self.barrage.cost(Carried::default()))
    }

    /// MP return, and the monster heals and perhaps steps closer.
    fn pass_time(
        &self,
        terms: Terms,
        state: State,
        branch: &Branch,
        so_far: &DamageSoFar,
        next: &mut States,
    ) {
        // By the number of the monster's actions.
        let mut healed = vec![so_far.clone()];
        let mut ends: BTreeMap<(State, usize), f64> = BTreeMap::new();
        for (auts, lasts) in branch.delay.iter() {
            let mp = terms
                .reserve
                .map_or_else(|| Dist::constant(state.mp), |reserve| reserve.after(state.mp, auts));
            let moves = match terms.speed {
                Some(speed) => self.approach(state, &Dist::rounded(speed * auts, 10), branch.recoil),
                None => self
                    .actions_in(auts)
                    .iter()
                    .map(|(actions, chance)| (state, actions as usize, chance))
                    .collect(),
            };
            for (state, actions, moved) in moves {
                for (mp, gained) in mp.iter() {
                    let actions = if self.healing.is_some() { actions } else { 0 };
                    *ends.entry((State { mp, ..state }, actions)).or_default() += lasts * moved * gained;
                }
            }
        }
        for ((state, actions), chance) in ends {
            while let Some(healing) = self.healing.as_ref().filter(|_| healed.len() <= actions) {
                healed.push(healed[healed.len() - 1].healed(healing, self.hp));
            }
            next.entry(state).or_default().add(branch.chance * chance, &healed[actions]);
        }
    }

    /// How many actions a monster that keeps its distance takes in this time. Its energy is not followed from one to the next.
    fn actions_in(&self, auts: i32) -> Dist {
        Dist::rounded((100.0 * self.clock.rounds_per_turn() * f64::from(auts)).round() as i32, 1000)
    }

    /// Where the monster may be once it has spent what it gains, with its steps and the chance. Those that attack are left out.
    fn approach(&self, from: State, gain: &Dist, recoil: f64) -> Vec<(State, usize, f64)> {
        let (step, reach) = (self.monster.step_energy(), self.monster.reach());
        let mut moves = Vec::new();
        for (distance, pushed) in Dist::constant(1).with_chance(recoil).shifted(from.distance).iter() {
            for (energy, gained) in gain.iter().map(|(gain, chance)| (from.energy + gain, chance)) {
                let steps = (energy + step).div_euclid(step).max(0);
                if steps <= (distance - reach).max(0) {
                    let to = State { distance: distance - steps, energy: energy - steps * step, ..from };
                    moves.push((to, steps as usize, pushed * gained));
                }
            }
        }
        moves
    }
}
