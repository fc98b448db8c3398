//! The player's cast. A `Casting` holds all that is the same against any monster, so that it is worked out once.
//!
//! An attempt pays `cost`, and fails with the chance `miscast`. The figures against a monster are for one that succeeds.

mod caveats;
mod part;

use std::ops::RangeInclusive;

use crate::{
    dcss::{
        actor::{
            SpellTarget,
            character::{Mutation, Sheet},
        },
        effect::{harm, willpower},
        release::{Figures, Spell, SpellKind, SpellRule, UnrandTrait},
        terms::{Property, Skill},
    },
    dice::Dist,
    memo::Memo,
};

/// What a pulse of a ray or a wave costs.
pub const PULSE_COST: i32 = 1;

pub struct Casting {
    pub spell: &'static Spell,
    pub potency: Potency,
    /// In MP, or in HP for one who casts with them.
    pub cost: i32,
    pub miscast: f64,
    /// In aut, for a cast that succeeds.
    pub delay: Dist,
    /// In aut, for one that fails.
    pub miscast_delay: Dist,
    /// A part's roll before AC, by the part, the number of dice and the distance.
    rolls: Memo<(usize, i32, i32), Dist>,
}

/// All that the effect of a successful cast takes from the caster.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Potency {
    pub power: i32,
    /// In squares; none unless it is a hex or a spell of damage.
    pub range: Option<i32>,
    /// What comes off the die to hit.
    inaccuracy: i32,
    harm: i32,
    will_pierced: i32,
}

/// What something takes, on average.
#[derive(Clone, Copy)]
pub struct Price {
    pub attempts: f64,
    pub mp: f64,
    pub auts: f64,
}

impl Casting {
    pub fn of(sheet: &Sheet, spell: &'static Spell) -> Self {
        let pace = sheet.pace_auts();
        let flaws = [sheet.mutation(Mutation::MissingEye) > 0, sheet.wears(UnrandTrait::Inaccurate)];
        Self {
            spell,
            potency: Potency {
                power: sheet.spell_power(spell),
                range: sheet.spell_range(spell),
                inaccuracy: 5 * flaws.into_iter().map(i32::from).sum::<i32>(),
                harm: sheet.harm(),
                will_pierced: sheet.character.form.will_pierced + guile(sheet),
            },
            cost: sheet.spell_cost(spell),
            miscast: sheet.miscast_chance(spell),
            delay: if spell.follows(SpellRule::Slow) { pace.map(|auts| 3 * auts / 2) } else { pace.clone() },
            miscast_delay: pace,
            rolls: Memo::default(),
        }
    }

