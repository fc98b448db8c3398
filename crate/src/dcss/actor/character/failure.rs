//! The chance of miscasting a spell.

use super::{Mutation, Sheet, Status};
use crate::{
    dcss::{
        release::Spell,
        terms::{Property, Skill},
    },
    working::Steps,
};

/// By spell level, from 1.
const DIFFICULTIES: [i32; 9] = [3, 15, 35, 70, 100, 150, 200, 260, 340];

impl Sheet<'_> {
    /// The percentage that the game displays.
    pub fn spell_failure(&self, spell: &Spell) -> i32 {
        self.spell_failure_in_steps(spell, &mut Steps::default())
    }

    pub fn spell_failure_in_steps(&self, spell: &Spell, steps: &mut Steps) -> i32 {
        let raw = self.raw_failure(spell, steps);
        steps.step(
            "Failure, %",
            format_args!("the chance that the mean of three rolls of 100 is under {raw}"),
            if raw >= 100 { 100 } else { ((ways_to_fail(raw) / (101 * 101)) as i32).max(raw.min(1)) },
        )
    }

    /// The exact chance that a cast fails.
    pub fn miscast_chance(&self, spell: &Spell) -> f64 {
        let raw = self.raw_failure(spell, &mut Steps::default());
        if raw >= 100 { 1.0 } else { ways_to_fail(raw) as f64 / f64::from(100 * 101 * 101) }
    }

    /// `raw_spell_fail`.
    fn raw_failure(&self, spell: &Spell, steps: &mut Steps) -> i32 {
        let skill = steps.step(
            "Skill",
            format_args!("12 for each level of its schools' mean, and 3 for each of Spellcasting"),
            6 * self.spell_skill(spell) / 100,
        );
        let runic = if self.mutation(Mutation::RunicMagic) > 0 { 4 } else { 1 };
        let penalty = (19 * self.armour_penalty(200) / runic + 19 * self.shield_penalty(200)) / 100;
        steps.step(
            "Encumbrance",
            format_args!("19 for each point of EV that armour and shield cost"),
            penalty,
        );
        let (level, int, difficulty) = (spell.level, self.int(), DIFFICULTIES[spell.level as usize - 1]);
        let how =
            format_args!("60 + {difficulty} for level {level} − {skill} skill − 2 × {int} Int + {penalty}");
        let x =
            i64::from(steps.step("Difficulty", how, (60 + difficulty - skill - 2 * int + penalty).min(400)));
        let curved = ((x.pow(3) + 426 * x.pow(2) + 82_670 * x + 7_245_398) / 262_144).max(0) as i32;
        let ills = self.total[Property::Fail]
            + 10 * i32::from(self.total[Property::Energy] > 0)
            + 7 * i32::from(self.character.has(Status::Vertigo));
        let kept = self.failure_kept(spell);
        let how = format_args!(
            "{curved} on the game's curve, {ills:+} for mutations and gear, and {kept}% of that after wizardry and the like"
        );
        steps.step("Raw failure", how, ((curved + ills) * kept / 100).clamp(0, 100))
    }

    /// The percentage of the failure that is left after all that lowers it.
    fn failure_kept(&self, spell: &Spell) -> i32 {
        let (character, of) = (self.character, |school| spell.schools.contains(&school));
        let has = |property| self.total[property] > 0;
        let reductions = [
            (character.worship.aids_destruction() && spell.destructive, 2, 3),
            (character.form.eased_school.is_some_and(of), 2, 3),
            (has(Property::Command) && of(Skill::Summonings), 180, 180 + self.skill(Skill::Armour, 10)),
            (has(Property::Death) && of(Skill::Necromancy), 1, 2),
            (has(Property::Resonance) && of(Skill::Forgecraft), 2, 3),
            (has(Property::Wiz), 6, 7 + self.total[Property::Wiz]),
        ];
        reductions
            .iter()
            .filter(|(applies, ..)| *applies)
            .fold(100, |kept, (_, times, over)| kept * times / over)
    }
}

/// A cast fails when (U(100) + U(101) + U(101)) / 3 is under `raw`.
fn ways_to_fail(raw: i32) -> i64 {
    // The ways for three dice with no top to sum to under `bound`; then those past a die's top are taken off.
    let under = |bound: i64| if bound > 0 { bound * (bound + 1) * (bound + 2) / 6 } else { 0 };
    let bound = 3 * i64::from(raw);
    under(bound) - under(bound - 100) - 2 * under(bound - 101) + 2 * under(bound - 201) + under(bound - 202)
}
