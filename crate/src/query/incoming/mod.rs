//! The query `incoming`: what one monster, or a group, does to one defence.

mod crowd;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    assault::situation,
    defence::{DefenceInput, aura_chance},
    group_input::Roster,
    limits::{self, forbid, optional},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        actor::{Defence, Monster},
        caveat::Caveat,
        effect::{armour::displayed_gdr, poison::Lasting},
        encounter::{
            Encounter, Exposure, Setting,
            breakdown::{DamageSource, HexOdds},
            clock::Clock,
            group::Crowd,
            place::Population,
        },
        release::{Aura, Flag, RuleSet, Rules},
        terms::Guard,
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
    #[serde(default)]
    pub monster: Option<MonsterInput>,
    /// In place of `monster`: a group around the player.
    #[serde(default)]
    pub monsters: Option<Vec<MonsterInput>>,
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
    /// Counts poison and constriction.
    #[serde(default)]
    pub lasting: bool,
    /// Counts spells and shots, from so many squares away.
    #[serde(default)]
    pub distance: Option<i32>,
    /// The player's, which makes some casters bolder.
    #[serde(default)]
    pub xl: Option<i32>,
    /// Adds `sources` and `pips`.
    #[serde(default)]
    pub breakdown: bool,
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
    /// The mean poison gained in a round.
    poison: f64,
    /// The chance of being held when it ends, and the mean damage of one squeeze.
    grab: f64,
    squeeze: f64,
    /// For a single monster.
    hexes: Vec<HexOdds>,
    /// The chance in a turn of paralysis, petrification, confusion, banishment or sleep.
    disabled: f64,
    /// For a single monster: each attack and spell.
    #[serde(skip_serializing_if = "Option::is_none")]
    sources: Option<Vec<DamageSource>>,
    /// Each resistance, willpower or repulsion of which one more pip would change something.
    #[serde(skip_serializing_if = "Option::is_none")]
    pips: Option<Vec<Pip>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    death: Option<f64>,
    /// `death` after each round or turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    death_by_turn: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    working: Option<Vec<Working>>,
    /// Those of the notes that can double the damage.
    dangers: Vec<Caveat>,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct Pip {
    guard: Guard,
    /// The damage per turn that it would save. A caster that gives up its hexes may do more instead.
    saves: f64,
    /// What `disabled` would become.
    disabled: f64,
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
    foes: Foes,
    /// If the query asks about death.
    pub exposure: Option<Exposure>,
    defence: Defence,
    setting: Setting,
    pub notes: Vec<Caveat>,
}

enum Foes {
    /// One monster at a time.
    Population(Population),
    /// The kinds, and an index of them for each monster.
    Group(Vec<Monster>, Vec<usize>),
}

impl Scene {
    /// The page's smallest edition has no groups, and this lets the linker drop them.
    pub fn crowd(&self) -> Option<Crowd<'_>> {
        // Said here too, so that the linker drops what the callers would do with one.
        self.crowd_with(self.defence, self.setting).filter(|_| cfg!(feature = "characters"))
    }

    fn crowd_with(&self, defence: Defence, setting: Setting) -> Option<Crowd<'_>> {
        match &self.foes {
            Foes::Group(kinds, members) if cfg!(feature = "characters") => {
                Some(Crowd::new(kinds, members, defence, setting))
            }
            _ => None,
        }
    }

    /// What turns the mean of one of `encounters` into damage per turn.
    pub fn rate(&self, encounter: &Encounter) -> f64 {
        if matches!(self.foes, Foes::Group(..)) { 1.0 } else { encounter.rate() }
    }

    /// Each monster's share, and the encounter with it. A group's shares are its numbers of actions in a turn.
    pub fn encounters(&self) -> impl ExactSizeIterator<Item = (f64, Encounter<'_>)> {
        self.against(self.defence)
    }

    fn against<'a>(&'a self, defence: Defence) -> impl ExactSizeIterator<Item = (f64, Encounter<'a>)> {
        let meet =
            |(share, monster): &'a (f64, Monster)| (*share, Encounter::new(monster, defence, self.setting));
        let encounters: Vec<_> = match &self.foes {
            Foes::Population(population) => population.monsters.iter().map(meet).collect(),
            Foes::Group(..) => {
                self.crowd_with(defence, self.setting).iter().flat_map(Crowd::actions).flatten().collect()
            }
        };
        encounters.into_iter()
    }

    /// The reduction factor leaves out poison and constriction.
    pub fn without_lasting(self) -> Self {
        Self { setting: Setting { lasting: Lasting::Ignored, ..self.setting }, ..self }
    }

    /// The damage in a turn, and the chance of being disabled in one.
    fn danger(&self, defence: Defence) -> (f64, f64) {
        let (mut damage, mut disabled) = (0.0, 0.0);
        for (share, encounter) in self.against(defence) {
            damage += share * encounter.mean(encounter.at()) * self.rate(&encounter);
            disabled += share * encounter.in_a_turn(encounter.disables());
        }
        (damage, self.crowd_with(defence, self.setting).map_or(disabled, |crowd| crowd.disables()))
    }

    fn pips(&self) -> Vec<Pip> {
        let (damage, disabled) = self.danger(self.defence);
        let pips = Guard::PIPS.into_iter().map(|guard| {
            let (then, disabled) = self.danger(self.defence.raised(guard, 1));
            Pip { guard, saves: damage - then, disabled }
        });
        pips.filter(|pip| pip.saves.abs() > 1e-9 || (pip.disabled - disabled).abs() > 1e-9).collect()
    }
}

