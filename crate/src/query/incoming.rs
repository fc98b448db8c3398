//! The query `incoming`: what one monster's melee does to one defence.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    defence::{DefenceInput, aura_chance},
    limits::{self, optional},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        actor::{Defence, Monster},
        caveat::Caveat,
        effect::armour::displayed_gdr,
        encounter::{Encounter, Exposure, Setting, clock::Clock, place::Population},
        release::{Aura, Flag, RuleSet, Rules},
    },
    dice::{Dist, add_scaled},
    effort::Effort,
    refusal::{Result, refuse},
    working::Working,
};

#[derive(Deserialize, Tsify)]
pub struct IncomingQuery {
    #[serde(default)]
    pub rules: RuleSet,
    #[serde(default)]
    pub defence: DefenceInput,
    pub monster: MonsterInput,
    /// The strength of Gozag's aura.
    #[serde(default)]
    pub aura: i32,
    /// The rules of the aura, if not those that go with `rules`.
    #[serde(default)]
    pub aura_rules: Option<Aura>,
    #[serde(default)]
    pub hp: Option<i32>,
    #[serde(default)]
    pub rounds: Option<i32>,
    #[serde(default)]
    pub turns: Option<i32>,
    /// Adds `working`.
    #[serde(default)]
    pub explain: bool,
}

#[derive(Serialize, Tsify)]
pub struct IncomingAnswer {
    /// The chance of each loss of HP in one round.
    damage: Vec<f64>,
    mean: f64,
    max: i32,
    /// The chance that a round does any damage.
    hurt: f64,
    per_turn: f64,
    factor: Option<f64>,
    /// As `factor`, with the rounds that the aura takes away counted too.
    turn_factor: Option<f64>,
    gdr: f64,
    saves: Saves,
    #[serde(skip_serializing_if = "Option::is_none")]
    death: Option<f64>,
    /// `death` after each round or turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    death_by_turn: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    working: Option<Vec<Working>>,
    notes: Vec<Caveat>,
}

/// The damage per turn that one more point would save.
#[derive(Serialize, Tsify)]
pub struct Saves {
    ac: f64,
    ev: f64,
    sh: Option<f64>,
}

/// A query's parts, checked and looked up.
pub struct Scene {
    pub rules: &'static Rules,
    population: Population,
    /// If the query asks about death.
    pub exposure: Option<Exposure>,
    defence: Defence,
    setting: Setting,
    pub notes: Vec<Caveat>,
}

impl Scene {
    /// Each monster's share, and the encounter with it.
    pub fn encounters(&self) -> impl ExactSizeIterator<Item = (f64, Encounter<'_>)> {
        let monsters = self.population.monsters.iter();
        monsters.map(|(share, monster)| (*share, Encounter::new(monster, self.defence, self.setting)))
    }
}

impl IncomingQuery {
    pub fn resolve(&self) -> Result<Scene> {
        let release = self.rules.release();
        let (rules, population) = (&release.rules, self.monster.population(release)?);
        let mut of_defence = Vec::new();
        let defence = self.defence.resolve(rules, &mut of_defence)?;
        let any =
            |test: &dyn Fn(&Monster) -> bool| population.monsters.iter().any(|(_, monster)| test(monster));
        let has_shield = defence.sh_two_hundredths > 0;
        if has_shield && any(&|monster| monster.kind.is_none() && monster.hd == 0) {
            refuse!("A custom monster needs hd to be blocked by a shield: to_hit plays no part in that.");
        }
        let aura_rules = self.aura_rules.unwrap_or(rules.aura);
        let setting = Setting { distraction: aura_chance(aura_rules, self.aura)?, ..Setting::default() };
        let notes = [
            Vec::from_iter(population.corrosion_caveat(false)),
            population.caveats(defence, setting),
            of_defence,
            Caveat::those([
                (
                    has_shield && any(&|monster| Clock::of(monster).rounds_per_turn() > 1.0),
                    Caveat::FreshBlocks,
                ),
                (self.aura > 0 && aura_rules == Aura::Dcss027, Caveat::OldAura),
                (self.aura > 0 && any(&|monster| monster.has(Flag::Peripheral)), Caveat::NeverDistracted),
                (self.aura > 0, Caveat::AuraKeepsStrength),
            ]),
        ];
        Ok(Scene { rules, population, exposure: self.exposure()?, defence, setting, notes: notes.concat() })
    }

    fn exposure(&self) -> Result<Option<Exposure>> {
        let hp = optional("hp", self.hp, limits::HP)?;
        let rounds = optional("rounds", self.rounds, limits::TURNS)?;
        match (hp, rounds, optional("turns", self.turns, limits::TURNS)?) {
            (None, None, None) => Ok(None),
            (Some(hp), Some(turns), None) => Ok(Some(Exposure { hp, turns, steady: true })),
            (Some(hp), None, Some(turns)) => Ok(Some(Exposure { hp, turns, steady: false })),
            (_, Some(_), Some(_)) => refuse!("Give rounds or turns, not both."),
            (Some(_), None, None) => refuse!("hp needs rounds or turns: how long the monster attacks."),
            (None, ..) => refuse!("rounds or turns needs hp: how much damage kills."),
        }
    }
}

/// By how much the defences divide the damage; none where nothing gets through.
pub fn factor(undefended_mean: f64, mean: f64) -> Option<f64> {
    (mean > 0.0).then(|| undefended_mean / mean)
}

impl Query for IncomingQuery {
    type Answer = IncomingAnswer;

    fn answer(self, effort: &Effort) -> Result<IncomingAnswer> {
        let scene = self.resolve()?;
        let (mut damage, mut death_by_turn) = (Dist::default(), Vec::new());
        let [mut mean, mut per_turn, mut undefended, mut under_aura] = [0.0; 4];
        let (mut saved, mut working) = (Vec::new(), Vec::new());
        // Against a place, each figure is the average over its monsters.
        for (share, encounter) in scene.encounters() {
            damage.add_part(share, &encounter.damage(effort)?);
            let (own_mean, rate) = (encounter.mean(encounter.at()), encounter.rate());
            mean += share * own_mean;
            per_turn += share * own_mean * rate;
            under_aura += share * own_mean * (1.0 - encounter.share_lost());
            undefended += share * encounter.undefended_mean();
            add_share(&mut saved, share, &encounter.saved_by_a_point());
            if let Some(exposure) = scene.exposure {
                add_share(&mut death_by_turn, share, &encounter.death_by_turn(exposure, effort)?);
            }
            if self.explain && self.monster.place.is_none() {
                working = encounter.explain();
            }
        }
        let blockable =
            scene.rules.has_shields && (self.monster.attacks.is_none() || self.monster.hd.is_some());
        Ok(IncomingAnswer {
            damage: damage.to_vec(),
            max: damage.max(),
            hurt: damage.chance_at_least(1),
            factor: factor(undefended, mean),
            turn_factor: factor(undefended, under_aura),
            saves: Saves { ac: saved[0], ev: saved[1], sh: blockable.then_some(saved[2]) },
            death: death_by_turn.last().copied(),
            death_by_turn: (!death_by_turn.is_empty()).then_some(death_by_turn),
            working: self.explain.then_some(working),
            gdr: displayed_gdr(scene.rules, &scene.defence),
            notes: scene.notes,
            mean,
            per_turn,
        })
    }
}

pub fn add_share(total: &mut Vec<f64>, share: f64, values: &[f64]) {
    total.resize(values.len(), 0.0);
    add_scaled(total, share, values);
}
