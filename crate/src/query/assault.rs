//! The queries for what a monster casts and shoots: `cast`, `shot`, `assault` and `coverage`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::CurrentRules,
    defence::DefenceInput,
    limits::{self, optional, within},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        action::{
            AcEv, Action, Breath, Situation, Terrain, TurnState, USUAL_DISTANCE, cast::Cast, shot::shot,
        },
        actor::{Defence, Monster, Ranged},
        caveat::Caveat,
        effect::poison::Lasting,
        encounter::{Encounter, Setting, clock::Clock, coverage::coverage},
        release::CastKind,
    },
    dice::Dist,
    effort::Effort,
    names,
    refusal::{Result, refuse},
};

fn resolve(
    rules: CurrentRules,
    monster: &MonsterInput,
    defence: &DefenceInput,
) -> Result<(Monster, Defence)> {
    let release = rules.release();
    Ok((monster.resolve(release)?, defence.resolve(&release.rules, &mut Vec::new())?))
}

/// Refuses one whose spells depend on a variant that is not given.
fn check_book(monster: &Monster) -> Result<()> {
    match (monster.kind, monster.book()) {
        (Some(kind), Some(book)) if book.variant.is_some() && monster.spawn.variant.is_none() => {
            refuse!("\"{}\" needs a variant, one of {}.", kind.name, names::list(&kind.variant_names()))
        }
        _ => Ok(()),
    }
}

/// What a query's `distance`, `hp` and `xl` describe.
pub fn situation(distance: i32, hp: Option<i32>, xl: Option<i32>) -> Result<Situation> {
    let usual = Situation::at(within("distance", distance, limits::MONSTER_RANGE)?);
    Ok(Situation {
        hp: optional("hp", hp, limits::HP)?.unwrap_or(usual.hp),
        xl: optional("xl", xl, limits::XL)?.unwrap_or(usual.xl),
        ..usual
    })
}

/// HP lost at once, misses included.
#[derive(Serialize, Tsify)]
pub struct Loss {
    damage: Vec<f64>,
    mean: f64,
    max: i32,
    /// The mean poison gained.
    poison: f64,
}

impl Loss {
    fn new(damage: &Dist, poison: f64) -> Self {
        Self { damage: damage.to_vec(), mean: damage.mean(), max: damage.max(), poison }
    }

    /// Of one action, and of any squeeze after it.
    fn of(
        action: &dyn Action,
        monster: &Monster,
        defence: Defence,
        situation: Situation,
        lasting: Lasting,
    ) -> Self {
        let encounter = Encounter::new(
            monster,
            defence,
            Setting { lasting, assault: Some(situation), ..Setting::default() },
        );
        let outcome = encounter.outcome(action, encounter.at(), TurnState::of(&defence), i32::MAX);
        Self::new(&outcome.total(), action.poison(AcEv::of(&defence)))
    }
}

#[derive(Deserialize, Tsify)]
pub struct CastQuery {
    #[serde(default)]
    rules: CurrentRules,
    monster: MonsterInput,
    spell: String,
    #[serde(default)]
    defence: DefenceInput,
    #[serde(default)]
    distance: Option<i32>,
    #[serde(default)]
    hp: Option<i32>,
    #[serde(default)]
    terrain: Terrain,
    #[serde(default)]
    lasting: bool,
}

#[derive(Serialize, Tsify)]
pub struct CastAnswer {
    kind: CastKind,
    #[serde(flatten)]
    loss: Loss,
    /// That it is neither blocked nor dodged.
    hit: f64,
    blocked: f64,
    /// That it beats willpower, or stuns.
    chance: Option<f64>,
    /// The mean damage in each turn alight.
    burn: Option<f64>,
    /// The later turns in which it strikes again.
    repeats: Option<f64>,
    notes: Vec<Caveat>,
}

impl Query for CastQuery {
    type Answer = CastAnswer;

    fn answer(self, _: &Effort) -> Result<CastAnswer> {
        let (monster, defence) = resolve(self.rules, &self.monster, &self.defence)?;
        check_book(&monster)?;
        if monster.slots().is_empty() {
            refuse!(
                "\"{}\" has no known spells, so it cannot cast {}.",
                monster.name,
                names::quote(&self.spell)
            );
        }
        let slot = names::find(&format!("{} spell", monster.name), &self.spell, monster.slots(), |slot| {
            &slot.spell
        })?;
        let spell = monster.release.spell_in(slot);
        let usual = [spell.range, spell.within.map(|(_, most)| most)]
            .into_iter()
            .flatten()
            .fold(USUAL_DISTANCE, i32::min);
        let situation =
            Situation { terrain: self.terrain, ..situation(self.distance.unwrap_or(usual), self.hp, None)? };
        let lasting = Lasting::when(self.lasting);
        let cast = Cast::new(&monster, slot, defence, situation, lasting);
        Ok(CastAnswer {
            kind: spell.kind,
            loss: Loss::of(&cast, &monster, defence, situation, lasting),
            hit: cast.hit(defence.ev_hundredths),
            blocked: cast.blocked(),
            chance: cast.chance(defence.ev_hundredths),
            burn: cast.burn(),
            repeats: spell.repeats,
            notes: Caveat::gathered(cast.caveats()),
        })
    }
}

