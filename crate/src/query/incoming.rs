//! The query `incoming`: what one monster's melee does to one defence.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    defence::DefenceInput,
    limits::{self, optional, within},
    monster::MonsterInput,
};
use crate::{
    dcss::{
        bestiary::Flag,
        clock::Clock,
        defence::Defence,
        gozag::Aura,
        incoming::{Melee, Peril, notes},
        monster::Monster,
        rules::{RuleSet, Rules},
    },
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
    monster: Monster,
    defence: Defence,
    distraction: f64,
    pub peril: Option<Peril>,
    pub notes: Vec<String>,
}

impl Setting {
    pub fn melee(&self) -> Melee<'_> {
        Melee::new(self.rules, &self.monster, self.defence, self.distraction)
    }
}

impl IncomingQuery {
    pub fn resolve(&self) -> Result<Setting> {
        let rules = self.rules.rules();
        let monster = self.monster.resolve(rules)?;
        let mut notes = notes::of_monster(&monster);
        let defence = self.defence.resolve(rules, &mut notes)?;
        if monster.hd == 0 && defence.sh > 0 && !monster.attacks.is_empty() {
            refuse!("A custom monster needs hd to be blocked by a shield: to_hit plays no part in that.");
        }
        let aura_rules = self.aura_rules.unwrap_or(rules.aura);
        let aura = within("aura", self.aura, 0..=aura_rules.most_strength())?;
        let peril = self.peril(&monster)?;

        let fast = Clock::of(&monster).rounds_per_turn() > 1.0;
        let caveats = [
            (
                monster.name == "hydra" && !rules.hydra_bites_with_each_head,
                "The 2015 post counts one head; a real hydra bites with each of 4 to 8.",
            ),
            (
                fast && defence.sh > 0,
                "Damage per turn gives each of its rounds a full set of blocks. A turn's rounds really share one, \
                 so you take somewhat more; the chance to die counts that.",
            ),
            (aura > 0 && aura_rules == Aura::Dcss027, "The aura follows the rules of 0.27."),
            (aura > 0 && monster.has(Flag::Peripheral), "Gozag's aura never distracts it."),
            (
                aura > 0,
                "The aura is taken to keep its strength, though it really lapses some turns after a kill.",
            ),
        ];
        notes.extend(caveats.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned()));
        Ok(Setting { rules, monster, defence, distraction: aura_rules.chance(aura), peril, notes })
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
        let melee = setting.melee();
        let damage = melee.damage(effort)?;
        let death_by_turn =
            setting.peril.as_ref().map(|peril| melee.death_by_turn(peril, effort)).transpose()?;
        let (mean, rate) = (melee.mean(), melee.rounds_per_turn());
        let saved_by = |ac, ev, sh| (mean - melee.improved(ac, ev, sh).mean()) * rate;
        let blockable = !setting.rules.of_2015 && setting.monster.hd > 0;
        Ok(IncomingAnswer {
            damage: damage.to_vec(),
            mean,
            max: damage.max(),
            hurt: damage.chance_at_least(1),
            per_turn: mean * rate,
            factor: factor(melee.undefended_mean(), mean),
            gdr: melee.gdr(),
            saves: Saves {
                ac: saved_by(100, 0, 0),
                ev: saved_by(0, 100, 0),
                sh: blockable.then(|| saved_by(0, 0, 200)),
            },
            death: death_by_turn.as_ref().and_then(|deaths| deaths.last().copied()),
            death_by_turn,
            working: self.explain.then(|| melee.explain()),
            notes: setting.notes.clone(),
        })
    }
}
