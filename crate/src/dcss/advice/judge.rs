//! Scores a character against a monster or a place. A search asks thousands of times, so each side is cached.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    dcss::{
        character::{Item, Property, Sheet, Skill, Slot},
        defence::{Defence, Resists},
        incoming::Melee,
        monster::Monster,
        outgoing::{Arsenal, BrandMeans},
        place::Population,
        rules::RuleSet,
        target::Target,
        weapon::Brand,
    },
    dice::dot,
};

/// A monster that cannot be hurt counts as taking this many turns to kill.
const LONGEST_FIGHT: f64 = 1000.0;

/// What a hydra heals, on average, for each head that grows back.
const STUMP_HEALING: f64 = 11.5;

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

type Lists = Rc<Vec<Vec<f64>>>;

/// Lists of figures, by the few whole numbers that they depend on.
#[derive(Default)]
struct Cache(RefCell<BTreeMap<Vec<i32>, Lists>>);

impl Cache {
    fn get(&self, key: Vec<i32>, make: impl FnOnce() -> Vec<Vec<f64>>) -> Lists {
        if let Some(known) = self.0.borrow().get(&key) {
            return Rc::clone(known);
        }
        let made = Rc::new(make());
        self.0.borrow_mut().insert(key, Rc::clone(&made));
        made
    }
}

/// Its caches hold for one character, whose gear, skills and attributes may vary.
pub struct Judge {
    pub goal: Goal,
    pub population: Population,
    targets: Vec<Target>,
    /// For each monster, whether its melee splits into hits and wounds.
    factors: Vec<bool>,
    taken: Cache,
    hits: Cache,
    wounds: Cache,
    entwined: Cache,
    attacks: Cache,
    brand_means: BrandMeans,
}

fn melee(monster: &Monster, defence: Defence) -> Melee<'_> {
    Melee::new(RuleSet::Dcss034.rules(), monster, defence, 0.0)
}

