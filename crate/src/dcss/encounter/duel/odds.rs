//! What a solved duel tells the player.

use serde::Serialize;
use tsify::Tsify;

use super::Duel;
use crate::{
    dcss::caveat::Caveat,
    dice::chain::{Quantity, Solution},
    effort::Effort,
    refusal::Result,
};

/// Below this chance to win, what a win costs is too uncertain to give.
const RAREST_WIN: f64 = 0.005;

/// The fight from one starting HP.
#[derive(Serialize, Tsify)]
pub struct DuelFrom {
    pub win: f64,
    /// The least and the greatest that the monster's hidden energy can make `win`.
    pub spread: (f64, f64),
    pub turns: Option<f64>,
    pub cost: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum DuelOutcome {
    Settled,
    /// Neither side can really end the fight.
    Stalemate,
    /// The solver ran out of work first, so the figures are no result.
    Unsettled,
}

pub struct Odds {
    pub outcome: DuelOutcome,
    /// Why a figure is missing.
    pub caveat: Option<Caveat>,
    /// None if the player cannot win at all.
    wins: Option<Solution>,
    actions: Option<Solution>,
    hp_left: Option<Solution>,
}

impl Duel<'_> {
    /// The length of the fight and the cost of a win each take a solve of their own.
    pub fn solve(&self, with_length: bool, with_cost: bool, effort: &Effort) -> Result<Odds> {
        let chain = &self.chain;
        let is_harmless = !chain.can_hurt_foe() && !chain.foe_can_hurt();
        let wanted = [(Quantity::Win, true), (Quantity::Actions, with_length), (Quantity::HpLeft, with_cost)];
        let mut solved = chain
            .solve(&wanted.map(|(quantity, wanted)| (wanted && !is_harmless).then_some(quantity)), effort)?;
        let [wins, actions, hp_left] = [0, 1, 2].map(|index| solved[index].take());
        let ends = wins.as_ref().is_some_and(|wins| wins.settled);
        let too_long = [&actions, &hp_left].into_iter().flatten().any(|solution| !solution.settled);
        let (outcome, caveat) = match () {
            () if ends => (DuelOutcome::Settled, too_long.then_some(Caveat::LengthUnknown)),
            () if is_harmless => (DuelOutcome::Stalemate, Some(Caveat::NeverEnds)),
            () if chain.drags_on() => (DuelOutcome::Stalemate, Some(Caveat::AllButNeverEnds)),
            () => (DuelOutcome::Unsettled, Some(Caveat::Unsettled)),
        };
        let [actions, hp_left] =
            [actions, hp_left].map(|solution| solution.filter(|solution| ends && solution.settled));
        Ok(Odds { outcome, caveat, wins: wins.filter(|_| chain.can_hurt_foe()), actions, hp_left })
    }
}

impl Odds {
    pub fn at(&self, hp: i32) -> DuelFrom {
        let rounded = |chance: f64| (chance.clamp(0.0, 1.0) * 1e6).round() / 1e6;
        let (win, (low, high)) =
            self.wins.as_ref().map_or((0.0, (0.0, 0.0)), |wins| (rounded(wins.at(hp)), wins.spread_at(hp)));
        let cost = |left: &Solution| (f64::from(hp) - left.at(hp) / win).max(0.0);
        DuelFrom {
            win,
            spread: (rounded(low), rounded(high)),
            turns: self.actions.as_ref().map(|actions| actions.at(hp)),
            cost: self.hp_left.as_ref().filter(|_| win >= RAREST_WIN).map(cost),
        }
    }
}
