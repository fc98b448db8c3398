//! The best gear from what is worn and carried, by branch and bound.
//!
//! A *core* is a choice of weapons, off hand and body armour; these interact, so each core is tried. The other
//! slots only add properties. Their items are taken or left one by one, and a branch is dropped once it would
//! lose even with, for every property at once, the best that the items still undecided could give.

use std::{cell::Cell, cmp::Ordering, rc::Rc};

use super::{Condition, Judge, Verdict};
use crate::{
    dcss::{
        actor::character::{Character, Item, Room, Sheet},
        terms::{Properties, Property, Slot},
    },
    effort::Effort,
    order::Order,
    refusal::{Refusal, Result},
};

/// The cores that are suggested.
const FEW: usize = 3;

/// Past this much work, a few seconds' worth, the best so far is the answer.
const MOST_WORK: f64 = 6e9;
const BRANCH_WORK: f64 = 15_000.0;
const MOST_CORES: usize = 20_000;

/// Going unarmed counts as this many changes, so that of two equal outfits the armed one wins.
const DISARMED: usize = 100;

#[derive(Clone)]
struct Piece {
    item: Rc<Item>,
    worn: bool,
    /// With the AC of its base and plus, rounded up.
    properties: Properties,
}

#[derive(Clone)]
pub struct Outfit {
    pub character: Character,
    pub verdict: Verdict,
    score: f64,
    changes: usize,
}

impl Outfit {
    /// The lower score, then the fewer changes, then the more damage dealt.
    fn rank(&self, other: &Self) -> Ordering {
        let tied = (self.score - other.score).abs() <= 1e-11 * self.score;
        let by_score = if tied { Ordering::Equal } else { self.score.total_cmp(&other.score) };
        by_score
            .then(self.changes.cmp(&other.changes))
            .then(other.verdict.dealt.total_cmp(&self.verdict.dealt))
    }
}

/// Some items put on, and what that took.
#[derive(Clone)]
struct Dressed {
    character: Character,
    room: Room,
    changes: usize,
}

impl Dressed {
    fn with(&self, piece: &Piece) -> Option<Self> {
        let mut room = self.room;
        room.take(&self.character, &piece.item)?;
        let mut character = self.character.clone();
        character.equipment.push(Rc::clone(&piece.item));
        Some(Self { character, room, changes: self.changes + usize::from(!piece.worn) })
    }

    fn without(&self, piece: &Piece) -> Self {
        Self { changes: self.changes + usize::from(piece.worn), ..self.clone() }
    }
}

pub struct Search<'a> {
    judge: &'a Judge,
    conditions: &'a [Condition],
    /// In what cannot come off.
    start: Dressed,
    was_armed: bool,
    core: Vec<Piece>,
    rest: Vec<Piece>,
    /// What the rest from each index on could add at best, for each slot and number of free places in it.
    best_cases: Vec<Vec<Vec<Properties>>>,
    branches: Cell<u64>,
    /// Whole outfits that were scored.
    pub evaluated: Cell<u64>,
}

/// Harm and shadows both help and hurt, and no property stands for parrying or archery, so no bound covers those items.
fn is_core(item: &Item) -> bool {
    matches!(item.slot(), Slot::Weapon | Slot::Offhand | Slot::Body)
        || item.properties[Property::Harm] > 0
        || item.properties[Property::Shadows] > 0
        || item.bears("Parrying")
        || item.bears("Archery")
}

fn useful(judge: &Judge) -> impl Iterator<Item = Property> {
    let magical = Property::MAGICAL.into_iter().filter(|_| judge.counts_spells());
    Property::BOONS.into_iter().chain(Property::SCHOOL_EGOS).chain(magical)
}

