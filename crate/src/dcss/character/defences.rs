//! AC, EV, SH, HP and resistances.

use super::{Character, Item, Mutation, Properties, Property, Sheet, Skill, Slot, Status};
use crate::{
    dcss::defence::{Defence, Holiness, Resists},
    working::{Steps, decimal},
};

/// A running total that records each part that is not zero. `unit` is how many of its points make a displayed one.
struct Sum<'a> {
    steps: &'a mut Steps,
    unit: f64,
    total: i32,
}

impl Sum<'_> {
    fn add(&mut self, what: &str, how: &str, amount: i32) {
        if amount != 0 {
            self.steps.fraction(
                what,
                format_args!("{how}"),
                |amount| format!("{}{}", if amount > 0.0 { "+" } else { "" }, decimal(amount)),
                f64::from(amount) / self.unit,
            );
            self.total += amount;
        }
    }

    fn set(&mut self, what: &str, how: &str, total: i32) {
        self.add(what, how, total - self.total);
    }

    fn finish(mut self, adjustment: f64) -> i32 {
        self.add(
            "Adjustment",
            "carried from a dump, or set by a slider",
            (adjustment * self.unit).round() as i32,
        );
        self.steps.fraction(
            "Total",
            format_args!("the game displays it rounded down"),
            decimal,
            f64::from(self.total) / self.unit,
        );
        self.total
    }
}

const PROPERTIES: &str = "rings, egos, artefacts and mutations";

