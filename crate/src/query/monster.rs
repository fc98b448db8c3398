//! The `monster` of a query, and the queries that describe monsters.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    limits::{self, forbid, optional, within},
};
use crate::{
    dcss::{
        Size,
        bestiary::{Flag, Flavour, KINDS_2015, Kind},
        clock::Clock,
        gozag,
        incoming::notes,
        monster::{Monster, MonsterStatus, Spawn, base_to_hit},
        rules::{RuleSet, Rules},
        weapon::{Brand, Weapon},
    },
    effort::Effort,
    names,
    refusal::{Result, refuse},
};

/// A real monster by `name`, or a custom one by `attacks`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(default)]
pub struct MonsterInput {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offhand: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub statuses: Vec<MonsterStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heads: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub merged: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacks: Option<Vec<i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hd: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fighter: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_hit: Option<i32>,
}

impl MonsterInput {
    pub fn resolve(&self, rules: &Rules) -> Result<Monster> {
        let heads = optional("monster.heads", self.heads, limits::ATTACKS)?;
        let Some(name) = &self.name else { return self.custom() };
        forbid(&self.custom_fields(), "a named monster; leave out name to describe a custom one")?;
        if rules.of_2015 {
            forbid(&self.spawn_fields(), "the 2015 rules, which know only plain attacks")?;
            return Monster::of_2015(name, heads, rules);
        }
        let weapon = |text: &Option<String>| {
            text.as_deref()
                .filter(|text| !matches!(&*names::fold(text), "" | "none"))
                .map(Weapon::parse)
                .transpose()
        };
        let spawn = Spawn {
            weapon: weapon(&self.weapon)?,
            offhand: weapon(&self.offhand)?,
            statuses: self.statuses.clone(),
            heads,
            merged: optional("monster.merged", self.merged, 1..=5)?,
            variant: self.variant.clone(),
            base: self.base.as_deref().map(Kind::named).transpose()?,
        };
        Monster::spawn(Kind::named(name)?, spawn)
    }

    fn custom(&self) -> Result<Monster> {
        let Some(ratings) = &self.attacks else {
            refuse!("monster needs a name, or attacks and hd for a custom one.")
        };
        forbid(&self.spawn_fields(), "a custom monster")?;
        forbid(&[("monster.heads", self.heads.is_some())], "a custom monster")?;
        within("The number of monster.attacks", ratings.len() as f64, limits::ATTACKS)?;
        for &rating in ratings {
            within("Each of monster.attacks", rating, 1..=1000)?;
        }
        let hd = optional("monster.hd", self.hd, 1..=100)?;
        let from_hd = hd.map(|hd| base_to_hit(hd, self.fighter == Some(true)));
        let Some(to_hit) = optional("monster.to_hit", self.to_hit, 0..=500)?.or(from_hd) else {
            refuse!("A custom monster needs hd, or to_hit.");
        };
        Ok(Monster::plain("custom monster", ratings, hd.unwrap_or(0), to_hit))
    }

    fn custom_fields(&self) -> [(&'static str, bool); 4] {
        [
            ("monster.attacks", self.attacks.is_some()),
            ("monster.hd", self.hd.is_some()),
            ("monster.fighter", self.fighter.is_some()),
            ("monster.to_hit", self.to_hit.is_some()),
        ]
    }

    fn spawn_fields(&self) -> [(&'static str, bool); 6] {
        [
            ("monster.weapon", self.weapon.is_some()),
            ("monster.offhand", self.offhand.is_some()),
            ("monster.statuses", !self.statuses.is_empty()),
            ("monster.merged", self.merged.is_some()),
            ("monster.variant", self.variant.is_some()),
            ("monster.base", self.base.is_some()),
        ]
    }

    /// The input that resolves to this spawn.
    pub fn of(kind: &Kind, spawn: &Spawn) -> Self {
        Self {
            name: Some(kind.name.clone()),
            weapon: spawn.weapon.map(|weapon| weapon.to_string()),
            offhand: spawn.offhand.map(|weapon| weapon.to_string()),
            statuses: spawn.statuses.clone(),
            heads: spawn.heads,
            merged: spawn.merged,
            variant: spawn.variant.clone(),
            base: spawn.base.map(|base| base.name.clone()),
            ..Self::default()
        }
    }
}

/// Lists the monsters of a rule set.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct MonstersQuery {
    rules: RuleSet,
}

#[derive(Serialize, Tsify)]
pub struct MonstersAnswer {
    /// Each foe as it is usually armed.
    monsters: Vec<MonsterInput>,
    /// The names that can be the `base` of a zombie.
    bases: Vec<String>,
}

impl Query for MonstersQuery {
    type Answer = MonstersAnswer;