    /// Those of the spells that have figures.
    pub fn counted(sheet: &Sheet, spells: &[&'static Spell]) -> Vec<Self> {
        spells.iter().map(|spell| Self::of(sheet, spell)).filter(Self::is_counted).collect()
    }

    /// It cannot hit the next square, which is where most fights end.
    pub fn needs_room(&self) -> bool {
        self.spell.nearest > 1
    }

    /// Whether its damage is most of what it does, so that a kill can be worked out from that.
    pub fn is_counted(&self) -> bool {
        self.spell.kind == SpellKind::Damage && self.spell.figures != Some(Figures::OneCast)
    }

    /// How many pulses follow a success. Each costs `PULSE_COST`, cannot fail, and does the damage again.
    pub fn pulses(&self) -> i32 {
        match self.spell.rule {
            Some(SpellRule::Ray) => 3,
            Some(SpellRule::Wave) => self.potency.range.unwrap_or(1) - 1,
            _ => 0,
        }
    }

    /// What each roll of the damage takes in a long fight, with its share of the failures and the pulses.
    pub fn price(&self) -> Price {
        let (pulses, failures) = (f64::from(self.pulses()), self.miscast / (1.0 - self.miscast));
        let strikes = 1.0 + pulses;
        Price {
            attempts: 1.0 + failures / strikes,
            mp: (f64::from(self.cost) * (1.0 + failures) + f64::from(PULSE_COST) * pulses) / strikes,
            auts: self.delay.mean() + self.miscast_delay.mean() * failures / strikes,
        }
    }

    /// The distances from which it works. There may be none.
    pub fn reach(&self, target: &SpellTarget) -> RangeInclusive<i32> {
        let range = self.potency.range.unwrap_or(0);
        let furthest = match self.spell.kind {
            SpellKind::Damage if self.spell.follows(SpellRule::Wave) => 1,
            SpellKind::Damage => target.hurt_within(range),
            _ => range,
        };
        self.spell.nearest..=furthest
    }

    /// The nearest to `distance` from which it works.
    pub fn cast_at(&self, target: &SpellTarget, distance: i32) -> i32 {
        distance.min(*self.reach(target).end()).max(self.spell.nearest)
    }

    fn affects(&self, target: &SpellTarget, distance: i32) -> bool {
        self.reach(target).contains(&distance)
            && !self.spell.immune.iter().any(|&immunity| target.has_immunity(immunity))
    }

    /// The chance that its first part is neither blocked nor dodged.
    pub fn hit(&self, target: &SpellTarget, distance: i32) -> f64 {
        let first = self.spell.parts.first().filter(|_| self.affects(target, distance));
        first.map_or(0.0, |part| self.chance_to_land(part, target))
    }

    /// The HP that the monster loses, with misses.
    pub fn damage(&self, target: &SpellTarget, distance: i32) -> Dist {
        if !self.affects(target, distance) {
            return Dist::constant(0);
        }
        let parts = self.spell.parts.iter().enumerate().map(|(index, part)| {
            let once = self.wound(index, target, distance).with_chance(self.chance_to_land(part, target));
            self.strikes().and_then(|strikes| once.times(strikes))
        });
        parts.fold(self.drained(target), |total, part| total.plus(&part))
    }

    /// The mean of `damage`, without its distribution.
    pub fn mean(&self, target: &SpellTarget, distance: i32) -> f64 {
        if !self.affects(target, distance) {
            return 0.0;
        }
        let parts = self.spell.parts.iter().enumerate();
        let once = parts.map(|(index, part)| {
            self.chance_to_land(part, target) * self.mean_wound(index, target, distance)
        });
        self.strikes().mean() * once.sum::<f64>() + self.drained(target).mean()
    }

    /// The chance that it takes hold; none unless it is a hex.
    pub fn hex_chance(&self, target: &SpellTarget) -> Option<f64> {
        let Potency { power, will_pierced, .. } = self.potency;
        let strength = self.spell.strength?.at(power).min(self.spell.most_strength.unwrap_or(i32::MAX));
        let will = target.will.filter(|_| self.affects(target, 1));
        Some(will.map_or(0.0, |will| willpower::chance_to_beat((will - will_pierced).max(0), strength)))
    }

    /// How many times each part strikes.
    fn strikes(&self) -> Dist {
        if !self.spell.follows(SpellRule::Arcs) {
            return Dist::constant(1);
        }
        let arcs = Dist::rounded(self.potency.power, 25).and_then(|more| Dist::roll(2 + more));
        arcs.map(|arcs| 1 + (1 + arcs) / 2)
    }

    /// What draining takes besides, which nothing reduces.
    fn drained(&self, target: &SpellTarget) -> Dist {
        if self.spell.follows(SpellRule::Drain) && target.body.resists.neg < 3 {
            harm::dealt(self.potency.harm, &Dist::uniform(2..=4))
        } else {
            Dist::constant(0)
        }
    }
}

/// The willpower that an orb of guile takes from a monster: `guile_adjust_willpower`.
fn guile(sheet: &Sheet) -> i32 {
    if sheet.total[Property::Guile] <= 0 {
        return 0;
    }
    let skill = f64::from(7 * sheet.skill(Skill::Evocations, 1) / 2);
    20 + (75.0 * (1.0 + skill / 75.0).log2()).round() as i32
}