impl Sheet<'_> {
    fn while_under(&self, status: Status, amount: i32) -> i32 {
        if self.character.has(status) { amount } else { 0 }
    }

    /// In hundredths.
    pub fn ac(&self, steps: &mut Steps) -> i32 {
        let Character { species, form, xl, corrosion, adjust, .. } = *self.character;
        let mut ac = Sum { steps, unit: 100.0, total: 0 };
        for item in self.worn().filter(|item| item.slot() != Slot::Offhand) {
            ac.add(&item.text, "its base AC, raised by Armour skill, and its plus", self.ac_of(item));
        }
        ac.add("Properties", PROPERTIES, 100 * self.total[Property::Ac]);
        let own_dragon = species.draconian && self.character.is_in("dragon");
        ac.add(
            "Form",
            "grows with Shapeshifting",
            self.form_value(form.ac).max(0) - if own_dragon { 600 } else { 0 },
        );
        if own_dragon || !(form.changes_anatomy || form.changes_substance) {
            let scales = if species.draconian {
                400 + 100 * xl / 3
            } else {
                i32::from(self.character.is("Naga")) * 100 * xl / 3
            };
            ac.add("Scales", "grow with XL", scales);
        }
        ac.add(
            "Stone body",
            "grows with XL",
            self.mutation(Mutation::StoneBody).min(1) * (200 + 40 * xl + 40 * (xl - 7).max(0)),
        );
        let sanguine = self.mutation(Mutation::SanguineArmour);
        let statuses = [
            (Status::ProtectionAura, 700),
            (Status::FieryArmour, 700),
            (Status::QazlalAc, 300),
            (Status::SanguineArmour, 300 * (sanguine + sanguine.min(1))),
        ];
        ac.add(
            "Statuses",
            "while they last",
            statuses.iter().map(|&(status, amount)| self.while_under(status, amount)).sum(),
        );
        ac.add("Corrosion", "until it wears off", -100 * corrosion);
        ac.finish(adjust.ac)
    }

    /// What a piece of armour gives, in hundredths, apart from its properties.
    pub fn ac_of(&self, item: &Item) -> i32 {
        let Some(armour) = item.armour() else { return 0 };
        let mut ac = 100 * armour.ac * (440 + self.skill(Skill::Armour, 20)) / 440;
        if armour.slot == Slot::Body {
            let mut percent = (self.form_value(self.character.form.body_ac_percent) / 100).max(-100);
            if self.mutation(Mutation::DeformedBody) + self.mutation(Mutation::Pseudopods) > 0 {
                percent = 6 * (percent + 100) / 10 - 100;
            }
            ac = (ac + ac * percent / 100).max(0);
        }
        ac + 100 * item.plus
    }

    /// In hundredths.
    pub fn ev(&self, steps: &mut Steps) -> i32 {
        let character = self.character;
        let size = 6 - 2 * self.body_size() as i32;
        let mut ev = Sum { steps, unit: 100.0, total: 0 };
        ev.add("Base", "10, and more for a smaller body", 100 * (10 + size));
        let dodging = (800 + 8 * self.skill(Skill::Dodging, 10) * self.dex()) / (20 - size);
        ev.add("Dodging", "Dodging skill × Dex", dodging);
        let (weight, str) = (self.encumbrance() - 3, self.str().max(1));
        let left = match weight {
            ..=0 => dodging,
            _ if weight >= str => dodging * str / (2 * weight),
            _ => dodging - dodging * weight / (2 * str),
        };
        ev.add("Dodging lost to armour", "encumbrance against Str", left - dodging);
        ev.add("Armour penalty", "encumbrance², eased by Str and Armour skill", -self.armour_penalty(200));
        ev.add("Shield penalty", "encumbrance², eased by Str and Shields skill", -self.shield_penalty(200));
        ev.add("Barding", "always", if self.worn_in(Slot::Barding).is_some() { -200 } else { 0 });
        ev.add("Form", "grows with Shapeshifting", self.form_value(character.form.ev).max(0));
        ev.add("Properties", PROPERTIES, 100 * (self.total[Property::Ev] + self.protean_grace()));
        if character.is_in("statue") {
            ev.set("Statue form", "keeps four fifths", 4 * ev.total / 5);
        }
        if character.has(Status::Petrifying) {
            ev.set("Petrifying", "halves it", ev.total / 2);
        }
        let acrobat = if self.total[Property::Acrobat] > 0 { 1500 } else { 0 };
        let statuses = [
            (Status::Agility, 500),
            (Status::Acrobat, acrobat),
            (Status::Vertigo, -500),
            (Status::Constricted, -1000),
        ];
        ev.add(
            "Statuses",
            "while they last",
            statuses.iter().map(|&(status, amount)| self.while_under(status, amount)).sum(),
        );
        if character.is_in("tree") || character.has(Status::Paralysis) {
            ev.set("Unable to move", "caps it", ev.total.min(200 + 50 * size));
        }
        ev.finish(character.adjust.ev)
    }

    fn protean_grace(&self) -> i32 {
        if self.mutation(Mutation::ProteanGrace) == 0 {
            return 0;
        }
        let Character { species, xl, mutations, .. } = self.character;
        let innate = species.innate(*xl);
        (Mutation::all().filter(|&mutation| mutations[mutation] > innate[mutation]).count() as i32
            + self.character.inert_mutations
            - 1)
        .min(7)
    }

    /// In two-hundredths.
    pub fn sh(&self, steps: &mut Steps) -> i32 {
        let character = self.character;
        let mut sh = Sum { steps, unit: 200.0, total: 0 };
        if let Some(shield) = self.shield() {
            let base = 2 * shield.armour().map_or(0, |armour| armour.ac);
            sh.add(&shield.text, "its base and its plus", 50 * base + 114 + 200 * shield.plus);
            sh.add(
                "Shields skill",
                "worth more with a larger shield",
                base * self.skill(Skill::Shields, 5) / 2 + self.skill(Skill::Shields, 38),
            );
            sh.add("Dex", "worth more with a larger shield", 38 * self.dex() * (base + 13) / 26);
        }
        sh.add("Properties", PROPERTIES, 200 * self.total[Property::Sh]);
        sh.add("Qazlal's storm", "grows with piety", character.worship.storm_shield());
        sh.add(
            "Ephemeral shield",
            "while it lasts",
            self.while_under(Status::EphemeralShield, 1400 * self.mutation(Mutation::EphemeralShield).min(1)),
        );
        if self.mutation(Mutation::Reckless) > 0 {
            sh.set("Reckless", "halves it", sh.total / 2);
        }
        if character.has(Status::Paralysis) || character.has(Status::Confusion) {
            sh.set("Paralysed or confused", "no blocking", 0);
        }
        sh.finish(character.adjust.sh)
    }

    pub fn max_hp(&self, steps: &mut Steps) -> i32 {
        let Character { species, form, xl, worship, drained, adjust, .. } = *self.character;
        let fighting = |scale| self.lasting_skill(Skill::Fighting, scale);
        let mut hp = Sum { steps, unit: 1.0, total: 0 };
        hp.add("Level", "8, and 5.5 for each XL", 11 * xl / 2 + 8);
        hp.add("Fighting", "worth more at a higher XL", xl * fighting(5) / 70 + (fighting(3) + 1) / 2);
        hp.set(
            "Species",
            "its HP aptitude",
            hp.total * (10 + species.hp_aptitude) / 10 + 4 * self.mutation(Mutation::ExtraVitality),
        );
        hp.set(
            "Mutations and god",
            "a percentage",
            hp.total * (100 + self.total[Property::HpPercent] + worship.hp_percent()) / 100,
        );
        hp.add("Draining", "until experience restores it", -drained);
        hp.add("Properties", "artefacts", self.total[Property::Hp]);
        hp.add("Berserk", "half as much again", self.while_under(Status::Berserk, hp.total / 2));
        let needs_skill = form.talisman.is_some() || form.name == "flux";
        let short = if needs_skill {
            ((100 * form.skill.0 - self.form_level()) * form.hp_penalty_times).clamp(0, 900)
        } else {
            0
        };
        let in_form = i64::from(hp.total) * i64::from(form.hp_percent * (1000 - short)) / 100_000;
        hp.set("Form", "less a tenth for each level of Shapeshifting that you are short", in_form as i32);
        hp.finish(f64::from(adjust.hp)).max(1)
    }

    pub fn holiness(&self) -> Holiness {
        let character = self.character;
        character.form.holiness.unwrap_or(match () {
            () if character.species.undead => Holiness::Undead,
            () if character.is("Gargoyle") || character.is("Djinni") => Holiness::Nonliving,
            () if character.is("Demonspawn") => Holiness::Demonic,
            () if character.worship.is_good() => Holiness::Holy,
            () => Holiness::Natural,
        })
    }

    fn form_resists(&self) -> Properties {
        let Character { species, form, .. } = *self.character;
        let mut resists = form.properties;
        // A coloured draconian becomes its own kind of dragon, and keeps its own resistance.
        if species.draconian && species.name != "Draconian" && self.character.is_in("dragon") {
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
                _ => continue,
            });
        }
        resists
    }

    fn is_immune_to_poison(&self) -> bool {
        self.character.species.undead || self.holiness().is_lifeless()
    }

    pub fn resists(&self) -> Resists {
        let mut levels = self.total;
        levels += self.form_resists();
        levels += self.status_resists();
        Resists {
            fire: levels[Property::Fire].clamp(-3, 3),
            cold: levels[Property::Cold].clamp(-3, 3),
            elec: levels[Property::Elec].clamp(-1, 1),
            neg: levels[Property::Neg].clamp(0, 3),
            corr: levels[Property::Corr].clamp(0, 1),
            poison: if self.is_immune_to_poison() { 3 } else { levels[Property::Poison].clamp(-1, 1) },
            drown: i32::from(self.character.species.swims),
        }
    }

    /// Names each source of resistance, and returns the willpower.
    pub fn explain_resists(&self, steps: &mut Steps) -> i32 {
        let gear = self.worn().map(|item| (item.text.as_str(), item.properties));
        let active = Mutation::all().filter(|&mutation| self.mutation(mutation) > 0);
        let mutations =
            active.map(|mutation| (mutation.name(), mutation.properties(self.mutation(mutation))));
        for (source, properties) in
            gear.chain(mutations).chain([("Form", self.form_resists()), ("Statuses", self.status_resists())])
        {
            let tokens = properties.resistances();
            if !tokens.is_empty() {
                steps.step(source, format_args!("levels add up, to each resistance's cap"), tokens);
            }
        }
        if self.is_immune_to_poison() {
            steps.step("Not alive", format_args!("immune to poison"), "rPois+3");
        }
        let per_level = self.character.species.will_per_level;
        steps.step("Willpower", format_args!("{per_level} for each XL, and 40 for each Will+"), self.will())
    }

    /// In points, 40 to a pip.
    pub fn will(&self) -> i32 {
        let Character { species, form, xl, .. } = *self.character;
        let from_form = match form.name.as_str() {
            "death" | "sphinx" => 1,
            "werewolf" => -1,
            _ => 0,
        };
        (xl * species.will_per_level + 40 * (self.total[Property::Will] + from_form)
            - 80 * self.total[Property::Guile])
            .clamp(0, 200)
    }

    pub fn defence(&self) -> Defence {
        let steps = &mut Steps::default();
        Defence {
            ac: self.ac(steps).clamp(-10_000, 50_000),
            ev: self.ev(steps).clamp(-10_000, 50_000),
            sh: self.sh(steps).clamp(-20_000, 100_000),
            blocks: self.shield().and_then(Item::armour).map_or(1, |shield| shield.blocks),
            gdr: None,
            resists: self.resists(),
            holiness: self.holiness(),
            see_invisible: self.total[Property::SeeInvisible] > 0,
        }
    }
}
