//! The monsters that a place holds.

use super::{Encounter, Setting, other_weapons};
use crate::{
    dcss::{
        action::melee::lasting_effects,
        actor::{Defence, Monster},
        caveat::Caveat,
        release::{Kind, Level, Release},
    },
    refusal::Result,
};

/// The kinds of these levels with their shares, commonest first.
pub fn kinds_in(release: &'static Release, levels: &[&Level]) -> Result<Vec<(f64, &'static Kind)>> {
    let mut kinds: Vec<(f64, &Kind)> = Vec::new();
    for (name, weight) in levels.iter().flat_map(|level| &level.monsters) {
        match kinds.iter_mut().find(|(_, kind)| kind.name == *name) {
            Some((total, _)) => *total += f64::from(*weight),
            None => kinds.push((f64::from(*weight), release.monster(name)?)),
        }
    }
    kinds.retain(|(_, kind)| kind.is_foe());
    let total: f64 = kinds.iter().map(|(weight, _)| weight).sum();
    kinds.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(kinds.into_iter().map(|(weight, kind)| (weight / total, kind)).collect())
}

/// Monsters with shares that sum to 1.
pub struct Population {
    pub corrosion: i32,
    pub monsters: Vec<(f64, Monster)>,
    /// For a place, the share of what lives there that is among `monsters`.
    rated_share: Option<f64>,
}

impl Population {
    pub fn of_one(monster: Monster) -> Self {
        Self { corrosion: 0, rated_share: None, monsters: vec![(1.0, monster)] }
    }

    pub fn of_place(release: &'static Release, place: &str) -> Result<Self> {
        let levels = release.levels_of(place)?;
        let rated: Vec<(f64, Monster)> = kinds_in(release, &levels)?
            .into_iter()
            .filter_map(|(share, kind)| Some((share, Monster::typical(release, kind)?)))
            .collect();
        let total: f64 = rated.iter().map(|(share, _)| share).sum();
        let monsters = rated.into_iter().map(|(share, monster)| (share / total, monster)).collect();
        Ok(Self { corrosion: levels[0].corrosion, monsters, rated_share: Some(total) })
    }

    pub fn corrosion_caveat(&self, counted: bool) -> Option<Caveat> {
        (self.corrosion > 0).then_some(Caveat::Corrosion { amount: self.corrosion, counted })
    }

    pub fn caveats(&self, defence: Defence, setting: Setting) -> Vec<Caveat> {
        let Some(rated_share) = self.rated_share else {
            return Encounter::new(&self.monsters[0].1, defence, setting).caveats();
        };
        let percent = |share: f64| (100.0 * share).ceil() as i32;
        let percent_with = |has: &dyn Fn(&Monster) -> bool| {
            let having = self.monsters.iter().filter(|(_, monster)| has(monster));
            percent(having.map(|(share, _)| share).sum::<f64>() - 1e-9)
        };
        let average = if setting.assault.is_some() {
            let is_grave = |monster: &Monster| {
                Encounter::new(monster, defence, setting).caveats().iter().any(Caveat::is_grave)
            };
            Caveat::PlaceAssault { grave_percent: percent_with(&is_grave) }
        } else {
            Caveat::PlaceAverage {
                casters_percent: percent_with(&|monster| !other_weapons(monster).is_empty()),
                lasting_percent: percent_with(&|monster| !lasting_effects(monster).is_empty()),
            }
        };
        Caveat::those([
            (true, average),
            (rated_share < 0.999, Caveat::Unrated { percent: percent(1.0 - rated_share) }),
        ])
    }
}
