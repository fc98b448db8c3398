//! A monster as the player's spells and shots meet it.

use super::{Monster, MonsterStatus, Target};
use crate::dcss::{
    release::{Flag, Immunity, Kind, SpellTrait},
    terms::{Holiness, Resists},
};

/// What deflecting missiles is worth.
const DEFLECTION_EV: i32 = 24;

/// Making one searches a table, so keep it for as long as the monster.
#[derive(Clone, Copy)]
pub struct SpellTarget {
    /// With the resistance of its colour.
    pub body: Target,
    /// None if no hex can beat it.
    pub will: Option<i32>,
    kind: Option<&'static Kind>,
    traits: &'static [SpellTrait],
    holiness: &'static [Holiness],
    is_berserk: bool,
    is_armed: bool,
}

impl SpellTarget {
    pub fn of(monster: &Monster, mut body: Target) -> Self {
        let row = monster.kind.and_then(|kind| monster.release.susceptibility(kind));
        let traits = row.map_or(&[][..], |row| &row.traits);
        let mut will = row.map_or(0, |row| row.will + 4 * monster.hd * row.will_per_hd / 3);
        let mut colours = row.iter().flat_map(|row| &row.colours);
        if let Some(colour) = colours.find(|colour| Some(&colour.name) == monster.spawn.variant.as_ref()) {
            let Resists { fire, cold, elec, poison, .. } = colour.resists;
            body.resists = Resists { fire, cold, elec, poison, ..body.resists };
            will = colour.will.unwrap_or(will);
        }
        Self {
            body,
            will: (!traits.contains(&SpellTrait::InvulnerableWill)).then_some(will),
            kind: monster.kind,
            traits,
            holiness: monster.holiness(),
            is_berserk: monster.is_under(MonsterStatus::Berserk),
            is_armed: monster.spawn.weapon.is_some(),
        }
    }

    pub fn is(&self, wanted: SpellTrait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.kind.is_some_and(|kind| kind.has(flag))
    }

    /// The EV that it gains against whatever flies at it.
    pub fn deflection(&self) -> i32 {
        if self.is(SpellTrait::Deflects) { DEFLECTION_EV } else { 0 }
    }

    /// As a launcher's shot meets it.
    pub fn under_fire(&self) -> Target {
        Target { ev: self.body.ev + self.deflection(), ..self.body }
    }

    /// How far away something of this range can hurt it.
    pub fn hurt_within(&self, range: i32) -> i32 {
        if self.is(SpellTrait::Warded) { 1 } else { range }
    }

    /// Once a Scorch has burnt it.
    pub fn scorched(mut self) -> Self {
        self.body.resists.fire -= 1;
        self
    }

    pub fn has_immunity(&self, immunity: Immunity) -> bool {
        use Holiness::{Demonic, Holy, Natural, Nonliving, Plant, Undead};
        let is_any = |kinds: &[Holiness]| self.holiness.iter().any(|holiness| kinds.contains(holiness));
        match immunity {
            Immunity::Berserk => self.is_berserk,
            Immunity::Brainless => self.is(SpellTrait::Brainless),
            Immunity::Clarity => self.is(SpellTrait::Clarity),
            Immunity::Harmless => {
                self.kind.is_some_and(|kind| kind.attacks.is_empty()) && !self.has(Flag::Spells)
            }
            Immunity::Mindless => self.is(SpellTrait::Brainless) && !is_any(&[Natural]),
            Immunity::NotAlive => !is_any(&[Natural, Plant]),
            Immunity::NotBrittle => !self.is(SpellTrait::Brittle) && !self.is(SpellTrait::Hard),
            Immunity::NotUndead => !is_any(&[Undead]),
            Immunity::Peripheral => self.has(Flag::Peripheral),
            Immunity::ResistsCold => self.body.resists.cold > 0,
            Immunity::ResistsPetrify => self.is(SpellTrait::ResistsPetrify) || self.has(Flag::Insubstantial),
            Immunity::ResistsPoison => self.body.resists.poison > 0,
            Immunity::ResistsTorment => is_any(&[Undead, Demonic, Nonliving, Plant]),
            Immunity::Sleepless => is_any(&[Undead, Nonliving, Plant]),
            Immunity::Soulless => !is_any(&[Natural, Demonic, Holy]),
            Immunity::Stasis => self.is(SpellTrait::Stasis),
            Immunity::Stationary => self.has(Flag::Stationary),
            Immunity::Unarmed => !self.is_armed,
        }
    }
}
