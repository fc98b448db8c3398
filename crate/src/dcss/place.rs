//! What lives where.

use std::sync::LazyLock;

use super::{
    bestiary::{Flag, Kind},
    incoming::notes,
    monster::{Monster, Spawn},
};
use crate::{
    json, names,
    refusal::{Refusal, Result},
};

/// A level, and the weight of each monster in one draw from its own table.
type Level = (String, Vec<(String, i32)>);

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| json::table(include_str!("../../data/places.jsonl")));

fn branch(level: &str) -> &str {
    level.split(':').next().unwrap_or(level)
}

/// Each branch, followed by its levels if it has several.
pub fn names() -> Vec<&'static str> {
    let branches = LEVELS.chunk_by(|a, b| branch(&a.0) == branch(&b.0));
    branches
        .flat_map(|levels| {
            [branch(&levels[0].0)].into_iter().chain(levels.iter().map(|level| level.0.as_str()))
        })
        .collect()
}

/// The kinds of a level or a whole branch with their shares, commonest first.
pub fn kinds_in(place: &str) -> Result<Vec<(f64, &'static Kind)>> {
    let wanted = place.replace(' ', "");
    let deepest = LEVELS.iter().rfind(|(level, _)| branch(level).eq_ignore_ascii_case(branch(&wanted)));
    let place = names::find("place", &wanted, names(), |name| name).map_err(|refusal| match deepest {
        Some((level, _)) => Refusal::new(format!(
            "There is no place {}; the deepest level there is \"{level}\".",
            names::quote(place)
        )),
        None => refusal,
    })?;
    let mut kinds: Vec<(f64, &Kind)> = Vec::new();
    for (name, weight) in LEVELS
        .iter()
        .filter(|(level, _)| level == place || branch(level) == place)
        .flat_map(|(_, kinds)| kinds)
    {
        match kinds.iter_mut().find(|(_, kind)| kind.name == *name) {
            Some((total, _)) => *total += f64::from(*weight),
            None => kinds.push((f64::from(*weight), Kind::named(name)?)),
        }
    }
    kinds.retain(|(_, kind)| kind.is_foe());
    let total: f64 = kinds.iter().map(|(weight, _)| weight).sum();
    kinds.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(kinds.into_iter().map(|(weight, kind)| (weight / total, kind)).collect())
}

/// The AC and slaying that the place itself takes from the player.
pub fn corrosion_in(place: &str) -> i32 {
    if branch(&names::fold(place)).trim() == "dis" { 8 } else { 0 }
}

pub fn corrosion_note(corrosion: i32, counted: bool) -> Option<String> {
    let what = format!("This place corrodes you by {corrosion}");
    (corrosion > 0).then(|| match counted {
        true => format!("{what}, which is counted."),
        false => format!("{what}. That is not counted here, so take it off your AC."),
    })
}

/// The kind as it usually spawns; none for one that differs too much from one to the next, such as a zombie.
pub fn typical(kind: &'static Kind) -> Option<Monster> {
    Monster::spawn(kind, Spawn::usual(kind)).ok().filter(|_| !kind.has(Flag::Derived))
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

    pub fn of_place(place: &str) -> Result<Self> {
        let rated: Vec<(f64, Monster)> =
            kinds_in(place)?.into_iter().filter_map(|(share, kind)| Some((share, typical(kind)?))).collect();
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
            corrosion: corrosion_in(place),
            monsters: rated.into_iter().map(|(share, monster)| (share / total, monster)).collect(),
            notes,
        })
    }
}
