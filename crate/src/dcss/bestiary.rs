//! Every kind of monster, as the game's files describe it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Size, defence::Holiness};
use crate::{names, refusal::Result};

pub static KINDS: LazyLock<Vec<Kind>> =
    LazyLock::new(|| crate::json::table(include_str!("../../data/monsters.jsonl")));

#[derive(Debug, Deserialize)]
pub struct Kind {
    pub name: String,
    /// Tells apart the kinds that share a name.
    pub variant: Option<String>,
    pub hd: i32,
    pub mean_hp_tenths: i32,
    pub ac: i32,
    pub ev: i32,
    pub speed: i32,
    pub attack_energy: i32,
    pub move_energy: i32,
    pub size: Size,
    pub species_size: Size,
    pub holiness: Vec<Holiness>,
    pub flags: Vec<Flag>,
    /// Fire, cold, electricity, poison and negative energy.
    pub resists: [i32; 5],
    pub attacks: Vec<Attack>,
    pub gear: Option<Gear>,
}

/// What a kind is seen to carry. Shares are percentages of its spawns, commonest first.
#[derive(Debug, Deserialize)]
pub struct Gear {
    /// The name "none" stands for those that come unarmed.
    pub weapons: Vec<(String, i32)>,
    pub offhands: Vec<(String, i32)>,
    pub brands: Vec<(String, i32)>,
    pub mean_plus: i32,
    pub mean_ac: i32,
    pub mean_ev: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Attack {
    pub verb: String,
    pub rating: i32,
    pub flavour: Flavour,
}

impl Attack {
    pub fn new(verb: &str, rating: i32, flavour: Flavour) -> Self {
        Self { verb: verb.to_owned(), rating, flavour }
    }
}

/// The game's own flags, and then ours for what it keeps in code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    AcidSplash,
    Amorphous,
    Batty,
    Confused,
    FastRegen,
    Fighter,
    Flies,
    Insubstantial,
    Invis,
    NoExpGain,
    NoRegen,
    Peripheral,
    Spiny,
    Stationary,
    TwoWeapons,
    Unique,

    /// A player's ally, whose figures its maker sets.
    Ally,
    /// Usually wields a named artefact.
    Artefact,
    Aura,
    /// Goes berserk as soon as it sees the player.
    Berserker,
    /// A zombie or its kin, which takes its figures from a base creature.
    Derived,
    Explodes,
    /// Rolled afresh for each spawn, so that its file holds placeholders.
    Generated,
    Halo,
    /// Of human intelligence, and so has skills.
    Human,
    Missiles,
    Necromancer,
    NoDerived,
    Spells,
    Wizard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flavour {
    Plain,
    Acid,
    Airstrike,
    Alembic,
    Antimagic,
    Barbs,
    Blink,
    BlinkWith,
    Bloodzerk,
    Bomblet,
    Chaotic,
    Cold,
    Confuse,
    Corrode,
    Crush,
    Dim,
    Distort,
    Doom,
    Drag,
    Drain,
    DrainSpeed,
    Drown,
    Elec,
    Ensnare,
    Fire,
    Flank,
    Flood,
    FoulFlame,
    HellHunt,
    Holy,
    Minipara,
    Pain,
    Poison,
    PoisonParalyse,
    PoisonStrong,
    PureFire,
    Rage,
    Reach,
    ReachCleaveUgly,
    ReachSting,
    ReachTongue,
    Rift,
    Scarab,
    Sear,
    Shadowstab,
    Sleep,
    Slimify,
    Spider,
    Steal,
    Swarm,
    Swoop,
    Trample,
    Trickster,
    Vampiric,
    Vuln,
    Weakness,
}

impl Flavour {
    pub fn reaches(self) -> bool {
        matches!(
            self,
            Self::Reach | Self::ReachSting | Self::ReachTongue | Self::Rift | Self::ReachCleaveUgly
        )
    }
}

impl Kind {
    /// The kind of this name; where several share it, the one with no variant.
    pub fn named(name: &str) -> Result<&'static Self> {
        names::find("monster", name, Self::all(), |kind| &kind.name)
    }

    /// One kind for each name.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        KINDS.iter().filter(|kind| kind.variant.is_none())
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    /// Whether its file gives its real figures.
    pub fn is_known(&self) -> bool {
        !self.has(Flag::Ally) && !self.has(Flag::Generated)
    }

    /// Whether it can harm a player at all, unlike scenery.
    pub fn is_foe(&self) -> bool {
        !self.attacks.is_empty()
            || [Flag::Spells, Flag::Explodes, Flag::Derived].iter().any(|&flag| self.has(flag))
    }

    /// Whether there can be a zombie of it.
    pub fn can_be_raised(&self) -> bool {
        self.holiness == [Holiness::Natural]
            && !self.attacks.is_empty()
            && !self.has(Flag::NoDerived)
            && !self.has(Flag::Unique)
    }

    /// The fewest, usual and most heads that it spawns with, if it bites with each.
    pub fn heads(&self) -> Option<[i32; 3]> {
        match self.name.as_str() {
            "hydra" => Some([4, 6, 8]),
            "Lernaean hydra" => Some([27, 27, 27]),
            "slymdra" => Some([3, 4, 5]),
            _ => None,
        }
    }

    pub fn merges(&self) -> bool {
        self.name == "slime creature"
    }

    pub fn is_ugly(&self) -> bool {
        self.name.ends_with("ugly thing")
    }

    pub fn is_dancing_weapon(&self) -> bool {
        self.name == "dancing weapon"
    }

    pub fn variants(&self) -> Vec<&'static str> {
        match self.name.as_str() {
            _ if self.is_ugly() => UGLY_COLOURS.map(|(colour, _)| colour).to_vec(),
            "Tiamat" => vec!["black", "yellow", "green", "purple", "red", "white"],
            name => KINDS
                .iter()
                .filter(|kind| kind.name == name)
                .filter_map(|kind| kind.variant.as_deref())
                .collect(),
        }
    }
}

pub const UGLY_COLOURS: [(&str, Flavour); 6] = [
    ("red", Flavour::Fire),
    ("brown", Flavour::Acid),
    ("green", Flavour::Poison),
    ("cyan", Flavour::Elec),
    ("white", Flavour::Cold),
    ("purple", Flavour::Antimagic),
];

/// A monster of the 2015 tables, with that year's figures.
pub struct Kind2015 {
    pub name: &'static str,
    pub ratings: &'static [i32],
    pub hd: i32,
}

pub const KINDS_2015: [Kind2015; 4] = [
    Kind2015 { name: "death yak", ratings: &[30], hd: 14 },
    Kind2015 { name: "deep troll", ratings: &[27, 20, 20], hd: 10 },
    Kind2015 { name: "dire elephant", ratings: &[40, 15], hd: 15 },
    Kind2015 { name: "hydra", ratings: &[18], hd: 13 },
];
