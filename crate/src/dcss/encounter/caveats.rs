//! What an encounter's numbers leave out.

use super::{Deed, Encounter};
use crate::dcss::{
    action::melee::{guards_of_effects, lasting_damage},
    actor::{Monster, MonsterStatus},
    caveat::{Caveat, Omission},
    release::{CastKind, Flag, MonsterSpell, Need},
    terms::Guard,
};

/// Ways to hurt the player other than melee. Where there is one, melee may be the smaller danger.
pub fn other_weapons(monster: &Monster) -> Vec<&'static str> {
    let shoots = monster.kind.is_some_and(|kind| kind.shoots.is_some())
        || monster.has(Flag::Archer)
        || monster.spawn.ranged.is_some()
        || monster.spawn.weapon.is_some_and(|weapon| weapon.base.ranged);
    [
        holding([(monster.has(Flag::Spells), "spells or abilities"), (shoots, "missiles")]),
        never_counted(monster),
    ]
    .concat()
}

fn never_counted(monster: &Monster) -> Vec<&'static str> {
    holding([
        (monster.has(Flag::Explodes), "explosion"),
        (monster.has(Flag::Aura), "aura"),
        (monster.has(Flag::Spawns), "offspring"),
        (monster.has(Flag::Screams), "scream"),
    ])
}

fn holding<const N: usize>(all: [(bool, &'static str); N]) -> Vec<&'static str> {
    all.into_iter().filter_map(|(applies, name)| applies.then_some(name)).collect()
}

/// The defences that lessen something that the monster does and that no figure counts.
pub fn guards_of_uncounted(monster: &Monster) -> Vec<Guard> {
    if !unseen_harm(monster).is_empty() {
        return Guard::PIPS.to_vec();
    }
    let of_spells = monster.slots().iter().flat_map(|slot| &monster.release.spell_in(slot).guards);
    of_spells.copied().chain(guards_of_effects(monster)).collect()
}

/// What is left out even when spells and shots are counted.
fn unseen_harm(monster: &Monster) -> Vec<&'static str> {
    let has_own_spells = monster.has(Flag::Spells) && monster.book().is_none();
    [holding([(has_own_spells, "spells, which are its own")]), never_counted(monster)].concat()
}

impl Encounter<'_> {
    /// All the monster's ways to take HP that melee alone leaves out.
    pub fn uncounted_damage(&self) -> Vec<&'static str> {
        let lasting = if self.setting.lasting.counts() { Vec::new() } else { lasting_damage(self.monster) };
        [other_weapons(self.monster), lasting].concat()
    }

    /// What makes the real monster worse than its numbers, the gravest first, and then its habits.
    pub fn caveats(&self) -> Vec<Caveat> {
        let monster = self.monster;
        let unseen = match (self.situation(), other_weapons(monster)) {
            (Some(_), _) => self.assault_caveats(),
            (None, others) if monster.attacks.is_empty() => vec![Caveat::NoMelee { others }],
            (None, others) => Caveat::those([(!others.is_empty(), Caveat::MeleeOnly { others })]),
        };
        let habits = Caveat::those([
            (monster.has(Flag::Batty), Caveat::Batty),
            (monster.has(Flag::Confused), Caveat::Wanders),
            (monster.has(Flag::DiesOnHit), Caveat::DiesOnHit),
            (monster.spawn.base.is_some_and(|base| !base.can_be_raised()), Caveat::UnlikelyBase),
            (monster.kind.is_some_and(|kind| kind.awake.is_some()), Caveat::ActsInBursts),
            (monster.lacks_heads(), Caveat::OneHead),
        ]);
        let of_actions = self.choices.iter().chain(&self.instants).flat_map(|choice| choice.action.caveats());
        Caveat::gathered(
            unseen.into_iter().chain(of_actions.map(|caveat| self.weighed(caveat))).chain(habits),
        )
    }

    fn assault_caveats(&self) -> Vec<Caveat> {
        let (monster, unseen) = (self.monster, unseen_harm(self.monster));
        let mut caveats = Caveat::those([(!unseen.is_empty(), Caveat::OtherHarm(unseen))]);
        let lacks_company = |spell: &MonsterSpell| {
            let is_outside = |need| matches!(need, Need::Company | Need::Wall | Need::Lava | Need::Water);
            spell.kind != CastKind::Harmless && spell.needs.or(spell.aim_needs).is_some_and(is_outside)
        };
        for (deed, share) in self.uses() {
            if matches!(deed, Deed::Cast(slot) if share == 0.0 && lacks_company(monster.release.spell_in(slot)))
            {
                caveats.push(Caveat::Spells(Omission::NeedsCompany, vec![deed.name()]));
            }
        }
        let variant = monster.book().and_then(|book| book.variant.as_deref());
        caveats.extend(variant.filter(|_| monster.spawn.variant.is_none()).map(Caveat::BookOfVariant));
        let shoots =
            monster.kind.and_then(|kind| kind.shoots.as_ref()).filter(|_| monster.ranged().is_none());
        // A rarer item is only offered.
        caveats.extend(
            shoots
                .filter(|shoots| shoots.armed_percent >= 25)
                .map(|shoots| Caveat::MayShoot { percent: shoots.armed_percent, item: &shoots.usual }),
        );
        caveats
    }

    /// Haste alone adds a half at most. With might, or as berserk, it is grave.
    fn weighed(&self, caveat: Caveat) -> Caveat {
        let can_be =
            |status| !self.monster.is_under(status) && self.monster.buffs().any(|buff| buff == status);
        match caveat {
            Caveat::Spells(Omission::Strengthens, names)
                if can_be(MonsterStatus::Berserk)
                    || can_be(MonsterStatus::Haste) && can_be(MonsterStatus::Might) =>
            {
                Caveat::Spells(Omission::Rages, names)
            }
            other => other,
        }
    }
}
