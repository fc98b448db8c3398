//! One build against one target in one game: the inputs of every formula, from a single description.

use serde::Deserialize;
use tsify::Tsify;

use super::{
    FRAMES_A_SECOND, Formula, Or, Reading, TargetKind, boosted, chance,
    crushing::CrushingBlow,
    fight::Fight,
    hit::{Attacker, Defender, Hit, Missile},
    kick::Kick,
    kill_time::TimedFight,
    loot::{Experience, NoDrop},
    on_hit::{Disintegrate, Doppelganger, Drain, OpenWounds, Steal, StoneCurse},
    players::{Scaling, scaling},
    resistance::{Element, Resistance},
    wear::{Durability, Event},
};

const HELL_PENALTY: i64 = 75;

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Plan {
    pub game: Game,
    pub build: Hero,
    pub target: Target,
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Game {
    pub difficulty: Difficulty,
    pub nightmare_penalty_percent: i64,
    pub players: Or<1>,
    pub party: Or<1>,
    pub gotterdammerung: bool,
    pub crushing_reading: Reading,
    pub wound_factor_percent: Or<100>,
    /// The time from one kill to the first swing at the next target.
    pub seconds_between_kills: i64,
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    #[default]
    Normal,
    Nightmare,
    Hell,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    #[default]
    Melee,
    Kick,
    Arrow,
    Energy,
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Hero {
    pub level: i64,
    pub life: i64,
    pub attacker: Attacker,
    pub defender: Defender,
    pub style: Style,
    pub distance: i64,
    pub min: i64,
    pub max: i64,
    pub kick: Kick,
    pub frames_per_swing: i64,
    pub crushing_percent: i64,
    pub wounds_percent: i64,
    pub curse_percent: i64,
    pub clone_percent: i64,
    pub disintegrates: bool,
    /// All but its `damage`, which comes from the hit.
    pub steal: Steal,
    /// In the order of `Element`.
    pub resistances: [i64; 7],
    pub base_bonus: i64,
    pub max_bonus: i64,
    pub physical_cap: Or<50>,
    pub weapon_durability: i64,
    pub stack: Or<1>,
    pub armour_durability: i64,
    pub pieces: Or<1>,
    pub bonus_percent: i64,
    /// Of its energy missiles.
    pub pierce_percent: i64,
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Target {
    pub kind: TargetKind,
    pub level: i64,
    pub life: i64,
    pub attacker: Attacker,
    pub defender: Defender,
    pub resist_percent: i64,
    /// To energy missiles.
    pub resistance: i64,
    pub bloodless: bool,
    pub undead: bool,
    pub lower_undead: bool,
    /// An undead bleeds only if this is set.
    pub acid_blooded: bool,
    pub never_cloned: bool,
    pub hard: bool,
    pub large: bool,
    pub shoots: bool,
    pub acid: bool,
    pub damage: i64,
    pub element: Element,
    pub pierce_percent: i64,
    pub drain: DrainKind,
    /// Before resistance, as are its `frames`.
    pub damage_per_second: i64,
    pub frames: i64,
    pub experience: i64,
    pub weight: i64,
    pub item_weight: i64,
}

/// What the target's damage over time is.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum DrainKind {
    #[default]
    Poison,
    Burning,
    Acid,
    Wounds,
}

/// A clone's chance is given over this many hits.
pub const CLONE_HITS: i64 = 10;

impl Plan {
    fn scaling(&self) -> Scaling {
        scaling(if self.target.kind.is_monster() { self.game.players.0 } else { 1 })
    }

    fn is_missile(&self) -> bool {
        matches!(self.build.style, Style::Arrow | Style::Energy)
    }

    fn disintegrates(&self) -> bool {
        self.build.disintegrates && self.target.lower_undead
    }

    fn is_undead(&self) -> bool {
        self.target.undead || self.target.lower_undead || self.build.steal.undead
    }

    fn bleeds(&self) -> bool {
        if self.is_undead() { self.target.acid_blooded } else { !self.target.bloodless }
    }

    /// Whether a hit can crush and open wounds.
    pub fn is_physical(&self) -> bool {
        self.build.style != Style::Energy
    }

    /// A build that gives none swings once a second.
    pub fn frames_per_swing(&self) -> i64 {
        if self.build.frames_per_swing > 0 { self.build.frames_per_swing } else { FRAMES_A_SECOND }
    }

    pub fn target_life(&self) -> i64 {
        self.scaling().life_of(self.target.kind, self.target.life)
    }

    pub fn hit(&self) -> Hit {
        let own = self.target.defender;
        Hit {
            attacker: self.build.attacker,
            defender: Defender {
                defence_percent: own.defence_percent + self.scaling().defence_percent,
                ..own
            },
            distance: (self.build.style == Style::Arrow).then_some(self.build.distance),
        }
    }

    pub fn being_hit(&self) -> Hit {
        let own = self.target.attacker;
        let attacker = Attacker { item_percent: own.item_percent + self.scaling().attack_percent, ..own };
        Hit { attacker, defender: self.build.defender, distance: None }
    }

    /// For a hit of the weapon's mean damage.
    pub fn missile(&self) -> Missile {
        let Hero { distance, min, max, attacker, .. } = self.build;
        Missile { distance, skill_percent: attacker.skill_percent, damage: (min + max) / 2 }
    }

    pub fn crushing_blow(&self) -> CrushingBlow {
        let (Target { kind, resist_percent, .. }, Game { players, crushing_reading: reading, .. }) =
            (self.target, self.game);
        CrushingBlow {
            kind,
            life: self.target_life(),
            players,
            resist_percent: if self.is_physical() { resist_percent } else { 100 },
            missile: self.is_missile(),
            reading,
        }
    }

    /// The work of listing the damage of each roll.
    pub fn work(&self) -> f64 {
        let Hero { min, max, kick, .. } = self.build;
        2e4 + 20.0 * (max - min + kick.boots.max - kick.boots.min) as f64
    }

    pub fn fight(&self) -> Fight {
        let Hero { min, max, distance, .. } = self.build;
        let mut damages = match self.build.style {
            Style::Kick => self.build.kick.value().rolls,
            Style::Energy => (min..=max)
                .map(|damage| Missile { distance, skill_percent: 0, damage }.value().damage)
                .collect(),
            Style::Melee | Style::Arrow => (min..=max).collect(),
        };
        if damages.first() > damages.last() {
            damages.reverse();
        }
        let (mut blow, mut crush) = (self.crushing_blow(), chance(self.build.crushing_percent));
        if self.build.style == Style::Energy {
            let resisted = Resistance {
                listed: self.target.resistance,
                pierce_percent: self.build.pierce_percent,
                ..Resistance::default()
            };
            (blow.resist_percent, crush) = (resisted.value().effective, 0.0);
        }
        let fight = Fight::new(&blow, self.hit().value().chance, crush, damages);
        if self.disintegrates() { Fight { life: 1, damages: vec![1], ..fight } } else { fight }
    }

    fn wounds(&self) -> OpenWounds {
        OpenWounds {
            kind: self.target.kind,
            missile: self.is_missile(),
            bleeds: Some(self.bleeds()),
            chance_percent: if self.is_physical() { self.build.wounds_percent } else { 0 },
            ..OpenWounds::default()
        }
    }

    pub fn timed_fight(&self) -> TimedFight {
        TimedFight {
            wounds: self.wounds(),
            wound_factor: chance(self.game.wound_factor_percent.0),
            curse: chance(self.build.curse_percent),
            ..TimedFight::new(self.fight(), self.frames_per_swing())
        }
    }

    /// The fight as the weapon's damage would have it, even where a hit disintegrates.
    fn plain_fight(&self) -> Fight {
        Self { build: Hero { disintegrates: false, ..self.build }, ..*self }.fight()
    }

    fn steal(&self, damage: i64) -> Steal {
        Steal { damage, undead: self.is_undead(), ..self.build.steal }
    }

    /// The life, mana and stamina that a hit steals, on average. Each hit's share is rounded down by itself.
    pub fn mean_stolen(&self) -> [f64; 3] {
        let fight = self.plain_fight();
        let stolen = |damage| self.steal(damage).value();
        [
            fight.mean_of(|d| stolen(d).life),
            fight.mean_of(|d| stolen(d).mana),
            fight.mean_of(|d| stolen(d).stamina),
        ]
    }

    /// For a hit of the mean damage, landing at the mean pace, both rounded.
    pub fn on_hit(&self) -> (OpenWounds, StoneCurse, Steal) {
        let fight = self.plain_fight();
        let damage = fight.mean_damage().round() as i64;
        let frames_per_hit = (self.build.frames_per_swing as f64 / fight.hit).round() as i64;
        (
            OpenWounds {
                damage: if self.is_physical() { damage } else { 0 },
                frames_per_hit,
                ..self.wounds()
            },
            StoneCurse { chance_percent: self.build.curse_percent, frames_per_hit },
            self.steal(damage),
        )
    }

    pub fn doppelganger(&self) -> Doppelganger {
        let (Target { kind, never_cloned: cloned, .. }, chance_percent) =
            (self.target, self.build.clone_percent);
        Doppelganger {
            kind,
            life: self.target_life(),
            chance_percent,
            hits: CLONE_HITS,
            cloned,
            ..Doppelganger::default()
        }
    }

    pub fn disintegrate(&self) -> Disintegrate {
        Disintegrate { lower_undead: self.disintegrates(), experience: self.experience().value().experience }
    }

    pub fn resistance(&self, element: Element) -> Resistance {
        let Self { game, build, target } = self;
        Resistance {
            kind: TargetKind::Player,
            element,
            listed: build.resistances[element as usize],
            penalty_percent: match game.difficulty {
                Difficulty::Normal => 0,
                Difficulty::Nightmare => game.nightmare_penalty_percent,
                Difficulty::Hell => HELL_PENALTY,
            },
            base_bonus: build.base_bonus,
            max_bonus: build.max_bonus,
            pierce_percent: target.pierce_percent,
            gotterdammerung: game.gotterdammerung,
            physical_cap: build.physical_cap,
        }
    }

    /// What one of the target's hits takes, after the players bonus and the build's resistance.
    pub fn damage_taken(&self) -> i64 {
        let resisted = self.resistance(self.target.element).value().effective;
        boosted(boosted(self.target.damage, self.scaling().damage_percent), -resisted)
    }

    pub fn hits_to_die(&self) -> Option<i64> {
        let damage = self.damage_taken();
        (damage > 0).then(|| (self.build.life.max(1) + damage - 1) / damage)
    }

    /// The target's damage over time, after the build's resistances. One that does no damage does not take hold.
    pub fn drain(&self) -> Drain {
        let Target { drain, damage_per_second: rate, frames, .. } = self.target;
        let resisted = |amount, element| boosted(amount, -self.resistance(element).value().effective);
        let (damage_per_second, frames) = match drain {
            DrainKind::Poison => (resisted(rate, Element::Poison), resisted(frames, Element::PoisonLength)),
            DrainKind::Burning => (resisted(rate, Element::Fire), frames),
            DrainKind::Acid | DrainKind::Wounds => (rate, frames),
        };
        Drain {
            frames: if damage_per_second > 0 { frames } else { 0 },
            damage_per_second,
            life: self.build.life.max(1),
        }
    }

    pub fn weapon_wear(&self) -> Durability {
        let event = if self.target.hard { Event::HitHard } else { Event::HitSoft };
        Durability {
            event,
            points: self.build.weapon_durability,
            stack: self.build.stack,
            pieces: Or(1),
            acid: self.target.acid,
        }
    }

    pub fn armour_wear(&self) -> Durability {
        let event = match self.target {
            Target { shoots: true, .. } => Event::StruckByMissile,
            Target { large: true, .. } => Event::StruckByLarge,
            _ => Event::Struck,
        };
        Durability {
            event,
            points: self.build.armour_durability,
            stack: Or(1),
            pieces: self.build.pieces,
            acid: self.target.acid,
        }
    }

    pub fn no_drop(&self) -> NoDrop {
        NoDrop {
            players: self.game.players,
            party: self.game.party,
            weight: self.target.weight,
            item_weight: self.target.item_weight,
        }
    }

    pub fn experience(&self) -> Experience {
        let Self { game, build, target } = self;
        Experience {
            level: build.level,
            monster_level: target.level,
            base: target.experience,
            players: if target.kind.is_monster() { game.players } else { Or(1) },
            bonus_percent: build.bonus_percent,
        }
    }

    /// The mean experience and drops of one kill. Only a monster that leaves a corpse gives any.
    fn reward(&self) -> (f64, f64) {
        if self.disintegrates() || !self.target.kind.is_monster() {
            return (0.0, 0.0);
        }
        (self.experience().value().mean, self.no_drop().value().drop_chance)
    }

    /// The same for each of the swings or minutes that a kill takes.
    pub fn reward_over(&self, length: Option<f64>) -> (f64, f64) {
        let (experience, drops) = self.reward();
        length
            .filter(|&length| length > 0.0)
            .map_or((0.0, 0.0), |length| (experience / length, drops / length))
    }

    /// The same for each minute of killing one such target after another.
    pub fn reward_a_minute(&self, seconds_to_kill: Option<f64>) -> (f64, f64) {
        self.reward_over(
            seconds_to_kill.map(|seconds| (seconds + self.game.seconds_between_kills as f64) / 60.0),
        )
    }

    pub fn with_players(&self, players: i64) -> Self {
        Self { game: Game { players: Or(players), ..self.game }, ..*self }
    }

    pub fn damage_an_attack(&self) -> f64 {
        self.being_hit().value().chance * self.damage_taken() as f64
    }
}
