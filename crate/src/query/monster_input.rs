//! The `monster` of a query.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::limits::{self, forbid, optional, within};
use crate::{
    dcss::{
        actor::{
            Hp, Monster, MonsterStatus, Ranged, Shield, Spawn, Target, Weapon, base_to_hit, character::Item,
        },
        encounter::place::Population,
        release::{Kind, Release},
    },
    names,
    refusal::{Result, refuse},
};

/// A real monster by `name`, a custom one by `attacks`, or all that live in a `place`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(default)]
pub struct MonsterInput {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offhand: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub launcher: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missile: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub statuses: Vec<MonsterStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heads: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub merged: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacks: Option<Vec<i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hd: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fighter: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_hit: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// For advice: with `place`, its real fights in place of its average monster.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub census: Option<bool>,
    /// For advice: several monsters in one fight. It stands alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub group: Vec<MonsterInput>,
    /// How many there are, in a list of `monsters`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<i32>,
    /// These four matter only when the player attacks it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ac: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ev: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shield: Option<String>,
}

/// An item's name, unless it is blank or "none".
fn given(text: Option<&String>) -> Option<&str> {
    text.map(String::as_str).filter(|text| !matches!(&*names::fold(text), "" | "none"))
}

impl MonsterInput {
    /// One of the game's, with its own HP. No such monster is refused for the work that it takes.
    pub fn is_real(&self) -> bool {
        self.name.is_some() && self.hp.is_none()
    }

    /// The monsters of its place, or else the one monster.
    pub fn population(&self, release: &'static Release) -> Result<Population> {
        let Some(place) = &self.place else { return Ok(Population::of_one(self.resolve(release)?)) };
        if !cfg!(feature = "characters") {
            refuse!("This edition of the engine has no places.");
        }
        if release.place_names().is_empty()
            || *self != (Self { place: self.place.clone(), ..Self::default() })
        {
            refuse!("monster.place stands alone, and only under dcss-0.34.");
        }
        Population::of_place(release, place)
    }

    /// Each monster of `population` as the player's attacks meet it. Those of a place have their usual armour.
    pub fn targets(&self, population: &Population) -> Result<Vec<Target>> {
        let target = |(_, monster): &(f64, Monster)| {
            if self.place.is_some() { Ok(Target::equipped(monster)) } else { self.target(monster) }
        };
        population.monsters.iter().map(target).collect()
    }

    /// The monster as the player's attacks meet it.
    pub fn target(&self, monster: &Monster) -> Result<Target> {
        let bare = Target::bare(monster);
        let shield =
            match self.shield.as_deref().map(|text| Item::parse(monster.release, text)).transpose()? {
                Some(item) => match item.armour().filter(|armour| armour.blocks > 0) {
                    Some(armour) => Some(Shield { ac: armour.ac + item.plus, blocks: armour.blocks }),
                    None => refuse!(
                        "monster.shield must be a buckler, kite shield or tower shield, not {}.",
                        names::quote(&item.text)
                    ),
                },
                None => None,
            };
        Ok(Target {
            ac: optional("monster.ac", self.ac, 0..=500)?.unwrap_or(bare.ac),
            ev: optional("monster.ev", self.ev, 0..=500)?
                .unwrap_or((bare.ev - shield.map_or(0, Shield::ev_penalty)).max(0)),
            hp: optional("monster.hp", self.hp, limits::HP)?.map_or(bare.hp, Hp::Exactly),
            shield,
            ..bare
        })
    }

