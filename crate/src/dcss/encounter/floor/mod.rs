//! A floor as the fights that it holds. Every monster that is not sealed in is alone, or leads a band, or follows in one.

mod lineups;
mod outlook;
mod rating;

pub use outlook::{Outlook, Prospect};
pub use rating::{Rater, Rating, USUAL_START, caveats, rate_all, to_rate, uncounted_spells};

use crate::{
    dcss::{
        actor::{Monster, Spawn},
        release::{ANY_FOLLOWER, Count, Floor, Frequency, Hardships, Kind, Release, Source},
    },
    refusal::Result,
};

/// A vault's monsters wake together. This share of those of one kind is taken to come at once, up to so many.
const CROWD_SHARE: f64 = 1.0 / 3.0;
const LARGEST_CROWD: usize = 4;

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

    /// All else about it follows from its kind.
    fn key(&self) -> String {
        self.spawn
            .base
            .map_or_else(|| self.kind.name.clone(), |base| format!("{} {}", base.name, self.kind.name))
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

#[derive(Clone)]
pub struct FloorFight {
    /// As in "orc" or "orc band".
    pub name: String,
    /// The same on any floor where it is the same fight.
    pub key: String,
    pub source: Source,
    /// It is 0 for a crowd, and for a monster that only follows others or is sealed in.
    pub frequency: Frequency,
    /// The chance of meeting it on the floor. For one monster, that is in company or alone.
    pub meeting: f64,
    /// For a crowd of a vault's monsters: the number of lone fights that it would replace, and their key.
    pub instead_of: Option<(f64, String)>,
    pub hardships: Hardships,
    /// The leader is first.
    pub members: Vec<Usual>,
}

/// Each kind alone, however it comes; each usual band; and a crowd of each kind that vaults hold many of.
pub fn fights(
    release: &'static Release,
    floor: &Floor,
    census: &[Count<'static>],
) -> Result<Vec<FloorFight>> {
    let (mut fights, hardships) = (Vec::new(), release.hardships_on(floor));
    for &Count { kind, source, all, lone, leading } in census {
        let fight = |suffix: &str, frequency, meeting, members: Vec<Usual>| {
            let keys = members
                .iter()
                .map(Usual::key)
                .chain((hardships.corrosion > 0).then(|| format!("corrosion {}", hardships.corrosion)))
                .chain(hardships.halves_will.then(|| "halved willpower".to_owned()));
            let (name, key) = (kind.name.clone() + suffix, keys.collect::<Vec<_>>().join(", "));
            FloorFight { name, key, source, frequency, meeting, instead_of: None, hardships, members }
        };
        let alone = fight("", lone, all.chance, vec![Usual::on(release, kind, Some(floor))]);
        let at_once =
            ((CROWD_SHARE * lone.mean / lone.chance.max(0.001)).round() as usize).min(LARGEST_CROWD);
        let crowd = (source == Source::Vault && at_once > 1).then(|| FloorFight {
            instead_of: Some((lone.mean, alone.key.clone())),
            ..fight(" crowd", Frequency::default(), lone.chance, vec![alone.members[0].clone(); at_once])
        });
        fights.extend([alone].into_iter().chain(crowd));
        if leading.mean > 0.0 {
            fights.push(fight(" band", leading, leading.chance, usual_band(release, kind, Some(floor))?));
        }
    }
    Ok(fights)
}
