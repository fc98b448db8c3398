//! The rolls of a cast, with this case's numbers, read from the functions that compute it.

use super::{Cast, Choice, strike::saved};
use crate::{
    dcss::{
        action::{AcEv, Action},
        effect::willpower::stepped_down,
        release::{AcRule, CastKind},
    },
    names,
    working::{Working, decimal, percent, spread},
};

impl Cast<'_> {
    pub(super) fn explain_strikes(&self) -> Vec<Working> {
        if !matches!(self.spell.kind, CastKind::Damage | CastKind::Hex) {
            return Vec::new();
        }
        let (mut working, at) = (Working::new(&self.spell.name), AcEv::of(&self.defence));
        if let Some(power) = self.spell.will {
            let (will, power) = (self.defence.will, stepped_down(power.at(self.power)));
            let how = format!(
                "rolls of 0 to 99 and 0 to 100, and its power of {power}, must reach 100 and your willpower of {will}"
            );
            working.add("Takes hold", how, percent(self.takes_hold()));
        }
        if self.spell.kind == CastKind::Damage {
            self.choices().for_each(|choice| self.explain_strike(choice, at, &mut working));
            working.add("Average", "for each cast, misses included", decimal(self.mean(at)));
        }
        vec![working]
    }

    fn explain_strike(&self, choice: &Choice, at: AcEv, working: &mut Working) {
        let strike = choice.strike;
        if let Some(taken) = self.share_taken(strike, self.situation.hp) {
            let how =
                format!("a share of your {} HP, whatever your AC and EV; it never kills", self.situation.hp);
            return working.add("Damage", how, taken.to_string());
        }
        if choice.chance < 1.0 {
            working.add("One of its forms", "chosen at random", percent(choice.chance));
        }
        let fates = self.fates(strike, at.ev_hundredths, self.defence.held);
        if fates.blocked > 0.0 {
            working.add("Blocked", "your SH against its accuracy", percent(fates.blocked));
        }
        if let Some(to_hit) = strike.to_hit {
            let (most, ev) =
                (to_hit.at(self.power) + self.light() - 1, decimal(f64::from(at.ev_hundredths) / 100.0));
            let repulsion = if self.defence.repel_missiles { ", and 15 more for repulsion" } else { "" };
            let how = format!(
                "its roll of 0 to {most} must reach the average of two rolls of up to your EV ({ev}{repulsion})"
            );
            working.add("Hits", how, percent(fates.landed / (1.0 - fates.blocked)));
        }
        working.add("Damage", format!("its dice, at power {}", self.power), spread(&self.roll(choice)));
        let how = match strike.ac {
            AcRule::Normal => "a roll of up to your AC, with no GDR",
            AcRule::Half => "half of a roll of up to your AC",
            AcRule::Triple => "three rolls of up to your AC",
            AcRule::None => "it ignores AC",
        };
        working.add("AC saves", how, spread(&saved(strike.ac, at.ac_hundredths)));
        let element =
            strike.element.map(|element| format!(" and your resistance to {}", names::label(&element)));
        let poison = if strike.poison.is_some() && self.lasting.counts() { ", with its poison" } else { "" };
        let how = format!("after AC{}{poison}", element.unwrap_or_default());
        working.add("Gets through", how, spread(&self.wound(choice, at.ac_hundredths)));
    }
}
