//! The query `incoming`: what one monster's melee does to one defence.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    defence::DefenceInput,
    limits::{self, optional, within},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        action::melee::{Melee, Peril, notes::ONE_HEAD},
        actor::{Defence, Monster},
        effect::armour::displayed_gdr,
        encounter::{
            clock::Clock,
            place::{self, Population},
        },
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
    notes: Vec<String>,
}

/// The damage per turn that one more point would save.
#[derive(Serialize, Tsify)]
pub struct Saves {
    ac: f64,
    ev: f64,
    sh: Option<f64>,
}

/// A query's parts, checked and looked up.
pub struct Setting {
    pub rules: &'static Rules,
    population: Population,
    /// One for each monster, if the query asks about death.
    perils: Vec<Peril>,
    defence: Defence,
    distraction: f64,
    pub notes: Vec<String>,
}

impl Setting {
    /// Each monster's share, melee and peril.
    pub fn melees(&self) -> impl ExactSizeIterator<Item = (f64, Melee<'_>, Option<&Peril>)> {
        let monsters = self.population.monsters.iter().enumerate();
        monsters.map(|(index, (share, monster))| {
            (*share, Melee::new(monster, self.defence, self.distraction), self.perils.get(index))
        })
    }
}

impl IncomingQuery {
    pub fn resolve(&self) -> Result<Setting> {
        let release = self.rules.release();
        let (rules, population) = (&release.rules, self.monster.population(release)?);
        let mut notes = Vec::from_iter(place::corrosion_note(population.corrosion, false));
        notes.extend(population.notes.clone());
        let defence = self.defence.resolve(rules, &mut notes)?;
        let any =
            |test: &dyn Fn(&Monster) -> bool| population.monsters.iter().any(|(_, monster)| test(monster));
        if defence.sh_two_hundredths > 0 && any(&|monster| monster.kind.is_none() && monster.hd == 0) {
            refuse!("A custom monster needs hd to be blocked by a shield: to_hit plays no part in that.");
        }
        let aura_rules = self.aura_rules.unwrap_or(rules.aura);
        let aura = within("aura", self.aura, 0..=aura_rules.most_strength())?;
        let perils = population
            .monsters
            .iter()
            .filter_map(|(_, monster)| self.peril(monster).transpose())
            .collect::<Result<_>>()?;

        let caveats = [
            (any(&|monster| monster.lacks_heads()), ONE_HEAD),
            (
                defence.sh_two_hundredths > 0 && any(&|monster| Clock::of(monster).rounds_per_turn() > 1.0),
                "Damage per turn gives each round of a fast monster a full set of blocks. A turn's rounds really \
                 share one, so you take somewhat more; the chance to die counts that.",
            ),
            (aura > 0 && aura_rules == Aura::Dcss027, "The aura follows the rules of 0.27."),
            (aura > 0 && any(&|monster| monster.has(Flag::Peripheral)), "Gozag's aura never distracts it."),
            (
                aura > 0,
                "The aura is taken to keep its strength, though it really lapses some turns after a kill.",
            ),
        ];
        notes.extend(caveats.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned()));
        Ok(Setting { rules, population, perils, defence, distraction: aura_rules.chance(aura), notes })
    }

    fn peril(&self, monster: &Monster) -> Result<Option<Peril>> {
        let hp = optional("hp", self.hp, limits::HP)?;
        let rounds = optional("rounds", self.rounds, limits::TURNS)?;
        match (hp, rounds, optional("turns", self.turns, limits::TURNS)?) {
            (None, None, None) => Ok(None),
            (Some(hp), Some(rounds), None) => Ok(Some(Peril::new(hp, rounds, &Clock::steady()))),
            (Some(hp), None, Some(turns)) => Ok(Some(Peril::new(hp, turns, &Clock::of(monster)))),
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
        let setting = self.resolve()?;
        let (mut damage, mut death_by_turn) = (Dist::default(), Vec::new());
        let [mut mean, mut per_turn, mut undefended, mut under_aura] = [0.0; 4];
        let (mut saved, mut working) = ([0.0; 3], Vec::new());
        // Against a place, each figure is the average over its monsters.
        for (share, melee, peril) in setting.melees() {
            damage.add_part(share, &melee.damage(effort)?);
            let (own_mean, rate) = (melee.mean(), melee.rounds_per_turn());
            mean += share * own_mean;
            per_turn += share * own_mean * rate;
            under_aura += share * own_mean * (1.0 - melee.share_lost());
            undefended += share * melee.undefended_mean();
            for (saved, [ac, ev, sh]) in saved.iter_mut().zip([[100, 0, 0], [0, 100, 0], [0, 0, 200]]) {
                *saved += share * (own_mean - melee.improved(ac, ev, sh).mean()) * rate;
            }
            if let Some(peril) = peril {
                add_share(&mut death_by_turn, share, &melee.death_by_turn(peril, effort)?);
            }
            if self.explain && self.monster.place.is_none() {
                working = melee.explain();
            }
        }
        let blockable =
            setting.rules.has_shields && (self.monster.attacks.is_none() || self.monster.hd.is_some());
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
            gdr: displayed_gdr(setting.rules, &setting.defence),
            notes: setting.notes,
            mean,
            per_turn,
        })
    }
}

pub fn add_share(total: &mut Vec<f64>, share: f64, values: &[f64]) {
    total.resize(values.len(), 0.0);
    add_scaled(total, share, values);
}
