//! How the damage in a turn arises.

use super::{Deed, Encounter, clock::Clock};
use crate::working::{Working, decimal, percent};

impl Encounter<'_> {
    pub fn explain(&self) -> Vec<Working> {
        self.choices.iter().flat_map(|choice| choice.action.explain()).chain([self.explain_turn()]).collect()
    }

    fn explain_turn(&self) -> Working {
        let mut working = Working::new("A turn");
        let (mean, clock) = (self.mean(self.at()), Clock::of(self.monster));
        if self.choices.len() > 1 {
            for choice in &self.choices {
                let how = format!(
                    "{} of its actions × {}",
                    percent(choice.share),
                    decimal(choice.action.mean(self.at()))
                );
                let what = match choice.deed {
                    Deed::Melee => "Melee",
                    Deed::Shot(_) => "A shot",
                    Deed::Cast(_) => choice.deed.name(),
                    Deed::Step => "Moving or waiting",
                };
                working.add(what, how, decimal(choice.share * choice.action.mean(self.at())));
            }
        }
        if self.grip().is_some() {
            let (grab, squeeze) = (self.grab(self.at()), self.squeeze(self.defence.ac_hundredths).mean());
            let how = format!(
                "you are held {} of the time × {}, of which AC saves half a roll",
                percent(grab),
                decimal(squeeze)
            );
            working.add("A squeeze", how, decimal(grab * squeeze));
        }
        working.add(
            "One round",
            "all that it does, with any blocks spent and effects caused on the way",
            decimal(mean),
        );
        let pauses =
            if self.monster.kind.is_some_and(|kind| kind.awake.is_some()) { ", less its pauses" } else { "" };
        let how = format!(
            "speed {} ÷ {} energy a round{pauses}",
            decimal(clock.speed.mean()),
            decimal(self.averaged(|action| action.energy().mean()))
        );
        working.add("Rounds a turn", how, decimal(self.actions_per_turn()));
        if self.setting.distraction > 0.0 {
            let how = format!(
                "the aura distracts it {} of the time, until you next attack",
                percent(self.setting.distraction)
            );
            working.add("Rounds lost", how, percent(self.share_lost()));
        }
        let how = format!("{} a round × {} a turn", decimal(mean), decimal(self.rate()));
        working.add("Damage per turn", how, decimal(self.per_turn()));
        working
    }
}
