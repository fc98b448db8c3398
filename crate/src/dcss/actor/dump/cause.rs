//! Why one of our numbers differs from the dump's. A cause is given only if the text shows it.

use super::{Dump, flaws::Flaw};
use crate::{
    dcss::{
        actor::character::{Character, Sheet, Use, least_piety},
        terms::MOST_TENTHS,
    },
    names,
};

impl Dump {
    /// `figure` works the number out as the dump would print it.
    pub(super) fn cause(&self, number: &str, stated: i32, figure: &dyn Fn(&Sheet) -> i32) -> String {
        let sheet = Sheet::of(&self.character);
        let computed = figure(&sheet);
        let after = |change: fn(&mut Character)| {
            let mut character = self.character.clone();
            change(&mut character);
            figure(&Sheet::of(&character))
        };
        // Whether the dump's number lies between ours and what it would be after this change.
        let could_be = |change| (after(change) - stated) * (stated - computed) >= 0;
        let has_flaw = |test: fn(&Flaw) -> bool| self.flaws.iter().any(test);
        let lacks_gear =
            !self.has_summary && has_flaw(|flaw| matches!(flaw, Flaw::NoInventory | Flaw::CutInventory));
        let unworn = sheet.uses.iter().any(|used| matches!(used, Use::DoesNotFit | Use::NoFreeSlot));
        let powers: Vec<&str> = sheet
            .worn()
            .filter_map(|item| item.unrand)
            .filter(|unrand| unrand.special)
            .map(|unrand| unrand.name.as_str())
            .collect();
        let lacks_skills = has_flaw(Flaw::loses_skills)
            && (after(|character| character.skills.fill(MOST_TENTHS)) - computed) * (stated - computed) > 0;

        if has_flaw(Flaw::loses_lists) || lacks_gear || lacks_skills {
            "the part of the dump that is missing".to_owned()
        } else if self.lacks_worn_item || unworn {
            "a worn item that is not counted".to_owned()
        } else if let Some(cause) = self.unseen_cause(number, stated - computed) {
            cause
        } else if !self.is_current() {
            "the rules of another version".to_owned()
        } else if could_be(add_a_tenth) {
            "skill progress below a tenth, which the dump does not show".to_owned()
        } else if could_be(add_most_piety) {
            "piety between two stars, which the dump does not show".to_owned()
        } else if !powers.is_empty() {
            format!("the special powers of the {}", names::list(&powers))
        } else if has_flaw(|flaw| {
            matches!(flaw, Flaw::BrokenWords | Flaw::GarbledPiety | Flaw::GarbledInventory)
        }) {
            "the damage to the text".to_owned()
        } else if self.uses_summary {
            "gear that is read from the summary, which shortens it".to_owned()
        } else {
            "something that the text does not show".to_owned()
        }
    }
}

pub(super) fn add_a_tenth(character: &mut Character) {
    character.skills = character.skills.map(|tenths| (tenths + 1).min(MOST_TENTHS));
}

/// Up to the next star.
fn add_most_piety(character: &mut Character) {
    let next = (1..=6).map(least_piety).find(|&least| least > character.worship.piety);
    character.worship.piety = next.map_or(200, |least| least - 1);
}
