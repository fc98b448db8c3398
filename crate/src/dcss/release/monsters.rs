//! Every kind of monster, as the game's files describe it.

use serde::{Deserialize, Serialize};

use super::{Release, Shoots, table::number};
use crate::{
    dcss::terms::{Holiness, Resists, Size},
    names,
    refusal::Result,
};

#[derive(Debug, Deserialize)]
pub struct Kind {
    pub name: String,
    /// Tells apart the kinds that share a name.
    pub variant: Option<String>,
    pub hd: i32,
    pub mean_hp_tenths: i32,
    #[serde(default)]
    pub ac: i32,
    #[serde(default)]
    pub ev: i32,
    #[serde(default = "number::<10>")]
    pub speed: i32,
    #[serde(default)]
    pub energy: Energy,
    pub size: Size,
    pub species_size: Option<Size>,
    #[serde(default = "natural")]
    pub holiness: Vec<Holiness>,
    #[serde(default)]
    pub flags: Vec<Flag>,
    #[serde(default)]
    pub resists: Resists,
    #[serde(default)]
    pub attacks: Vec<Attack>,
    pub gear: Option<Gear>,
    pub shoots: Option<Shoots>,
    /// The HP that it gains each time that it regenerates.
    #[serde(default = "number::<1>")]
    pub regeneration: i32,
    /// For one that acts in bursts, the fraction of its time that is not a pause.
    pub awake: Option<(i32, i32)>,
    pub heads: Option<Heads>,
    #[serde(default)]
    pub variants: Vec<Variant>,
    pub undeath: Option<Undeath>,
}

fn natural() -> Vec<Holiness> {
    vec![Holiness::Natural]
}

/// What each of its actions costs, where 10 is a turn at normal speed.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
pub struct Energy {
    pub attack: i32,
    pub step: i32,
    pub spell: i32,
    pub missile: i32,
}

impl Default for Energy {
    fn default() -> Self {
        Self { attack: 10, step: 10, spell: 10, missile: 10 }
    }
}

/// For a monster that bites with each head: how many it spawns with, and how many it can grow.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Heads {
    pub fewest: i32,
    pub usual: i32,
    pub most: i32,
    pub limit: i32,
}

/// A colour or a form. One that changes more than its attacks is also a kind of its own.
#[derive(Debug, Deserialize)]
pub struct Variant {
    pub name: String,
    /// Replaces that of the first attack.
    pub flavour: Option<Flavour>,
    pub extra_attack: Option<Attack>,
}

/// How a zombie, or one of its kin, takes its figures from the base creature.
#[derive(Debug, Deserialize)]
pub struct Undeath {
    /// Its name, with a `*` for the base's.
    pub name: String,
    pub hp_tenths_per_hd: i32,
    pub more_ac: i32,
    pub more_ev: i32,
    pub less_speed: i32,
    /// Replaces the flavours that need a living body.
    pub flavour: Flavour,
    /// It gains a first attack, which is made with the weapon that it carried in life.
    #[serde(default)]
    pub is_armed: bool,
    /// It can be of anything, so this is only somewhere to start.
    pub example_base: String,
}

/// What a kind is seen to carry. Shares are percentages of its spawns, commonest first.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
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
    #[serde(default)]
    pub flavour: Flavour,
    /// Whether it strikes with the monster's weapon, if there is one.
    #[serde(default)]
    pub wields: bool,
    #[serde(default)]
    pub needs_weapon: bool,
}

impl Attack {
    pub fn hit(rating: i32, flavour: Flavour) -> Self {
        Self { verb: "hit".to_owned(), rating, flavour, wields: true, needs_weapon: false }
    }
}

/// The game's own flags, and then ours for what it keeps in code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    AcidSplash,
    Amorphous,
    Archer,
    Batty,
    Confused,
    FastRegen,
    Fighter,
    Flies,
    Insubstantial,
    Invis,
    MaintainRange,
    NoExpGain,
    NoRegen,
    Peripheral,
    PreferRanged,
    Spiny,
    Stationary,
    TwoWeapons,
    Unique,
    /// A unique whose name takes "the".
    NameThe,

    /// A player's ally, whose figures its maker sets.
    Ally,
    /// Usually wields a named artefact.
    Artefact,
    Aura,
    /// A follower of Trog: it goes berserk as soon as it sees the player, and draws on no magic.
    Berserker,
    DiesOnHit,
    Explodes,
    /// Each new head raises its maximum HP.
    GainsHpWithHeads,
    /// Rolled afresh for each spawn, so that its file holds placeholders.
    Generated,
    Halo,
    /// Of human intelligence, and so has skills.
    Human,
    /// It is a weapon, and takes its figures from that.
    IsWeapon,
    /// No edge can cut off its heads.
    KeepsHeads,
    /// It brings a band, on some floor.
    Leads,
    Merges,
    Necromancer,
    /// It always has a colour.
    NeedsVariant,
    NoDerived,
    /// Its steps are quicker while it is invisible.
    QuickUnseen,
    /// Together with others of its kind, it does damage from anywhere in sight.
    Screams,
    /// More monsters break off from it, without a spell.
    Spawns,
    Spells,
    Umbra,
    /// Its attacks cannot be blocked or dodged.
    Unerring,
    UsesWeapons,
    Wizard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flavour {
    #[default]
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

impl Release {
    /// One kind for each name.
    pub fn monsters(&self) -> impl Iterator<Item = &Kind> + Clone {
        self.monsters.rows().iter().filter(|kind| kind.variant.is_none())
    }

    /// The kind of this name; where several share it, the one with no variant.
    pub fn monster(&self, name: &str) -> Result<&Kind> {
        let what = self.rules.partial_name.map(|rules| format!("monster in {rules} called"));
        names::find(what.as_deref().unwrap_or("monster"), name, self.monsters(), |kind| &kind.name)
    }

    /// The kind of this variant, if it has one of its own.
    pub fn variant_of(&self, kind: &Kind, variant: &str) -> Option<&Kind> {
        self.monsters
            .rows()
            .iter()
            .find(|other| other.name == kind.name && other.variant.as_deref() == Some(variant))
    }
}

impl Kind {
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
            || self.has(Flag::Spells)
            || self.has(Flag::Explodes)
            || self.undeath.is_some()
    }

    /// Whether there can be a zombie of it.
    pub fn can_be_raised(&self) -> bool {
        self.holiness == [Holiness::Natural]
            && !self.attacks.is_empty()
            && !self.has(Flag::NoDerived)
            && !self.has(Flag::Unique)
    }

    pub fn variant_names(&self) -> Vec<&str> {
        self.variants.iter().map(|variant| variant.name.as_str()).collect()
    }
}
