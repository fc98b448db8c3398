//! What each floor really holds, as counted in dungeons that the game built.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Hardships, Kind, Release, places::branch};
use crate::{
    names,
    order::Order,
    refusal::{Result, refuse},
};

#[derive(Deserialize)]
pub struct Floor {
    /// As in "Lair:3".
    pub name: String,
    /// The number of floors behind its figures.
    pub sample: i32,
    /// Its commonest native that leads no band, which stands for a follower of any kind.
    pub any: String,
    /// The number that it takes to enter.
    #[serde(default)]
    pub runes: i32,
    /// The base that stands for each kind of derived undead.
    pub bases: Vec<(String, String)>,
}

/// Where one kind is found.
#[derive(Deserialize)]
pub struct Range {
    name: String,
    /// A branch's text has a cell for each depth, with commas between. It is read only when a floor is asked for.
    branches: Vec<(String, String)>,
}

/// Where most of a floor's monsters of one kind come from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Native,
    Deeper,
    Follower,
    Water,
    Vault,
    /// Behind a runed door or the like, so that the player chooses whether to fight it.
    Sealed,
    Unique,
}

const SOURCES: [Source; 7] = {
    use Source::{Deeper, Follower, Native, Sealed, Unique, Vault, Water};
    [Native, Deeper, Follower, Water, Vault, Sealed, Unique]
};

#[derive(Clone, Copy, Default)]
pub struct Frequency {
    /// That the floor has at least one.
    pub chance: f64,
    pub mean: f64,
}

/// One kind on one floor.
pub struct Count<'a> {
    pub kind: &'a Kind,
    pub source: Source,
    pub all: Frequency,
    /// Those that are met alone.
    pub lone: Frequency,
    /// Those that lead a band.
    pub leading: Frequency,
}

impl<'a> Count<'a> {
    /// A cell is its source, and then up to three pairs of thousandths: a chance, and what the mean adds to it.
    fn read(kind: &'a Kind, cell: &str) -> Option<Self> {
        let numbers: Vec<i32> = cell.split(' ').map_while(|number| number.parse().ok()).collect();
        let pair = |at: usize| {
            let (chance, more) = (*numbers.get(at)?, *numbers.get(at + 1)?);
            Some(Frequency { chance: f64::from(chance) / 1000.0, mean: f64::from(chance + more) / 1000.0 })
        };
        let all = pair(1)?;
        let source = SOURCES[numbers[0] as usize];
        Some(Self { kind, source, all, lone: pair(3).unwrap_or(all), leading: pair(5).unwrap_or_default() })
    }
}

impl Floor {
    pub fn branch(&self) -> &str {
        branch(&self.name)
    }

    pub fn depth(&self) -> usize {
        self.name.rsplit(':').next().and_then(|depth| depth.parse().ok()).unwrap_or(1)
    }
}

impl Release {
    pub fn floors(&self) -> &[Floor] {
        self.floors.rows()
    }

    /// Refuses a branch, and a level that has no census.
    pub fn floor(&self, place: &str) -> Result<&Floor> {
        let wanted = place.replace(' ', "");
        let found = names::find("floor", &wanted, self.floors(), |floor| &floor.name);
        let deepest =
            self.floors().iter().rfind(|floor| floor.branch().eq_ignore_ascii_case(branch(&wanted)));
        match deepest {
            _ if found.is_ok() => found,
            Some(Floor { name, .. }) => {
                refuse!("{} is not one floor; the deepest floor there is \"{name}\".", names::quote(place))
            }
            None if self.levels_of(place).is_ok() => {
                refuse!("There is no census of {}.", names::quote(place))
            }
            None => found,
        }
    }

    pub fn hardships_on(&self, floor: &Floor) -> Hardships {
        let level = self.levels().iter().find(|level| level.name == floor.name);
        level.map(|level| level.hardships).unwrap_or_default()
    }

    /// By falling mean, and then in ASCII order.
    pub fn census(&self, floor: &Floor) -> Result<Vec<Count<'_>>> {
        let mut counts = Vec::new();
        for Range { name, branches } in self.ranges.rows() {
            let cells = branches.iter().find(|(branch, _)| branch == floor.branch());
            let cell = cells.and_then(|(_, cells)| cells.split(',').nth(floor.depth() - 1));
            if let Some(cell) = cell.filter(|cell| !cell.is_empty()) {
                counts.extend(Count::read(self.monster(name)?, cell));
            }
        }
        counts.order_by_falling(|count| count.all.mean);
        Ok(counts)
    }
}
