//! Where each row of the solver's tables leads. No sweep changes that, so it is worked out once.

use super::{Duel, Layer, Stage};
use crate::dice::{Dist, HALF_BLOCK, Tap};

/// A rarer outcome is counted as a loss.
pub const NEGLIGIBLE: f64 = 1e-8;

/// A table has a *row* for each HP of the monster, from 0 for its death. In a row, each energy has a *run*
/// over the player's HP.
pub struct Layout<'a> {
    pub duel: &'a Duel,
    /// The length of a run: the player's HP, rounded up to what `mix` needs.
    pub run: usize,
    pub row: usize,
    /// The most HP that the monster can have.
    pub top: i32,
}

pub struct Routes {
    /// By the number of the monster's rounds.
    pub turns: Vec<TurnRoute>,
    /// For each stage: with no head lost, and with one.
    pub stages: Vec<[StageRoute; 2]>,
}

/// The rows after the monster's turn, without and with a retaliation.
pub struct TurnRoute {
    pub unanswered: Vec<Tap>,
    pub answered: Vec<Tap>,
    /// The chance that the retaliation kills.
    pub avenges: f32,
}

#[derive(Default)]
pub struct StageRoute {
    pub rows: Vec<Tap>,
    /// Taps into the running sums, for the hits that drink.
    pub windows: Vec<Tap>,
}

impl<'a> Layout<'a> {
    pub fn new(duel: &'a Duel) -> Self {
        let run = (duel.max_hp as usize).next_multiple_of(HALF_BLOCK);
        Self { duel, run, row: run * duel.energies.len(), top: duel.monster_hp.max() }
    }

    /// The row for a monster that is unhurt, whatever its HP. It heals only once it is hurt.
    pub fn unhurt(&self) -> i32 {
        self.top + 1
    }

    /// The first of two more rows, which hold the `Trend` of a sweep.
    pub fn trend(&self) -> i32 {
        self.top + 2
    }

    pub fn start_of(&self, row: i32) -> usize {
        row as usize * self.row
    }

    /// The length of a run of running sums, which goes on past full HP as far as a drink can reach.
    pub fn sums_run(&self, stage: &Stage) -> usize {
        stage.drinks.as_ref().map_or(0, |drinks| self.run + drinks.iter().copied().fold(0, i32::max) as usize)
    }

    pub fn taps(&self, rows: &Dist) -> Vec<Tap> {
        let likely = rows.iter().filter(|&(_, chance)| chance > NEGLIGIBLE);
        likely.map(|(row, chance)| (self.start_of(row), chance as f32)).collect()
    }

    /// The routes from each row that is alive, in order.
    pub fn routes(&self, layer: &Layer) -> Vec<Routes> {
        let regenerated: Vec<Dist> =
            (0..layer.turns.len() as i32).map(|rounds| self.duel.regeneration.times(rounds)).collect();
        let stump = Dist::uniform(8..=15).with_chance(layer.heals);
        let from = |hp| Routes {
            turns: (layer.turns.iter().zip(&regenerated))
                .map(|(turn, healing)| self.turn_route(hp, healing, !turn.answered.is_impossible()))
                .collect(),
            stages: (self.duel.stages.iter())
                .map(|stage| {
                    [
                        self.stage_route(hp, stage, &stage.damage, None),
                        self.stage_route(hp, stage, &stage.chopping, Some(&stump)),
                    ]
                })
                .collect(),
        };
        (1..=self.unhurt()).map(from).collect()
    }

    fn turn_route(&self, hp: i32, healing: &Dist, retaliates: bool) -> TurnRoute {
        // The sweep has not reached this row or a higher, so those are corrected by its trend.
        let taps = |rows: &Dist| {
            let mut taps = self.taps(rows);
            let ahead = [rows.chance_at_least(hp), rows.expect(|row| f64::from((row - hp).max(0)))];
            let trend = (self.trend()..).zip(ahead).filter(|&(_, weight)| weight > 0.0);
            taps.extend(trend.map(|(row, weight)| (self.start_of(row), weight as f32)));
            taps
        };
        let healed = self.healed(&Dist::constant(hp), healing);
        let struck = if retaliates {
            healed.and_then(|hp| self.after(hp, &self.duel.retaliation))
        } else {
            Dist::default()
        };
        TurnRoute {
            unanswered: taps(&healed),
            answered: taps(&struck.part(|left| left > 0)),
            avenges: struck.part(|left| left == 0).mass() as f32,
        }
    }

    fn stage_route(&self, hp: i32, stage: &Stage, damage: &Dist, stump: Option<&Dist>) -> StageRoute {
        let leads = |damage: &Dist| {
            let rows = self.after(hp, damage);
            stump.map(|stump| self.healed(&rows, stump)).unwrap_or(rows)
        };
        let mut route = StageRoute::default();
        let Some(drinks) = &stage.drinks else {
            route.rows = self.taps(&leads(damage));
            return route;
        };
        // Three hits in five heal 1 to d: a mean over a window, which is the difference of two running sums.
        let sums_row = self.duel.energies.len() * self.sums_run(stage);
        let mut dry = Dist::default();
        for (d, chance) in damage.iter() {
            let (most, rows) = (drinks[d as usize] as usize, leads(&Dist::constant(d)));
            dry.add_part(if most > 0 { 0.4 * chance } else { chance }, &rows);
            for (row, share) in rows.iter().filter(|_| most > 0) {
                let (start, each) = (row as usize * sums_row, (0.6 * chance * share / most as f64) as f32);
                route.windows.extend([(start + most, each), (start, -each)]);
            }
        }
        route.rows = self.taps(&dry);
        route
    }

    /// The rows that this damage leads to.
    fn after(&self, hp: i32, damage: &Dist) -> Dist {
        if hp != self.unhurt() {
            return Dist::constant(hp).minus(damage).at_least(0);
        }
        let mut rows = self.duel.monster_hp.minus(&damage.part(|damage| damage > 0)).at_least(0);
        rows.add_part(damage.part(|damage| damage == 0).mass(), &Dist::constant(hp));
        rows
    }

    /// The rows after the monster heals, if it is alive and hurt.
    fn healed(&self, rows: &Dist, healing: &Dist) -> Dist {
        let can_heal = |hp| (1..=self.top).contains(&hp);
        let mut healed = rows.part(can_heal).plus_up_to(healing, self.top);
        healed.add_part(1.0, &rows.part(|hp| !can_heal(hp)));
        healed
    }
}
