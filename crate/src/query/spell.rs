//! The query `spell`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{CharacterInput, CurrentRules},
    limits::{self, optional},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        action::casting::Casting,
        actor::{SpellTarget, character::Sheet},
        caveat::Caveat,
        encounter::race::{Barrage, MOST_ACTIONS, MpReserve, Race},
        release::{Flag, SpellKind},
    },
    effort::Effort,
    refusal::Result,
};

#[derive(Deserialize, Tsify)]
pub struct SpellQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    spell: String,
    monster: MonsterInput,
    /// In squares; by default, and at most, as far as the character sees.
    #[serde(default)]
    distance: Option<i32>,
    /// Current MP; by default the maximum.
    #[serde(default)]
    mp: Option<i32>,
    /// Counts the monster's healing in the figures of a kill.
    #[serde(default)]
    healing: bool,
}

/// A figure that does not apply is null.
#[derive(Serialize, Tsify)]
pub struct SpellAnswer {
    kind: SpellKind,
    power: i32,
    /// The cost of a cast.
    mp: i32,
    /// As the game displays it, in percent.
    failure: i32,
    /// The exact chance to fail.
    miscast: f64,
    range: Option<i32>,
    cast_at: Option<i32>,
    /// The mean of a successful cast, in aut.
    delay: Option<f64>,
    /// The chance of each damage from one successful cast.
    damage: Option<Vec<f64>>,
    mean: Option<f64>,
    max: Option<i32>,
    /// That its first part lands.
    hit: Option<f64>,
    /// That a hex takes hold.
    chance: Option<f64>,
    #[serde(flatten)]
    kill: SpellKill,
    /// False if something stops the cast, which the first of the notes then names.
    castable: bool,
    notes: Vec<Caveat>,
}

#[derive(Default, Serialize, Tsify)]
pub struct SpellKill {
    casts_to_kill: Option<Vec<f64>>,
    mean_casts: Option<f64>,
    mp_to_kill: Option<Vec<f64>>,
    mean_mp: Option<f64>,
    kills_before_dry: Option<f64>,
    kills_before_contact: Option<f64>,
}

pub fn distance(sheet: &Sheet, asked: Option<i32>) -> Result<i32> {
    Ok(optional("distance", asked, limits::PLAYER_SIGHT)?.unwrap_or(i32::MAX).min(sheet.sight()))
}

pub fn reserve(sheet: &Sheet, mp: Option<i32>) -> Result<Option<MpReserve>> {
    let full = MpReserve::full(sheet);
    let now = optional("mp", mp, 0..=full.map_or(0, |reserve| reserve.most))?;
    Ok(full.map(|reserve| MpReserve { now: now.unwrap_or(reserve.most), ..reserve }))
}

fn kill(race: &Race, reserve: Option<MpReserve>, effort: &Effort) -> Result<SpellKill> {
    let kill = race.kill(MOST_ACTIONS, effort)?;
    Ok(SpellKill {
        mean_casts: kill.mean.map(|mean| mean.attempts),
        mean_mp: kill.mean.map(|mean| mean.mp),
        kills_before_dry: reserve.map(|reserve| race.before_dry(reserve, &kill, effort)).transpose()?,
        casts_to_kill: Some(kill.attempts),
        mp_to_kill: Some(kill.mp),
        kills_before_contact: race.before_contact(reserve, effort)?,
    })
}

impl Query for SpellQuery {
    type Answer = SpellAnswer;

    fn answer(self, effort: &Effort) -> Result<SpellAnswer> {
        let release = self.rules.release();
        let (character, monster) = (self.character.resolve(release)?, self.monster.resolve(release)?);
        let (sheet, spell) = (Sheet::of(&character), release.spell(&self.spell)?);
        let (distance, reserve) = (distance(&sheet, self.distance)?, reserve(&sheet, self.mp)?);
        let (casting, target) =
            (Casting::of(&sheet, spell), SpellTarget::of(&monster, self.monster.target(&monster)?));
        let (range, cast_at) = (casting.potency.range, casting.cast_at(&target, distance));
        let damage = (spell.kind == SpellKind::Damage).then(|| casting.damage(&target, cast_at));
        let (barrage, hp) = (Barrage::of_spell(&casting, &target), target.body.hp.dist());
        let race =
            barrage.as_ref().and_then(|barrage| Race::new(barrage, &monster, &hp, distance, self.healing));
        if self.monster.is_real() {
            effort.be_patient();
        }
        let bar = casting.bar(&sheet, &target, reserve.map_or(0, |reserve| reserve.now));
        let heals_fast = race.is_some() && !self.healing && monster.has(Flag::FastRegen);
        Ok(SpellAnswer {
            kind: spell.kind,
            power: casting.potency.power,
            mp: casting.cost,
            failure: sheet.spell_failure(spell),
            miscast: casting.miscast,
            range,
            cast_at: range.and(Some(cast_at)),
            delay: range.and(Some(casting.delay.mean())),
            mean: damage.as_ref().map(|damage| damage.mean()),
            max: damage.as_ref().map(|damage| damage.max()),
            hit: damage.as_ref().map(|_| casting.hit(&target, cast_at)),
            damage: damage.map(|damage| damage.to_vec()),
            chance: casting.hex_chance(&target),
            kill: race.map(|race| kill(&race, reserve, effort)).transpose()?.unwrap_or_default(),
            castable: bar.is_none(),
            notes: (bar.into_iter())
                .chain(casting.caveats(&sheet, &monster, &target, distance))
                .chain(heals_fast.then_some(Caveat::HealsFast))
                .chain(self.character.notes(&sheet))
                .collect(),
        })
    }
}
