//! The queries `character`, `character_curve`, `hp_under` and `skill_cost`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{CharacterInput, CurrentRules, items, spells, tenths},
    defence::DefenceInput,
    limits::{self, within},
};
use crate::{
    dcss::{
        action::attack::attack_delay,
        actor::character::{Base, Character, Habits, Item, KillsBy, Sheet, Status, Use},
        caveat::Caveat,
        effect::armour::gdr_percent,
        release::{FormTrait, Spell},
        terms::{MOST_TENTHS, Resists, Skill, Slot},
    },
    effort::Effort,
    names,
    order::Order,
    refusal::{Result, refuse},
    working::{Steps, Working},
};

#[derive(Deserialize, Tsify)]
pub struct CharacterQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    #[serde(default)]
    spells: Vec<String>,
    /// Items to describe, but not to count.
    #[serde(default)]
    spares: Vec<String>,
    /// Adds `working`.
    #[serde(default)]
    explain: bool,
}

#[derive(Serialize, Tsify)]
pub struct CharacterAnswer {
    str: i32,
    int: i32,
    dex: i32,
    ac: i32,
    ev: i32,
    sh: i32,
    hp: i32,
    mp: i32,
    /// In hundredths of an MP a turn.
    mp_regen: i32,
    casts_with_hp: bool,
    /// In squares.
    sight: i32,
    hundredths: Hundredths,
    /// In percent.
    gdr: i32,
    blocks: i32,
    /// The mean time of an attack, in aut.
    delay: f64,
    /// The mean time of a step, in aut.
    step: f64,
    /// The skill of the weapon in hand.
    weapon_skill: Skill,
    /// As its skills, `spells` and `spares` show it.
    kills_by: KillsBy,
    /// The names of the statuses, corrosion and the like that are counted, and that will pass.
    passing: Vec<String>,
    /// The character once they have passed, if there are any.
    recovered: Option<CharacterInput>,
    resists: ResistsAndWill,
    /// In hundredths of an HP a turn.
    regeneration: i32,
    /// In percent.
    #[tsify(type = "Record<string, number>")]
    spell_failure: BTreeMap<String, i32>,
    /// Raw, and as the percentage of its cap that the game shows.
    #[tsify(type = "Record<string, number>")]
    spell_power: BTreeMap<String, i32>,
    #[tsify(type = "Record<string, number>")]
    spell_power_percent: BTreeMap<String, i32>,
    wearable: Vec<&'static str>,
    /// What the query `incoming` takes.
    defence: DefenceInput,
    /// Each skill's level with cross-training and boosts, in the order of `Skill`.
    skills: Vec<f64>,
    equipment: Vec<ItemAnswer>,
    spares: Vec<ItemAnswer>,
    /// For each slot that this character has, how many more items it takes.
    free_slots: Vec<(Slot, i32)>,
    working: Vec<Working>,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct Hundredths {
    ac: i32,
    ev: i32,
    sh: i32,
}

#[derive(Serialize, Tsify)]
pub struct ResistsAndWill {
    #[serde(flatten)]
    levels: Resists,
    /// 40 to a pip.
    will: i32,
}

#[derive(Serialize, Tsify)]
pub struct ItemAnswer {
    /// Without an artefact's name or an inscription.
    text: String,
    slot: Slot,
    /// For a spare, `worn` means that it would fit.
    r#use: Use,
    not_counted: Vec<String>,
    /// What was taken for an inscription, and so is not in `text`.
    left_out: Vec<String>,
    /// The form that a talisman gives.
    form: Option<&'static str>,
}

fn describe(item: &Item, used: Use) -> ItemAnswer {
    ItemAnswer {
        text: item.text.clone(),
        slot: item.slot(),
        r#use: used,
        not_counted: item.not_counted.clone(),
        left_out: item.left_out.clone(),
        form: if let Base::Talisman(form) = item.base { Some(&form.name) } else { None },
    }
}

/// The answer of `character`, with no spares and no working.
pub fn sheet_of(
    rules: CurrentRules,
    character: CharacterInput,
    spells: &[String],
    effort: &Effort,
) -> Result<CharacterAnswer> {
    CharacterQuery { rules, character, spells: spells.to_vec(), spares: Vec::new(), explain: false }
        .answer(effort)
}

impl Query for CharacterQuery {
    type Answer = CharacterAnswer;