    fn answer(self, _: &Effort) -> Result<MonstersAnswer> {
        if self.rules.rules().of_2015 {
            let named = |name: &str| MonsterInput { name: Some(name.to_owned()), ..MonsterInput::default() };
            return Ok(MonstersAnswer {
                monsters: KINDS_2015.iter().map(|kind| named(kind.name)).collect(),
                bases: Vec::new(),
            });
        }
        let foes = Kind::all().filter(|kind| kind.is_known() && kind.is_foe());
        Ok(MonstersAnswer {
            monsters: foes.clone().map(|kind| MonsterInput::of(kind, &Spawn::usual(kind))).collect(),
            bases: foes.filter(|kind| kind.can_be_raised()).map(|kind| kind.name.clone()).collect(),
        })
    }
}

/// Describes one monster, and the ways in which it can differ.
#[derive(Deserialize, Tsify)]
pub struct MonsterQuery {
    #[serde(default)]
    rules: RuleSet,
    monster: MonsterInput,
}

#[derive(Serialize, Tsify)]
pub struct MonsterAnswer {
    name: String,
    /// Whether it is one individual, whose name takes no article.
    unique: bool,
    hd: i32,
    speed: f64,
    rounds_per_turn: f64,
    /// That of its species, which sets the gold that it leaves.
    size: Option<Size>,
    /// The `speed` to give the query `gozag`.
    aura_speed: i32,
    distractible: bool,
    leaves_gold: bool,
    attacks: Vec<AttackAnswer>,
    /// Its ways to do harm other than melee, none of which is counted.
    other_weapons: Vec<String>,
    notes: Vec<String>,
    choices: MonsterChoices,
}

#[derive(Serialize, Tsify)]
pub struct AttackAnswer {
    verb: String,
    damage: i32,
    flavour: Option<String>,
    weapon: Option<String>,
}

/// Empty or null where a field does not apply to this monster.
#[derive(Default, Serialize, Tsify)]
pub struct MonsterChoices {
    weapons: Vec<String>,
    two_weapons: bool,
    /// The fewest, usual and most that it spawns with.
    heads: Option<[i32; 3]>,
    merges: bool,
    variants: Vec<String>,
    needs_variant: bool,
}

impl Query for MonsterQuery {
    type Answer = MonsterAnswer;

    fn answer(self, _: &Effort) -> Result<MonsterAnswer> {
        let rules = self.rules.rules();
        let monster = self.monster.resolve(rules)?;
        let clock = Clock::of(&monster);
        let attacks = monster.attacks.iter().enumerate().map(|(slot, attack)| AttackAnswer {
            verb: attack.verb.replace("weap_only", "hit").replace("random", "hit").replace('_', " "),
            damage: attack.rating,
            flavour: (attack.flavour != Flavour::Plain).then(|| names::label(&attack.flavour)),
            weapon: monster.weapon_for(slot).map(|weapon| weapon.to_string()),
        });
        let choices = match monster.kind {
            Some(kind) => choices(kind, monster.spawn.base.unwrap_or(kind)),
            None => MonsterChoices {
                heads: (monster.name == "hydra" && rules.hydra_bites_with_each_head).then_some([4, 6, 8]),
                ..MonsterChoices::default()
            },
        };
        Ok(MonsterAnswer {
            unique: monster.has(Flag::Unique),
            hd: monster.hd,
            speed: clock.speed.mean(),
            rounds_per_turn: clock.rounds_per_turn(),
            size: monster.kind.map(|kind| kind.species_size),
            aura_speed: gozag::speed_of(&monster),
            distractible: !monster.has(Flag::Peripheral),
            leaves_gold: !monster.has(Flag::NoExpGain),
            attacks: attacks.collect(),
            other_weapons: notes::other_weapons(&monster).into_iter().map(str::to_owned).collect(),
            notes: notes::of_monster(&monster),
            choices,
            name: monster.name,
        })
    }
}

fn choices(kind: &Kind, body: &Kind) -> MonsterChoices {
    // A draugr carries what it did in life.
    let carrier = if kind.name == "draugr" { body } else { kind };
    let mut weapons = Vec::new();
    if let Some(gear) = &carrier.gear {
        let bases: Vec<Weapon> =
            gear.weapons.iter().filter_map(|(name, _)| Weapon::parse(name).ok()).collect();
        let brands = gear.brands.iter().map(|(name, _)| Brand::spelled(name));
        for brand in [None].into_iter().chain(brands) {
            let fitting = bases.iter().filter(|base| brand.is_none() || base.staff().is_none());
            weapons.extend(fitting.map(|&base| Weapon { plus: gear.mean_plus, brand, ..base }.to_string()));
        }
    }
    MonsterChoices {
        weapons,
        two_weapons: kind.has(Flag::TwoWeapons),
        heads: body.heads(),
        merges: body.merges(),
        variants: body.variants().into_iter().map(str::to_owned).collect(),
        needs_variant: body.is_ugly(),
    }
}
