//! The queries `potions` and `fatal_fight`: one fight, with and without what is in the pack.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{self, CharacterInput, CurrentRules},
    group_input::{self, Roster},
    limits::{self, optional, within},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        actor::character::{Sheet, Status},
        advice::{
            Bout, BoutOdds,
            report::{FatalFight, Remedy},
        },
        caveat::Caveat,
        effect::potion::Potion,
        encounter::{
            floor::USUAL_START,
            group::{Ground, Start},
        },
    },
    effort::Effort,
    names,
    refusal::Result,
};

const POTIONS: limits::Limit = 0..=40;

/// A fight, and the potions that there are for it.
#[derive(Deserialize, Tsify)]
pub struct BoutInput {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    monsters: Vec<MonsterInput>,
    /// Those that the character knows. The fight uses the best of them, if that beats the weapon.
    #[serde(default)]
    spells: Vec<String>,
    /// Current HP; by default the maximum.
    #[serde(default)]
    hp: Option<i32>,
    #[serde(default)]
    ground: Option<Ground>,
    #[serde(default)]
    distance: Option<i32>,
    /// By name. One that is not modelled is listed as such.
    #[serde(default)]
    potions: Vec<String>,
    /// Those to drink one after another, for `potions` alone.
    #[serde(default)]
    drink: Vec<String>,
    /// The statuses that the character died with, for `fatal_fight` alone. Their potions are not offered.
    #[serde(default)]
    had: Vec<Status>,
}

impl BoutInput {
    fn with_bout<T>(
        &self,
        usual: Start,
        effort: &Effort,
        then: impl FnOnce(&Bout) -> Result<T>,
    ) -> Result<T> {
        let (release, roster) = (self.rules.release(), Roster::of(&self.monsters)?);
        within("The number of potions", self.potions.len().max(self.drink.len()) as f64, POTIONS)?;
        let character = self.character.resolve(release)?;
        let max_hp = limits::max_hp(&Sheet::of(&character))?;
        if max_hp <= limits::USUAL_HP && roster.kinds.iter().all(|kind| kind.is_real()) {
            effort.be_patient();
        }
        let kind = |input: &MonsterInput| {
            let monster = input.resolve(release)?;
            input.target(&monster).map(|target| (monster, target))
        };
        then(&Bout {
            character: &character,
            spells: &character_input::spells(release, &self.spells)?,
            kinds: &roster.kinds.iter().map(kind).collect::<Result<Vec<_>>>()?,
            members: &roster.members.iter().map(|&(kind, _)| kind).collect::<Vec<_>>(),
            start: group_input::start(self.ground, self.distance, usual)?,
            hp: optional("hp", self.hp, 1..=max_hp)?.unwrap_or(max_hp),
        })
    }
}

/// Potions drunk one after another, in this order.
#[derive(Serialize, Tsify)]
pub struct Drinks {
    potions: Vec<&'static str>,
    win: f64,
    /// For each HP from 1 to the maximum, before the first drink.
    by_hp: Vec<f64>,
    /// The spell that does better here than the weapon.
    spell: Option<&'static str>,
    /// Those of the notes that can double the damage.
    dangers: Vec<Caveat>,
    notes: Vec<Caveat>,
}

impl From<BoutOdds> for Drinks {
    fn from(BoutOdds { win, by_hp, spell, drunk, caveats }: BoutOdds) -> Self {
        Self {
            potions: drunk.into_iter().map(Potion::name).collect(),
            spell: spell.map(|spell| spell.name.as_str()),
            dangers: Caveat::grave_among(&caveats),
            notes: caveats,
            win,
            by_hp,
        }
    }
}

#[derive(Deserialize, Tsify)]
#[serde(transparent)]
pub struct PotionsQuery(BoutInput);

#[derive(Serialize, Tsify)]
pub struct PotionsAnswer {
    without: Drinks,
    /// With those of `drink` that can be drunk; null if there are none.
    with: Option<Drinks>,
    /// Each of `potions` alone.
    each: Vec<OnePotion>,
}

#[derive(Serialize, Tsify)]
pub struct OnePotion {
    name: String,
    modelled: bool,
    win: Option<f64>,
    /// Why there is no `win`.
    why: Option<&'static str>,
}

impl Query for PotionsQuery {
    type Answer = PotionsAnswer;

