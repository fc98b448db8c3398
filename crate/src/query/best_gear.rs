//! The query `best_gear`.

use std::{collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    advice::{AttackInput, Trial},
    character_input::{CharacterInput, CurrentRules, items},
    limits::within,
    monster_input::MonsterInput,
    written,
};
use crate::{
    dcss::{
        action::attack::attack_delay,
        actor::character::{Character, Item, Sheet},
        advice::{Condition, Goal, Judge, Outfit, Search, Verdict, Wardrobe, standing_conditions, stands},
        caveat::Caveat,
    },
    effort::Effort,
    names,
    refusal::{Result, refuse},
};

#[derive(Deserialize, Tsify)]
pub struct BestGearQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    /// By default it kills with whatever is in hand.
    #[serde(default)]
    attack: Option<AttackInput>,
    #[serde(default)]
    spares: Vec<String>,
    monster: MonsterInput,
    /// Counts spells, shots, poison and constriction, in fights that begin so many squares apart.
    #[serde(default)]
    distance: Option<i32>,
    #[serde(default)]
    goal: Goal,
    #[serde(default)]
    keep: Keep,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Keep {
    /// The most failure, in percent, for each spell.
    #[tsify(type = "Record<string, number>")]
    spells: BTreeMap<String, f64>,
    /// Least levels, which replace the present ones.
    #[tsify(type = "Record<string, number>")]
    resists: BTreeMap<String, f64>,
    /// Worn or spare items that must be on.
    pub items: Vec<String>,
    /// False lets resistances, willpower, see invisible, regeneration, acrobat and wizardry go.
    present: Option<bool>,
    /// False lets an item with an uncounted boon come off, and one with an uncounted ill go on.
    pub uncounted: Option<bool>,
}

#[derive(Serialize, Tsify)]
pub struct BestGearAnswer {
    /// The best.
    #[serde(flatten)]
    best: Suggestion,
    /// The best few, each with other weapons, off hand or body armour.
    suggestions: Vec<Suggestion>,
    now: Suggestion,
    /// Whole outfits that were scored, and the legal ones that there are.
    evaluated: u64,
    possible: f64,
    /// False if the search was cut short, or is still running.
    exact: bool,
    notes: Vec<Caveat>,
}

#[derive(Clone, Serialize, Tsify)]
pub struct Suggestion {
    equipment: Vec<String>,
    put_on: Vec<String>,
    take_off: Vec<String>,
    #[serde(flatten)]
    verdict: Verdict,
    /// The mean, in aut.
    delay: f64,
    /// The uncounted effects of what it moves.
    notes: Vec<Caveat>,
}

pub fn suggestion(now: &Character, then: &Character, verdict: Verdict) -> Suggestion {
    let lacking = |from: &Character, to: &Character| -> Vec<Rc<Item>> {
        from.equipment
            .iter()
            .filter(|item| !to.equipment.iter().any(|other| Rc::ptr_eq(item, other)))
            .cloned()
            .collect()
    };
    let (on, off) = (lacking(then, now), lacking(now, then));
    let texts = |items: &[Rc<Item>]| items.iter().map(|item| item.text.clone()).collect();
    let flagged = on.iter().chain(&off).filter(|item| !item.not_counted.is_empty());
    Suggestion {
        equipment: texts(&then.equipment),
        put_on: texts(&on),
        take_off: texts(&off),
        verdict,
        delay: attack_delay(&Sheet::of(then)).mean(),
        notes: flagged
            .map(|item| Caveat::ItemEffects { item: item.text.clone(), effects: item.not_counted.clone() })
            .collect(),
    }
}

impl Keep {
    pub fn conditions(&self, sheet: &Sheet, judge: &Judge) -> Result<Vec<Condition>> {
        let (standing, mut conditions) =
            (standing_conditions(sheet), Vec::from_iter(judge.shoots().map(Condition::Shoots)));
        for (name, &most) in &self.spells {
            conditions.push(Condition::Spell(
                sheet.character.release.spell(name)?,
                within("Each of keep.spells", most, 0..=100)? as i32,
            ));
        }
        let mut levels = standing
            .map(|(_, index, level)| (self.present != Some(false) && stands(index, judge)).then_some(level));
        for (name, &level) in &self.resists {
            let (_, index, _) = names::find("resistance", name, &standing, |(name, ..)| name)?;
            levels[*index] = Some(within("Each of keep.resists", level, -3..=200)?.ceil() as i32);
        }
        conditions.extend(
            levels
                .into_iter()
                .enumerate()
                .filter_map(|(index, level)| Some(Condition::AtLeast(index, level?))),
        );
        Ok(conditions)
    }
}

impl Query for BestGearQuery {
    type Answer = BestGearAnswer;

    fn answer(self, effort: &Effort) -> Result<BestGearAnswer> {
        let release = self.rules.release();
        let trial = Trial { release, goal: self.goal, monster: &self.monster, distance: self.distance };
        let (judge, character) = trial.of(&self.character, self.attack.as_ref())?;
        let sheet = Sheet::of(&character);
        let (conditions, wardrobe) = (
            self.keep.conditions(&sheet, &judge)?,
            Wardrobe::new(
                &judge,
                &sheet,
                items(release, "spares", &self.spares)?,
                &items(release, "keep.items", &self.keep.items)?,
                self.keep.uncounted != Some(false),
            )?,
        );
        effort.spend(1e9, "spares")?;
        let search = Search::new(&judge, &conditions, wardrobe.kept.clone(), &wardrobe.movable);
        let possible = search.possible()?;
        let now = suggestion(&character, &character, judge.verdict(&sheet));
        let asked_are_on = wardrobe
            .kept
            .equipment
            .iter()
            .all(|item| character.equipment.iter().any(|worn| Rc::ptr_eq(item, worn)));
        let allowed = asked_are_on && conditions.iter().all(|condition| condition.holds(&sheet));
        let attack_caveats = judge.attack_caveats(&sheet);
        let answer = |few: &[Outfit], exact: bool| {
            let suggestions: Vec<Suggestion> =
                few.iter().map(|outfit| suggestion(&character, &outfit.character, outfit.verdict)).collect();
            let cut_short = (!search.is_complete()).then_some(Caveat::SearchCutShort);
            BestGearAnswer {
                best: suggestions.first().unwrap_or(&now).clone(),
                now: now.clone(),
                evaluated: search.evaluated.get(),
                notes: [
                    cut_short.into_iter().collect(),
                    attack_caveats.clone(),
                    wardrobe.caveats.clone(),
                    judge.caveats(),
                ]
                .concat(),
                suggestions,
                possible,
                exact,
            }
        };
        let ceiling = if allowed { now.verdict.of(self.goal) } else { f64::INFINITY };
        let few = search
            .best(ceiling, effort, &|few| effort.offer(&written(&answer(few, false)).unwrap_or_default()))?;
        if few.is_empty() && !allowed {
            refuse!("{}", wardrobe.blame(&judge, &conditions)?);
        }
        Ok(answer(&few, search.is_complete()))
    }
}