impl<'a> Search<'a> {
    /// `kept` stay on. `movable` are the rest, each with whether it is worn now.
    pub fn new(
        judge: &'a Judge,
        conditions: &'a [Condition],
        kept: Character,
        movable: &[(Rc<Item>, bool)],
    ) -> Self {
        let sheet = Sheet::of(&kept);
        let piece = |(item, worn): &(Rc<Item>, bool)| {
            let mut properties = item.properties;
            properties[Property::Ac] += -(-sheet.ac_of(item)).div_euclid(100);
            Piece { item: Rc::clone(item), worn: *worn, properties }
        };
        let (core, mut rest): (Vec<Piece>, Vec<Piece>) =
            movable.iter().map(piece).partition(|piece| is_core(&piece.item));
        // A spare that adds nothing can only tie, with one more change.
        rest.retain(|piece| piece.worn || useful(judge).any(|property| piece.properties[property] > 0));
        // The most helpful first, so that a good outfit is found early, and the bounds fall quickly.
        let alone = |piece: &Piece| {
            let mut sheet = Sheet::of(&kept);
            sheet.total += piece.properties;
            (1e9 * judge.score_at_least(&sheet)) as i64
        };
        rest.order_by_key(|piece| (alone(piece), piece.item.text.clone(), !piece.worn));
        let room = sheet.room;
        let best_cases = (0..=rest.len())
            .map(|from| {
                Slot::ALL
                    .iter()
                    .map(|&slot| best_cases(judge, &rest[from..], slot, room.free(slot)))
                    .collect()
            })
            .collect();
        let was_armed = core.iter().any(|piece| piece.worn && piece.item.slot() == Slot::Weapon);
        let start = Dressed { character: kept, room, changes: 0 };
        Self {
            judge,
            conditions,
            start,
            was_armed,
            core,
            rest,
            best_cases,
            branches: Cell::new(0),
            evaluated: Cell::new(0),
        }
    }

    /// Whether the search ran to its end.
    pub fn is_complete(&self) -> bool {
        self.judge.work() + self.branches.get() as f64 * BRANCH_WORK < MOST_WORK
    }

    fn cores(&self) -> Result<Vec<Dressed>> {
        let mut cores = vec![self.start.clone()];
        for piece in &self.core {
            cores = cores
                .iter()
                .flat_map(|core| core.with(piece).into_iter().chain([core.without(piece)]))
                .collect();
            if cores.len() > MOST_CORES {
                return Err(Refusal::too_slow("the weapons, shields and body armour in spares"));
            }
        }
        for core in &mut cores {
            let armed = core.character.equipment.iter().any(|item| item.slot() == Slot::Weapon);
            core.changes += if self.was_armed && !armed { DISARMED } else { 0 };
        }
        Ok(cores)
    }

    /// The legal combinations of the items that might help.
    pub fn possible(&self) -> Result<f64> {
        let ways = |slot: Slot| {
            let items = self.rest.iter().filter(|piece| piece.item.slot() == slot).count() as i32;
            let choose = |count: i32| {
                (0..count).map(|taken| f64::from(items - taken) / f64::from(taken + 1)).product::<f64>()
            };
            (0..=self.start.room.free(slot).min(items)).map(choose).sum::<f64>().max(1.0)
        };
        Ok((self.cores()?.len() as f64 * Slot::ALL.into_iter().map(ways).product::<f64>()).round())
    }

    /// The best outfit of each of the best few cores, best first, and none that scores above `ceiling`.
    pub fn best(&self, ceiling: f64, effort: &Effort, found: &dyn Fn(&[Outfit])) -> Result<Vec<Outfit>> {
        let mut cores: Vec<(f64, Dressed)> =
            self.cores()?.into_iter().filter_map(|core| Some((self.bound(&core, 0)?, core))).collect();
        cores.order_by(|a, b| a.0.total_cmp(&b.0).then(a.1.changes.cmp(&b.1.changes)));
        cores.retain(|(bound, _)| *bound <= ceiling);
        let mut few: Vec<Outfit> = Vec::new();
        for (_, core) in effort.track(cores.iter()) {
            let mut best = None;
            self.complete(core, 0, few.get(FEW - 1).map_or(ceiling, |last| last.score), &mut best);
            let Some(best) = best else { continue };
            few.push(best);
            few.order_by(Outfit::rank);
            // Cores that differ only in what the goal cannot see are one suggestion.
            few.dedup_by(|later, earlier| (later.score - earlier.score).abs() <= 1e-11 * later.score);
            few.truncate(FEW);
            found(&few);
        }
        Ok(few)
    }

