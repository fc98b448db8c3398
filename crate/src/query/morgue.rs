//! What `dump` answers of a death, and of the monsters in sight.

use serde::Serialize;
use tsify::Tsify;

use super::{census, consumables::Stack, monster_input::MonsterInput};
use crate::dcss::{
    actor::dump::{Death, ESCAPES, Sighting, Specimen},
    caveat::Caveat,
    encounter::{floor::Usual, group::MOST_FOES},
    release::Release,
};

#[derive(Serialize, Tsify)]
pub struct Killer {
    /// The monster as the morgue names it, or else the cause, as in "a trap".
    name: String,
    /// Its weapon, missile or spell.
    with: Option<String>,
    /// That of the last blow.
    damage: Option<i32>,
    /// The morgue's own account.
    told: String,
    monster: Option<MonsterInput>,
    /// The fatal fight: the killer, and as many as fit of the others that had noticed the player and can be rated.
    monsters: Vec<MonsterInput>,
    /// Why there is no `monster`.
    not_modelled: Option<Caveat>,
    /// The unread scrolls that could have ended the fight. No odds count them.
    escapes: Vec<Stack>,
}

#[derive(Serialize, Tsify)]
pub struct InSight {
    name: String,
    count: i32,
    /// One of them; null if it cannot be rated.
    monster: Option<MonsterInput>,
    /// It had not noticed the player.
    idle: bool,
}

fn written(release: &'static Release, specimen: Option<&Specimen>) -> Option<MonsterInput> {
    specimen.cloned().map(|Specimen { kind, spawn }| census::written(release, &Usual { kind, spawn }))
}

impl Killer {
    pub fn of(
        release: &'static Release,
        death: &Death,
        in_sight: &[Sighting],
        scrolls: &[(String, i32)],
    ) -> Self {
        let mut escapes = scrolls.to_vec();
        escapes.retain(|(name, _)| ESCAPES.contains(&name.as_str()));
        let others = in_sight.iter().filter(|other| !other.is_idle && death.killer.is_some());
        let others = others.flat_map(|other| std::iter::repeat_n(&other.specimen, other.count as usize));
        let all = [&death.killer].into_iter().chain(others).filter_map(|one| written(release, one.as_ref()));
        let name = death.name.clone();
        let why = if death.is_by_monster { Caveat::UnknownKiller(name) } else { Caveat::NoKiller };
        Self {
            name: death.name.clone(),
            with: death.means.clone(),
            damage: death.damage,
            told: death.told.clone(),
            monster: written(release, death.killer.as_ref()),
            monsters: all.take(MOST_FOES).collect(),
            not_modelled: death.killer.is_none().then_some(why),
            escapes: Stack::all(&escapes),
        }
    }
}

impl InSight {
    pub fn of(release: &'static Release, Sighting { name, count, specimen, is_idle }: &Sighting) -> Self {
        Self {
            name: name.clone(),
            count: *count,
            monster: written(release, specimen.as_ref()),
            idle: *is_idle,
        }
    }
}
