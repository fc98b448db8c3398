//! How the damage in a turn arises.

use super::{Encounter, clock::Clock};
use crate::working::{Working, decimal, percent};

impl Encounter<'_> {
    pub fn explain(&self) -> Vec<Working> {
        self.choices.iter().flat_map(|choice| choice.action.explain()).chain([self.explain_turn()]).collect()
    }

    fn explain_turn(&self) -> Working {
        let mut working = Working::new("A turn");
        let (mean, clock) = (self.mean(self.at()), Clock::of(self.monster));
        working.add(
            "One round",
            "all its attacks, with any blocks spent and effects caused on the way",
            decimal(mean),
        );
        let pauses =
            if self.actions_per_turn() < clock.rounds_per_turn() - 1e-9 { ", less its pauses" } else { "" };
        let how = format!(
            "speed {} ÷ {} energy a round{pauses}",
            decimal(clock.speed.mean()),
            decimal(clock.cost.mean())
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
