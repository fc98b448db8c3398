//! What an encounter's numbers leave out.

use super::Encounter;
use crate::dcss::{action::melee::lasting_damage, actor::Monster, caveat::Caveat, release::Flag};

/// Ways to hurt the player other than melee. Where there is one, melee may be the smaller danger.
pub fn other_weapons(monster: &Monster) -> Vec<&'static str> {
    let shoots = monster.has(Flag::Missiles) || monster.spawn.weapon.is_some_and(|weapon| weapon.base.ranged);
    let all = [
        (monster.has(Flag::Spells), "spells or abilities"),
        (shoots, "missiles"),
        (monster.has(Flag::Explodes), "explosion"),
        (monster.has(Flag::Aura), "aura"),
    ];
    all.into_iter().filter_map(|(applies, weapon)| applies.then_some(weapon)).collect()
}

impl Encounter<'_> {
    /// All the monster's ways to take HP that are not counted.
    pub fn uncounted_damage(&self) -> Vec<&'static str> {
        [other_weapons(self.monster), lasting_damage(self.monster)].concat()
    }

    /// What makes the real monster worse than its numbers, and then its habits.
    pub fn caveats(&self) -> Vec<Caveat> {
        let (monster, others) = (self.monster, other_weapons(self.monster));
        let unseen = match () {
            () if monster.attacks.is_empty() => Some(Caveat::NoMelee { others }),
            () => (!others.is_empty()).then_some(Caveat::MeleeOnly { others }),
        };
        let habits = Caveat::those([
            (monster.has(Flag::Batty), Caveat::Batty),
            (monster.has(Flag::Confused), Caveat::Wanders),
            (monster.has(Flag::DiesOnHit), Caveat::DiesOnHit),
            (monster.spawn.base.is_some_and(|base| !base.can_be_raised()), Caveat::UnlikelyBase),
            (monster.kind.is_some_and(|kind| kind.awake.is_some()), Caveat::ActsInBursts),
            (monster.lacks_heads(), Caveat::OneHead),
        ]);
        let of_actions = self.choices.iter().flat_map(|choice| choice.action.caveats());
        unseen.into_iter().chain(of_actions).chain(habits).collect()
    }
}
