//! How long the player's actions and steps take.

use super::{Mutation, Sheet, Status};
use crate::{
    dcss::release::{FormTrait, SpeciesTrait, UnrandTrait},
    dice::Dist,
};

const FASTEST_STEP_AUTS: i32 = 6;

impl Sheet<'_> {
    /// An attribute at 0 or less slows every action.
    pub fn has_attribute_at_zero(&self) -> bool {
        self.attributes().iter().any(|&attribute| attribute <= 0)
    }

    pub fn is_hasted(&self) -> bool {
        let character = self.character;
        character.has(Status::Haste) || character.has(Status::Berserk) && !character.worship.forbids_haste()
    }

    /// The aut that an action of 10 takes: `player_speed`.
    pub fn pace_auts(&self) -> Dist {
        let character = self.character;
        let slowed = character.has(Status::Slow) || self.has_attribute_at_zero();
        let mut pace = Dist::constant(if slowed { 15 } else { 10 });
        if self.is_hasted() {
            pace = pace.scaled(2, 3);
        }
        if character.form.has(FormTrait::Stone) || character.has(Status::Petrifying) {
            pace = pace.map(|pace| 3 * pace / 2);
        }
        pace
    }

    /// The mean length of a step: `player_movement_speed`, at the player's pace.
    pub fn step_auts(&self) -> f64 {
        let character = self.character;
        let wading = match character.has(Status::InWater) {
            true if self.swims_nimbly() => -4,
            true if !character.species.has(SpeciesTrait::Swims) => 6,
            _ => 0,
        };
        let speed = self.mutation(Mutation::Speed);
        let plain = character.form.step_auts + wading + self.count_worn("Ponderous")
            - i32::from(self.wears(UnrandTrait::QuickSteps))
            - (speed + speed.min(1));
        let slowness = self.mutation(Mutation::Slowness)
            + self.mutation(Mutation::FrogLegs).min(1)
            + 2 * self.mutation(Mutation::NagaTail).min(1);
        let mut step = (character.worship.step_penalty_auts().shifted(plain))
            .map(|auts| auts * (10 + 2 * slowness) / 10 * character.form.step_tenths / 10);
        for (status, times, over) in [(Status::Frozen, 3, 2), (Status::Swift, 3, 4), (Status::Unswift, 3, 2)]
        {
            if character.has(status) {
                step = step.scaled(times, over);
            }
        }
        step.at_least(FASTEST_STEP_AUTS).mean() * self.pace_auts().mean() / 10.0
    }

    pub fn swims_nimbly(&self) -> bool {
        self.mutation(Mutation::NimbleSwimmer) >= 2
    }
}