    /// Whether any outfit meets the conditions.
    pub fn can_be_met(&self) -> Result<bool> {
        fn any(search: &Search, dressed: &Dressed, next: usize) -> bool {
            let Some(_) = search.at_best(dressed, next).filter(|_| search.is_complete()) else {
                return false;
            };
            let Some(piece) = search.rest.get(next) else { return true };
            dressed.with(piece).is_some_and(|with| any(search, &with, next + 1))
                || any(search, &dressed.without(piece), next + 1)
        }
        Ok(self.cores()?.iter().any(|core| any(self, core, 0)))
    }

    /// The sheet with the best that the undecided items could add, if that meets the conditions.
    fn at_best<'d>(&self, dressed: &'d Dressed, next: usize) -> Option<Sheet<'d>> {
        self.branches.set(self.branches.get() + 1);
        let mut sheet = Sheet::of(&dressed.character);
        for (slot, best_cases) in Slot::ALL.into_iter().zip(&self.best_cases[next]) {
            sheet.total += best_cases[(dressed.room.free(slot).max(0) as usize).min(best_cases.len() - 1)];
        }
        self.conditions.iter().all(|condition| condition.holds(&sheet)).then_some(sheet)
    }

    fn bound(&self, dressed: &Dressed, next: usize) -> Option<f64> {
        self.at_best(dressed, next).map(|sheet| self.judge.score_at_least(&sheet))
    }

    fn complete(&self, dressed: &Dressed, next: usize, ceiling: f64, best: &mut Option<Outfit>) {
        let limit = best.as_ref().map_or(ceiling, |best| best.score) * (1.0 + 1e-11);
        if !self.is_complete() || self.bound(dressed, next).is_none_or(|bound| bound > limit) {
            return;
        }
        let Some(piece) = self.rest.get(next) else {
            self.evaluated.set(self.evaluated.get() + 1);
            let sheet = Sheet::of(&dressed.character);
            let score = self.judge.score(&sheet);
            if score <= limit {
                let outfit = Outfit {
                    character: dressed.character.clone(),
                    verdict: self.judge.verdict(&sheet),
                    score,
                    changes: dressed.changes,
                };
                if best.as_ref().is_none_or(|best| outfit.rank(best).is_lt()) {
                    *best = Some(outfit);
                }
            }
            return;
        };
        if let Some(with) = dressed.with(piece) {
            self.complete(&with, next + 1, ceiling, best);
        }
        // To leave an item is to leave its twins, which sort after it.
        let twins = self.rest[next..].iter().take_while(|other| other.item.text == piece.item.text);
        let (without, skipped) =
            twins.fold((dressed.clone(), 0), |(dressed, count), twin| (dressed.without(twin), count + 1));
        self.complete(&without, next + skipped, ceiling, best);
    }
}

/// For each number of free places in a slot, from 0: the most of each property that these pieces could put there.
fn best_cases(judge: &Judge, pieces: &[Piece], slot: Slot, free: i32) -> Vec<Properties> {
    let mut best_cases = vec![Properties::default(); free.max(0) as usize + 1];
    for property in useful(judge) {
        let mut values: Vec<i32> = pieces
            .iter()
            .filter(|piece| piece.item.slot() == slot)
            .map(|piece| piece.properties[property].max(0))
            .collect();
        values.order();
        for (places, best_case) in best_cases.iter_mut().enumerate() {
            best_case[property] = values.iter().rev().take(places).sum();
        }
    }
    best_cases
}
