//! The queries that describe monsters.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Query, monster_input::MonsterInput};
use crate::{
    dcss::{
        action::melee::lasting_damage,
        actor::{Defence, Monster, MonsterStatus, Ranged, Spawn, Target, Weapon},
        caveat::Caveat,
        encounter::{Encounter, Setting, clock::Clock, gozag, other_weapons},
        release::{Flag, Flavour, Heads, RuleSet},
        terms::Size,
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
    /// The levels that have a census.
    floors: Vec<&'static str>,
}

impl Query for MonstersQuery {
    type Answer = MonstersAnswer;

    fn answer(self, _: &Effort) -> Result<MonstersAnswer> {
        let release = self.rules.release();
        let foes = release.monsters().filter(|kind| kind.is_known() && kind.is_foe());
        Ok(MonstersAnswer {
            monsters: foes.clone().map(|kind| MonsterInput::of(kind, &Spawn::usual(release, kind))).collect(),
            places: release.place_names(),
            floors: if cfg!(feature = "characters") {
                release.floors().iter().map(|floor| floor.name.as_str()).collect()
            } else {
                Vec::new()
            },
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
    /// Whether it is one individual.
    unique: bool,
    /// Whether it is a unique whose name takes "the". The others take no article.
    takes_the: bool,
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
    casts: bool,
    leads_band: bool,
    distractible: bool,
    leaves_gold: bool,
    attacks: Vec<AttackAnswer>,
    /// How many squares its melee reaches.
    reach: i32,
    /// Whether its melee poisons or constricts.
    lasting: bool,
    /// Its ways to do harm other than melee.
    other_weapons: Vec<String>,
    notes: Vec<Caveat>,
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
    /// What it is seen to shoot or throw, the commonest first.
    launchers: Vec<String>,
    missiles: Vec<&'static str>,
    /// The statuses that it can give itself.
    buffs: Vec<MonsterStatus>,
    /// The fewest, usual and most that it spawns with.
    heads: Option<[i32; 3]>,
    merges: bool,
    variants: Vec<String>,
    needs_variant: bool,
}

impl Query for MonsterQuery {
    type Answer = MonsterAnswer;

    fn answer(self, _: &Effort) -> Result<MonsterAnswer> {
        let monster = self.monster.resolve(self.rules.release())?;
        let (clock, usual) = (Clock::of(&monster), Target::equipped(&monster));
        let attacks = monster.attacks.iter().enumerate().map(|(slot, attack)| AttackAnswer {
            verb: attack.verb.clone(),
            damage: attack.rating,
            flavour: (attack.flavour != Flavour::Plain).then(|| names::label(&attack.flavour)),
            weapon: monster.weapon_for(slot).map(|weapon| weapon.to_string()),
        });
        let choices = choices(&monster).unwrap_or_default();
        let encounter = Encounter::new(&monster, Defence::default(), Setting::default());
        Ok(MonsterAnswer {
            ac: usual.ac,
            ev: usual.ev,
            mean_hp: usual.hp.mean(),
            unique: monster.has(Flag::Unique),
            takes_the: monster.has(Flag::NameThe),
            hd: monster.hd,
            speed: clock.speed.mean(),
            rounds_per_turn: clock.rounds_per_turn(),
            size: monster.kind.and_then(|kind| kind.species_size),
            aura_speed: gozag::speed_of(encounter.actions_per_turn()),
            casts: monster.has(Flag::Spells),
            leads_band: monster.has(Flag::Leads),
            distractible: !monster.has(Flag::Peripheral),
            leaves_gold: !monster.has(Flag::NoExpGain),
            attacks: attacks.collect(),
            reach: monster.reach(),
            lasting: !lasting_damage(&monster).is_empty(),
            other_weapons: other_weapons(&monster).into_iter().map(str::to_owned).collect(),
            notes: encounter.caveats(),
            choices,
            name: monster.name.clone(),
        })
    }
}

fn choices(monster: &Monster) -> Option<MonsterChoices> {
    let (kind, body) = (monster.kind?, monster.body()?);
    let ranged = Ranged::choices(monster.release, kind).into_iter();
    Some(MonsterChoices {
        launchers: ranged.clone().filter_map(Ranged::launcher).map(|launcher| launcher.to_string()).collect(),
        missiles: ranged.filter_map(Ranged::missile).map(|missile| missile.name.as_str()).collect(),
        buffs: monster.buffs().collect(),
        weapons: Spawn::weapon_choices(monster.release, kind, body).iter().map(Weapon::to_string).collect(),
        two_weapons: kind.has(Flag::TwoWeapons),
        heads: body
            .heads
            .filter(|_| !monster.lacks_heads())
            .map(|Heads { fewest, usual, most, .. }| [fewest, usual, most]),
        merges: body.has(Flag::Merges),
        variants: body.variants.iter().map(|variant| variant.name.clone()).collect(),
        needs_variant: body.has(Flag::NeedsVariant),
    })
}
