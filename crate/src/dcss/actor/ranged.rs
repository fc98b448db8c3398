//! What one monster shoots or throws.

use std::fmt;

use super::Weapon;
use crate::{
    dcss::release::{Flag, Kind, Missile, Release},
    refusal::{Result, refuse},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranged {
    Launcher(Weapon),
    Missile(&'static Missile),
}

impl Ranged {
    /// The commonest item of a kind, however few of them carry one.
    pub fn usual(release: &'static Release, kind: &Kind) -> Option<Self> {
        Self::named(release, &kind.shoots.as_ref()?.usual)
    }

    /// Each item that the kind is seen with, the commonest first.
    pub fn choices(release: &'static Release, kind: &Kind) -> Vec<Self> {
        let usual = Self::usual(release, kind);
        let items = kind.shoots.iter().flat_map(|shoots| &shoots.items);
        let others = items.filter_map(|item| Self::named(release, item)).filter(|&item| Some(item) != usual);
        usual.into_iter().chain(others).collect()
    }

    fn named(release: &'static Release, text: &str) -> Option<Self> {
        Weapon::parse(release, text)
            .map(Self::Launcher)
            .or_else(|_| release.missile(text).map(Self::Missile))
            .ok()
    }

    pub fn launcher(self) -> Option<Weapon> {
        if let Self::Launcher(launcher) = self { Some(launcher) } else { None }
    }

    pub fn missile(self) -> Option<&'static Missile> {
        if let Self::Missile(missile) = self { Some(missile) } else { None }
    }

    /// Refuses what this kind could not use.
    pub fn check(self, kind: &Kind) -> Result<()> {
        let name = &kind.name;
        match self {
            Self::Launcher(weapon) if !weapon.base.ranged => {
                refuse!("monster.launcher must be a bow, a sling or the like, not \"{}\".", weapon.base.name)
            }
            _ if !kind.has(Flag::UsesWeapons) => {
                refuse!("\"{name}\" uses no weapons, so it cannot have a {self}.")
            }
            Self::Missile(Missile { throwers: Some(throwers), .. }) if !throwers.contains(name) => {
                refuse!("\"{name}\" is not among the monsters that can throw a {self}.")
            }
            Self::Missile(Missile { least_size: Some(size), .. }) if kind.size < *size => {
                refuse!("\"{name}\" is too small to throw a {self}.")
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Ranged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Launcher(launcher) => launcher.fmt(f),
            Self::Missile(missile) => f.write_str(&missile.name),
        }
    }
}