impl IncomingQuery {
    /// Each monster as the query describes it.
    fn inputs(&self) -> impl Iterator<Item = &MonsterInput> {
        self.monster.iter().chain(self.monsters.iter().flatten())
    }

    fn foes(&self) -> Result<Foes> {
        let release = self.rules.release();
        match (&self.monster, &self.monsters) {
            (Some(monster), None) => Ok(Foes::Population(monster.population(release)?)),
            (Some(_), Some(_)) => refuse!("Give monster or monsters, not both."),
            (None, None) => refuse!("The field \"monster\" is missing."),
            (None, Some(_)) if !cfg!(feature = "characters") => {
                refuse!("This edition of the engine takes one monster, and not monsters.")
            }
            (None, Some(monsters)) => {
                forbid(&[("monsters", !release.rules.has_spawns)], "the 2015 rules")?;
                forbid(&[("rounds", self.rounds.is_some())], "monsters, whose damage comes in turns")?;
                let Roster { kinds, members } = Roster::of(monsters)?;
                let kinds = kinds.iter().map(|kind| kind.resolve(release)).collect::<Result<_>>()?;
                Ok(Foes::Group(kinds, members.into_iter().map(|(kind, _)| kind).collect()))
            }
        }
    }

    pub fn resolve(&self) -> Result<Scene> {
        let release = self.rules.release();
        let (rules, foes) = (&release.rules, self.foes()?);
        let mut of_defence = Vec::new();
        let defence = self.defence.resolve(rules, &mut of_defence)?;
        let any = |test: &dyn Fn(&Monster) -> bool| match &foes {
            Foes::Population(population) => population.monsters.iter().any(|(_, monster)| test(monster)),
            Foes::Group(kinds, _) => kinds.iter().any(test),
        };
        let has_shield = defence.sh_two_hundredths > 0;
        if has_shield && any(&|monster| monster.kind.is_none() && monster.hd == 0) {
            refuse!("A custom monster needs hd to be blocked by a shield: to_hit plays no part in that.");
        }
        let aura_rules = self.aura_rules.unwrap_or(rules.aura);
        if !rules.has_spawns {
            forbid(
                &[("lasting", self.lasting), ("distance", self.distance.is_some())],
                "the 2015 rules, which know only plain attacks",
            )?;
        }
        forbid(&[("xl", self.xl.is_some() && self.distance.is_none())], "a query with no distance")?;
        if self.distance.is_some() && !cfg!(feature = "characters") {
            refuse!("This edition of the engine has no spells or shots, so it takes no distance.");
        }
        let setting = Setting {
            distraction: aura_chance(aura_rules, self.aura)?,
            lasting: Lasting::when(self.lasting),
            assault: self.distance.map(|distance| situation(distance, self.hp, self.xl)).transpose()?,
            ..Setting::default()
        };
        let notes = [
            of_defence,
            Caveat::those([
                (
                    has_shield
                        && self.monsters.is_none()
                        && any(&|monster| Clock::of(monster).rounds_per_turn() > 1.0),
                    Caveat::FreshBlocks,
                ),
                (self.aura > 0 && aura_rules == Aura::Dcss027, Caveat::OldAura),
                (self.aura > 0 && any(&|monster| monster.has(Flag::Peripheral)), Caveat::NeverDistracted),
                (self.aura > 0, Caveat::AuraKeepsStrength),
            ]),
        ];
        let scene = Scene { rules, foes, exposure: self.exposure()?, defence, setting, notes: Vec::new() };
        let of_foes = match &scene.foes {
            Foes::Population(population) => {
                [population.hardships.caveats(false), population.caveats(defence, setting)].concat()
            }
            Foes::Group(..) => scene.crowd().map(|crowd| crowd.caveats()).unwrap_or_default(),
        };
        Ok(Scene { notes: [of_foes, notes.concat()].concat(), ..scene })
    }

