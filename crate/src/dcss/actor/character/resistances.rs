//! Resistances, willpower, and what else decides how an attack tells on the character.

use super::{Character, God, Mutation, Sheet, Status};
use crate::{
    dcss::{
        actor::{MOST_WILL, WILL_PIP},
        release::{FormTrait, SpeciesTrait, UnrandTrait},
        terms::{Disabling, Holiness, Properties, Property, Resists},
    },
    working::Steps,
};

/// In hundredths of an HP for each 10 aut, with no gear, mutation or god.
pub fn natural_regeneration(max_hp: i32) -> i32 {
    20 + max_hp / 6
}

impl Sheet<'_> {
    pub fn holiness(&self) -> Holiness {
        let character = self.character;
        let by_god = if character.worship.is_good() { Holiness::Holy } else { Holiness::Natural };
        character.form.holiness.or(character.species.holiness).unwrap_or(by_god)
    }

    fn form_resists(&self) -> Properties {
        let Character { species, form, .. } = *self.character;
        let mut resists = form.properties;
        // A coloured draconian becomes its own kind of dragon, and keeps its own resistance.
        if species.has(SpeciesTrait::Coloured) && form.has(FormTrait::Dragon) {
            (resists[Property::Fire], resists[Property::Cold]) = (0, 0);
        }
        resists
    }

    fn status_resists(&self) -> Properties {
        let mut resists = Properties::default();
        for status in &self.character.statuses {
            resists += Properties::of(match status {
                Status::Resistance => "rF+ rC+ rPois rElec rCorr",
                Status::QazlalFire => "rF+",
                Status::QazlalCold => "rC+",
                Status::QazlalElec => "rElec",
                Status::Petrified => "rN+++",
                Status::Enlightened => "Will+",
                Status::TrogsHand => "Will++",
                _ => continue,
            });
        }
        resists
    }

    /// Gear, mutations, form, statuses and god together, before any cap.
    fn levels(&self) -> Properties {
        let mut levels = self.total;
        levels += self.form_resists();
        levels += self.status_resists();
        levels += self.character.worship.resistances();
        levels
    }

    fn poison_immunity(&self) -> Option<&'static str> {
        Some(match () {
            () if self.character.species.is_undead() || self.holiness().is_lifeless() => "Not alive",
            () if self.wears(UnrandTrait::PoisonImmunity) => "Staff of Olgreb",
            () if self.character.has(Status::Vitalised) => "Vitalisation",
            () => return None,
        })
    }

    /// `player_res_fire` and its kin. A vulnerability comes off after the cap.
    pub fn resists(&self) -> Resists {
        let (levels, under) = (self.levels(), |status| i32::from(self.character.has(status)));
        let poison = (levels[Property::Poison].min(1) - under(Status::PoisonVulnerable)).max(-1);
        Resists {
            fire: (levels[Property::Fire].min(3) - under(Status::FireVulnerable)).max(-3),
            cold: levels[Property::Cold].clamp(-3, 3),
            elec: levels[Property::Elec].clamp(-1, 1),
            neg: levels[Property::Neg].clamp(0, 3),
            corr: levels[Property::Corr].clamp(0, 1),
            poison: if self.poison_immunity().is_some() { 3 } else { poison },
            drown: i32::from(self.character.species.has(SpeciesTrait::Swims)),
            torment: Some(self.torment_resistance()),
        }
    }

    /// `player::res_torment`, and the halving in `torment_player`.
    fn torment_resistance(&self) -> i32 {
        let form = self.character.form;
        if form.has(FormTrait::Untormented) || self.character.has(Status::Petrified) {
            return 2;
        }
        self.mutation(Mutation::TormentResistance).clamp(form.has(FormTrait::ResistsTorment).into(), 2)
    }

    fn is_insubstantial(&self) -> bool {
        self.mutation(Mutation::Formless) > 0 || self.character.form.has(FormTrait::Insubstantial)
    }

    /// `player::res_constrict`.
    pub fn is_slippery(&self) -> bool {
        self.is_insubstantial()
            || self.character.form.has(FormTrait::Slippery)
            || self.mutation(Mutation::Spiny) > 0
    }

    /// `player::stasis`, `player::res_petrify`, `player::clarity` and `actor::can_sleep`.
    pub fn is_immune_to(&self, disabling: Disabling) -> bool {
        let character = self.character;
        let clarity = self.total[Property::Clarity] > 0 || character.worship.grants(God::Ashenzari, 3);
        let is_stone = self.mutation(Mutation::StoneBody) > 0 || character.form.has(FormTrait::Stone);
        match disabling {
            Disabling::Paralysis => character.species.has(SpeciesTrait::Stasis),
            Disabling::Petrification => is_stone || self.is_insubstantial(),
            Disabling::Confusion => clarity,
            Disabling::Sleep => clarity || self.holiness().is_lifeless(),
            Disabling::Banishment => false,
        }
    }

    /// Names each source of resistance, and returns the willpower.
    pub fn explain_resists(&self, steps: &mut Steps) -> i32 {
        let character = self.character;
        let gear = self.worn().map(|item| (item.text.as_str(), item.properties));
        let active = Mutation::all().filter(|&mutation| self.mutation(mutation) > 0);
        let mutations =
            active.map(|mutation| (mutation.name(), mutation.properties(self.mutation(mutation))));
        let others = [
            ("Form", self.form_resists()),
            ("Statuses", self.status_resists()),
            (character.worship.god.map_or("", God::name), character.worship.resistances()),
        ];
        for (source, properties) in gear.chain(mutations).chain(others) {
            let tokens = properties.resistances();
            if !tokens.is_empty() {
                steps.step(source, format_args!("levels add up, to each resistance's cap"), tokens);
            }
        }
        for (status, token) in [(Status::FireVulnerable, "rF-1"), (Status::PoisonVulnerable, "rPois-1")] {
            if character.has(status) {
                steps.step("Vulnerability", format_args!("comes off after the cap"), token);
            }
        }
        if let Some(source) = self.poison_immunity() {
            steps.step(source, format_args!("immune to poison"), "rPois+3");
        }
        let per_level = character.species.will_per_level;
        let changed = match () {
            () if self.wears(UnrandTrait::NoWill) => ", but the robe of Folly leaves none",
            () if character.has(Status::WeakWilled) => ", halved while you are weak-willed",
            () => "",
        };
        let how = format_args!("{per_level} for each XL, and {WILL_PIP} for each Will+{changed}");
        steps.step("Willpower", how, self.will())
    }

    /// In points, 40 to a pip: `player_willpower`.
    pub fn will(&self) -> i32 {
        let Character { species, form, xl, .. } = *self.character;
        if form.has(FormTrait::MostWill) {
            return MOST_WILL;
        }
        if self.wears(UnrandTrait::NoWill) {
            return 0;
        }
        let pips = self.levels()[Property::Will] + form.will_pips - 2 * self.total[Property::Guile];
        let will = (xl * species.will_per_level + WILL_PIP * pips).clamp(0, MOST_WILL);
        if self.character.has(Status::WeakWilled) { will / 2 } else { will }
    }

    /// `player::can_see_invisible`.
    pub fn sees_invisible(&self) -> bool {
        let character = self.character;
        self.total[Property::SeeInvisible] > 0
            || character.worship.grants(God::Ashenzari, 2)
            || character.form.has(FormTrait::SeesInvisible)
    }

    /// The levels of harm that count.
    pub fn harm(&self) -> i32 {
        self.total[Property::Harm].clamp(0, 2)
    }

    /// In hundredths of an HP for each 10 aut, with a monster in sight: `player_regen`.
    pub fn regeneration(&self, max_hp: i32) -> i32 {
        let character = self.character;
        let inhibited = self.mutation(Mutation::InhibitedRegeneration) > 0
            || character.has(Status::Sick)
            || character.form.has(FormTrait::NoRegeneration);
        let from_form = self.form_value(character.form.regeneration).max(0) / 100;
        let natural =
            natural_regeneration(max_hp) + 80 * self.total[Property::Regen].clamp(0, 20) + from_form;
        let divine =
            character.worship.regeneration() + if character.has(Status::TrogsHand) { 100 } else { 0 };
        divine + if inhibited { 0 } else { natural }
    }
}
