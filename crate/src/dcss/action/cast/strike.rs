//! One strike of a spell: whether it lands, and what it then does.

use std::rc::Rc;

use super::{Cast, Choice};
use crate::{
    dcss::{
        action::{
            Terrain,
            melee::{Fates, REPULSION_EV},
        },
        effect::{
            armour::{saved_from_spell, whole_ac},
            beam, harm, poison, shield, spell_takes,
        },
        release::{AcRule, DamageRule, Rounding, SpellPoison, Strike},
    },
    dice::{Dist, chance_to_reach_halved_pair},
};

fn dice(count: i32, sides: &Dist) -> Dist {
    sides.and_then(|sides| Dist::uniform(1..=sides).times(count))
}

impl Cast<'_> {
    /// Unlike melee, EV is not doubled, and nothing hits or misses regardless: `bolt::misses_player`.
    pub(super) fn fates(&self, strike: &Strike, ev_hundredths: i32, held: bool) -> Fates {
        let (defence, to_hit) = (&self.defence, strike.to_hit.map(|to_hit| to_hit.at(self.power)));
        let blocked = match to_hit {
            Some(to_hit) if strike.block => {
                shield::block_chance(defence, beam::bolt_pierce(to_hit), |roll| roll - 1)
            }
            _ if strike.rule == Some(DamageRule::Orb) => {
                shield::block_chance(defence, beam::orb_pierce(self.power), |roll| roll)
            }
            _ => 0.0,
        };
        let hit = to_hit.map_or(1.0, |to_hit| {
            let more_ev = REPULSION_EV * i32::from(defence.repel_missiles) - 10 * i32::from(held);
            let ev = Dist::rounded(ev_hundredths, 100).shifted(more_ev);
            ev.expect(|ev| chance_to_reach_halved_pair(to_hit + self.light(), ev, ev + 1))
        });
        Fates { blocked, missed: (1.0 - blocked) * (1.0 - hit), landed: (1.0 - blocked) * hit }
    }

    /// What the caster's halo adds to its aim.
    pub(super) fn light(&self) -> i32 {
        if self.situation.distance <= self.slot.halo { 10 } else { 0 }
    }

    /// What a hit costs, with any poison that counts: `bolt::affect_player`.
    pub(super) fn wound(&self, choice: &Choice, ac_hundredths: i32) -> Rc<Dist> {
        let strike = choice.strike;
        self.wounds.get((choice.index, if strike.ac == AcRule::None { 0 } else { ac_hundredths }), || {
            if let Some(taken) = self.share_taken(strike, self.situation.hp) {
                return Dist::constant(taken);
            }
            let resisted = |damage: &Dist| match strike.element {
                Some(element) => damage.map(|damage| spell_takes(&self.defence, element, damage)),
                None => damage.clone(),
            };
            let past_ac = |damage: &Dist| damage.minus(&saved(strike.ac, ac_hundredths)).at_least(0);
            let roll = self.roll(choice);
            let damage =
                if strike.resist_first { past_ac(&resisted(&roll)) } else { resisted(&past_ac(&roll)) };
            self.with_poison(strike, harm::taken(&self.defence, &damage))
        })
    }

    /// What torment or flaying takes of so many HP: `torment_player`, `_cast_flay`.
    pub(super) fn share_taken(&self, strike: &Strike, hp: i32) -> Option<i32> {
        let taken = match strike.rule? {
            DamageRule::Flay => hp / 4 - 1,
            DamageRule::Torment => {
                match (self.defence.torment_resistance(), hp * (50 - 5 * self.defence.resists.neg) / 100 - 1)
                {
                    (0, full) => full,
                    (1, full) => full / 2,
                    _ => 0,
                }
            }
            _ => return None,
        };
        Some(harm::raised(&self.defence, taken.max(0)))
    }

    /// Before AC and resistance.
    pub(super) fn roll(&self, choice: &Choice) -> Rc<Dist> {
        let (strike, distance) = (choice.strike, self.situation.distance);
        self.rolls.get(choice.index, || {
            let count = match strike.rule {
                Some(DamageRule::Glaciate) => 10,
                Some(DamageRule::Orb) => 9,
                _ => strike.dice,
            };
            let free_squares =
                8 - i32::from(distance == 1) - i32::from(self.situation.terrain == Terrain::Wall);
            let rolled =
                if count > 0 { dice(count, &self.sides(strike)) } else { Dist::peaked(strike.spread) };
            rolled.shifted(strike.base + strike.per_space * free_squares)
        })
    }

    fn sides(&self, strike: &Strike) -> Dist {
        let (power, distance) = (self.power, self.situation.distance);
        let (numerator, denominator) = strike.sides.map_or((0, 1), |sides| sides.fraction(power));
        match (strike.rule, strike.total, strike.round) {
            (Some(DamageRule::Chain), ..) => Dist::constant(beam::faded(numerator / denominator, distance)),
            (Some(DamageRule::Glaciate), ..) => {
                Dist::rounded((54 + 3 * power / 2) / (6 * distance / 7).max(3), 10)
            }
            (Some(DamageRule::Orb), ..) => beam::gathering_orb(power, distance)
                .map_or_else(|| Dist::rounded(60 + power, 12), |size| size.scaled(1, 12)),
            (_, Some(total), _) => Dist::rounded(total.at(power), strike.dice),
            (.., Some(Rounding::Up)) => Dist::constant((numerator + denominator - 1) / denominator),
            (.., Some(Rounding::Random)) => Dist::rounded(numerator, denominator),
            (.., None) => Dist::constant(numerator / denominator),
        }
    }

    fn with_poison(&self, strike: &Strike, damage: Dist) -> Dist {
        let level = self.defence.resists.poison;
        let Some(poison) = strike.poison.filter(|_| self.lasting.counts() && level < 3) else {
            return damage;
        };
        let venom = || {
            let half_the_most = self.sides(strike).scaled(strike.dice, 2);
            half_the_most.and_then(|half| Dist::uniform(2 * half / 3..=4 * half / 3)).shifted(3)
        };
        // Resistance makes two of them rarer, and the other two smaller.
        let (dose, chance) = match poison {
            SpellPoison::Venom => (venom(), poison::chance_to_take(level)),
            SpellPoison::Miasma => (dice(3, &Dist::constant(12)).shifted(5), poison::chance_to_take(level)),
            SpellPoison::Arrow => (venom().map(|points| if level == 0 { points } else { points / 2 }), 1.0),
            SpellPoison::Radiance => {
                let dose = dice(2, &Dist::rounded(self.power, 24).shifted(3));
                (dose.map(|points| if level > 0 { points / 3 } else { points }), 1.0)
            }
        };
        let spared = damage.part(|damage| damage == 0 && poison == SpellPoison::Miasma);
        let dosed = damage.part(|damage| damage > 0 || poison != SpellPoison::Miasma);
        Dist::merged([&spared, &dosed.plus(&poison::taken(&dose, level).with_chance(chance))])
    }
}

pub fn saved(rule: AcRule, ac_hundredths: i32) -> Dist {
    whole_ac(ac_hundredths).and_then(|ac| saved_from_spell(rule, ac))
}
