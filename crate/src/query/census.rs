//! The query `band`, and what `census` adds to `threats`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Query, by_name::ByName, character_input::CurrentRules, monster_input::MonsterInput};
use crate::{
    dcss::{
        actor::{Monster, Target},
        encounter::floor::{self, FloorFight, Usual},
        release::{Count, Floor, Kind, Release, Source},
    },
    dice::Dist,
    effort::Effort,
    refusal::Result,
};

/// The input that resolves to this monster, in its usual armour.
pub fn written(release: &'static Release, usual: &Usual) -> MonsterInput {
    let target = usual.monster(release).map(|monster| Target::equipped(&monster));
    let input = MonsterInput::of(usual.kind, &usual.spawn);
    MonsterInput { ac: target.map(|target| target.ac), ev: target.map(|target| target.ev), ..input }
}

#[derive(Deserialize, Tsify)]
pub struct BandQuery {
    #[serde(default)]
    rules: CurrentRules,
    monster: String,
    /// One floor; by default the one where this leader is most at home.
    #[serde(default)]
    place: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct BandAnswer {
    /// Null if none was given, and the monster leads no band anywhere.
    place: Option<&'static str>,
    /// That it has any follower.
    chance: f64,
    /// The chance of each number of followers, from 0.
    followers: Vec<f64>,
    /// The mean number of each kind, when there are followers.
    #[tsify(type = "Record<string, number>")]
    members: ByName<f64>,
    /// The leader, and then its usual followers.
    usual: Vec<MonsterInput>,
}

impl Query for BandQuery {
    type Answer = BandAnswer;

    fn answer(self, _: &Effort) -> Result<BandAnswer> {
        let release = self.rules.release();
        let kind = release.monster(&self.monster)?;
        let place = self.place.as_ref().or(release.leader(kind).map(|leader| &leader.home));
        let floor = place.map(|place| release.floor(place)).transpose()?;
        let band = floor.and_then(|floor| release.band(kind, floor));
        let chance = band.map_or(0.0, |band| band.chance);
        let mut sizes = Dist::default();
        for &(size, share) in band.iter().flat_map(|band| &band.sizes) {
            sizes.add_part(share, &Dist::constant(size));
        }
        Ok(BandAnswer {
            place: floor.map(|floor| floor.name.as_str()),
            chance,
            followers: sizes.with_chance(chance).to_vec(),
            members: ByName(band.map(|band| band.members.clone()).unwrap_or_default()),
            usual: floor::usual_band(release, kind, floor)?
                .iter()
                .map(|usual| written(release, usual))
                .collect(),
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct CensusAnswer {
    #[tsify(type = "Record<string, CensusRow>")]
    census: ByName<CensusRow>,
    mean_monsters: f64,
    #[tsify(type = "Record<string, CensusFight>")]
    fights: ByName<CensusFight>,
    mean_fights: f64,
    /// The number of floors behind the figures.
    sample: i32,
}

#[derive(Serialize, Tsify)]
pub struct CensusRow {
    /// That the floor has at least one.
    chance: f64,
    mean: f64,
    source: Source,
}

#[derive(Serialize, Tsify)]
pub struct CensusFight {
    /// Expected on the floor.
    number: f64,
    /// Of at least one.
    chance: f64,
    monsters: Vec<MonsterInput>,
}

/// One floor with its counts.
pub struct Census {
    release: &'static Release,
    pub floor: &'static Floor,
    counts: Vec<Count<'static>>,
}

impl Census {
    pub fn of(release: &'static Release, place: &str) -> Result<Self> {
        let floor = release.floor(place)?;
        Ok(Self { release, floor, counts: release.census(floor)? })
    }

    fn mean_monsters(&self) -> f64 {
        self.counts.iter().map(|count| count.all.mean).sum()
    }

    /// Each kind with its share of the floor's monsters.
    pub fn shares(&self) -> Vec<(Option<f64>, &'static Kind)> {
        let total = self.mean_monsters();
        self.counts.iter().map(|count| (Some(count.all.mean / total), count.kind)).collect()
    }

    pub fn monster(&self, kind: &'static Kind) -> Option<Monster> {
        Usual::on(self.release, kind, Some(self.floor)).monster(self.release)
    }

    pub fn answer(&self) -> Result<CensusAnswer> {
        let mut fights = floor::fights(self.release, self.floor, &self.counts)?;
        fights.retain(|fight| fight.frequency.mean > 0.0);
        let row = |&Count { kind, source, all, .. }: &Count| {
            (kind.name.clone(), CensusRow { chance: all.chance, mean: all.mean, source })
        };
        let fight = |FloorFight { name, frequency, members, .. }| {
            let monsters = members.iter().map(|usual| written(self.release, usual)).collect();
            (name, CensusFight { number: frequency.mean, chance: frequency.chance, monsters })
        };
        Ok(CensusAnswer {
            census: ByName(self.counts.iter().map(row).collect()),
            mean_monsters: self.mean_monsters(),
            mean_fights: fights.iter().map(|fight| fight.frequency.mean).sum(),
            fights: ByName(fights.into_iter().map(fight).collect()),
            sample: self.floor.sample,
        })
    }
}
