//! What a cast's numbers leave out.

use crate::dcss::{
    caveat::{Caveat, Omission},
    release::{CastKind, MonsterSpell},
};

pub fn of_spell(spell: &'static MonsterSpell) -> Vec<Caveat> {
    use CastKind as K;
    let of_kind = match spell.kind {
        K::Summon => Some(Omission::Summons),
        K::Delayed | K::Uncounted => Some(Omission::Damage),
        K::Buff => Some(Omission::Strengthens),
        K::Cloud if spell.clouds.is_empty() => Some(Omission::Other),
        K::Heal | K::Ally | K::Blink | K::Displace | K::Terrain | K::Noise => Some(Omission::Other),
        K::Damage | K::Hex | K::Affliction | K::Cloud | K::Missile | K::Harmless => None,
    };
    let of_traits = [
        (spell.burn, Omission::Burning),
        (spell.repeats.is_some(), Omission::Repeats),
        (spell.bounces, Omission::Bounces),
    ];
    let by_name = of_kind
        .into_iter()
        .chain(of_traits.into_iter().filter_map(|(applies, omission)| applies.then_some(omission)));
    let of_effects = if spell.kind == K::Hex || spell.stuns { Omission::Hexes } else { Omission::Effects };
    let listed = |omission, names: &'static [String]| {
        Caveat::Spells(omission, names.iter().map(String::as_str).collect())
    };
    let lists = Caveat::those([
        (!spell.clouds.is_empty(), listed(Omission::Clouds, &spell.clouds)),
        (!spell.effects.is_empty() && !spell.burn, listed(of_effects, &spell.effects)),
    ]);
    by_name.map(|omission| Caveat::Spells(omission, vec![&spell.name])).chain(lists).collect()
}
