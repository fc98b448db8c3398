//! Scores a character against a monster or a place. A search asks thousands of times, so each side is cached.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{spellbook::Spellbook, taken::Taken};
use crate::{
    dcss::{
        action::attack::{Arsenal, ArsenalKey, BrandMeans},
        actor::{
            Defence, Monster, SpellTarget, Target,
            character::{KillsBy, Sheet},
        },
        caveat::Caveat,
        encounter::{
            kill::{actions_exposed, regrowing_cuts},
            place::Population,
        },
        release::Spell,
    },
    memo::Memo,
    refusal::Result,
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

/// The player's attack on one monster.
#[derive(Clone, Copy)]
pub(super) struct Offence {
    /// Damage in a turn.
    pub dealt: f64,
    /// The turns of its melee that killing it takes.
    pub turns: f64,
}

/// Its caches hold for one character, whose gear, skills and attributes may vary.
pub struct Judge {
    pub goal: Goal,
    pub population: Population,
    /// That of the character as it is now, by which a fight is judged to be deadly.
    max_hp: i32,
    targets: Vec<Target>,
    pub taken: Taken,
    /// With none, the character kills with whatever is in hand.
    pub kills_by: Option<KillsBy>,
    pub(super) spellbook: Option<Spellbook>,
    /// For an archer, the targets as its shots meet them.
    under_fire: Option<Vec<Target>>,
    attacks: Memo<ArsenalKey, Vec<Offence>>,
    brand_means: BrandMeans,
}

impl Judge {
    /// With no `distance`, only the monsters' melee counts.
    pub fn new(
        goal: Goal,
        max_hp: i32,
        population: Population,
        targets: Vec<Target>,
        distance: Option<i32>,
    ) -> Self {
        let (taken, (attacks, brand_means)) =
            (Taken::new(&population.monsters, distance), Default::default());
        let (kills_by, spellbook, under_fire) = Default::default();
        Self {
            goal,
            population,
            max_hp,
            targets,
            taken,
            kills_by,
            spellbook,
            under_fire,
            attacks,
            brand_means,
        }
    }

    /// For a character that kills in this way, and knows these spells.
    pub fn killing_by(self, way: KillsBy, sheet: &Sheet, spells: &[&'static Spell]) -> Result<Self> {
        let pairs = self.population.monsters.iter().zip(&self.targets);
        let targets = pairs.map(|((_, monster), &target)| SpellTarget::of(monster, target));
        let (spellbook, under_fire) = match way {
            KillsBy::Weapon => (None, None),
            KillsBy::Launcher => (None, Some(targets.map(|target| target.under_fire()).collect())),
            KillsBy::Spells => (Some(Spellbook::new(sheet, spells, targets.collect())?), None),
        };
        Ok(Self { kills_by: Some(way), spellbook, under_fire, ..self })
    }

    /// Whether the goal's figure depends on MP, spell power and failure.
    pub fn counts_spells(&self) -> bool {
        self.spellbook.is_some() && self.goal == Goal::CostPerKill
    }

    /// Whether what is in hand must be a launcher, or must not; none if either will do.
    pub fn shoots(&self) -> Option<bool> {
        self.kills_by.filter(|&way| way != KillsBy::Spells).map(|way| way == KillsBy::Launcher)
    }

    /// Whether this character kills with what it has in hand.
    pub fn uses_what_is_held(&self, sheet: &Sheet) -> bool {
        self.spellbook.is_none() && self.shoots().is_none_or(|shoots| shoots == sheet.shoots())
    }

    /// The work of the evaluations that were not cached, in multiply-adds.
    pub fn work(&self) -> f64 {
        (self.taken.misses() + self.attacks.len() + self.spellbook.as_ref().map_or(0, Spellbook::misses))
            as f64
            * self.work_of_a_side()
    }

    /// The work of scoring one defence, or one attack.
    pub fn work_of_a_side(&self) -> f64 {
        (self.taken.meetings() as f64 + 10.0) * 12_000.0
    }

    pub fn verdict(&self, sheet: &Sheet) -> Verdict {
        let taken = self.taken.per_turn(sheet.defence());
        Verdict {
            per_turn: self.weighted(taken.iter().copied()).sum(),
            cost_per_kill: self.cost(sheet, &taken),
            dealt: self.weighted(self.attack(sheet).iter().map(|attack| attack.dealt)).sum(),
        }
    }

    /// The goal's figure: the lower the better.
    pub fn score(&self, sheet: &Sheet) -> f64 {
        self.scored(sheet, &self.taken.per_turn(sheet.defence()))
    }

    /// At most `score`, and much quicker over many calls.
    pub fn score_at_least(&self, sheet: &Sheet) -> f64 {
        // The last digits differ from those of `score`, which sums in another order.
        self.scored(sheet, &self.taken.at_least(sheet.defence())) * (1.0 - 1e-12)
    }

    /// What the monsters' figures leave out.
    pub fn caveats(&self) -> Vec<Caveat> {
        let mut caveats = self.population.caveats(Defence::default(), self.taken.setting);
        caveats.extend(self.population.hardships.caveats(true));
        caveats
    }

    /// What the figures for this character's own attack rest on.
    pub fn attack_caveats(&self, sheet: &Sheet) -> Vec<Caveat> {
        match &self.spellbook {
            Some(spellbook) => spellbook.caveats(sheet, &self.population.monsters),
            None => Caveat::those([(!self.uses_what_is_held(sheet), Caveat::OtherWeaponInHand)]),
        }
    }

    /// What makes the HP lost per kill surprising: heads that grow back, or one monster that is most of it.
    pub fn remarks(&self, sheet: &Sheet) -> Vec<Caveat> {
        let (arsenal, costs) = (Arsenal::of(sheet), self.costs(sheet, &self.taken.per_turn(sheet.defence())));
        let (mut remarks, total) = (Vec::new(), costs.iter().sum::<f64>());
        for (((_, monster), target), cost) in self.population.monsters.iter().zip(&self.targets).zip(&costs) {
            if self.population.lineups.is_empty() && costs.len() > 1 && *cost > total / 3.0 {
                remarks.push(Caveat::OneMonsterDominates {
                    name: monster.name.clone(),
                    is_most: *cost > total / 2.0,
                });
            }
            if self.spellbook.is_none() && regrowing_cuts(&arsenal, monster, target) > 0.0 {
                remarks.push(Caveat::RoughHeads(monster.name.clone()));
            }
        }
        remarks
    }

    fn scored(&self, sheet: &Sheet, taken: &[f64]) -> f64 {
        match self.goal {
            Goal::CostPerKill => self.cost(sheet, taken),
            Goal::DamageTaken => self.weighted(taken.iter().copied()).sum(),
        }
    }

    fn cost(&self, sheet: &Sheet, taken: &[f64]) -> f64 {
        let lineups = &self.population.lineups;
        if lineups.is_empty() {
            return self.costs(sheet, taken).iter().sum();
        }
        // A fight's weight rises steeply as its cost nears the player's HP, and levels off past that, where no gear would help.
        // The cost that is given is the one that has the mean weight.
        let (turns, hp) = (self.turns(sheet), f64::from(self.max_hp));
        let (deadly, safe) = lineups.iter().fold((0.0, 0.0), |(deadly, safe), lineup| {
            let odds = (lineup.cost(taken, &turns) / hp).powi(3);
            (deadly + lineup.number * odds / (1.0 + odds), safe + lineup.number / (1.0 + odds))
        });
        hp * f64::cbrt(deadly / safe)
    }

    /// Each monster's part of the HP lost per kill, where each is met alone.
    fn costs(&self, sheet: &Sheet, taken: &[f64]) -> Vec<f64> {
        self.weighted(taken.iter().zip(self.turns(sheet)).map(|(taken, turns)| taken * turns)).collect()
    }

    /// The turns that it takes to kill each monster.
    fn turns(&self, sheet: &Sheet) -> Vec<f64> {
        let (attacks, stretches) = (self.attack(sheet), self.taken.stretches(sheet.defence()));
        attacks.iter().zip(stretches.iter()).map(|(attack, stretch)| attack.turns * stretch).collect()
    }

    fn weighted(&self, values: impl Iterator<Item = f64>) -> impl Iterator<Item = f64> {
        self.population.monsters.iter().zip(values).map(|((share, _), value)| share * value)
    }

    fn attack(&self, sheet: &Sheet) -> Rc<Vec<Offence>> {
        if let Some(spellbook) = &self.spellbook {
            return Rc::new(spellbook.offences(sheet));
        }
        self.attacks.get(ArsenalKey::of(sheet), || {
            let targets = self.under_fire.as_ref().filter(|_| sheet.shoots()).unwrap_or(&self.targets);
            let arsenal = Arsenal::of(sheet);
            let actions_a_turn = 10.0 / arsenal.delay.mean();
            let figures = |((_, monster), target): (&(f64, Monster), &Target)| {
                let mean = arsenal.mean(target, &self.brand_means);
                let turns = actions_exposed(&arsenal, monster, target, mean) / actions_a_turn;
                Offence { dealt: mean * actions_a_turn, turns: turns.min(LONGEST_FIGHT) }
            };
            self.population.monsters.iter().zip(targets).map(figures).collect()
        })
    }
}

/// The share by which a goal's figure falls.
pub fn saving(before: f64, after: f64) -> f64 {
    if before > 0.0 { 1.0 - after / before } else { 0.0 }
}
