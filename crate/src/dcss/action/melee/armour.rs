//! What a swing does once it has landed: the damage roll, less what AC saves, plus its extras.

use std::rc::Rc;

use super::{
    Melee, Swing, extra,
    footing::{Effects, Footing},
};
use crate::{
    dcss::{
        actor::MonsterStatus,
        effect::{
            armour::{saved_with_guarantee, whole_ac},
            harm,
        },
        release::Flavour,
    },
    dice::Dist,
    memo::Memo,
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

/// A melee at one AC.
pub struct Armour<'a> {
    melee: &'a Melee<'a>,
    /// In hundredths.
    ac: i32,
    wounds: Memo<(usize, i32, bool, bool), Wound>,
}

impl<'a> Armour<'a> {
    pub fn new(melee: &'a Melee<'a>, ac: i32) -> Self {
        Self { melee, ac, wounds: Memo::default() }
    }

    pub fn wound(&self, swing: &Swing, footing: Footing) -> Rc<Wound> {
        let key =
            (swing.kind, footing.corrosions, footing.has(Effects::ENRAGED), footing.has(Effects::REVEALED));
        self.wounds.get(key, || {
            let ac_lost = footing.corrosions * if self.melee.defence.resists.corr > 0 { 2 } else { 4 };
            let ac = whole_ac(self.ac - 100 * ac_lost);
            let parts = extra::add_to(self.melee, swing, self.past_ac(swing, footing, &ac), &ac, ac_lost);
            Wound { mean: parts.iter().map(|(_, part)| part.mean()).sum(), parts }
        })
    }

    /// The mean of the swing's wound from a fresh footing. Most swings add nothing to what passes AC, and need no more.
    pub fn mean_wound(&self, swing: &Swing) -> f64 {
        if !swing.is_plain() || harm::raises_damage_taken(&self.melee.defence) {
            return self.wound(swing, Footing::default()).mean;
        }
        let ac = whole_ac(self.ac);
        let past_ac =
            |roll: &Roll| roll.chance * roll.damage.mean_excess_over(&self.saved(&ac, roll.nominal));
        self.melee.rolls(swing, Footing::default()).iter().map(past_ac).sum()
    }

    pub fn past_ac(&self, swing: &Swing, footing: Footing, ac: &Dist) -> Dist {
        if swing.flavour == Flavour::Crush {
            return Dist::constant(0);
        }
        let mut damage = Dist::default();
        for roll in self.melee.rolls(swing, footing).iter() {
            damage.add_part(roll.chance, &roll.damage.minus(&self.saved(ac, roll.nominal)).at_least(0));
        }
        damage
    }

    pub fn saved(&self, ac: &Dist, nominal: i32) -> Dist {
        saved_with_guarantee(self.melee.monster.rules(), ac, self.melee.defence.gdr, nominal)
    }
}

impl Swing {
    fn is_plain(&self) -> bool {
        self.flavour == Flavour::Plain
            && self.weapon.is_none_or(|weapon| weapon.brand.is_none() && weapon.base.staff.is_none())
    }
}

impl Melee<'_> {
    pub(super) fn rolls(&self, swing: &Swing, footing: Footing) -> Rc<Vec<Roll>> {
        let monster = self.monster;
        let mighty = monster.is_under(MonsterStatus::Might)
            || monster.is_under(MonsterStatus::Berserk)
            || footing.has(Effects::ENRAGED);
        let stabs = swing.flavour == Flavour::Shadowstab && self.is_unseen(footing);
        let with_statuses = |mut damage: i32| {
            for (applies, times, over) in
                [(mighty, 3, 2), (monster.is_under(MonsterStatus::Weak), 2, 3), (stabs, 5, 2)]
            {
                if applies {
                    damage = damage * times / over;
                }
            }
            damage
        };
        self.rolls.get((swing.kind, mighty, stabs), || {
            let mut bare = Dist::uniform(monster.rules().lowest_damage_roll..=swing.rating);
            let mut weapon_damage = Dist::constant(0);
            if let Some(weapon) = swing.weapon {
                let plus = weapon.plus + monster.devious_bonus();
                bare = bare.plus(&Dist::uniform(plus.min(0)..=plus.max(0)));
                weapon_damage = weapon.base_damage();
            }
            let roll = |(sides, chance)| Roll {
                chance,
                nominal: swing.rating + sides,
                damage: bare.plus(&Dist::roll(sides)).at_least(0).map(with_statuses),
            };
            weapon_damage.iter().map(roll).collect()
        })
    }
}
