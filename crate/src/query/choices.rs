//! The queries `best_enchant`, `spares` and `pick_one`: what one more thing is worth.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    advice::{AttackInput, Trial},
    best_gear::{Keep, Suggestion, suggestion},
    character::{CharacterAnswer, sheet_of},
    character_input::{CharacterInput, CurrentRules, items},
    limits::{forbid, optional, within},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        actor::character::{Character, Item, Scroll, Sheet},
        advice::{Goal, Judge, Offer, Shopper, Verdict, best_enchanted, best_swap, saving},
        caveat::Caveat,
    },
    effort::Effort,
    order::Order,
    refusal::Result,
};

const MOST_SCROLLS: i32 = 100;
const MOST_OFFERS: i32 = 30;

/// A character, what it is scored against, and what it may choose from.
#[derive(Deserialize, Tsify)]
pub struct ChoiceInput {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    #[serde(default)]
    attack: Option<AttackInput>,
    monster: MonsterInput,
    #[serde(default)]
    distance: Option<i32>,
    #[serde(default)]
    goal: Goal,
    /// For `best_enchant`: the number of each scroll.
    #[serde(default)]
    enchant_armour: Option<i32>,
    #[serde(default)]
    enchant_weapon: Option<i32>,
    /// For `spares` and `pick_one`.
    #[serde(default)]
    spares: Option<Vec<String>>,
    /// For `spares`: those whose failure and power each sheet gives.
    #[serde(default)]
    spells: Option<Vec<String>>,
    /// For `pick_one`: items, or the lines of a shop.
    #[serde(default)]
    offers: Option<Vec<String>>,
    #[serde(default)]
    keep: Option<Keep>,
}

impl ChoiceInput {
    /// `own` are the fields that this query takes, besides those that all do.
    fn judged(&self, ask: &str, own: &[&str], effort: &Effort) -> Result<(Judge, Character)> {
        let fields = [
            ("enchant_armour", self.enchant_armour.is_some()),
            ("enchant_weapon", self.enchant_weapon.is_some()),
            ("spares", self.spares.is_some()),
            ("spells", self.spells.is_some()),
            ("offers", self.offers.is_some()),
            ("keep", self.keep.is_some()),
        ];
        forbid(&fields.map(|(field, given)| (field, given && !own.contains(&field))), ask)?;
        let trial = Trial {
            release: self.rules.release(),
            goal: self.goal,
            monster: &self.monster,
            distance: self.distance,
        };
        let (judge, character) = trial.of(&self.character, self.attack.as_ref())?;
        // Enough that the page never starts on one of these between two frames.
        effort.spend(1e8, "the query")?;
        Ok((judge, character))
    }

    fn spares(&self) -> Result<Vec<Rc<Item>>> {
        items(self.rules.release(), "spares", self.spares.as_deref().unwrap_or_default())
    }
}

fn notes(judge: &Judge, character: &Character) -> Vec<Caveat> {
    [judge.attack_caveats(&Sheet::of(character)), judge.caveats()].concat()
}

#[derive(Deserialize, Tsify)]
#[serde(transparent)]
pub struct BestEnchantQuery(ChoiceInput);

#[derive(Serialize, Tsify)]
pub struct BestEnchantAnswer {
    uses: Vec<ScrollUse>,
    /// All of it, afterwards.
    equipment: Vec<String>,
    now: Verdict,
    after: Verdict,
    gain: f64,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct ScrollUse {
    item: String,
    scroll: &'static str,
    scrolls: i32,
    becomes: String,
}

impl Query for BestEnchantQuery {
    type Answer = BestEnchantAnswer;

    fn answer(self, effort: &Effort) -> Result<BestEnchantAnswer> {
        let Self(input) = self;
        let number = |field, number| optional(field, number, 0..=MOST_SCROLLS).map(Option::unwrap_or_default);
        let scrolls = [
            (Scroll::Weapon, number("enchant_weapon", input.enchant_weapon)?),
            (Scroll::Armour, number("enchant_armour", input.enchant_armour)?),
        ];
        let (judge, character) =
            input.judged("best_enchant", &["enchant_armour", "enchant_weapon"], effort)?;
        let enchanted = best_enchanted(&judge, &character, &scrolls, effort)?;
        let used = |(item, becomes): (&Rc<Item>, &Rc<Item>)| {
            let (scroll, _) = item.enchant_limit(&character).ok().filter(|_| becomes.plus > item.plus)?;
            let scrolls = becomes.plus - item.plus;
            Some(ScrollUse {
                item: item.text.clone(),
                scroll: scroll.name(),
                scrolls,
                becomes: becomes.text.clone(),
            })
        };
        let [now, after] = [&character, &enchanted].map(|character| judge.verdict(&Sheet::of(character)));
        Ok(BestEnchantAnswer {
            uses: character.equipment.iter().zip(&enchanted.equipment).filter_map(used).collect(),
            equipment: enchanted.equipment.iter().map(|item| item.text.clone()).collect(),
            gain: saving(now.of(input.goal), after.of(input.goal)),
            notes: notes(&judge, &character),
            now,
            after,
        })
    }
}

#[derive(Deserialize, Tsify)]
#[serde(transparent)]
pub struct SparesQuery(ChoiceInput);

#[derive(Serialize, Tsify)]
pub struct SparesAnswer {
    /// The greatest gain first.
    spares: Vec<Spare>,
    now: CharacterAnswer,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct Spare {
    /// In the query's list.
    index: usize,
    /// Of putting it on, with nothing else changed. Null if it cannot be worn, or scored.
    gain: Option<f64>,
    /// The index in the equipment of what it is best put in place of.
    replaces: Option<usize>,
    /// The answer of `character` with it on.
    sheet: Option<CharacterAnswer>,
    item: String,
}

impl Query for SparesQuery {
    type Answer = SparesAnswer;

