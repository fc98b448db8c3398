//! What a swing does once it has landed: the damage roll, less what AC saves, plus its extras.

use std::rc::Rc;

use super::{
    Melee, Swing,
    state::{Effects, RoundState},
};
use crate::{
    dcss::{
        actor::{MonsterStatus, Ranged},
        effect::{
            armour::{saved_with_guarantee, whole_ac},
            harm,
        },
        release::{Flag, Flavour, MissileEffect},
    },
    dice::Dist,
};

/// A damage roll before AC. A heavy weapon has two, as its damage is rounded at random.
pub struct Roll {
    pub chance: f64,
    /// The figure that GDR takes its share of. Pluses and statuses do not change it.
    pub nominal: i32,
    pub damage: Dist,
}

/// The damage of a landed swing, in parts by what else it does.
pub struct Wound {
    pub parts: Vec<(Effects, Dist)>,
    pub mean: f64,
}

impl Wound {
    pub fn damage(&self) -> Dist {
        Dist::merged(self.parts.iter().map(|(_, part)| part))
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct RollKey {
    kind: usize,
    mighty: bool,
    stabs: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct WoundKey {
    ac_hundredths: i32,
    ac_lost: i32,
    poisoned: bool,
    roll: RollKey,
}

impl Swing {
    fn is_plain(&self) -> bool {
        self.flavour == Flavour::Plain
            && self.ranged.is_none()
            && self.weapon.is_none_or(|weapon| weapon.brand.is_none() && weapon.base.staff.is_none())
    }

    /// Whether it has a damage roll at all.
    pub(super) fn wounds(&self) -> bool {
        self.flavour != Flavour::Crush && matches!(self.missile_effect(), None | Some(MissileEffect::Silver))
    }
}

impl Melee<'_> {
    pub(super) fn wound(&self, swing: &Swing, ac_hundredths: i32, state: RoundState) -> Rc<Wound> {
        let ac_lost = state.corrosions * if self.defence.resists.corr > 0 { 2 } else { 4 };
        let poisoned = state.has(Effects::POISONED);
        self.wounds.get(
            WoundKey { ac_hundredths, ac_lost, poisoned, roll: self.roll_key(swing, state) },
            || {
                let ac = whole_ac(ac_hundredths - 100 * ac_lost);
                let parts = self.with_extras(swing, &self.past_ac(swing, state, &ac), &ac, ac_lost, poisoned);
                Wound { mean: parts.iter().map(|(_, part)| part.mean()).sum(), parts }
            },
        )
    }

    /// For the first swing of a round. Most swings add nothing to what passes AC, and need no distribution.
    pub(super) fn mean_wound(&self, swing: &Swing, ac_hundredths: i32) -> f64 {
        if !swing.is_plain() || harm::raises_damage_taken(&self.defence) {
            return self.wound(swing, ac_hundredths, RoundState::default()).mean;
        }
        let ac = whole_ac(ac_hundredths);
        let past_ac =
            |roll: &Roll| roll.chance * roll.damage.mean_excess_over(&self.saved(&ac, roll.nominal));
        self.rolls(swing, RoundState::default()).iter().map(past_ac).sum()
    }

    pub(super) fn past_ac(&self, swing: &Swing, state: RoundState, ac: &Dist) -> Dist {
        if !swing.wounds() {
            return Dist::constant(0);
        }
        let mut damage = Dist::default();
        for roll in self.rolls(swing, state).iter() {
            damage.add_part(roll.chance, &roll.damage.minus(&self.saved(ac, roll.nominal)).at_least(0));
        }
        damage
    }

    pub(super) fn saved(&self, ac: &Dist, nominal: i32) -> Dist {
        saved_with_guarantee(self.monster.rules(), ac, self.defence.gdr, nominal)
    }

    fn roll_key(&self, swing: &Swing, state: RoundState) -> RollKey {
        let under = |status| self.monster.is_under(status);
        RollKey {
            kind: swing.kind,
            mighty: under(MonsterStatus::Might)
                || under(MonsterStatus::Berserk)
                || state.has(Effects::ENRAGED),
            stabs: swing.flavour == Flavour::Shadowstab && self.is_unseen(state),
        }
    }

    /// `attack::calc_damage`.
    pub(super) fn rolls(&self, swing: &Swing, state: RoundState) -> Rc<Vec<Roll>> {
        let (monster, key @ RollKey { mighty, stabs, .. }) = (self.monster, self.roll_key(swing, state));
        let with_statuses = |mut damage: i32| {
            for (applies, times, over) in
                [(mighty, 3, 2), (monster.is_under(MonsterStatus::Weak), 2, 3), (stabs, 5, 2)]
            {
                if applies && swing.ranged.is_none() {
                    damage = damage * times / over;
                }
            }
            damage
        };
        self.rolls.get(key, || {
            let mut bare = Dist::uniform(monster.rules().lowest_damage_roll..=swing.rating);
            if swing.plus != 0 {
                bare = bare.plus(&Dist::uniform(swing.plus.min(0)..=swing.plus.max(0)));
            }
            if swing.ranged.is_some() && monster.has(Flag::Archer) {
                bare = bare.plus(&Dist::peaked(4 * monster.hd / 3));
            }
            let thrown = swing.ranged.and_then(Ranged::missile).map_or(0, |missile| missile.damage);
            let weapon_damage =
                swing.weapon.map_or_else(|| Dist::constant(thrown), |weapon| weapon.base_damage());
            let roll = |(sides, chance)| Roll {
                chance,
                nominal: swing.rating + sides,
                damage: bare.plus(&Dist::roll(sides)).at_least(0).map(with_statuses),
            };
            weapon_damage.iter().map(roll).collect()
        })
    }
}