fn key_of(Defence { ac, ev, sh, blocks, resists, holiness, see_invisible, .. }: Defence) -> Vec<i32> {
    let Resists { fire, cold, elec, neg, corr, poison, .. } = resists;
    vec![ac, ev, sh, blocks, fire, cold, elec, neg, corr, poison, holiness as i32, see_invisible.into()]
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
        let misses = [&self.taken, &self.hits, &self.wounds, &self.entwined, &self.attacks]
            .map(|cache| cache.0.borrow().len());
        misses.iter().sum::<usize>() as f64 * (self.targets.len() as f64 + 10.0) * 12_000.0
    }

    pub fn verdict(&self, sheet: &Sheet) -> Verdict {
        let (taken, attack) = (self.taken(sheet.defence()), self.attack(sheet));
        Verdict {
            per_turn: self.averaged(&taken[0], None),
            cost_per_kill: self.averaged(&taken[0], Some(&attack[1])),
            dealt: self.averaged(&attack[0], None),
        }
    }

    /// The goal's figure: the lower the better.
    pub fn score(&self, sheet: &Sheet) -> f64 {
        self.scored(sheet, &self.taken(sheet.defence())[0])
    }

    /// At most `score`, and much quicker over many calls: AC, EV and SH are rounded up to whole points,
    /// so that hits and wounds each come from a small table.
    pub fn score_at_least(&self, sheet: &Sheet) -> f64 {
        let real = sheet.defence();
        let up = |value: i32, unit: i32| -(-value).div_euclid(unit) * unit;
        let rounded = Defence { ac: up(real.ac, 100), ev: up(real.ev, 100), sh: up(real.sh, 100), ..real };
        let each = |defence: Defence, factors: bool, figures: &dyn Fn(Melee) -> Vec<f64>| {
            let monsters = self.population.monsters.iter().zip(&self.factors);
            monsters
                .map(
                    |((_, monster), &own)| {
                        if own == factors { figures(melee(monster, defence)) } else { Vec::new() }
                    },
                )
                .collect()
        };
        let (dodging, armoured) = (
            Defence { ac: 0, resists: Resists::default(), ..rounded },
            Defence { ev: 0, sh: 0, blocks: 1, ..rounded },
        );
        let hits = self.hits.get(key_of(dodging), || each(dodging, true, &|melee| melee.hits_per_turn()));
        let wounds = self.wounds.get(key_of(armoured), || each(armoured, true, &|melee| melee.mean_wounds()));
        let entwined = self.factors.contains(&false).then(|| {
            self.entwined.get(key_of(rounded), || each(rounded, false, &|melee| vec![melee.per_turn()]))
        });
        let taken = |index: usize| {
            entwined
                .as_ref()
                .and_then(|all| all[index].first().copied())
                .unwrap_or_else(|| dot(&hits[index], &wounds[index]))
        };
        // The last digits differ from those of `score`, which sums in another order.
        self.scored(sheet, &(0..self.factors.len()).map(taken).collect::<Vec<_>>()) * (1.0 - 1e-12)
    }

    fn scored(&self, sheet: &Sheet, taken: &[f64]) -> f64 {
        let attack = (self.goal == Goal::CostPerKill).then(|| self.attack(sheet));
        self.averaged(taken, attack.as_ref().map(|attack| attack[1].as_slice()))
    }

    fn averaged(&self, values: &[f64], times: Option<&[f64]>) -> f64 {
        let shares = self.population.monsters.iter().map(|(share, _)| share);
        shares
            .zip(values)
            .enumerate()
            .map(|(index, (share, value))| share * value * times.map_or(1.0, |times| times[index]))
            .sum()
    }

    fn taken(&self, defence: Defence) -> Lists {
        self.taken.get(key_of(defence), || {
            vec![
                self.population
                    .monsters
                    .iter()
                    .map(|(_, monster)| melee(monster, defence).per_turn())
                    .collect(),
            ]
        })
    }

    /// For each monster: the damage dealt in a turn, and the turns of its melee that killing it takes.
    fn attack(&self, sheet: &Sheet) -> Lists {
        let weapons = || sheet.worn().filter_map(Item::weapon);
        let skills = weapons().map(|weapon| weapon.base.skill).chain([
            Skill::Fighting,
            Skill::UnarmedCombat,
            Skill::Shapeshifting,
        ]);
        let mut key = vec![
            sheet.str(),
            sheet.dex(),
            sheet.total[Property::Slay],
            sheet.total[Property::Harm],
            sheet.shield_penalty(40),
            sheet.offhand_free.into(),
        ];
        key.extend(
            [Slot::Gloves, Slot::Boots]
                .map(|slot| i32::from(sheet.worn_in(slot).is_some() && sheet.has_claws_or_hooves())),
        );
        key.push(if weapons().any(|weapon| weapon.base.ranged) { sheet.armour_penalty(40) } else { 0 });
        key.extend(skills.map(|skill| sheet.skill(skill, 100)));
        key.extend(weapons().flat_map(|weapon| {
            [weapon.plus, weapon.brand.map_or(-1, |brand| brand as i32)]
                .into_iter()
                .chain(weapon.base.name.bytes().map(i32::from))
        }));
        self.attacks.get(key, || {
            let arsenal = Arsenal::of(sheet);
            let actions_a_turn = 10.0 / arsenal.delay.mean();
            let figures = |((_, monster), target): (&(f64, Monster), &Target)| {
                let mean = arsenal.mean(target, &self.brand_means);
                (
                    mean * actions_a_turn,
                    (actions_exposed(&arsenal, monster, target, mean) / actions_a_turn).min(LONGEST_FIGHT),
                )
            };
            let (dealt, turns) = self.population.monsters.iter().zip(&self.targets).map(figures).unzip();
            vec![dealt, turns]
        })
    }
}

/// The actions that it takes to kill the monster. Those against a growing hydra count for as many more as it has more heads.
fn actions_exposed(arsenal: &Arsenal, monster: &Monster, target: &Target, mean: f64) -> f64 {
    let Some(heads) = monster.spawn.heads.filter(|_| target.living) else { return target.hp.mean() / mean };
    let regrowing = arsenal
        .landings(0, target)
        .into_iter()
        .filter(|(blow, _)| blow.edged && blow.brand() != Some(Brand::Flaming));
    let cuts: f64 = regrowing.map(|(blow, lands)| lands * blow.dealt(target).chance_at_least(2)).sum();
    // An edge that would never finish it is swapped for something blunt, so the loss is bounded.
    let actions = target.hp.mean() / (mean - STUMP_HEALING * cuts).max(mean / 4.0);
    actions * (1.0 + (actions * cuts / 2.0).min(f64::from((20 - heads).max(0))) / f64::from(heads))
}
