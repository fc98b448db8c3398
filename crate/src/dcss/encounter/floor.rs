//! A floor as the fights that it holds. Every monster that is not sealed in is alone, or leads a band, or follows in one.

use crate::{
    dcss::{
        actor::{Monster, Spawn},
        release::{ANY_FOLLOWER, Count, Floor, Frequency, Kind, Release},
    },
    refusal::Result,
};

/// A kind as it usually comes.
#[derive(Clone)]
pub struct Usual {
    pub kind: &'static Kind,
    pub spawn: Spawn,
}

impl Usual {
    /// Derived undead have the floor's base.
    pub fn on(release: &'static Release, kind: &'static Kind, floor: Option<&Floor>) -> Self {
        let mut spawn = Spawn::usual(release, kind);
        let base = floor.and_then(|floor| floor.bases.iter().find(|(undead, _)| *undead == kind.name));
        if let Some(base) = base.and_then(|(_, base)| release.monster(base).ok()) {
            spawn = Spawn { base: Some(base), variant: Spawn::usual(release, base).variant, ..spawn };
        }
        Self { kind, spawn }
    }

    /// None for one that differs too much from one to the next to be rated.
    pub fn monster(&self, release: &'static Release) -> Option<Monster> {
        Monster::spawn(release, self.kind, self.spawn.clone()).ok()
    }
}

/// The leader, and then the followers that it usually has on this floor.
pub fn usual_band(
    release: &'static Release,
    leader: &'static Kind,
    floor: Option<&Floor>,
) -> Result<Vec<Usual>> {
    let mut band = vec![Usual::on(release, leader, floor)];
    let Some(floor) = floor else { return Ok(band) };
    for name in release.band(leader, floor).iter().flat_map(|band| &band.usual) {
        let name = if name == ANY_FOLLOWER { &floor.any } else { name };
        band.push(Usual::on(release, release.monster(name)?, Some(floor)));
    }
    Ok(band)
}

pub struct FloorFight {
    /// As in "orc" or "orc band".
    pub name: String,
    pub frequency: Frequency,
    /// The leader is first.
    pub members: Vec<Usual>,
}

pub fn fights(
    release: &'static Release,
    floor: &Floor,
    census: &[Count<'static>],
) -> Result<Vec<FloorFight>> {
    let mut fights = Vec::new();
    for &Count { kind, lone, leading, .. } in census {
        if lone.mean > 0.0 {
            let members = vec![Usual::on(release, kind, Some(floor))];
            fights.push(FloorFight { name: kind.name.clone(), frequency: lone, members });
        }
        if leading.mean > 0.0 {
            let members = usual_band(release, kind, Some(floor))?;
            fights.push(FloorFight { name: format!("{} band", kind.name), frequency: leading, members });
        }
    }
    Ok(fights)
}
