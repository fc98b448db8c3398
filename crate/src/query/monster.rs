//! The queries that describe monsters.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Query, monster_input::MonsterInput};
use crate::{
    dcss::{
        Size,
        bestiary::{Flag, Flavour, KINDS_2015, Kind},
        clock::Clock,
        gozag,
        incoming::notes,
        monster::Spawn,
        place,
        rules::RuleSet,
        target::Target,
        weapon::{Brand, Weapon},
    },
    effort::Effort,
    names,
    refusal::Result,
};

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
    /// Each branch, and each of its levels.
    places: Vec<&'static str>,
}

impl Query for MonstersQuery {
    type Answer = MonstersAnswer;

    fn answer(self, _: &Effort) -> Result<MonstersAnswer> {
        if self.rules.rules().of_2015 {
            let named = |name: &str| MonsterInput { name: Some(name.to_owned()), ..MonsterInput::default() };
            return Ok(MonstersAnswer {
                monsters: KINDS_2015.iter().map(|kind| named(kind.name)).collect(),
                bases: Vec::new(),
                places: Vec::new(),
            });
        }
        let foes = Kind::all().filter(|kind| kind.is_known() && kind.is_foe());
        Ok(MonstersAnswer {
            monsters: foes.clone().map(|kind| MonsterInput::of(kind, &Spawn::usual(kind))).collect(),
            places: place::names(),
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
    /// With its usual armour.
    ac: i32,
    ev: i32,
    mean_hp: f64,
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
        let (clock, usual) = (Clock::of(&monster), Target::equipped(&monster));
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
        let one_head = monster.lacks_heads_under(rules).then(|| notes::ONE_HEAD.to_owned());
        Ok(MonsterAnswer {
            ac: usual.ac,
            ev: usual.ev,
            mean_hp: usual.hp.mean(),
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
            notes: notes::of_monster(&monster).into_iter().chain(one_head).collect(),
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
