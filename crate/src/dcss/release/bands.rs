//! The followers that a monster brings.

use serde::Deserialize;

use super::{Floor, Kind, Release};

/// Among a band's members, this stands for whatever lives on the floor.
pub const ANY_FOLLOWER: &str = "any";

#[derive(Deserialize)]
pub struct Leader {
    name: String,
    /// The floor on which its band is shown by default.
    pub home: String,
    bands: Vec<Band>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Band {
    /// Its floors and branches; empty for everywhere else.
    places: Vec<String>,
    /// That there is any follower. The columns below suppose that there is.
    pub chance: f64,
    /// Each number of followers, with its chance.
    pub sizes: Vec<(i32, f64)>,
    /// The mean number of each kind.
    pub members: Vec<(String, f64)>,
    pub usual: Vec<String>,
}

impl Release {
    pub fn leader(&self, kind: &Kind) -> Option<&Leader> {
        self.leaders.rows().iter().find(|leader| leader.name == kind.name)
    }

    /// None where it comes alone.
    pub fn band(&self, kind: &Kind, floor: &Floor) -> Option<&Band> {
        let is_here = |place: &String| *place == floor.name || place == floor.branch();
        let mut bands = self.leader(kind)?.bands.iter();
        bands
            .find(|band| band.places.is_empty() || band.places.iter().any(is_here))
            .filter(|band| band.chance > 0.0)
    }
}