    fn exposure(&self) -> Result<Option<Exposure>> {
        let hp = optional("hp", self.hp, limits::HP)?;
        let rounds = optional("rounds", self.rounds, limits::TURNS)?;
        match (hp, rounds, optional("turns", self.turns, limits::TURNS)?) {
            (None, None, None) => Ok(None),
            (Some(hp), Some(turns), None) => Ok(Some(Exposure { hp, turns, steady: true })),
            (Some(hp), None, Some(turns)) => Ok(Some(Exposure { hp, turns, steady: false })),
            (_, Some(_), Some(_)) => refuse!("Give rounds or turns, not both."),
            (Some(_), None, None) if self.distance.is_some() => Ok(None),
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
        let crowd = scene.crowd();
        let (mut damage, mut death_by_turn) = (Dist::default(), Vec::new());
        let [mut mean, mut per_turn, mut undefended, mut immediate, mut under_aura] = [0.0; 5];
        let [mut poison, mut grab, mut squeeze, mut disabled] = [0.0; 4];
        let (mut saved, mut working, mut hexes, mut sources) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        // Against a place, each figure is the average over its monsters.
        for (share, encounter) in effort.track(scene.encounters()) {
            let at = encounter.at();
            effort.spend(
                if self.breakdown { 25.0 } else { 5.0 } * (encounter.spells_work() + 1e4),
                "the monsters",
            )?;
            damage.add_part(share, &encounter.damage(effort)?);
            let own_mean = encounter.mean(at);
            mean += share * own_mean;
            per_turn += share * own_mean * scene.rate(&encounter);
            // The factor leaves out poison and constriction, and `grab` and `squeeze` always count them.
            let other = encounter.with(Lasting::when(!self.lasting));
            let (brief, lasting) = if self.lasting { (&other, &encounter) } else { (&encounter, &other) };
            let brief_mean = if self.lasting { brief.mean(at) } else { own_mean };
            immediate += share * brief_mean;
            under_aura += share * brief_mean * (1.0 - encounter.share_lost());
            undefended += share * brief.undefended_mean();
            poison += share * lasting.poison();
            grab += share * lasting.grab(at);
            squeeze += share * lasting.squeeze(at.ac_hundredths).mean();
            disabled += share * encounter.in_a_turn(encounter.disables());
            add_share(&mut saved, share, &encounter.saved_by_a_point());
            if let Some(exposure) = scene.exposure.filter(|_| crowd.is_none()) {
                add_share(&mut death_by_turn, share, &encounter.death_by_turn(exposure, effort)?);
            }
            if self.monster.as_ref().is_some_and(|monster| monster.place.is_none()) {
                hexes = encounter.hexes();
                working = if self.explain { encounter.explain() } else { Vec::new() };
                sources = if self.breakdown { encounter.sources() } else { Vec::new() };
            }
        }
        let blockable = scene.rules.has_shields
            && self.inputs().all(|monster| monster.attacks.is_none() || monster.hd.is_some());
        let answer = IncomingAnswer {
            damage: damage.to_vec(),
            max: damage.max(),
            hurt: damage.chance_at_least(1),
            factor: factor(undefended, immediate),
            turn_factor: factor(undefended, under_aura),
            saves: Saves { ac: saved[0], ev: saved[1], sh: blockable.then_some(saved[2]) },
            death: death_by_turn.last().copied(),
            death_by_turn: (!death_by_turn.is_empty()).then_some(death_by_turn),
            working: self.explain.then_some(working),
            gdr: displayed_gdr(scene.rules, &scene.defence),
            sources: self.breakdown.then_some(sources),
            pips: self.breakdown.then(|| scene.pips()),
            dangers: Caveat::grave_among(&scene.notes),
            notes: scene.notes.clone(),
            poison,
            grab,
            squeeze,
            hexes,
            disabled,
            mean,
            per_turn,
        };
        match &crowd {
            Some(crowd) => answer.against(crowd, &scene, effort),
            None => Ok(answer),
        }
    }
}

pub fn add_share(total: &mut Vec<f64>, share: f64, values: &[f64]) {
    total.resize(values.len(), 0.0);
    add_scaled(total, share, values);
}
