//! The best use of scrolls of enchantment on what is worn. Every way to share them out is scored.

use std::rc::Rc;

use super::Judge;
use crate::{
    dcss::{
        actor::character::{Character, Item, Scroll, Sheet, Use},
        terms::Slot,
    },
    effort::Effort,
    order::Order,
    refusal::Result,
};

/// A score that is lower by less than this share is a tie.
const TIE: f64 = 1e-9;

/// An index of the equipment, and that item after no scroll, one, and so on.
type Piece = (usize, Vec<Rc<Item>>);

/// Those that can take this scroll. Body armour is last, as the piece most often replaced, and so loses a tie.
fn pieces(sheet: &Sheet, scroll: Scroll) -> Result<Vec<Piece>> {
    let (character, mut pieces) = (sheet.character, Vec::new());
    for (index, item) in
        character.equipment.iter().enumerate().filter(|&(index, _)| sheet.uses[index] == Use::Worn)
    {
        if let Some((_, limit)) = item.enchant_limit(character).ok().filter(|(taken, _)| *taken == scroll) {
            let enchanted =
                (1..=limit - item.plus).map(|scrolls| item.enchanted(character, scrolls).map(Rc::new));
            pieces.push((
                index,
                [Ok(Rc::clone(item))].into_iter().chain(enchanted).collect::<Result<Vec<_>>>()?,
            ));
        }
    }
    pieces.order_by_key(|(_, item)| item[0].slot() == Slot::Body);
    Ok(pieces)
}

fn room(pieces: &[Piece]) -> usize {
    pieces.iter().map(|(_, items)| items.len() - 1).sum()
}

/// Visits each way to put exactly so many scrolls on the pieces, with the most on the first piece first.
fn share_out(
    character: &mut Character,
    pieces: &[Piece],
    scrolls: usize,
    visit: &mut dyn FnMut(&Character) -> Result<()>,
) -> Result<()> {
    let [(index, items), rest @ ..] = pieces else { return visit(character) };
    for taken in (scrolls.saturating_sub(room(rest))..=scrolls.min(items.len() - 1)).rev() {
        character.equipment[*index] = Rc::clone(&items[taken]);
        share_out(character, rest, scrolls - taken, visit)?;
    }
    Ok(())
}

/// The character with each kind of scroll read where it lowers the score most. Scrolls that change nothing are kept.
pub fn best_enchanted(
    judge: &Judge,
    character: &Character,
    scrolls: &[(Scroll, i32)],
    effort: &Effort,
) -> Result<Character> {
    let mut best = (judge.score(&Sheet::of(character)), character.clone());
    for &(scroll, number) in scrolls {
        let pieces = pieces(&Sheet::of(&best.1), scroll)?;
        share_out(&mut best.1.clone(), &pieces, room(&pieces).min(number as usize), &mut |enchanted| {
            let done = judge.work();
            let score = judge.score(&Sheet::of(enchanted));
            if score < best.0 * (1.0 - TIE) {
                best = (score, enchanted.clone());
            }
            effort.spend(
                judge.work() - done + judge.work_of_a_side() / 20.0,
                "the scrolls, or the gear that can take them",
            )
        })?;
    }
    Ok(best.1)
}
