//! Scores a character against a monster or a place. A search asks thousands of times, so each side is cached.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    dcss::{
        action::{
            attack::{Arsenal, ArsenalKey, BrandMeans},
            melee::Melee,
        },
        actor::{Defence, Monster, Target, character::Sheet},
        effect::heads::{self, Stump},
        encounter::place::Population,
        terms::Resists,
    },
    dice::dot,
};

/// A monster that cannot be hurt counts as taking this many turns to kill.
const LONGEST_FIGHT: f64 = 1000.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    #[default]
    CostPerKill,
    DamageTaken,
}

/// Each is an average over the monsters.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Verdict {
    /// Damage taken in a turn.
    pub per_turn: f64,
    /// HP lost while killing one.
    pub cost_per_kill: f64,
    /// Damage dealt in a turn.
    pub dealt: f64,
}

impl Verdict {
    pub fn of(&self, goal: Goal) -> f64 {
        if goal == Goal::DamageTaken { self.per_turn } else { self.cost_per_kill }
    }
}

/// Figures for each monster, by what they depend on.
struct Cache<K, T>(RefCell<BTreeMap<K, Rc<[T]>>>);

impl<K, T> Default for Cache<K, T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Ord, T> Cache<K, T> {
    fn get(&self, key: K, make: impl FnOnce() -> Rc<[T]>) -> Rc<[T]> {
        Rc::clone(self.0.borrow_mut().entry(key).or_insert_with(make))
    }

    fn len(&self) -> usize {
        self.0.borrow().len()
    }
}

/// The player's attack on one monster.
struct Attack {
    /// Damage in a turn.
    dealt: f64,
    /// The turns of its melee that killing it takes.
    turns: f64,
}

/// Its caches hold for one character, whose gear, skills and attributes may vary.
pub struct Judge {
    pub goal: Goal,
    pub population: Population,
    targets: Vec<Target>,
    /// For each monster, whether its melee splits into hits and wounds.
    factors: Vec<bool>,
    /// Damage taken in a turn.
    taken: Cache<Defence, f64>,
    /// For a melee that factors, by the kind of swing: the hits in a turn, and the mean wound.
    hits: Cache<Defence, Vec<f64>>,
    wounds: Cache<Defence, Vec<f64>>,
    /// For one that does not, the damage in a turn.
    entwined: Cache<Defence, Option<f64>>,
    attacks: Cache<ArsenalKey, Attack>,
    brand_means: BrandMeans,
}

fn melee(monster: &Monster, defence: Defence) -> Melee<'_> {
    Melee::new(monster, defence, 0.0)
}

impl Judge {
    pub fn new(goal: Goal, population: Population, targets: Vec<Target>) -> Self {
        let factors = population
            .monsters
            .iter()
            .map(|(_, monster)| melee(monster, Defence::default()).factors())
            .collect();
        let (taken, hits, wounds, entwined, attacks, brand_means) = Default::default();
        Self { goal, population, targets, factors, taken, hits, wounds, entwined, attacks, brand_means }
    }

    /// The work of the evaluations that were not cached, in multiply-adds.
    pub fn work(&self) -> f64 {
        let misses =
            self.taken.len() + self.hits.len() + self.wounds.len() + self.entwined.len() + self.attacks.len();
        misses as f64 * self.work_of_a_side()
    }

    /// The work of scoring one defence, or one attack.
    pub fn work_of_a_side(&self) -> f64 {
        (self.targets.len() as f64 + 10.0) * 12_000.0
    }

    pub fn verdict(&self, sheet: &Sheet) -> Verdict {
        let taken = self.taken(sheet.defence());
        Verdict {
            per_turn: self.weighted(taken.iter().copied()).sum(),
            cost_per_kill: self.costs(sheet, &taken).iter().sum(),
            dealt: self.weighted(self.attack(sheet).iter().map(|attack| attack.dealt)).sum(),
        }
    }

    /// The goal's figure: the lower the better.
    pub fn score(&self, sheet: &Sheet) -> f64 {
        self.scored(sheet, &self.taken(sheet.defence()))
    }

    /// At most `score`, and much quicker over many calls: AC, EV and SH are rounded up to whole points,
    /// so that hits and wounds each come from a small table.
    pub fn score_at_least(&self, sheet: &Sheet) -> f64 {
        let real = sheet.defence();
        let up = |value: i32, unit: i32| -(-value).div_euclid(unit) * unit;
        let rounded = Defence {
            ac_hundredths: up(real.ac_hundredths, 100),
            ev_hundredths: up(real.ev_hundredths, 100),
            sh_two_hundredths: up(real.sh_two_hundredths, 100),
            ..real
        };
        let dodging = Defence { ac_hundredths: 0, resists: Resists::default(), ..rounded };
        let armoured = Defence { ev_hundredths: 0, sh_two_hundredths: 0, blocks: 1, ..rounded };
        let hits = self.hits.get(dodging, || self.each(dodging, true, |melee| melee.hits_per_turn()));
        let wounds = self.wounds.get(armoured, || self.each(armoured, true, |melee| melee.mean_wounds()));
        let entwined = self.factors.contains(&false).then(|| {
            self.entwined.get(rounded, || self.each(rounded, false, |melee| Some(melee.per_turn())))
        });
        let taken = |index: usize| {
            entwined.as_ref().and_then(|all| all[index]).unwrap_or_else(|| dot(&hits[index], &wounds[index]))
        };
        // The last digits differ from those of `score`, which sums in another order.
        self.scored(sheet, &(0..self.factors.len()).map(taken).collect::<Vec<_>>()) * (1.0 - 1e-12)
    }