    fn answer(self, effort: &Effort) -> Result<PotionsAnswer> {
        let Self(input) = self;
        limits::forbid(&[("had", !input.had.is_empty())], "potions")?;
        let drink = input.drink.iter().map(|name| Potion::named(name)).collect::<Result<Vec<_>>>()?;
        input.with_bout(Start { ground: Ground::Open, distance: 1 }, effort, |bout| {
            let alone = |name: &String| {
                let potion = Potion::named(name).ok();
                let why = potion.map_or(Some("It is not modelled."), |potion| bout.bar_to(potion));
                let fought = potion.filter(|_| why.is_none()).map(|potion| bout.fought(&[potion], effort));
                Ok(OnePotion {
                    name: names::fold(name),
                    modelled: potion.is_some_and(|potion| potion.unfit_for_a_fight().is_none()),
                    win: fought.transpose()?.map(|odds| odds.win),
                    why,
                })
            };
            let can_drink = drink.iter().any(|&potion| bout.bar_to(potion).is_none());
            Ok(PotionsAnswer {
                without: bout.fought(&[], effort)?.into(),
                with: can_drink.then(|| bout.fought(&drink, effort)).transpose()?.map(Drinks::from),
                each: effort.track(input.potions.iter()).map(alone).collect::<Result<_>>()?,
            })
        })
    }
}

/// The first of its monsters is the killer.
#[derive(Deserialize, Tsify)]
#[serde(transparent)]
pub struct FatalFightQuery(BoutInput);

#[derive(Serialize, Tsify)]
pub struct FatalFightAnswer {
    /// With no potion.
    #[serde(flatten)]
    odds: Drinks,
    /// Against the killer alone, if there were others.
    win_alone: Option<f64>,
    /// With all of them beside the player from the start.
    win_beside: f64,
    max_hp: i32,
    /// At these HP or fewer, fighting on is lost at least 1 time in 100.
    leave_at: i32,
    /// At these HP or fewer, two turns among them kill as often.
    two_turns_kill_at: i32,
    /// The potions that would have helped, the greatest gain first.
    remedies: Vec<PotionRemedy>,
    /// Several in a row, if that does better than any one.
    together: Option<PotionRemedy>,
    /// Says so if the fight was all but sure to be won.
    unexplained: Option<Caveat>,
    /// The potions that were not tried, as they are not modelled.
    not_modelled: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct PotionRemedy {
    /// Of several, joined by " + ".
    name: String,
    /// At which it is drunk, and whether the monsters are then beside the player.
    hp: i32,
    beside: bool,
    /// The chance to win from there, without it and with it.
    before: f64,
    win: f64,
}

impl From<Remedy> for PotionRemedy {
    fn from(Remedy { potions, hp, is_beside, before, after }: Remedy) -> Self {
        let names: Vec<&str> = potions.into_iter().map(Potion::name).collect();
        Self { name: names.join(" + "), hp, beside: is_beside, before, win: after }
    }
}

impl Query for FatalFightQuery {
    type Answer = FatalFightAnswer;

    fn answer(self, effort: &Effort) -> Result<FatalFightAnswer> {
        let Self(input) = self;
        limits::forbid(&[("drink", !input.drink.is_empty()), ("hp", input.hp.is_some())], "fatal_fight")?;
        let modelled =
            |name: &String| Potion::named(name).ok().filter(|potion| potion.unfit_for_a_fight().is_none());
        let is_new = |potion: &Potion| potion.status().is_none_or(|status| !input.had.contains(&status));
        let potions: Vec<Potion> = input.potions.iter().filter_map(modelled).filter(is_new).collect();
        input.with_bout(USUAL_START, effort, |bout| {
            let FatalFight {
                odds,
                alone,
                beside,
                hp_to_leave_at,
                hp_within_two_turns,
                remedies,
                together,
                unexplained,
            } = FatalFight::of(bout, &potions, effort)?;
            Ok(FatalFightAnswer {
                odds: odds.into(),
                win_alone: alone,
                win_beside: beside,
                max_hp: bout.hp,
                leave_at: hp_to_leave_at,
                two_turns_kill_at: hp_within_two_turns,
                remedies: remedies.into_iter().map(Into::into).collect(),
                together: together.map(Into::into),
                unexplained,
                not_modelled: input.potions.iter().filter(|name| modelled(name).is_none()).cloned().collect(),
            })
        })
    }
}
