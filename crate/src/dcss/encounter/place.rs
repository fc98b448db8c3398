//! The monsters that a place holds.

use crate::{
    dcss::{
        action::melee::notes,
        actor::Monster,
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

pub fn corrosion_note(corrosion: i32, counted: bool) -> Option<String> {
    let what = format!("This place corrodes you by {corrosion}");
    (corrosion > 0).then(|| match counted {
        true => format!("{what}, which is counted."),
        false => format!("{what}. That is not counted here, so take it off your AC."),
    })
}

/// Monsters with shares that sum to 1, and what their melee leaves out.
pub struct Population {
    pub corrosion: i32,
    pub monsters: Vec<(f64, Monster)>,
    pub notes: Vec<String>,
}

impl Population {
    pub fn of_one(monster: Monster) -> Self {
        Self { corrosion: 0, notes: notes::of_monster(&monster), monsters: vec![(1.0, monster)] }
    }

    pub fn of_place(release: &'static Release, place: &str) -> Result<Self> {
        let levels = release.levels_of(place)?;
        let rated: Vec<(f64, Monster)> = kinds_in(release, &levels)?
            .into_iter()
            .filter_map(|(share, kind)| Some((share, Monster::typical(release, kind)?)))
            .collect();
        let share_of = |test: &dyn Fn(&Monster) -> bool| {
            rated.iter().filter(|(_, monster)| test(monster)).fold(0.0, |sum, (share, _)| sum + share)
        };
        let (total, percent) = (share_of(&|_| true), |share: f64| (100.0 * share).ceil());
        let mut notes = vec![format!(
            "Melee only, one monster at a time, averaged by how common each is. {}% of them also have spells or missiles, and \
             the hits of {}% have lasting effects such as poison; neither is counted, nor are bands, vaults and uniques.",
            percent(share_of(&|monster| !notes::other_weapons(monster).is_empty()) / total - 1e-9).abs(),
            percent(share_of(&|monster| !notes::lasting_effects(monster).is_empty()) / total - 1e-9).abs(),
        )];
        if total < 0.999 {
            notes.push(format!(
                "Zombies, shapeshifters and their like, {}% of what lives there, are left out.",
                percent(1.0 - total)
            ));
        }
        Ok(Self {
            corrosion: levels[0].corrosion,
            monsters: rated.into_iter().map(|(share, monster)| (share / total, monster)).collect(),
            notes,
        })
    }
}
