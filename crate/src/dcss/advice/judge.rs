//! Scores a character against a monster or a place. A search asks thousands of times, so each side is cached.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    dcss::{
        action::attack::{Arsenal, ArsenalKey, BrandMeans},
        actor::{Defence, Monster, Target, character::Sheet},
        caveat::Caveat,
        encounter::{
            Encounter, Setting,
            kill::{actions_exposed, regrowing_cuts},
            place::Population,
        },
        terms::Resists,
    },
    dice::dot,
    memo::Memo,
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

/// A figure for each monster, by what they depend on.
type Cache<K, T> = Memo<K, Vec<T>>;

/// The player's attack on one monster.
struct Offence {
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
    unfactored: Cache<Defence, Option<f64>>,
    attacks: Cache<ArsenalKey, Offence>,
    brand_means: BrandMeans,
}

fn encounter(monster: &Monster, defence: Defence) -> Encounter<'_> {
    Encounter::new(monster, defence, Setting::default())
}

impl Judge {
    pub fn new(goal: Goal, population: Population, targets: Vec<Target>) -> Self {
        let factors = population
            .monsters
            .iter()
            .map(|(_, monster)| encounter(monster, Defence::default()).factors())
            .collect();
        let (taken, hits, wounds, unfactored, attacks, brand_means) = Default::default();
        Self { goal, population, targets, factors, taken, hits, wounds, unfactored, attacks, brand_means }
    }

    /// The work of the evaluations that were not cached, in multiply-adds.
    pub fn work(&self) -> f64 {
        let misses = self.taken.len()
            + self.hits.len()
            + self.wounds.len()
            + self.unfactored.len()
            + self.attacks.len();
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
        let hits = self.hits.get(dodging, || {
            self.each(dodging, true, |fight| {
                let rate = fight.rate();
                fight.hits(dodging.ev_hundredths).iter().map(|hits| rate * hits).collect()
            })
        });
        let wounds = self
            .wounds
            .get(armoured, || self.each(armoured, true, |fight| fight.wounds(armoured.ac_hundredths)));
        let unfactored = self.factors.contains(&false).then(|| {
            self.unfactored.get(rounded, || self.each(rounded, false, |fight| Some(fight.per_turn())))
        });
        let taken = |index: usize| {
            unfactored
                .as_ref()
                .and_then(|all| all[index])
                .unwrap_or_else(|| dot(&hits[index], &wounds[index]))
        };
        // The last digits differ from those of `score`, which sums in another order.
        self.scored(sheet, &(0..self.factors.len()).map(taken).collect::<Vec<_>>()) * (1.0 - 1e-12)
    }

    /// What the monsters' figures leave out.
    pub fn caveats(&self) -> Vec<Caveat> {
        let mut caveats = self.population.caveats(Defence::default(), Setting::default());
        caveats.extend(self.population.corrosion_caveat(true));
        caveats
    }

    /// What makes the HP lost per kill surprising: heads that grow back, or one monster that is most of it.
    pub fn remarks(&self, sheet: &Sheet) -> Vec<Caveat> {
        let (arsenal, costs) = (Arsenal::of(sheet), self.costs(sheet, &self.taken(sheet.defence())));
        let (mut remarks, total) = (Vec::new(), costs.iter().sum::<f64>());
        for (((_, monster), target), cost) in self.population.monsters.iter().zip(&self.targets).zip(&costs) {
            if costs.len() > 1 && *cost > total / 3.0 {
                remarks.push(Caveat::OneMonsterDominates {
                    name: monster.name.clone(),
                    is_most: *cost > total / 2.0,
                });
            }
            if regrowing_cuts(&arsenal, monster, target) > 0.0 {
                remarks.push(Caveat::RoughHeads(monster.name.clone()));
            }
        }
        remarks
    }

    /// A figure for each monster whose melee `factors`, or each whose melee does not.
    fn each<T: Default>(&self, defence: Defence, factors: bool, figure: impl Fn(Encounter) -> T) -> Vec<T> {
        let of = |((_, monster), &own): (&(f64, Monster), &bool)| {
            if own == factors { figure(encounter(monster, defence)) } else { T::default() }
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

    fn taken(&self, defence: Defence) -> Rc<Vec<f64>> {
        let monsters = self.population.monsters.iter();
        self.taken
            .get(defence, || monsters.map(|(_, monster)| encounter(monster, defence).per_turn()).collect())
    }

    fn attack(&self, sheet: &Sheet) -> Rc<Vec<Offence>> {
        self.attacks.get(ArsenalKey::of(sheet), || {
            let arsenal = Arsenal::of(sheet);
            let actions_a_turn = 10.0 / arsenal.delay.mean();
            let figures = |((_, monster), target): (&(f64, Monster), &Target)| {
                let mean = arsenal.mean(target, &self.brand_means);
                let turns = actions_exposed(&arsenal, monster, target, mean) / actions_a_turn;
                Offence { dealt: mean * actions_a_turn, turns: turns.min(LONGEST_FIGHT) }
            };
            self.population.monsters.iter().zip(&self.targets).map(figures).collect()
        })
    }
}
