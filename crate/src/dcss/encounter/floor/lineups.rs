//! The fights of a floor or a branch, as advice scores them.

use super::{FloorFight, fights};
use crate::{
    dcss::{
        action::Situation,
        actor::{Defence, Monster, Target},
        effect::poison::Lasting,
        encounter::{
            Encounter, Setting,
            place::{Lineup, Population},
        },
        release::{Floor, Release},
    },
    names,
    order::Order,
    refusal::Result,
};

/// A search scores each fight thousands of times, so only those with the most number times menace are kept.
const MOST_FIGHTS: usize = 48;

/// The kinds of monster that have been met so far.
#[derive(Default)]
struct Kinds {
    keys: Vec<String>,
    monsters: Vec<Monster>,
}

impl Kinds {
    /// None if any of its members cannot be rated.
    fn lineup(&mut self, release: &'static Release, fight: &FloorFight) -> Option<Lineup> {
        let members = fight.members.iter().map(|usual| {
            let key = usual.key();
            if !self.keys.contains(&key) {
                self.monsters.push(usual.monster(release)?);
                self.keys.push(key.clone());
            }
            self.keys.iter().position(|known| *known == key)
        });
        Some(Lineup { number: fight.frequency.mean, members: members.collect::<Option<_>>()? })
    }
}

/// Its HP, and its damage in a turn to a middling defence. The character plays no part, so all builds meet the same fights.
fn menace(monster: &Monster) -> (f64, f64) {
    let defence = Defence { ac_hundredths: 1000, ev_hundredths: 1000, ..Defence::default() };
    let setting = Setting { lasting: Lasting::InFull, assault: Some(Situation::at(1)), ..Setting::default() };
    (Target::bare(monster).hp.mean(), Encounter::new(monster, defence, setting).per_turn())
}

impl Population {
    /// The fights of one floor, or of all the floors of a branch. None if the place has no census.
    pub fn of_floors(release: &'static Release, place: &str) -> Result<Option<Self>> {
        let wanted = names::fold(place).replace(' ', "");
        let is_wanted = |floor: &&Floor| {
            [floor.branch(), &floor.name].iter().any(|name| name.eq_ignore_ascii_case(&wanted))
        };
        let floors: Vec<&Floor> = release.floors().iter().filter(is_wanted).collect();
        let (mut kinds, mut lineups) = (Kinds::default(), Vec::<Lineup>::new());
        for floor in &floors {
            let all = fights(release, floor, &release.census(floor)?)?;
            for lineup in all
                .iter()
                .filter(|fight| fight.frequency.mean > 0.0)
                .filter_map(|fight| kinds.lineup(release, fight))
            {
                match lineups.iter_mut().find(|known| known.members == lineup.members) {
                    Some(known) => known.number += lineup.number,
                    None => lineups.push(lineup),
                }
            }
        }
        let (hps, damages): (Vec<f64>, Vec<f64>) = kinds.monsters.iter().map(menace).unzip();
        lineups.order_by_key(|lineup| -(1e3 * lineup.number * lineup.cost(&damages, &hps)) as i64);
        lineups.truncate(MOST_FIGHTS);
        Ok(floors
            .first()
            .map(|floor| Self::of_lineups(&kinds.monsters, lineups).under(release.hardships_on(floor))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dcss::release::RuleSet;

    #[test]
    fn a_branch_has_as_many_of_a_fight_as_its_floors_together() {
        let release = RuleSet::default().release();
        let lone_knights = |place| {
            let Population { monsters, lineups, .. } =
                Population::of_floors(release, place).unwrap().unwrap();
            let is_it = |lineup: &&Lineup| matches!(lineup.members[..], [only] if monsters[only].1.name == "orc knight");
            lineups.iter().filter(is_it).map(|lineup| lineup.number).sum::<f64>()
        };
        let [branch, first, second] = ["Orc", "Orc:1", "Orc:2"].map(lone_knights);
        assert!(first > 0.0 && second > 0.0);
        assert!((branch - first - second).abs() < 1e-9, "{branch} is not {first} + {second}");
    }
}
