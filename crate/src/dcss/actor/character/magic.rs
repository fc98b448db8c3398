//! MP, and a spell's power, cost and range.

use super::{Item, Mutation, Sheet, Status};
use crate::{
    dcss::{
        caveat::Caveat,
        release::{FormTrait, Spell, UnrandTrait},
        terms::{Brand, Property, Skill},
    },
    names,
    working::{Steps, decimal},
};

const MOST_ENHANCERS: i32 = 3;
const USUAL_SIGHT: i32 = 7;

impl Sheet<'_> {
    pub fn casts_with_hp(&self) -> bool {
        self.mutation(Mutation::HpCasting) > 0
    }

    /// `get_real_mp`.
    pub fn max_mp(&self) -> i32 {
        self.max_mp_in_steps(&mut Steps::default())
    }

    pub fn max_mp_in_steps(&self, steps: &mut Steps) -> i32 {
        if self.casts_with_hp() {
            return steps.step("Total", format_args!("your spells cost HP"), 0);
        }
        let (character, xl) = (self.character, self.character.xl);
        let skill = self.skill(Skill::Spellcasting, 100).max(self.skill(Skill::Invocations, 100) / 2);
        let hundredths = 100 * xl.min(23) + skill + skill.min(800).min(100 * xl) / 2;
        let tenths = 10 + self.mutation(Mutation::HighMp) - self.mutation(Mutation::LowMp);
        let own = steps.step(
            "Level and skill",
            format_args!(
                "1 for each XL up to 23, and 1 to 1.5 for each level of Spellcasting (or each two of Invocations), \
                 × {tenths}0% for mutations"
            ),
            hundredths * tenths / 1000,
        );
        let added = steps.step(
            "Added",
            format_args!("by species, gear and form"),
            character.species.more_mp + self.total[Property::Mp] + self.form_value(character.form.mp) / 100,
        );
        let mp = (own + added).max(0);
        if self.worn().filter_map(Item::weapon).any(|weapon| weapon.is(Brand::Antimagic)) {
            return steps.step("Total", format_args!("an antimagic weapon leaves a third"), mp / 3);
        }
        steps.step("Total", format_args!("the sum"), mp)
    }

    /// In hundredths of an MP for each 10 aut: `player_mp_regen`.
    pub fn mp_regeneration(&self, max_mp: i32) -> i32 {
        if self.casts_with_hp() {
            return 0;
        }
        let natural = (7 + max_mp / 2) * (1 + self.mutation(Mutation::MagicRegeneration).min(1));
        natural
            + 40 * self.total[Property::RegenMp].max(0)
            + self.character.worship.mp_regeneration()
            + (self.form_value(self.character.form.mp_regeneration) / 100).max(0)
    }

    fn is_brilliant(&self) -> bool {
        self.character.has(Status::Brilliance) || self.wears(UnrandTrait::Brilliant)
    }

    /// In MP, or in HP for one who casts with them: `spell_mana`.
    pub fn spell_cost(&self, spell: &Spell) -> i32 {
        let cost = (spell.level - self.mutation(Mutation::EfficientMagic)).max(1);
        if self.is_brilliant() { (cost + 1) / 2 } else { cost }
    }

    /// In hundredths: twice the mean of its schools, and half of Spellcasting.
    pub(super) fn spell_skill(&self, spell: &Spell) -> i32 {
        let schools: i32 = spell.schools.iter().map(|&school| self.skill(school, 200)).sum();
        schools / spell.schools.len() as i32 + self.skill(Skill::Spellcasting, 50)
    }

    fn school_enhancers(&self, school: Skill) -> i32 {
        let staves = || self.worn().filter(|item| item.staff_schools().contains(&school));
        // Two ordinary staves count once.
        let staves = staves().filter(|staff| staff.unrand.is_some()).count() as i32
            + i32::from(staves().any(|staff| staff.unrand.is_none()));
        let ego = match school {
            Skill::FireMagic => self.total[Property::Pyromania],
            Skill::Alchemy => self.total[Property::Chemistry],
            Skill::Necromancy => self.total[Property::Death],
            _ => 0,
        };
        self.total[Property::enhancer_of(school)] + staves * (1 + self.total[Property::Attunement]) + ego
    }

    /// `_spell_enhancement`.
    fn enhancers(&self, spell: &Spell) -> i32 {
        let battle = i32::from(self.wears(UnrandTrait::FavoursDestruction));
        let all = spell.schools.iter().map(|&school| self.school_enhancers(school)).sum::<i32>()
            + self.total[Property::Archmagi]
            + i32::from(self.is_brilliant())
            + if spell.destructive { battle } else { -battle }
            + self.character.form.enhancers;
        all.clamp(-MOST_ENHANCERS, MOST_ENHANCERS)
    }

    /// The raw power, which the game shows as a percentage of the spell's cap: `calc_spell_power`.
    pub fn spell_power(&self, spell: &Spell) -> i32 {
        self.spell_power_in_steps(spell, &mut Steps::default())
    }

    pub fn spell_power_in_steps(&self, spell: &Spell, steps: &mut Steps) -> i32 {
        let mut show = |what, how: std::fmt::Arguments, hundredths: i32| {
            steps.fraction(what, how, decimal, f64::from(hundredths) / 100.0);
            hundredths
        };
        let (int, enhancers) = (self.int(), self.enhancers(spell));
        let mut power = show(
            "Skill and Int",
            format_args!("(2 × the mean of its schools + half of Spellcasting) × {int} Int / 10"),
            self.spell_skill(spell) * int / 10,
        );
        for _ in 0..enhancers.abs() {
            power = if enhancers > 0 { 3 * power / 2 } else { power / 2 };
        }
        power = power * (10 + 3 * self.mutation(Mutation::WildMagic))
            / (10 + 3 * self.mutation(Mutation::SubduedMagic));
        power = power * (10 + 4 * self.mutation(Mutation::Augmentation)) / 10;
        if self.total[Property::Command] > 0 && spell.schools.contains(&Skill::Summonings) {
            power = power * (270 + self.skill(Skill::Armour, 10)) / 270;
        }
        show(
            "Enhanced",
            format_args!("× 1.5 for each enhancer, of which it has {enhancers}, and by mutations"),
            power,
        );
        let stepped =
            if power < 5000 { power / 100 } else { (50.0 * (1.0 + f64::from(power) / 5000.0).log2()) as i32 };
        let (divisor, halved) =
            if self.character.has(Status::DiminishedSpells) { (2, ", and halved") } else { (1, "") };
        steps.step(
            "Power",
            format_args!("stepped down past 50, held to its cap of {}{halved}", spell.cap),
            stepped.min(spell.cap) / divisor,
        )
    }

    /// In squares.
    pub fn sight(&self) -> i32 {
        let sight = USUAL_SIGHT + self.mutation(Mutation::Daystalker).min(1)
            - self.mutation(Mutation::Nightstalker)
            - i32::from(self.total[Property::Shadows] > 0);
        if self.wears(UnrandTrait::Darkens) { 3 * sight / 4 } else { sight }
    }

    /// In squares, for a hex or a spell of damage.
    pub fn spell_range(&self, spell: &Spell) -> Option<i32> {
        let range = spell.range?;
        let extended = spell.destructive && range > 1 && self.character.worship.extends_destruction();
        Some((range + i32::from(extended)).min(self.sight()))
    }

    /// Why this character cannot cast the spell, whatever its MP.
    pub fn bar_to_casting(&self, spell: &Spell) -> Option<Caveat> {
        let (character, level) = (self.character, spell.level);
        let forsworn = spell.schools.iter().map(names::label).find(|school| {
            let stem = school.trim_end_matches(" magic").trim_end_matches('s');
            let names_it = |name: &&str| name.strip_prefix("no ").is_some_and(|rest| rest.starts_with(stem));
            character.other_mutations.keys().any(|name| names_it(name) && name.ends_with(" magic"))
        });
        let why = match forsworn {
            Some(school) => format!("you have given up {school}"),
            _ if level > character.xl => format!("a spell of level {level} needs XL {level}"),
            _ if character.form.has(FormTrait::NoCasting) => "no spell can be cast in this form".to_owned(),
            _ if level > character.form.highest_spell_level => {
                format!("this form casts nothing above level {}", character.form.highest_spell_level)
            }
            _ if character.has(Status::Berserk) => "you are berserk".to_owned(),
            _ if character.has(Status::Confusion) => "you are confused".to_owned(),
            _ if self.count_worn("-Cast") > 0 => "you wear an item with -Cast".to_owned(),
            _ => return None,
        };
        Some(Caveat::CannotCast(why))
    }
}
