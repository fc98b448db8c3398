//! AC, EV, SH and HP.

use super::{Character, Item, Mutation, Sheet, Status};
use crate::{
    dcss::{
        actor::Defence,
        release::{FormTrait, SpeciesTrait, UnrandTrait},
        terms::{Brand, Disabling, Property, Skill, Slot},
    },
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

    /// In hundredths: `player::armour_class_scaled`.
    pub fn ac(&self, steps: &mut Steps) -> i32 {
        let Character { species, form, xl, corrosion, trickster_ac, adjust, .. } = *self.character;
        let mut ac = Sum { steps, unit: 100.0, total: 0 };
        for item in self.worn().filter(|item| item.slot() != Slot::Offhand) {
            ac.add(&item.text, "its base AC, raised by Armour skill, and its plus", self.ac_of(item));
        }
        ac.add("Properties", PROPERTIES, 100 * self.total[Property::Ac]);
        let own_dragon = species.has(SpeciesTrait::Draconian) && form.has(FormTrait::Dragon);
        ac.add(
            "Form",
            "grows with Shapeshifting",
            self.form_value(form.ac).max(0) - if own_dragon { 600 } else { 0 },
        );
        if own_dragon || !(form.has(FormTrait::ChangesAnatomy) || form.has(FormTrait::ChangesSubstance)) {
            let scales = species.scales_ac.map_or(0, |base| 100 * base + 100 * xl / 3);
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
        // A dump prints "revving" for 2 AC and for 4.
        let rev = self.while_under(Status::Revved, 500).max(self.while_under(Status::Revving, 200));
        ac.add("RevGuard", "grows with rev", rev * self.count_worn("RevGuard").min(1));
        ac.add("Trickster", "while it lasts", 100 * trickster_ac);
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

    /// In hundredths: `_player_evasion`.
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
        if character.form.has(FormTrait::Stone) {
            ev.set("Statue form", "keeps four fifths", 4 * ev.total / 5);
        }
        if character.has(Status::Petrifying) || character.has(Status::Held) {
            ev.set("Petrifying, or held", "halves it", ev.total / 2);
        }
        if character.has(Status::InWater) && self.swims_nimbly() {
            ev.add("Swimming", "a quarter more, and at least 2", (ev.total / 4).max(200));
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
        if character.form.has(FormTrait::Rooted) || character.helpless_from().is_some() {
            ev.set("Unable to move", "caps it", ev.total.min(200 + 50 * size));
        }
        ev.finish(character.adjust.ev)
    }

    /// The SH that each of the character's melee attacks leaves it with: `player_parrying`.
    pub fn parrying(&self) -> i32 {
        let hand_is_full = self.worn_in(Slot::Offhand).is_some() || self.mutation(Mutation::MissingHand) > 0;
        let rebukes = self.worn().filter_map(Item::weapon).filter(|weapon| weapon.is(Brand::Rebuke)).count();
        self.count_worn("Parrying") * if hand_is_full { 4 } else { 8 } + 10 * rebukes as i32
    }

    /// In two-hundredths: `player_shield_class`.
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
        if character.has(Status::Parry) {
            sh.add("Parrying", "after each of your attacks", 200 * self.parrying());
        }
        if self.mutation(Mutation::Reckless) > 0 {
            sh.set("Reckless", "halves it", sh.total / 2);
        }
        if character.is_incapacitated() {
            sh.set("Helpless, held or confused", "no blocking", 0);
        }
        sh.finish(character.adjust.sh)
    }

    /// `get_real_hp`.
    pub fn max_hp(&self) -> i32 {
        self.max_hp_in_steps(&mut Steps::default())
    }

    pub fn max_hp_in_steps(&self, steps: &mut Steps) -> i32 {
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
        if self.character.has(Status::Berserk) && self.wears(UnrandTrait::DoublesBerserkHp) {
            hp.add("Berserk", "doubled by the Bear Spirit", hp.total);
        } else {
            hp.add("Berserk", "half as much again", self.while_under(Status::Berserk, hp.total / 2));
        }
        let short = ((100 * form.skill.0 - self.form_level()) * form.hp_penalty_tenths).clamp(0, 900);
        let in_form = i64::from(hp.total) * i64::from(form.hp_percent * (1000 - short)) / 100_000;
        hp.set("Form", "less a tenth for each level of Shapeshifting that you are short", in_form as i32);
        hp.finish(f64::from(adjust.hp)).max(1)
    }

    pub fn defence(&self) -> Defence {
        let steps = &mut Steps::default();
        Defence {
            ac_hundredths: self.ac(steps).clamp(-10_000, 50_000),
            ev_hundredths: self.ev(steps).clamp(-10_000, 50_000),
            sh_two_hundredths: self.sh(steps).clamp(-20_000, 100_000),
            blocks: self.shield().and_then(Item::armour).map_or(1, |shield| shield.blocks),
            gdr: None,
            resists: self.resists(),
            holiness: self.holiness(),
            see_invisible: self.sees_invisible(),
            translucency: self.mutation(Mutation::TranslucentSkin),
            harm: self.harm(),
            fragile: self.character.has(Status::Fragile),
            will: self.will(),
            repel_missiles: self.total[Property::RepelMissiles] > 0,
            immune: Disabling::ALL.map(|disabling| self.is_immune_to(disabling)),
            size: self.body_size(),
            slippery: self.is_slippery(),
            // The status has lowered EV already.
            held: false,
        }
    }
}