    /// What makes the HP lost per kill surprising: heads that grow back, or one monster that is most of it.
    pub fn remarks(&self, sheet: &Sheet) -> Vec<String> {
        let (arsenal, costs) = (Arsenal::of(sheet), self.costs(sheet, &self.taken(sheet.defence())));
        let (mut remarks, total) = (Vec::new(), costs.iter().sum::<f64>());
        for (((_, monster), target), cost) in self.population.monsters.iter().zip(&self.targets).zip(&costs) {
            if costs.len() > 1 && *cost > total / 3.0 {
                let part = if *cost > total / 2.0 { "Most" } else { "Over a third" };
                remarks
                    .push(format!("{part} of the HP lost per kill is from one monster: {}.", monster.name));
            }
            if regrowing_cuts(&arsenal, monster, target) > 0.0 {
                remarks.push(format!(
                    "Your edge makes the heads of the {} grow back, which is counted roughly. Duel gives the real odds.",
                    monster.name
                ));
            }
        }
        remarks
    }

    /// A figure for each monster whose melee `factors`, or each whose melee does not.
    fn each<T: Default>(&self, defence: Defence, factors: bool, figure: impl Fn(Melee) -> T) -> Rc<[T]> {
        let of = |((_, monster), &own): (&(f64, Monster), &bool)| {
            if own == factors { figure(melee(monster, defence)) } else { T::default() }
        };
        self.population.monsters.iter().zip(&self.factors).map(of).collect()
    }

    fn scored(&self, sheet: &Sheet, taken: &[f64]) -> f64 {
        match self.goal {
            Goal::CostPerKill => self.costs(sheet, taken).iter().sum(),
            Goal::DamageTaken => self.weighted(taken.iter().copied()).sum(),
        }
    }

    /// Each monster's part of the HP lost per kill.
    fn costs(&self, sheet: &Sheet, taken: &[f64]) -> Vec<f64> {
        let attacks = self.attack(sheet);
        self.weighted(taken.iter().zip(attacks.iter()).map(|(taken, attack)| taken * attack.turns)).collect()
    }

    fn weighted(&self, values: impl Iterator<Item = f64>) -> impl Iterator<Item = f64> {
        self.population.monsters.iter().zip(values).map(|((share, _), value)| share * value)
    }

    fn taken(&self, defence: Defence) -> Rc<[f64]> {
        let monsters = self.population.monsters.iter();
        self.taken.get(defence, || monsters.map(|(_, monster)| melee(monster, defence).per_turn()).collect())
    }

    fn attack(&self, sheet: &Sheet) -> Rc<[Attack]> {
        self.attacks.get(ArsenalKey::of(sheet), || {
            let arsenal = Arsenal::of(sheet);
            let actions_a_turn = 10.0 / arsenal.delay.mean();
            let figures = |((_, monster), target): (&(f64, Monster), &Target)| {
                let mean = arsenal.mean(target, &self.brand_means);
                let turns = actions_exposed(&arsenal, monster, target, mean) / actions_a_turn;
                Attack { dealt: mean * actions_a_turn, turns: turns.min(LONGEST_FIGHT) }
            };
            self.population.monsters.iter().zip(&self.targets).map(figures).collect()
        })
    }
}

/// The heads that an action cuts, on average, and that grow back.
fn regrowing_cuts(arsenal: &Arsenal, monster: &Monster, target: &Target) -> f64 {
    if monster.spawn.heads.is_none() {
        return 0.0;
    }
    let landings = arsenal.landings(0, target).into_iter();
    let regrowing = landings.filter(|(blow, _)| {
        blow.edged && heads::stump(monster, target, blow.brand()) == Some(Stump::Regrows)
    });
    // A threshold of 2 stands in for the halved chance of the least cuts.
    regrowing.map(|(blow, lands)| lands * blow.dealt(target).chance_at_least(2)).sum()
}

/// The actions that it takes to kill the monster. Those against a growing hydra count for as many more as it has more heads.
fn actions_exposed(arsenal: &Arsenal, monster: &Monster, target: &Target, mean: f64) -> f64 {
    let Some(heads) = monster.spawn.heads else { return target.hp.mean() / mean };
    let cuts = regrowing_cuts(arsenal, monster, target);
    // An edge that would never finish it is swapped for something blunt, so the loss is bounded.
    let actions = target.hp.mean() / (mean - heads::healing().mean() * cuts).max(mean / 4.0);
    actions * (1.0 + (actions * cuts / 2.0).min(f64::from(heads::limit(monster) - heads)) / f64::from(heads))
}
