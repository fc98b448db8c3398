//! The query `best_gear`.

use std::{collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    advice::{judge, visitor},
    character_input::{CharacterInput, CurrentRules, items},
    limits::within,
    monster_input::MonsterInput,
    written,
};
use crate::{
    dcss::{
        action::attack::attack_delay,
        actor::character::{Character, Item, Sheet, Use},
        advice::{Condition, Goal, Judge, Outfit, Search, Verdict, standing_conditions},
        release::FormTrait,
        terms::Slot,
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
    #[serde(default)]
    spares: Vec<String>,
    monster: MonsterInput,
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
    items: Vec<String>,
    /// False lets resistances, willpower, see invisible, regeneration, acrobat and wizardry go.
    present: Option<bool>,
    /// False lets an item with an uncounted boon come off, and one with an uncounted ill go on.
    uncounted: Option<bool>,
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
    notes: Vec<String>,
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
    notes: Vec<String>,
}

fn suggestion(now: &Character, then: &Character, verdict: Verdict) -> Suggestion {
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
            .map(|item| format!("Not counted on {}: {}.", item.text, names::list(&item.not_counted)))
            .collect(),
    }
}

/// What stays on, and what may move.
struct Wardrobe {
    kept: Character,
    movable: Vec<(Rc<Item>, bool)>,
    notes: Vec<String>,
}

impl Keep {
    fn conditions(&self, sheet: &Sheet) -> Result<Vec<Condition>> {
        let (standing, mut conditions) = (standing_conditions(sheet), Vec::new());
        for (name, &most) in &self.spells {
            conditions.push(Condition::Spell(
                sheet.character.release.spell(name)?,
                within("Each of keep.spells", most, 0..=100)? as i32,
            ));
        }
        let mut levels = standing.map(|(.., level)| (self.present != Some(false)).then_some(level));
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

    fn wardrobe(&self, sheet: &Sheet, spares: Vec<Rc<Item>>) -> Result<Wardrobe> {
        let (character, careful) = (sheet.character, self.uncounted != Some(false));
        let worn =
            character.equipment.iter().zip(&sheet.uses).map(|(item, &used)| (Rc::clone(item), Some(used)));
        let mut all: Vec<(Rc<Item>, Option<Use>)> =
            worn.chain(spares.into_iter().map(|item| (item, None))).collect();
        let mut kept = Character { equipment: Vec::new(), ..character.clone() };
        for wanted in items(character.release, "keep.items", &self.items)? {
            let Some(index) = all.iter().position(|(item, _)| item.text.eq_ignore_ascii_case(&wanted.text))
            else {
                refuse!(
                    "keep.items names {}, which is neither worn nor a spare.",
                    names::quote(&wanted.text)
                );
            };
            kept.equipment.push(all.remove(index).0);
        }
        let (asked, mut movable) = (kept.equipment.len(), Vec::new());
        let [mut held, mut shunned, mut special] = <[Vec<String>; 3]>::default();
        for (item, used) in all {
            let fixed = matches!(item.slot(), Slot::Talisman | Slot::Gizmo)
                || !item.curses.is_empty()
                || item.unrand.is_some_and(|unrand| unrand.special);
            let two_handed = item.weapon().is_some_and(|weapon| character.hands(weapon) == 2)
                && !character.form.has(FormTrait::GreatClaw);
            let melds = character.form.melds.contains(&item.slot())
                || two_handed && character.form.melds.contains(&Slot::Offhand);
            // Every fight is taken to be toe to toe, so range is an uncounted boon too.
            let boon = item.has_uncounted(false) || item.weapon().is_some_and(|weapon| weapon.base.ranged);
            match used {
                Some(Use::Worn | Use::Melded) if fixed || used == Some(Use::Melded) => {
                    kept.equipment.push(item);
                }
                Some(Use::Worn) if careful && boon => {
                    held.push(item.text.clone());
                    kept.equipment.push(item);
                }
                Some(Use::Worn) => movable.push((item, true)),
                _ if melds || !character.fits(&item) => (),
                _ if fixed => special.push(item.text.clone()),
                _ if careful && item.has_uncounted(true) => shunned.push(item.text.clone()),
                _ => movable.push((item, false)),
            }
        }
        let uses = Sheet::of(&kept).uses;
        if let Some(index) =
            uses[..asked].iter().position(|used| matches!(used, Use::DoesNotFit | Use::NoFreeSlot))
        {
            refuse!(
                "The condition to keep {} on cannot be met: it does not fit, or has no free slot.",
                names::quote(&kept.equipment[index].text)
            );
        }
        // What the player asked for displaces what is merely held.
        kept.equipment = kept
            .equipment
            .iter()
            .zip(uses)
            .filter(|(_, used)| *used != Use::NoFreeSlot)
            .map(|(item, _)| Rc::clone(item))
            .collect();
        let lists = [
            ("Kept on, for effects that are not counted", held),
            ("Not tried, for harmful effects that are not counted", shunned),
            ("Not tried, as a form, a curse or special powers come with it", special),
        ];
        let notes = lists
            .iter()
            .filter(|(_, items)| !items.is_empty())
            .map(|(why, items)| format!("{why}: {}.", items.join("; ")));
        Ok(Wardrobe { kept, movable, notes: notes.collect() })
    }
}

/// Names the first condition that no outfit meets together with those before it.
fn blame(judge: &Judge, conditions: &[Condition], wardrobe: &Wardrobe) -> Result<String> {
    let can_be_met =
        |conditions| Search::new(judge, conditions, wardrobe.kept.clone(), &wardrobe.movable).can_be_met();
    for (index, condition) in conditions.iter().enumerate() {
        if !can_be_met(&conditions[..=index])? {
            let others = if can_be_met(&conditions[index..=index])? {
                " together with the other conditions"
            } else {
                ""
            };
            return Ok(format!("No gear that you have keeps {}{others}.", condition.describe()));
        }
    }
    Ok("There are too many combinations to find one that meets the conditions: reduce spares.".to_owned())
}

impl Query for BestGearQuery {
    type Answer = BestGearAnswer;

    fn answer(self, effort: &Effort) -> Result<BestGearAnswer> {
        let release = self.rules.release();
        let judge = judge(release, self.goal, &self.monster)?;
        let character = visitor(release, &self.character, &judge)?;
        let sheet = Sheet::of(&character);
        let (conditions, wardrobe) = (
            self.keep.conditions(&sheet)?,
            self.keep.wardrobe(&sheet, items(release, "spares", &self.spares)?)?,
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
        let answer = |few: &[Outfit], exact: bool| {
            let suggestions: Vec<Suggestion> =
                few.iter().map(|outfit| suggestion(&character, &outfit.character, outfit.verdict)).collect();
            let cut_short = (!search.is_complete()).then(|| {
                "There were too many combinations, so this is only the best that was found.".to_owned()
            });
            BestGearAnswer {
                best: suggestions.first().unwrap_or(&now).clone(),
                now: now.clone(),
                evaluated: search.evaluated.get(),
                notes: [
                    cut_short.into_iter().collect(),
                    wardrobe.notes.clone(),
                    judge.population.notes.clone(),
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
            refuse!("{}", blame(&judge, &conditions, &wardrobe)?);
        }
        Ok(answer(&few, search.is_complete()))
    }
}