    pub fn resolve(&self, release: &'static Release) -> Result<Monster> {
        forbid(
            &[
                ("monster.place", self.place.is_some()),
                ("monster.count", self.count.is_some()),
                ("monster.census", self.census.is_some()),
                ("monster.group", !self.group.is_empty()),
            ],
            "this query, which takes one monster",
        )?;
        let heads = optional("monster.heads", self.heads, limits::ATTACKS)?;
        let Some(name) = &self.name else { return self.custom(release) };
        forbid(&self.custom_fields(), "a named monster; leave out name to describe a custom one")?;
        if !release.rules.has_spawns {
            forbid(&self.spawn_fields(), "the 2015 rules, which know only plain attacks")?;
        }
        let weapon = |text| given(text).map(|text| Weapon::parse(release, text)).transpose();
        let (wielded, launcher) = (weapon(self.weapon.as_ref())?, weapon(self.launcher.as_ref())?);
        let missile = given(self.missile.as_ref()).map(|name| release.missile(name)).transpose()?;
        let wields_launcher = wielded.is_some_and(|weapon| weapon.base.ranged);
        if missile.is_some() && (launcher.is_some() || wields_launcher) {
            refuse!("Give monster.launcher or monster.missile, not both.");
        }
        let spawn = Spawn {
            weapon: wielded,
            offhand: weapon(self.offhand.as_ref())?,
            ranged: launcher.map(Ranged::Launcher).or(missile.map(Ranged::Missile)),
            statuses: self.statuses.clone(),
            heads,
            merged: optional("monster.merged", self.merged, 1..=5)?,
            variant: self.variant.clone(),
            base: self.base.as_deref().map(|name| release.monster(name)).transpose()?,
        };
        Monster::spawn(release, release.monster(name)?, spawn)
    }

    fn custom(&self, release: &'static Release) -> Result<Monster> {
        let Some(ratings) = &self.attacks else {
            refuse!("monster needs a name, or attacks and hd for a custom one.")
        };
        forbid(&self.spawn_fields(), "a custom monster")?;
        forbid(&[("monster.heads", self.heads.is_some())], "a custom monster")?;
        within("The number of monster.attacks", ratings.len() as f64, limits::ATTACKS)?;
        for &rating in ratings {
            within("Each of monster.attacks", rating, 1..=1000)?;
        }
        let hd = optional("monster.hd", self.hd, 1..=100)?;
        let from_hd = hd.map(|hd| base_to_hit(hd, self.fighter == Some(true)));
        let Some(to_hit) = optional("monster.to_hit", self.to_hit, 0..=500)?.or(from_hd) else {
            refuse!("A custom monster needs hd, or to_hit.");
        };
        Ok(Monster::custom(release, ratings, hd.unwrap_or(0), to_hit))
    }

    fn custom_fields(&self) -> [(&'static str, bool); 4] {
        [
            ("monster.attacks", self.attacks.is_some()),
            ("monster.hd", self.hd.is_some()),
            ("monster.fighter", self.fighter.is_some()),
            ("monster.to_hit", self.to_hit.is_some()),
        ]
    }

    fn spawn_fields(&self) -> [(&'static str, bool); 8] {
        [
            ("monster.launcher", self.launcher.is_some()),
            ("monster.missile", self.missile.is_some()),
            ("monster.weapon", self.weapon.is_some()),
            ("monster.offhand", self.offhand.is_some()),
            ("monster.statuses", !self.statuses.is_empty()),
            ("monster.merged", self.merged.is_some()),
            ("monster.variant", self.variant.is_some()),
            ("monster.base", self.base.is_some()),
        ]
    }

    /// The input that resolves to this spawn.
    pub fn of(kind: &Kind, spawn: &Spawn) -> Self {
        Self {
            name: Some(kind.name.clone()),
            weapon: spawn.weapon.map(|weapon| weapon.to_string()),
            offhand: spawn.offhand.map(|weapon| weapon.to_string()),
            launcher: spawn.ranged.and_then(Ranged::launcher).map(|launcher| launcher.to_string()),
            missile: spawn.ranged.and_then(Ranged::missile).map(|missile| missile.name.clone()),
            statuses: spawn.statuses.clone(),
            heads: spawn.heads,
            merged: spawn.merged,
            variant: spawn.variant.clone(),
            base: spawn.base.map(|base| base.name.clone()),
            ..Self::default()
        }
    }
}
