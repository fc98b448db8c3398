//! From a listed resistance to the one that counts.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Formula, Or, TargetKind, boosted};
use crate::working::Steps;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    #[default]
    Fire,
    Cold,
    Lightning,
    Magic,
    Poison,
    PoisonLength,
    Physical,
}

impl Element {
    pub const ALL: [Self; 7] = [
        Self::Fire,
        Self::Cold,
        Self::Lightning,
        Self::Magic,
        Self::Poison,
        Self::PoisonLength,
        Self::Physical,
    ];
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Resistance {
    pub kind: TargetKind,
    pub element: Element,
    #[serde(rename = "resistance")]
    pub listed: i64,
    pub penalty_percent: i64,
    pub base_bonus: i64,
    pub max_bonus: i64,
    pub pierce_percent: i64,
    pub gotterdammerung: bool,
    pub physical_cap: Or<50>,
}

#[derive(Serialize, Tsify)]
pub struct ResistanceAnswer {
    pub cap: i64,
    pub effective: i64,
    /// The least listed resistance that reaches the cap, if any does.
    pub needed: Option<i64>,
    /// How far the listed resistance is short of that.
    pub short: Option<i64>,
}

impl Formula for Resistance {
    type Answer = ResistanceAnswer;
    const TITLE: &'static str = "Resistance";

    fn apply(&self, steps: &mut Steps) -> ResistanceAnswer {
        let Self { listed, penalty_percent: penalty, max_bonus, pierce_percent: pierce, .. } = *self;
        let (cap, why) = match self.element {
            _ if self.kind.is_monster() => (100, "a monster's"),
            Element::Physical => (self.physical_cap.0, "that of physical resistance"),
            _ if self.gotterdammerung => (0, "under Götterdämmerung"),
            _ => ((75 + max_bonus).clamp(0, 100), "75 + maximum resistance, within 0 to 100"),
        };
        steps.step("Cap", format_args!("{why}"), cap);
        let base = self.base_bonus.max(0);
        let kept = if self.kind.is_monster() { 100 } else { (100 - penalty + base).clamp(0, 100) };
        steps.step(
            "Kept, %",
            format_args!("100 − {penalty} for the difficulty + {base} base resistance; a monster keeps all"),
            kept,
        );
        let reduced = if listed > 0 { boosted(listed * kept / 100, -pierce) } else { listed };
        let how =
            format_args!("{listed} × {kept}% × (100 − {pierce} pierce)% if positive, within −100 to {cap}");
        let effective = steps.step("Effective", how, reduced.clamp(-100, cap));

        let undo = |wanted: i64, percent: i64| (percent > 0).then(|| (100 * wanted + percent - 1) / percent);
        let needed = if cap == 0 {
            Some(0)
        } else {
            undo(cap, 100 - pierce).and_then(|unpierced| undo(unpierced, kept))
        };
        if let Some(needed) = needed {
            steps.step("Needed for the cap", format_args!("the same steps backwards, rounding up"), needed);
        }
        ResistanceAnswer { cap, effective, needed, short: needed.map(|needed| (needed - listed).max(0)) }
    }

    fn readings(&self) -> Vec<&'static str> {
        vec![
            "Reading: normal has no penalty, and hell's is 75. Nightmare's was not published, so you set it.",
            "Cold resistance also shortens chill and freeze. The rules of acid and negative-plane resistance were not published.",
        ]
    }
}
