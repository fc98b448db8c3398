//! The player's spells, and what each kind of monster sets against them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{AcRule, Kind, Release, table::number};
use crate::{
    dcss::terms::{Element, Resists, Skill},
    names,
    refusal::Result,
};

#[derive(Deserialize)]
pub struct Spell {
    pub name: String,
    pub level: i32,
    pub schools: Vec<Skill>,
    pub kind: SpellKind,
    /// The most power that it can have.
    pub cap: i32,
    /// Vehumet supports it.
    #[serde(default)]
    pub destructive: bool,
    /// In squares. Only a hex or a spell of damage has one.
    pub range: Option<i32>,
    /// The least distance at which it works.
    #[serde(default = "number::<1>")]
    pub nearest: i32,
    /// Its separate hits.
    #[serde(default)]
    pub parts: Vec<SpellPart>,
    pub rule: Option<SpellRule>,
    /// The radius of an explosion that can catch the caster.
    pub blast: Option<i32>,
    /// What a hex sets against willpower.
    pub strength: Option<ByPower>,
    pub most_strength: Option<i32>,
    /// A monster that has any one of these is unaffected.
    #[serde(default)]
    pub immune: Vec<Immunity>,
    pub figures: Option<Figures>,
    #[serde(default)]
    pub uncounted: Vec<SideEffect>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum SpellKind {
    Damage,
    /// It takes hold by one test of willpower.
    Hex,
    Lasting,
    Delayed,
    Setting,
    Weapon,
    Control,
    Ally,
    #[serde(rename = "self")]
    OnCaster,
    Movement,
}

/// base + times × power / over.
#[derive(Clone, Copy, Deserialize)]
pub struct ByPower {
    pub base: i32,
    pub times: i32,
    pub over: i32,
}

impl ByPower {
    /// As a numerator and a denominator.
    pub fn fraction(self, power: i32) -> (i32, i32) {
        (self.base * self.over + self.times * power, self.over)
    }

    /// Rounded down.
    pub fn at(self, power: i32) -> i32 {
        self.base + self.times * power / self.over
    }
}

#[derive(Deserialize)]
pub struct SpellPart {
    /// Of dice.
    pub count: i32,
    pub size: ByPower,
    /// `size` is rounded at random rather than down.
    #[serde(default, rename = "rr")]
    pub rounds_at_random: bool,
    /// `size` is shared out among the dice.
    #[serde(default)]
    pub split: bool,
    #[serde(default)]
    pub plus: i32,
    /// None if it cannot miss.
    pub hit: Option<ByPower>,
    /// A shield can stop it.
    #[serde(default)]
    pub block: bool,
    #[serde(default)]
    pub ac: AcRule,
    pub element: Option<Element>,
    /// The percentage that the element's resistance bears on.
    #[serde(default = "number::<100>")]
    pub share: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpellRule {
    /// It strikes several times.
    Arcs,
    /// It takes a little more from whatever can be drained.
    Drain,
    /// It weakens with distance.
    Fade,
    /// It has more dice against what is hard.
    Fragment,
    /// EV does not help against it.
    Magnet,
    /// It gathers strength over its first squares.
    Orb,
    /// Three cheap pulses follow a cast.
    Ray,
    /// It may push the caster back.
    Recoil,
    /// It lowers the resistance to fire.
    Scorch,
    /// Its dice depend on what the monster is made of.
    Shatter,
    /// A cast takes half as long again.
    Slow,
    /// It gains by each empty square beside the monster.
    Space,
    /// It spreads from the next square, in cheap pulses.
    Wave,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Immunity {
    Berserk,
    Brainless,
    Clarity,
    Harmless,
    Mindless,
    NotAlive,
    NotBrittle,
    NotUndead,
    Peripheral,
    ResistsCold,
    ResistsPetrify,
    ResistsPoison,
    ResistsTorment,
    Sleepless,
    Soulless,
    Stasis,
    Stationary,
    Unarmed,
}

/// For a spell that lacks some of the figures of a kill.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figures {
    /// Most of its worth is in what is not counted.
    OneCast,
    /// It travels, spreads or knocks back.
    NoRace,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SideEffect {
    AidsMelee,
    Bounces,
    Burns,
    Charges,
    Clouds,
    ContaminatesYou,
    DrainsYou,
    HealsYou,
    HurtsYou,
    KnocksBack,
    Malmutates,
    NeedsLine,
    Pins,
    Poison,
    RootsYou,
    SlowsColdBlooded,
    Walls,
    Weakens,
}

/// How a kind of monster takes spells. It is kept apart from `Kind`, which the page's first load carries.
#[derive(Deserialize)]
pub struct Susceptibility {
    name: String,
    variant: Option<String>,
    #[serde(default)]
    pub will: i32,
    /// Each is worth 4/3 of a point for each HD.
    #[serde(default)]
    pub will_per_hd: i32,
    #[serde(default)]
    pub traits: Vec<SpellTrait>,
    #[serde(default)]
    pub colours: Vec<Colour>,
}

/// What a colour changes.
#[derive(Deserialize)]
pub struct Colour {
    pub name: String,
    pub will: Option<i32>,
    #[serde(default)]
    pub resists: Resists,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpellTrait {
    Brainless,
    /// Of rock, bone or ice.
    Brittle,
    Clarity,
    Crystal,
    /// It deflects missiles.
    Deflects,
    /// Of metal or crystal.
    Hard,
    InvulnerableWill,
    ResistsPetrify,
    /// No spell can be cast within sight of it.
    Silences,
    Stasis,
    /// Nothing hurts it from beyond the next square.
    Warded,
}

impl Spell {
    /// A power as the game shows it.
    pub fn percent_of_cap(&self, power: i32) -> i32 {
        100 * power / self.cap
    }

    /// Whether it is a way to kill, counted or not.
    pub fn attacks(&self) -> bool {
        use SpellKind::{Ally, Damage, Delayed, Lasting, Setting};
        matches!(self.kind, Damage | Lasting | Delayed | Ally) || self.kind == Setting && self.destructive
    }

    pub fn follows(&self, rule: SpellRule) -> bool {
        self.rule == Some(rule)
    }
}

impl Release {
    pub fn spells(&self) -> &[Spell] {
        self.spells.rows()
    }

    pub fn spell(&self, name: &str) -> Result<&Spell> {
        names::find("spell", name, self.spells(), |spell| &spell.name)
    }

    pub fn susceptibility(&self, kind: &Kind) -> Option<&Susceptibility> {
        self.susceptibilities.rows().iter().find(|row| row.name == kind.name && row.variant == kind.variant)
    }
}
