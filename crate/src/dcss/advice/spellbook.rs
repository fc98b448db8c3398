//! What a caster's spells do to each monster of a population. `docs/advice.md` states the score.

use std::rc::Rc;

use super::judge::Offence;
use crate::{
    dcss::{
        action::USUAL_DISTANCE,
        action::casting::{Casting, Potency},
        actor::{Monster, SpellTarget, character::Sheet},
        caveat::{Caveat, Leaning},
        encounter::race::MpReserve,
        release::{Spell, SpellTrait},
        terms::Skill,
    },
    memo::Memo,
    order::Order,
    refusal::{Result, refuse},
};

/// A caster gives up on a monster that would take longer, in turns.
const LONGEST_FIGHT: f64 = 50.0;
/// The MP that return in this many turns count as part of the pool.
const TURNS_OF_REGENERATION: f64 = 10.0;
/// A spell that is the best against less of the population than this is not named.
const LEAST_SHARE: f64 = 0.05;

pub struct Spellbook {
    spells: Vec<&'static Spell>,
    targets: Vec<SpellTarget>,
    /// The mean damage to each monster, by a spell's place in `spells` and its potency.
    means: Memo<(usize, Potency), Vec<f64>>,
}

/// What a spell whose damage is not counted is taken to do: about what a counted one of its level and power does.
fn stand_in(casting: &Casting) -> f64 {
    f64::from(casting.spell.level) * (2.0 + f64::from(casting.potency.power) / 30.0)
}

impl Spellbook {
    /// With each counted spell. Those that are not counted are added only if one of them is the character's strongest.
    pub fn new(sheet: &Sheet, known: &[&'static Spell], targets: Vec<SpellTarget>) -> Result<Self> {
        let castings: Vec<Casting> =
            known.iter().filter(|spell| spell.attacks()).map(|spell| Casting::of(sheet, spell)).collect();
        let strength = |casting: &Casting| stand_in(casting) * (1.0 - casting.miscast);
        let Some(strongest) = castings
            .iter()
            .max_by(|a, b| strength(a).total_cmp(&strength(b)).then(a.is_counted().cmp(&b.is_counted())))
        else {
            refuse!("To kill by spells, the character needs a spell that does damage or makes an ally.");
        };
        let kept = castings.iter().filter(|casting| casting.is_counted() || !strongest.is_counted());
        Ok(Self { spells: kept.map(|casting| casting.spell).collect(), targets, means: Memo::default() })
    }

    /// The evaluations that were not cached.
    pub fn misses(&self) -> usize {
        self.means.len()
    }

    pub fn schools(&self) -> impl Iterator<Item = Skill> {
        Skill::ALL.into_iter().filter(|school| self.spells.iter().any(|spell| spell.schools.contains(school)))
    }

    pub fn offences(&self, sheet: &Sheet) -> Vec<Offence> {
        self.best(sheet).into_iter().map(|(_, offence)| offence).collect()
    }

    /// For each monster, the spell that kills it soonest, if any does.
    fn best(&self, sheet: &Sheet) -> Vec<(Option<&'static Spell>, Offence)> {
        let reserve = MpReserve::full(sheet);
        let pool = reserve.map_or(f64::INFINITY, |reserve| {
            f64::from(reserve.most) + TURNS_OF_REGENERATION * f64::from(reserve.regeneration) / 100.0
        });
        let mut best = vec![(None, Offence { dealt: 0.0, turns: LONGEST_FIGHT }); self.targets.len()];
        for (index, &spell) in self.spells.iter().enumerate() {
            let casting = Casting::of(sheet, spell);
            if casting.miscast >= 1.0
                || reserve.is_some_and(|reserve| casting.cost > reserve.most)
                || sheet.bar_to_casting(spell).is_some()
            {
                continue;
            }
            let price = casting.price();
            // A miscast hurts as well as wasting the turn, so it counts as two.
            let turns_a_strike = price.auts / 10.0 + (price.attempts - 1.0);
            for ((best, target), mean) in
                best.iter_mut().zip(&self.targets).zip(self.means(index, &casting).iter())
            {
                // The last strike wastes half of its damage, on average.
                let strikes = (target.body.hp.mean() / mean + 0.5).max(1.0);
                // What one kill spends is missing for the next.
                let turns = strikes * turns_a_strike * (1.0 + strikes * price.mp / pool);
                if turns < best.1.turns {
                    *best = (Some(spell), Offence { dealt: 10.0 * mean / price.auts, turns });
                }
            }
        }
        best
    }

    fn means(&self, index: usize, casting: &Casting) -> Rc<Vec<f64>> {
        let mean = |target: &SpellTarget| match () {
            () if target.is(SpellTrait::Silences) => 0.0,
            () if casting.is_counted() => casting.mean(target, casting.cast_at(target, USUAL_DISTANCE)),
            () => stand_in(casting),
        };
        self.means.get((index, casting.potency), || self.targets.iter().map(mean).collect())
    }

    /// Which spells the score rests on, and what that leaves out.
    pub fn caveats(&self, sheet: &Sheet, monsters: &[(f64, Monster)]) -> Vec<Caveat> {
        let best = self.best(sheet);
        let killed_by = |spell: Option<&Spell>| {
            let is_it = |best: Option<&Spell>| best.map(|best| &best.name) == spell.map(|spell| &spell.name);
            monsters
                .iter()
                .zip(&best)
                .filter(|(_, (best, _))| is_it(*best))
                .map(|(monster, _)| monster)
                .collect::<Vec<_>>()
        };
        let share = |spell| killed_by(Some(spell)).iter().map(|(share, _)| share).sum::<f64>();
        let mut used: Vec<&'static Spell> =
            self.spells.iter().copied().filter(|spell| share(spell) >= LEAST_SHARE).collect();
        used.order_by_falling(|spell| share(spell));
        let names = |spells: &[&'static Spell]| spells.iter().map(|spell| spell.name.as_str()).collect();
        let uncounted: Vec<&Spell> =
            used.iter().copied().filter(|spell| !Casting::of(sheet, spell).is_counted()).collect();
        let is_main = uncounted.iter().map(|spell| share(spell)).sum::<f64>() > 0.5;
        let beyond: Vec<String> =
            killed_by(None).iter().take(5).map(|(_, monster)| monster.name.clone()).collect();
        Caveat::those([
            (!uncounted.is_empty(), Caveat::ScoredByPower { spells: names(&uncounted), is_main }),
            (used.len() > uncounted.len(), Caveat::ScoredWith(names(&used))),
            (!beyond.is_empty(), Caveat::BeyondSpells { monsters: beyond, turns: LONGEST_FIGHT as i32 }),
            (sheet.casts_with_hp(), Caveat::NotCounted(Leaning::Worse, "the HP that your spells cost")),
        ])
    }
}
