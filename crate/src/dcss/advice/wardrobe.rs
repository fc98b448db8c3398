//! Which of a character's items a search may move.

use std::rc::Rc;

use super::{Condition, Judge, Search};
use crate::{
    dcss::{
        actor::character::{Character, Item, Sheet, Use},
        caveat::Caveat,
        release::FormTrait,
        terms::{Property, Slot},
    },
    names,
    refusal::{Result, refuse},
};

pub struct Wardrobe {
    /// The character in only what stays on.
    pub kept: Character,
    /// Each with whether it is worn now.
    pub movable: Vec<(Rc<Item>, bool)>,
    pub caveats: Vec<Caveat>,
}

impl Wardrobe {
    /// `asked_for` must be on. Unless `careful` is false, no uncounted boon comes off and no uncounted ill goes on.
    pub fn new(
        judge: &Judge,
        sheet: &Sheet,
        spares: Vec<Rc<Item>>,
        asked_for: &[Rc<Item>],
        careful: bool,
    ) -> Result<Self> {
        let character = sheet.character;
        let worn =
            character.equipment.iter().zip(&sheet.uses).map(|(item, &used)| (Rc::clone(item), Some(used)));
        let mut all: Vec<(Rc<Item>, Option<Use>)> =
            worn.chain(spares.into_iter().map(|item| (item, None))).collect();
        let mut kept = Character { equipment: Vec::new(), ..character.clone() };
        for wanted in asked_for {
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
            let is_unscored =
                |bad| item.has_uncounted(bad) || item.bears_on_spells(bad) && !judge.counts_spells();
            let boon = match (item.weapon().map(|weapon| weapon.base.ranged), judge.shoots()) {
                (Some(ranged), Some(shoots)) if ranged != shoots => false,
                // Every fight is taken to be toe to toe, so range is an uncounted boon, unless all that is tried has it.
                (Some(true), None) => true,
                // No score counts a hex, which is what guile is for.
                _ => is_unscored(false) || item.properties[Property::Guile] > 0,
            };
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
                _ if careful && is_unscored(true) => shunned.push(item.text.clone()),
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
        let caveats = Caveat::those([
            (!held.is_empty(), Caveat::KeptOn(held)),
            (!shunned.is_empty(), Caveat::ShunnedAsHarmful(shunned)),
            (!special.is_empty(), Caveat::ShunnedAsSpecial(special)),
        ]);
        Ok(Self { kept, movable, caveats })
    }

    /// Names the first condition that no outfit meets together with those before it.
    pub fn blame(&self, judge: &Judge, conditions: &[Condition]) -> Result<String> {
        let can_be_met =
            |conditions| Search::new(judge, conditions, self.kept.clone(), &self.movable).can_be_met();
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
}
