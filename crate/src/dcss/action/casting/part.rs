//! One of a spell's separate hits: whether it lands, its dice, and what AC and resistances leave: `bolt::affect_monster`.

use std::rc::Rc;

use super::Casting;
use crate::{
    dcss::{
        actor::SpellTarget,
        effect::{Victim, armour::saved_from_spell, beam, harm},
        release::{ByPower, Flag, SpellPart, SpellRule, SpellTrait},
    },
    dice::{Dist, chance_to_reach_halved_pair},
};

const UMBRA_TO_HIT: i32 = 6;

impl Casting {
    /// Unlike in melee, the monster's EV is rolled, and twice over. Its shield always has a block left.
    pub(super) fn chance_to_land(&self, part: &SpellPart, target: &SpellTarget) -> f64 {
        let power = self.potency.power;
        let block =
            target.body.shield.map_or_else(|| Dist::constant(0), |shield| shield.roll(target.body.hd));
        if self.spell.follows(SpellRule::Orb) {
            return 1.0 - block.part(|block| block > 0).chance_to_reach_roll(beam::orb_pierce(power));
        }
        let Some(hit) = part.hit else { return 1.0 };
        let to_hit = (hit.at(power) - self.potency.inaccuracy).max(0);
        let blocked =
            if part.block { block.shifted(-1).chance_to_reach_roll(beam::bolt_pierce(to_hit)) } else { 0.0 };
        let aim = to_hit - if target.has(Flag::Umbra) { UMBRA_TO_HIT } else { 0 };
        let ev = target.deflection() + if self.spell.follows(SpellRule::Magnet) { 0 } else { target.body.ev };
        (1.0 - blocked) * Dist::roll(ev).expect(|ev| chance_to_reach_halved_pair(aim, ev, ev + 1))
    }

    /// The damage of the part at this index, when it lands.
    pub(super) fn wound(&self, index: usize, target: &SpellTarget, distance: i32) -> Dist {
        let (part, victim) = (&self.spell.parts[index], Victim::monster(&target.body));
        let past_ac =
            self.roll(index, target, distance).minus(&saved_from_spell(part.ac, target.body.ac)).at_least(0);
        let resisted = past_ac.map(|damage| {
            let elemental = damage * part.share / 100;
            part.element.map_or(damage, |element| damage - elemental + victim.takes(element, elemental))
        });
        harm::dealt(self.potency.harm, &resisted)
    }

    pub(super) fn mean_wound(&self, index: usize, target: &SpellTarget, distance: i32) -> f64 {
        let part = &self.spell.parts[index];
        if self.potency.harm > 0
            || part.element.is_some_and(|element| target.body.resists.level(element) != 0)
        {
            return self.wound(index, target, distance).mean();
        }
        self.roll(index, target, distance).mean_excess_over(&saved_from_spell(part.ac, target.body.ac))
    }

    fn roll(&self, index: usize, target: &SpellTarget, distance: i32) -> Rc<Dist> {
        let (part, rule) = (&self.spell.parts[index], self.spell.rule);
        let count = self.dice_count(part, target);
        let distance = match rule {
            Some(SpellRule::Space | SpellRule::Fade | SpellRule::Orb) => distance,
            _ => 1,
        };
        self.rolls.get((index, count, distance), || {
            let dice = |sides| {
                dice(count, if rule == Some(SpellRule::Fade) { beam::faded(sides, distance) } else { sides })
            };
            let roll = self.size(part, distance).and_then(|size| match rule {
                Some(SpellRule::Orb) => Dist::rounded(size, 12).and_then(dice),
                _ if !part.split => dice(size),
                _ if size <= count => Dist::constant(size),
                _ => Dist::rounded(size, count).and_then(dice),
            });
            roll.shifted(part.plus)
        })
    }

    fn dice_count(&self, part: &SpellPart, target: &SpellTarget) -> i32 {
        let yields =
            || [Flag::Flies, Flag::Insubstantial, Flag::Amorphous].into_iter().any(|flag| target.has(flag));
        match self.spell.rule {
            Some(SpellRule::Fragment) if target.is(SpellTrait::Hard) => 4,
            Some(SpellRule::Shatter) if target.is(SpellTrait::Hard) || target.is(SpellTrait::Brittle) => 6,
            Some(SpellRule::Shatter) if yields() => 1,
            _ => part.count,
        }
    }

    /// Of each die or, where the dice are split, of all together.
    fn size(&self, part: &SpellPart, distance: i32) -> Dist {
        let (power, ByPower { base, times, over }) = (self.potency.power, part.size);
        let size = if part.rounds_at_random {
            Dist::rounded(times * power, over).shifted(base)
        } else {
            Dist::constant(part.size.at(power))
        };
        match self.spell.rule {
            Some(SpellRule::Space) => size.shifted(2 * if distance == 1 { 7 } else { 8 }),
            Some(SpellRule::Orb) => beam::gathering_orb(power, distance).unwrap_or(size),
            _ => size,
        }
    }
}

fn dice(count: i32, sides: i32) -> Dist {
    Dist::uniform(sides.min(1)..=sides).times(count)
}
