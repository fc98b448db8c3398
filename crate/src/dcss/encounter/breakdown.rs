//! An encounter taken apart for a player: each attack and spell, each hex, and what each defence is worth.

use serde::Serialize;
use tsify::Tsify;

use super::{Choice, Deed, Encounter};
use crate::{
    dcss::{
        action::{AcEv, Hex, Part, cast::Cast},
        terms::{Disabling, Guard},
    },
    order::Order,
};

/// A smaller change than this is rounding.
const LEAST_CHANGE: f64 = 1e-9;

#[derive(Serialize, Tsify)]
pub struct DamageSource {
    pub name: String,
    /// The share of the monster's actions in which it comes.
    pub share: f64,
    pub lands: f64,
    /// Each time that it comes, misses included.
    pub mean: f64,
    pub max: i32,
    pub per_turn: f64,
    pub reduced_by: Vec<Guard>,
    /// The mean damage in each turn alight, which is in none of the other figures.
    pub burn: Option<f64>,
    /// The later turns in which it strikes again, which are in none either.
    pub repeats: Option<f64>,
}

#[derive(Clone, Serialize, Tsify)]
pub struct HexOdds {
    /// The spell or attack that brings it.
    pub source: String,
    pub effect: &'static str,
    /// If it takes the fight out of the player's hands.
    pub disabling: Option<Disabling>,
    /// For each cast or round.
    pub chance: f64,
    /// That it lands at least once in a turn.
    pub per_turn: f64,
    /// The least willpower that makes the chance 0, if any does.
    pub will_to_resist: Option<i32>,
}

impl Encounter<'_> {
    /// Each attack, shot and spell that does damage, the most in a turn first.
    pub fn sources(&self) -> Vec<DamageSource> {
        let (at, rate, bare) = (self.at(), self.rate(), self.against(self.defence.bare()));
        let guards =
            Guard::NUMBERS.map(|guard| (guard, 10)).into_iter().chain(Guard::PIPS.map(|guard| (guard, 1)));
        let guarded: Vec<(Guard, Self)> =
            guards.map(|(guard, by)| (guard, self.against(bare.defence.raised(guard, by)))).collect();
        let mut sources = Vec::new();
        for Choice { deed, action, share, .. } in &self.choices {
            let cast = self.cast(*deed);
            // Burning is all that some spells do.
            let harms = |encounter: &Self| -> Vec<f64> {
                let burn = encounter.cast(*deed).and_then(|cast| cast.burn()).unwrap_or(0.0);
                encounter
                    .action(*deed)
                    .parts(encounter.at())
                    .iter()
                    .map(|part| part.mean + part.lands * burn)
                    .collect()
            };
            let (unguarded, by_guard) =
                (harms(&bare), guarded.iter().map(|(guard, encounter)| (*guard, harms(encounter))));
            let by_guard: Vec<(Guard, Vec<f64>)> = by_guard.collect();
            for (index, Part { name, lands, mean, max }) in action.parts(at).into_iter().enumerate() {
                let helping =
                    by_guard.iter().filter(|(_, harms)| harms[index] < unguarded[index] - LEAST_CHANGE);
                let reduced_by = helping.map(|(guard, _)| *guard).collect();
                let (burn, repeats) =
                    cast.as_ref().map_or((None, None), |cast| (cast.burn(), cast.spell.repeats));
                sources.push(DamageSource {
                    name,
                    share: *share,
                    lands,
                    mean,
                    max,
                    per_turn: rate * share * mean,
                    reduced_by,
                    burn,
                    repeats,
                });
            }
        }
        if self.grip().is_some() {
            let (lands, squeeze) = (self.grab(at), self.squeeze(at.ac_hundredths));
            let (name, mean, max) = ("squeeze".to_owned(), lands * squeeze.mean(), squeeze.max());
            let reduced_by = Guard::NUMBERS[..if self.defence.held { 1 } else { 3 }].to_vec();
            sources.push(DamageSource {
                name,
                share: 1.0,
                lands,
                mean,
                max,
                per_turn: rate * mean,
                reduced_by,
                burn: None,
                repeats: None,
            });
        }
        sources.order_by_falling(|source| source.per_turn);
        sources
    }

    fn cast(&self, deed: Deed) -> Option<Cast<'_>> {
        let Deed::Cast(slot) = deed else { return None };
        Some(Cast::new(self.monster, slot, self.defence, self.situation()?, self.setting.lasting))
    }

    /// Each hex with the share of the actions that bring it.
    fn each_hex(&self, at: AcEv) -> impl Iterator<Item = (f64, Hex)> {
        let choices = self.choices.iter().chain(&self.instants);
        choices.flat_map(move |choice| choice.action.hexes(at).into_iter().map(|hex| (choice.share, hex)))
    }

    /// Those that disable come first.
    pub fn hexes(&self) -> Vec<HexOdds> {
        let odds = |(share, Hex { source, effect, disabling, chance, will_to_resist }): (f64, Hex)| HexOdds {
            source,
            effect,
            disabling,
            chance,
            per_turn: self.in_a_turn(share * chance),
            will_to_resist,
        };
        let (disabling, others): (Vec<_>, Vec<_>) =
            self.each_hex(self.at()).map(odds).partition(|hex| hex.disabling.is_some());
        [disabling, others].concat()
    }

    /// The chance that one action paralyses, petrifies, confuses, banishes or puts to sleep.
    pub fn disables(&self) -> f64 {
        let disabling = self.each_hex(self.at()).filter(|(_, hex)| hex.disabling.is_some());
        disabling.fold(0.0, |sum, (share, hex)| sum + share * hex.chance).min(1.0)
    }

    /// The chance that something with this chance in each action happens in an average turn.
    pub fn in_a_turn(&self, chance: f64) -> f64 {
        let rate = self.rate();
        1.0 - (1.0 - chance).powi(rate as i32) * (1.0 - rate.fract() * chance)
    }

    /// The name of the one action that can do most.
    pub fn heaviest(&self) -> Option<String> {
        let most = |choice: &&Choice| choice.action.parts(self.at()).iter().map(|part| part.max).sum::<i32>();
        Some(match self.choices.iter().max_by_key(most).filter(|choice| most(choice) > 0)?.deed {
            Deed::Shot(ranged) => ranged.to_string(),
            deed => deed.name().to_owned(),
        })
    }
}
