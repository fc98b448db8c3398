//! The monsters that a place holds.

use super::{Encounter, Setting, other_weapons};
use crate::{
    dcss::{
        action::melee::lasting_effects,
        actor::{Defence, Monster},
        caveat::Caveat,
        release::{Hardships, Kind, Level, Release},
    },
    order::Order,
    refusal::Result,
};

/// The kinds of these levels with their shares, commonest first.
pub fn kinds_in(release: &'static Release, levels: &[&Level]) -> Result<Vec<(f64, &'static Kind)>> {
    let mut kinds: Vec<(f64, &Kind)> = Vec::new();
    for (name, weight) in levels.iter().flat_map(|level| release.natives_of(level)) {
        match kinds.iter_mut().find(|(_, kind)| kind.name == *name) {
            Some((total, _)) => *total += f64::from(*weight),
            None => kinds.push((f64::from(*weight), release.monster(name)?)),
        }
    }
    kinds.retain(|(_, kind)| kind.is_foe());
    let total: f64 = kinds.iter().map(|(weight, _)| weight).sum();
    kinds.order_by_falling(|&(share, _)| share);
    Ok(kinds.into_iter().map(|(weight, kind)| (weight / total, kind)).collect())
}

/// One fight: monsters in the order in which they are killed, as indices of a population's.
pub struct Lineup {
    /// How many such fights there are.
    pub number: f64,
    pub members: Vec<usize>,
}

impl Lineup {
    /// The HP that it takes, if each member does its damage in every turn until it is killed.
    pub fn cost(&self, per_turn: &[f64], turns_to_kill: &[f64]) -> f64 {
        let (cost, _) = self.members.iter().fold((0.0, 0.0), |(cost, turns), &member| {
            let turns = turns + turns_to_kill[member];
            (cost + per_turn[member] * turns, turns)
        });
        cost
    }
}

/// Monsters with shares that sum to 1.
pub struct Population {
    pub hardships: Hardships,
    pub monsters: Vec<(f64, Monster)>,
    /// The fights that they come in. With none, each is met alone.
    pub lineups: Vec<Lineup>,
    /// For a place, the share of what lives there that is among `monsters`.
    rated_share: Option<f64>,
}

impl Population {
    pub fn of_one(monster: Monster) -> Self {
        Self {
            hardships: Hardships::default(),
            rated_share: None,
            lineups: Vec::new(),
            monsters: vec![(1.0, monster)],
        }
    }

    pub fn of_place(release: &'static Release, place: &str) -> Result<Self> {
        let levels = release.levels_of(place)?;
        let rated: Vec<(f64, Monster)> = kinds_in(release, &levels)?
            .into_iter()
            .filter_map(|(share, kind)| Some((share, Monster::typical(release, kind)?)))
            .collect();
        let total: f64 = rated.iter().map(|(share, _)| share).sum();
        let monsters = rated.into_iter().map(|(share, monster)| (share / total, monster)).collect();
        Ok(Self { hardships: levels[0].hardships, monsters, lineups: Vec::new(), rated_share: Some(total) })
    }

    /// Of `kinds`, it keeps those that are in some fight.
    pub fn of_lineups(kinds: &[Monster], mut lineups: Vec<Lineup>) -> Self {
        let total: f64 = lineups.iter().map(|lineup| lineup.number * lineup.members.len() as f64).sum();
        let (mut kept, mut monsters) = (Vec::new(), Vec::new());
        for Lineup { number, members } in &mut lineups {
            for member in members {
                if !kept.contains(member) {
                    kept.push(*member);
                    monsters.push((0.0, kinds[*member].clone()));
                }
                *member = kept.iter().position(|kind| kind == member).unwrap_or_default();
                monsters[*member].0 += *number / total;
            }
        }
        Self { hardships: Hardships::default(), monsters, lineups, rated_share: None }
    }

    pub fn under(self, hardships: Hardships) -> Self {
        Self { hardships, ..self }
    }

    pub fn caveats(&self, defence: Defence, setting: Setting) -> Vec<Caveat> {
        let of = |monster: &Monster| Encounter::new(monster, defence, setting).caveats();
        let rated_share = match (self.rated_share, &self.lineups[..]) {
            (Some(rated_share), _) => rated_share,
            (None, []) => return of(&self.monsters[0].1),
            (None, [_]) => {
                let named = |(_, monster): &(f64, Monster)| {
                    let grave = of(monster).into_iter().filter(Caveat::is_grave);
                    grave.map(|caveat| caveat.of(&monster.name, true)).collect::<Vec<_>>()
                };
                return self.monsters.iter().flat_map(named).chain([Caveat::AllAtOnce]).collect();
            }
            (None, lineups) => return vec![Caveat::FloorFights(lineups.len()), Caveat::AllAtOnce],
        };
        let percent = |share: f64| (100.0 * share).ceil() as i32;
        let percent_with = |has: &dyn Fn(&Monster) -> bool| {
            let having = self.monsters.iter().filter(|(_, monster)| has(monster));
            percent(having.map(|(share, _)| share).sum::<f64>() - 1e-9)
        };
        let average = if setting.assault.is_some() {
            let is_grave = |monster: &Monster| of(monster).iter().any(Caveat::is_grave);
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
