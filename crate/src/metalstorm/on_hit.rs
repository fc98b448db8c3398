//! What else a hit can do: wounds, stone, clones, disintegration, stealing and damage over time.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{FRAMES_A_SECOND, Formula, Or, TargetKind, chance};
use crate::working::{Steps, percent};

/// The least and the most frames that each effect lasts.
pub const WOUND_FRAMES: [i64; 2] = [5 * FRAMES_A_SECOND, 10 * FRAMES_A_SECOND];
pub const STONE_FRAMES: [i64; 2] = [FRAMES_A_SECOND, 2 * FRAMES_A_SECOND];

pub const UPTIME: &str =
    "Reading: every duration is equally likely, and an effect is not renewed while it lasts.";

/// The share of the time that an effect is on, when each landed hit may start it.
fn uptime([least, most]: [i64; 2], chance_percent: i64, frames_per_hit: i64, steps: &mut Steps) -> f64 {
    let (q, frames) = (chance(chance_percent), frames_per_hit.max(1));
    let hits_while_on = (least..=most).map(|duration| (duration + frames - 1) / frames).sum::<i64>() as f64
        / (most - least + 1) as f64;
    let cycle = frames as f64 * (hits_while_on + (1.0 - q) / q);
    let how = format_args!(
        "lasts {least} to {most} frames; a hit lands every {frames}, and starts it {chance_percent}% of the time"
    );
    steps.fraction("Uptime", how, percent, (least + most) as f64 / 2.0 / cycle)
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct OpenWounds {
    pub kind: TargetKind,
    pub damage: i64,
    pub missile: bool,
    pub bleeds: Option<bool>,
    pub chance_percent: i64,
    pub frames_per_hit: i64,
}

#[derive(Serialize, Tsify)]
pub struct WoundsAnswer {
    pub damage: i64,
    pub uptime: f64,
}

impl OpenWounds {
    /// For the kind of target, and for a missile.
    fn divisors(&self) -> [i64; 2] {
        let by_kind = match self.kind {
            TargetKind::Boss => 4,
            TargetKind::Player | TargetKind::Hireling => 2,
            TargetKind::Monster | TargetKind::Champion => 1,
        };
        [by_kind, if self.missile { 2 } else { 1 }]
    }

    /// Of the wound from a hit that dealt this much.
    pub fn size(&self, dealt: i64) -> i64 {
        let [by_kind, by_range] = self.divisors();
        dealt / (by_kind * by_range)
    }

    /// The chance that a hit opens one.
    pub fn chance(&self) -> f64 {
        if self.bleeds == Some(false) { 0.0 } else { chance(self.chance_percent) }
    }
}

impl Formula for OpenWounds {
    type Answer = WoundsAnswer;
    const TITLE: &'static str = "Open wounds";

    fn apply(&self, steps: &mut Steps) -> WoundsAnswer {
        if self.bleeds == Some(false) {
            return WoundsAnswer {
                damage: steps.step("Wound", format_args!("the target does not bleed"), 0),
                uptime: 0.0,
            };
        }
        let (dealt, [by_kind, by_range]) = (self.damage, self.divisors());
        let how = format_args!(
            "{dealt} physical damage dealt / {by_kind} for this target / {by_range} for this attack"
        );
        WoundsAnswer {
            damage: steps.step("Wound", how, self.size(dealt)),
            uptime: uptime(WOUND_FRAMES, self.chance_percent, self.frames_per_hit, steps),
        }
    }

    fn readings(&self) -> Vec<&'static str> {
        vec![
            "Reading: the post gives no factor from the hit to the wound, and no rate, so the wound's size is only \
             relative. A champion counts as a monster.",
            UPTIME,
        ]
    }
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct StoneCurse {
    pub chance_percent: i64,
    pub frames_per_hit: i64,
}

#[derive(Serialize, Tsify)]
pub struct CurseAnswer {
    pub uptime: f64,
}

impl Formula for StoneCurse {
    type Answer = CurseAnswer;
    const TITLE: &'static str = "Stone curse";

    fn apply(&self, steps: &mut Steps) -> CurseAnswer {
        CurseAnswer { uptime: uptime(STONE_FRAMES, self.chance_percent, self.frames_per_hit, steps) }
    }

    fn readings(&self) -> Vec<&'static str> {
        vec![UPTIME]
    }
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Doppelganger {
    pub kind: TargetKind,
    pub life: i64,
    pub chance_percent: i64,
    pub hits: i64,
    pub ally: bool,
    pub npc: bool,
    pub quest: bool,
    pub invincible: bool,
    pub cloned: bool,
}

#[derive(Serialize, Tsify)]
pub struct CloneAnswer {
    pub chance: f64,
    pub clone_life: i64,
}

impl Formula for Doppelganger {
    type Answer = CloneAnswer;
    const TITLE: &'static str = "Doppelgänger";

    fn apply(&self, steps: &mut Steps) -> CloneAnswer {
        let Self { life, chance_percent: each, hits, .. } = *self;
        let exempt = self.kind != TargetKind::Monster
            || self.ally
            || self.npc
            || self.quest
            || self.invincible
            || self.cloned;
        let chance = if exempt {
            steps.fraction("Chance", format_args!("this target is never cloned"), percent, 0.0)
        } else {
            steps.fraction(
                "Chance",
                format_args!("at least one of {hits} hits at {each}%"),
                percent,
                1.0 - chance(100 - each).powi(hits as i32),
            )
        };
        CloneAnswer {
            chance,
            clone_life: steps.step("The clone's life", format_args!("{life} / 2"), life / 2),
        }
    }

    fn readings(&self) -> Vec<&'static str> {
        vec![
            "A clone stands still for 2 seconds, and gives no experience or items. Champions and bosses are never cloned.",
        ]
    }
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Disintegrate {
    pub lower_undead: bool,
    pub experience: i64,
}

#[derive(Serialize, Tsify)]
pub struct DisintegrateAnswer {
    pub destroyed: bool,
    pub experience: i64,
    pub drops: bool,
}

impl Formula for Disintegrate {
    type Answer = DisintegrateAnswer;
    const TITLE: &'static str = "Disintegration";

    fn apply(&self, steps: &mut Steps) -> DisintegrateAnswer {
        let how = format_args!("only a lower undead is: a zombie, a skeleton, or some skeletal mages");
        let destroyed = steps.step("Destroyed", how, if self.lower_undead { "yes" } else { "no" }) == "yes";
        DisintegrateAnswer {
            destroyed,
            experience: if destroyed { 0 } else { self.experience },
            drops: !destroyed,
        }
    }

    fn readings(&self) -> Vec<&'static str> {
        vec!["Reading: a disintegrated monster's experience and drops are destroyed with it."]
    }
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Steal {
    pub damage: i64,
    pub life_percent: i64,
    pub mana_percent: i64,
    pub stamina_percent: i64,
    pub drain_percent: Or<100>,
    pub undead: bool,
    pub prevent_heal: bool,
    pub prevent_regeneration: bool,
    pub prevent_recovery: bool,
}

#[derive(Serialize, Tsify)]
pub struct StealAnswer {
    pub life: i64,
    pub mana: i64,
    pub stamina: i64,
}

impl Formula for Steal {
    type Answer = StealAnswer;
    const TITLE: &'static str = "Stealing";

    fn apply(&self, steps: &mut Steps) -> StealAnswer {
        let Self { damage, drain_percent: Or(drain), .. } = *self;
        let mut stolen = |what: &str, share: i64, stopped: bool| {
            if stopped {
                return steps.step(what, format_args!("the target is undead, or this is prevented"), 0);
            }
            steps.step(
                what,
                format_args!("{damage} damage × {share}% × its susceptibility of {drain}%"),
                damage * share / 100 * drain / 100,
            )
        };
        StealAnswer {
            life: stolen("Life", self.life_percent, self.undead || self.prevent_heal),
            mana: stolen("Mana", self.mana_percent, self.prevent_regeneration),
            stamina: stolen("Stamina", self.stamina_percent, self.undead || self.prevent_recovery),
        }
    }

    fn readings(&self) -> Vec<&'static str> {
        vec![
            "Reading: the post names a monster's resistance to stealing but gives no formula, so this is the unmodded game's.",
        ]
    }
}

/// Poison, burning, acid or open wounds, as the victim takes them.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Drain {
    pub frames: i64,
    pub damage_per_second: i64,
    pub life: i64,
}

#[derive(Serialize, Tsify)]
pub struct DrainAnswer {
    pub recoveries: i64,
    pub damage: i64,
    pub lethal: bool,
}

impl Formula for Drain {
    type Answer = DrainAnswer;
    const TITLE: &'static str = "Damage over time";

    fn apply(&self, steps: &mut Steps) -> DrainAnswer {
        let Self { frames, damage_per_second: rate, life } = *self;
        let recoveries = steps.step(
            "Hit recoveries",
            format_args!("one every 25 of {frames} frames"),
            frames / FRAMES_A_SECOND,
        );
        let how = format_args!("{rate} a second × {frames} frames / 25, against {life} life");
        let damage = steps.step("Damage", how, rate * frames / FRAMES_A_SECOND);
        DrainAnswer { recoveries, damage, lethal: damage >= life }
    }
}