#[derive(Deserialize, Tsify)]
pub struct ShotQuery {
    #[serde(default)]
    rules: CurrentRules,
    monster: MonsterInput,
    #[serde(default)]
    defence: DefenceInput,
    #[serde(default)]
    distance: Option<i32>,
    #[serde(default)]
    lasting: bool,
}

#[derive(Serialize, Tsify)]
pub struct ShotAnswer {
    #[serde(flatten)]
    loss: Loss,
    /// That it is neither blocked nor dodged.
    hit: f64,
    blocked: f64,
    /// The mean, in aut.
    delay: f64,
    notes: Vec<Caveat>,
}

impl Query for ShotQuery {
    type Answer = ShotAnswer;

    fn answer(self, _: &Effort) -> Result<ShotAnswer> {
        let (monster, defence) = resolve(self.rules, &self.monster, &self.defence)?;
        let Some(ranged) = monster.ranged().or_else(|| Ranged::usual(monster.release, monster.kind?)) else {
            refuse!(
                "\"{}\" has nothing to shoot or throw. One that uses weapons can be given a launcher or a missile.",
                monster.name
            );
        };
        let (situation, lasting) =
            (situation(self.distance.unwrap_or(USUAL_DISTANCE), None, None)?, Lasting::when(self.lasting));
        let shot = shot(&monster, ranged, defence, &situation, lasting, 0);
        let fates = shot.first_fates(defence.ev_hundredths);
        Ok(ShotAnswer {
            loss: Loss::of(&shot, &monster, defence, situation, lasting),
            hit: fates.map_or(0.0, |fates| fates.landed),
            blocked: fates.map_or(0.0, |fates| fates.blocked),
            delay: 10.0 * shot.energy().mean() / Clock::of(&monster).speed.mean(),
            notes: shot.caveats(),
        })
    }
}

#[derive(Deserialize, Tsify)]
pub struct AssaultQuery {
    #[serde(default)]
    rules: CurrentRules,
    monster: MonsterInput,
    #[serde(default)]
    defence: DefenceInput,
    distance: i32,
    #[serde(default)]
    hp: Option<i32>,
    #[serde(default)]
    xl: Option<i32>,
    #[serde(default)]
    terrain: Terrain,
    /// The monster's HP, in percent of its maximum.
    #[serde(default)]
    health: Option<i32>,
    #[serde(default)]
    breath: Breath,
    #[serde(default)]
    lasting: bool,
}

#[derive(Serialize, Tsify)]
pub struct AssaultAnswer {
    /// The chance of each spell, and of `melee`, `missile` and `other`.
    #[tsify(type = "Record<string, number>")]
    uses: BTreeMap<&'static str, f64>,
    #[serde(flatten)]
    loss: Loss,
    per_turn: f64,
    notes: Vec<Caveat>,
}

impl Query for AssaultQuery {
    type Answer = AssaultAnswer;

    fn answer(self, effort: &Effort) -> Result<AssaultAnswer> {
        let (monster, defence) = resolve(self.rules, &self.monster, &self.defence)?;
        check_book(&monster)?;
        let situation = Situation {
            terrain: self.terrain,
            health_percent: optional("health", self.health, 1..=100)?.unwrap_or(100),
            breath: self.breath,
            ..situation(self.distance, self.hp, self.xl)?
        };
        let setting =
            Setting { lasting: Lasting::when(self.lasting), assault: Some(situation), ..Setting::default() };
        let encounter = Encounter::new(&monster, defence, setting);
        let mut uses = BTreeMap::from([("missile", 0.0)]);
        for (deed, share) in encounter.uses() {
            *uses.entry(deed.name()).or_default() += share;
        }
        Ok(AssaultAnswer {
            uses,
            loss: Loss::new(&encounter.damage(effort)?, encounter.poison()),
            per_turn: encounter.per_turn(),
            notes: encounter.caveats(),
        })
    }
}

/// How much of each level's direct damage is counted.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct CoverageQuery {
    rules: CurrentRules,
}

#[derive(Serialize, Tsify)]
pub struct CoverageAnswer {
    places: Vec<PlaceCoverage>,
}

#[derive(Serialize, Tsify)]
pub struct PlaceCoverage {
    place: &'static str,
    /// Of its monsters, by how common they are: those whose direct damage is counted in full.
    share: f64,
    rest: Vec<&'static str>,
}

impl Query for CoverageQuery {
    type Answer = CoverageAnswer;

    fn answer(self, _: &Effort) -> Result<CoverageAnswer> {
        let release = self.rules.release();
        let places = release.levels().iter().map(|level| {
            coverage(release, level).map(|(share, rest)| PlaceCoverage { place: &level.name, share, rest })
        });
        Ok(CoverageAnswer { places: places.collect::<Result<_>>()? })
    }
}
