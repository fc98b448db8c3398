//! The items of a shop or an acquirement, each in the best outfit that has it.

use std::rc::Rc;

use super::{Condition, Judge, Outfit, Search, Wardrobe};
use crate::{
    dcss::{
        actor::character::{Item, Sheet},
        caveat::Caveat,
        release::Release,
        terms::Slot,
    },
    effort::Effort,
    names,
    refusal::{Refusal, Result, refuse},
};

/// What the game sells besides gear.
const WARES: [&str; 9] =
    ["potion", "scroll", "wand", "book", "parchment", "manual", "gold", "dart", "bauble"];
const LONGEST_NAME: usize = 300;

pub struct Offer {
    pub name: String,
    pub price: Option<i32>,
    pub item: Result<Rc<Item>>,
}

impl Offer {
    /// From an item's name, or a shop's line such as `c - 240 gold a +2 war axe (unknown)`.
    pub fn read(release: &'static Release, line: &str) -> Self {
        let line = names::tidy(line).replace(" (unknown)", "");
        let priced = line.split_once(" gold ").and_then(|(before, item)| {
            Some((before.rsplit(' ').next()?.parse().ok().filter(|_| !item.starts_with("piece"))?, item))
        });
        let text = priced.map_or(&*line, |(_, item)| item);
        let is_ware = |word: &str| WARES.contains(&word.trim_end_matches('s'));
        let item = Item::parse(release, text).map(Rc::new).map_err(|refusal| {
            if text.split(' ').any(is_ware) {
                Refusal::new("It is not gear, so it is not rated.")
            } else {
                refusal
            }
        });
        let name = item.as_ref().map_or(&text[..text.floor_char_boundary(LONGEST_NAME)], |item| &item.text);
        Self { name: name.to_owned(), price: priced.map(|(price, _)| price), item }
    }
}

pub struct Shopper<'a> {
    pub judge: &'a Judge,
    pub sheet: &'a Sheet<'a>,
    pub spares: Vec<Rc<Item>>,
    pub conditions: Vec<Condition>,
    pub kept_on: Vec<Rc<Item>>,
    /// As for a `Wardrobe`. An offer is tried whatever its uncounted effects.
    pub is_careful: bool,
}

impl Shopper<'_> {
    pub fn best_outfit(&self, offer: Option<&Rc<Item>>, effort: &Effort) -> Result<(Outfit, Vec<Caveat>)> {
        let Self { judge, sheet, conditions, .. } = self;
        match offer {
            Some(item) if !sheet.character.fits(item) => refuse!("This character cannot use it."),
            Some(item) if item.slot() == Slot::Talisman => {
                refuse!("A new form is not rated here; try it as a build.")
            }
            _ => (),
        }
        let with_offer =
            |items: &[Rc<Item>]| -> Vec<Rc<Item>> { offer.into_iter().chain(items).cloned().collect() };
        let wardrobe = Wardrobe::new(
            judge,
            sheet,
            with_offer(&self.spares),
            &with_offer(&self.kept_on),
            self.is_careful,
        )?;
        let search = Search::new(judge, conditions, wardrobe.kept.clone(), &wardrobe.movable);
        let Some(best) = search.best(f64::INFINITY, effort, &|_| ())?.into_iter().next() else {
            refuse!("{}", wardrobe.blame(judge, conditions)?)
        };
        Ok((
            best,
            [Caveat::those([(!search.is_complete(), Caveat::SearchCutShort)]), wardrobe.caveats].concat(),
        ))
    }
}
