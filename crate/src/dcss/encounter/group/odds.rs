//! What a solved fight tells the player.

use super::{
    Fight, Foe,
    graph::{Graph, Turn},
};
use crate::{
    dcss::{
        encounter::duel::{Duel, DuelOutcome, cuts_heads},
        terms::Disabling,
    },
    dice::Row,
    effort::Effort,
    refusal::Result,
};

/// A fight ends unless more of it than this is cut off.
const MOST_CUT_OFF: f64 = 0.01;

pub struct Odds {
    /// At each starting HP from 1. A hex counts only as an action that the monster wastes.
    wins: Vec<f64>,
    /// The same, with what hexes then cost.
    hexed_wins: Vec<f64>,
    /// The chance that the fight drags on, from full HP.
    undecided: f64,
    /// Whether `win` is that of a duel, which is exact.
    pub is_exact: bool,
    /// Kept only if a hex can land.
    graph: Option<Graph>,
}

impl Odds {
    pub fn win(&self, hp: i32) -> f64 {
        self.wins[hp as usize - 1]
    }

    pub fn hexed_win(&self, hp: i32) -> f64 {
        self.hexed_wins[hp as usize - 1]
    }

    pub fn ends(&self) -> bool {
        self.undecided <= MOST_CUT_OFF
    }

    pub fn can_be_disabled(&self) -> bool {
        self.graph.is_some()
    }

    /// The chance of dying or being banished.
    pub fn loses_from_full_hp(&self) -> f64 {
        rounded(1.0 - self.hexed_win(self.wins.len() as i32) - self.undecided)
    }

    /// The chance that one kind, or any, lands at least once before either side is dead.
    pub fn disabled(&self, hp: i32, kind: Option<Disabling>) -> f64 {
        let Some(graph) = &self.graph else { return 0.0 };
        let lands = |turn: &Turn| {
            let hexes = turn.hexing.as_ref().map(|hexing| hexing.hexes).unwrap_or_default();
            kind.map_or(hexes.any, |kind| hexes.chances[kind as usize])
        };
        if graph.turns().all(|turn| lands(turn) == 0.0) {
            return 0.0;
        }
        let now_or_later = |turn: &Turn, later: Row| {
            let mut either = Row::filled(later.len(), lands(turn) as f32);
            either.add(1.0 - lands(turn), &later);
            either
        };
        rounded(graph.curve(0.0, &now_or_later).at(hp as usize - 1))
    }

    fn of(graph: Graph) -> Self {
        let wins: Vec<f64> = graph.curve(1.0, &|_, wins| wins).values().map(rounded).collect();
        let (undecided, graph) =
            (graph.cut_off, Some(graph).filter(|graph| graph.turns().any(|turn| turn.hexing.is_some())));
        let endured =
            |turn: &Turn, wins: Row| turn.hexing.as_ref().map(|hexing| hexing.endured(&wins)).unwrap_or(wins);
        let hexed = graph.as_ref().map(|graph| graph.curve(1.0, &endured).values().map(rounded).collect());
        Self { hexed_wins: hexed.unwrap_or_else(|| wins.clone()), wins, undecided, is_exact: false, graph }
    }

    /// Changes each chance to win, and that with hexes in proportion.
    fn revise(&mut self, revised: impl Fn(f64, usize) -> f64) {
        for (index, (win, hexed)) in self.wins.iter_mut().zip(&mut self.hexed_wins).enumerate() {
            let kept = if *win > 0.0 { (*hexed / *win).min(1.0) } else { 0.0 };
            *win = revised(*win, index);
            *hexed = rounded(*win * kept).min(*win);
        }
    }
}

impl Fight<'_> {
    pub fn solve(&self, effort: &Effort) -> Result<Odds> {
        if self.is_duel() {
            let exact = self.duel(&self.foes[0], false, effort)?;
            if self.foes[0].adjacent().hexes.any == 0.0 {
                return Ok(exact);
            }
            let mut odds =
                Odds { undecided: exact.undecided, is_exact: true, ..Odds::of(self.graph(effort)?) };
            odds.revise(|_, index| exact.wins[index]);
            return Ok(odds);
        }
        self.bounded_by_hydras(false, effort)
    }

    /// For one of hundreds of fights. It solves no exact duel, which can take as long as all the rest.
    pub fn estimate(&self, effort: &Effort) -> Result<Odds> {
        self.bounded_by_hydras(true, effort)
    }

    fn bounded_by_hydras(&self, roughly: bool, effort: &Effort) -> Result<Odds> {
        let mut odds = Odds::of(self.graph(effort)?);
        // The graph keeps a hydra's heads fixed, which can flatter the player tenfold.
        for hydra in self.distinct_foes().filter(|foe| self.cuts_heads_of(foe)) {
            let alone = self.duel(hydra, roughly, effort)?;
            odds.revise(|win, index| win.min(alone.wins[index]));
            odds.undecided = odds.undecided.max(alone.undecided);
        }
        Ok(odds)
    }

    fn is_duel(&self) -> bool {
        self.foes.len() == 1
            && self.distance == 1
            && self.spellwork.is_none()
            && !self.foes[0].monster.casts_or_shoots()
    }

    pub(super) fn cuts_heads_of(&self, foe: &Foe) -> bool {
        self.spellwork_at(0).is_none() && cuts_heads(&self.player.arsenal, &foe.monster, &foe.target)
    }

    fn duel(&self, foe: &Foe, roughly: bool, effort: &Effort) -> Result<Odds> {
        let mut duel = Duel::new(self.player.sheet, &foe.monster, foe.target, self.player.setting)?;
        if roughly {
            duel.chain.forget_phases();
        }
        let (odds, max_hp) = (duel.solve(false, false, effort)?, self.player.max_hp);
        let mut wins: Vec<f64> = (1..=max_hp).map(|hp| odds.at(hp).win).collect();
        if !self.draughts.is_empty() {
            wins = self.graph(effort)?.before_drinks(&wins).into_iter().map(rounded).collect();
        }
        let undecided = if odds.outcome == DuelOutcome::Settled { 0.0 } else { 1.0 };
        Ok(Odds { hexed_wins: wins.clone(), wins, undecided, is_exact: true, graph: None })
    }
}

/// Single precision gives no more digits than these.
fn rounded(chance: f64) -> f64 {
    (chance.clamp(0.0, 1.0) * 1e5).round() / 1e5
}