    fn answer(self, effort: &Effort) -> Result<SparesAnswer> {
        let (judge, character) = self.0.judged("spares", &["spares", "spells"], effort)?;
        let (items, now) = (self.0.spares()?, judge.score(&Sheet::of(&character)));
        effort.spend(4.0 * items.len() as f64 * judge.work_of_a_side(), "spares")?;
        let spells = self.0.spells.unwrap_or_default();
        let sheet =
            |character: &Character| sheet_of(self.0.rules, CharacterInput::of(character), &spells, effort);
        let row = |(index, item): (usize, &Rc<Item>)| {
            let swap = best_swap(&judge, &character, item);
            Ok(Spare {
                index,
                item: item.text.clone(),
                gain: swap.as_ref().and_then(|swap| swap.score).map(|score| saving(now, score)),
                replaces: swap.as_ref().and_then(|swap| swap.replaced),
                sheet: swap.map(|swap| sheet(&swap.character)).transpose()?,
            })
        };
        let mut spares = effort.track(items.iter().enumerate()).map(row).collect::<Result<Vec<_>>>()?;
        spares.order_by_falling(|spare| spare.gain.unwrap_or(f64::MIN));
        Ok(SparesAnswer { spares, now: sheet(&character)?, notes: notes(&judge, &character) })
    }
}

#[derive(Deserialize, Tsify)]
#[serde(transparent)]
pub struct PickOneQuery(ChoiceInput);

#[derive(Serialize, Tsify)]
pub struct PickOneAnswer {
    /// The best outfit with none of them.
    without: Suggestion,
    /// The greatest gain first.
    offers: Vec<OfferAnswer>,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct OfferAnswer {
    item: String,
    /// In gold, if its line gave one.
    price: Option<i32>,
    /// The best outfit that has it, and its gain over `without`: below 0 if it is better left off.
    outfit: Option<Suggestion>,
    gain: Option<f64>,
    /// Why there is no outfit.
    why: Option<String>,
}

impl Query for PickOneQuery {
    type Answer = PickOneAnswer;

    fn answer(self, effort: &Effort) -> Result<PickOneAnswer> {
        let Self(mut input) = self;
        let (judge, character) = input.judged("pick_one", &["spares", "offers", "keep"], effort)?;
        let (lines, keep) = (input.offers.take().unwrap_or_default(), input.keep.take().unwrap_or_default());
        within("The number of offers", lines.len() as f64, 1..=MOST_OFFERS)?;
        let sheet = Sheet::of(&character);
        let shopper = Shopper {
            judge: &judge,
            sheet: &sheet,
            spares: input.spares()?,
            conditions: keep.conditions(&sheet, &judge)?,
            kept_on: items(character.release, "keep.items", &keep.items)?,
            is_careful: keep.uncounted != Some(false),
        };
        let (without, mut caveats) = shopper.best_outfit(None, effort)?;
        let mut offers = Vec::new();
        for line in effort.track(lines.iter()) {
            let Offer { name, price, item } = Offer::read(character.release, line);
            let found = item.and_then(|item| shopper.best_outfit(Some(&item), effort));
            let outfit = found.as_ref().ok().map(|(outfit, _)| outfit);
            caveats.extend(
                found
                    .iter()
                    .flat_map(|(_, more)| more)
                    .find(|more| **more == Caveat::SearchCutShort)
                    .cloned(),
            );
            offers.push(OfferAnswer {
                item: name,
                price,
                outfit: outfit.map(|outfit| suggestion(&character, &outfit.character, outfit.verdict)),
                gain: outfit
                    .map(|outfit| saving(without.verdict.of(input.goal), outfit.verdict.of(input.goal))),
                why: found.as_ref().err().map(ToString::to_string),
            });
        }
        offers.order_by_falling(|offer| offer.gain.unwrap_or(f64::MIN));
        Ok(PickOneAnswer {
            without: suggestion(&character, &without.character, without.verdict),
            offers,
            notes: Caveat::distinct([caveats, notes(&judge, &character)].concat()),
        })
    }
}