    fn answer(self, _: &Effort) -> Result<CharacterAnswer> {
        let release = self.rules.release();
        let character = self.character.resolve(release)?;
        let (spells, spares) = (spells(release, &self.spells)?, items(release, "spares", &self.spares)?);
        let sheet = Sheet::of(&character);
        let ([str, int, dex], defence) = (sheet.attributes(), sheet.defence());
        let by_spell = |figure: &dyn Fn(&Spell) -> i32| {
            let mut figures = BTreeMap::new();
            for spell in &spells {
                figures.insert(spell.name.clone(), figure(spell));
            }
            figures
        };
        let power = |spell: &Spell| sheet.spell_power(spell);
        let (mp, passing) = (sheet.max_mp(), character.passing());
        let mut wearable: Vec<&str> = release
            .armour()
            .iter()
            .filter(|armour| character.can_put_on(armour))
            .map(|armour| armour.name.as_str())
            .collect();
        wearable.order();
        let mut notes = self.character.notes(&sheet);
        if character.form.has(FormTrait::NoCasting) && !spells.is_empty() {
            notes.push(Caveat::NoCasting);
        }
        Ok(CharacterAnswer {
            ac: defence.ac_hundredths / 100,
            ev: defence.ev_hundredths / 100,
            sh: defence.sh_two_hundredths / 200,
            hp: sheet.max_hp(),
            hundredths: Hundredths {
                ac: defence.ac_hundredths,
                ev: defence.ev_hundredths,
                sh: defence.sh_two_hundredths / 2,
            },
            gdr: gdr_percent(defence.ac_hundredths / 100),
            blocks: defence.blocks,
            delay: attack_delay(&sheet).mean(),
            step: sheet.step_auts(),
            weapon_skill: sheet.weapon_skill(),
            kills_by: sheet.kills_by(&spells, spares.iter().map(|item| &**item), Habits::default()),
            recovered: (!passing.is_empty()).then(|| CharacterInput::of(&character.recovered())),
            passing,
            regeneration: sheet.regeneration(sheet.max_hp()),
            resists: ResistsAndWill { levels: defence.resists, will: sheet.will() },
            defence: DefenceInput::of(defence),
            skills: Skill::ALL.iter().map(|&skill| f64::from(sheet.skill(skill, 10)) / 10.0).collect(),
            equipment: character
                .equipment
                .iter()
                .zip(&sheet.uses)
                .map(|(item, &used)| describe(item, used))
                .collect(),
            spares: spares
                .iter()
                .map(|item| describe(item, if character.fits(item) { Use::Worn } else { Use::DoesNotFit }))
                .collect(),
            free_slots: Slot::ALL
                .into_iter()
                .filter(|&slot| character.slots(slot) > 0)
                .map(|slot| (slot, sheet.room.free(slot)))
                .collect(),
            working: if self.explain { workings(&sheet, &spells) } else { Vec::new() },
            str,
            int,
            dex,
            mp,
            mp_regen: sheet.mp_regeneration(mp),
            casts_with_hp: sheet.casts_with_hp(),
            sight: sheet.sight(),
            spell_failure: by_spell(&|spell| sheet.spell_failure(spell)),
            spell_power: by_spell(&power),
            spell_power_percent: by_spell(&|spell| spell.percent_of_cap(power(spell))),
            wearable,
            notes,
        })
    }
}

fn workings(sheet: &Sheet, spells: &[&Spell]) -> Vec<Working> {
    let record = |title: &str, work: &dyn Fn(&mut Steps) -> i32| {
        let mut steps = Steps::recorded(title);
        work(&mut steps);
        steps.finish()
    };
    let ac = sheet.defence().ac_hundredths / 100;
    let numbers = [
        record("AC", &|steps| sheet.ac(steps)),
        record("GDR", &|steps| {
            steps.step(
                "GDR, %",
                format_args!("16 × the fourth root of AC {ac}; the kind of armour plays no part"),
                gdr_percent(ac),
            )
        }),
        record("EV", &|steps| sheet.ev(steps)),
        record("SH", &|steps| sheet.sh(steps)),
        record("HP", &|steps| sheet.max_hp_in_steps(steps)),
        record("MP", &|steps| sheet.max_mp_in_steps(steps)),
        record("Resistances", &|steps| sheet.explain_resists(steps)),
    ];
    let of_spell = |spell: &&Spell| {
        record(&spell.name, &|steps| {
            sheet.spell_power_in_steps(spell, steps);
            sheet.spell_failure_in_steps(spell, steps)
        })
    };
    numbers.into_iter().chain(spells.iter().map(of_spell)).collect()
}

/// One of a character's numbers as a skill or an attribute varies.
#[derive(Deserialize, Tsify)]
pub struct CurveQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    /// `ac`, `ev`, `sh`, `hp`, or a spell's name for its failure.
    measure: String,
    /// `str`, `int`, `dex` or a skill.
    over: String,
}

#[derive(Serialize, Tsify)]
pub struct CurveAnswer {
    points: Vec<(f64, f64)>,
    /// The points at which the number that the game displays changes.
    steps: Vec<(f64, f64)>,
    now: (f64, f64),
}

impl Query for CurveQuery {
    type Answer = CurveAnswer;

    fn answer(self, _: &Effort) -> Result<CurveAnswer> {
        let mut character = self.character.resolve(self.rules.release())?;
        let measure = names::fold(&self.measure);
        let spell = if ["ac", "ev", "sh", "hp"].contains(&measure.as_str()) {
            None
        } else {
            Some(character.release.spell(&measure)?)
        };
        let value = |character: &Character| {
            let (sheet, steps) = (Sheet::of(character), &mut Steps::default());
            match (spell, measure.as_str()) {
                (Some(spell), _) => f64::from(sheet.spell_failure(spell)),
                (_, "ac") => f64::from(sheet.ac(steps)) / 100.0,
                (_, "ev") => f64::from(sheet.ev(steps)) / 100.0,
                (_, "sh") => f64::from(sheet.sh(steps)) / 200.0,
                _ => f64::from(sheet.max_hp()),
            }
        };
        let now = value(&character);
        let (at, points): (f64, Vec<(f64, f64)>) = if let Some(index) =
            ["str", "int", "dex"].iter().position(|name| *name == names::fold(&self.over))
        {
            // Over the attribute as displayed, which is the one that a player knows.
            let shown = Sheet::of(&character).attributes()[index];
            let added = shown - character.attributes[index];
            let point = |shown: i32| {
                character.attributes[index] = shown - added;
                (f64::from(shown), value(&character))
            };
            (f64::from(shown), (1..=shown.max(45)).map(point).collect())
        } else {
            let skill = Skill::named(&self.over)? as usize;
            let at = f64::from(character.skills[skill]) / 10.0;
            let point = |tenths: i32| {
                character.skills[skill] = tenths;
                (f64::from(tenths) / 10.0, value(&character))
            };
            (at, (0..=MOST_TENTHS).map(point).collect())
        };
        let steps = points
            .windows(2)
            .filter(|pair| pair[0].1.trunc() != pair[1].1.trunc())
            .map(|pair| pair[1])
            .collect();
        Ok(CurveAnswer { points, steps, now: (at, now) })
    }
}

/// Current HP, as a character's statuses change.
#[derive(Deserialize, Tsify)]
pub struct HpUnderQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    hp: i32,
    /// These replace its own.
    statuses: Vec<Status>,
}

#[derive(Serialize, Tsify)]
pub struct HpUnderAnswer {
    hp: i32,
}

impl Query for HpUnderQuery {
    type Answer = HpUnderAnswer;

    fn answer(self, _: &Effort) -> Result<HpUnderAnswer> {
        let character = self.character.resolve(self.rules.release())?;
        let statuses = Status::all().filter(|status| self.statuses.contains(status)).collect();
        Ok(HpUnderAnswer { hp: character.hp_under(statuses, within("hp", self.hp, limits::HP)?) })
    }
}

#[derive(Deserialize, Tsify)]
pub struct SkillCostQuery {
    #[serde(default)]
    rules: CurrentRules,
    species: String,
    skill: String,
    #[serde(default)]
    from: f64,
    to: f64,
}

#[derive(Serialize, Tsify)]
pub struct SkillCostAnswer {
    aptitude: i32,
    points: i32,
}

impl Query for SkillCostQuery {
    type Answer = SkillCostAnswer;

    fn answer(self, _: &Effort) -> Result<SkillCostAnswer> {
        let (species, skill) = (self.rules.release().species(&self.species)?, Skill::named(&self.skill)?);
        let Some(aptitude) = species.aptitude(skill) else {
            refuse!("A {} cannot train {}.", species.name, skill.key())
        };
        let (from, to) = (tenths("from", self.from)?, tenths("to", self.to)?);
        if from > to {
            refuse!("from must not be more than to.");
        }
        Ok(SkillCostAnswer {
            aptitude,
            points: species.costs(skill).points(to) - species.costs(skill).points(from),
        })
    }
}
