//! Where each row of the solver's tables leads. No sweep changes that, so it is worked out once.

use super::{Chain, Layer, Stage};
use crate::dice::{
    Dist,
    lanes::{HALF_BLOCK, Term},
};

/// A rarer outcome is counted as a loss.
pub const NEGLIGIBLE: f64 = 1e-8;

/// A table has a *row* for each HP of the foe, from 0 for its death. In a row, each phase has a *run*
/// over our HP.
pub struct Layout<'a> {
    pub chain: &'a Chain,
    /// The length of a run: our HP, rounded up to what `mix` needs.
    pub run: usize,
    pub row: usize,
    /// The most HP that the foe can have.
    pub top: i32,
}

pub struct Routes {
    /// For each of the layer's replies.
    pub replies: Vec<ReplyRoute>,
    /// For each stage: with no shift of layer, and with one.
    pub stages: Vec<[StageRoute; 2]>,
}

/// The rows after the foe's reply, without and with a counterblow.
pub struct ReplyRoute {
    pub unanswered: Vec<Term>,
    pub answered: Vec<Term>,
    /// The chance that the counterblow kills.
    pub counter_kills: f32,
}

#[derive(Default)]
pub struct StageRoute {
    pub rows: Vec<Term>,
    /// Terms into the running sums, for the hits that heal us.
    pub windows: Vec<Term>,
}

impl<'a> Layout<'a> {
    pub fn new(chain: &'a Chain) -> Self {
        let run = (chain.max_hp as usize).next_multiple_of(HALF_BLOCK);
        Self { chain, run, row: run * chain.phases.len(), top: chain.foe_hp.max() }
    }

    /// The row for a foe that is unhurt, whatever its HP. It heals only once it is hurt.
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

    /// The length of a run of running sums, which goes on past full HP as far as a hit can heal.
    pub fn sums_run(&self, stage: &Stage) -> usize {
        stage
            .leech
            .as_ref()
            .map_or(0, |leech| self.run + leech.most.iter().copied().fold(0, i32::max) as usize)
    }

    pub fn terms(&self, rows: &Dist) -> Vec<Term> {
        let likely = rows.iter().filter(|&(_, chance)| chance > NEGLIGIBLE);
        likely.map(|(row, chance)| (self.start_of(row), chance as f32)).collect()
    }

    /// The routes from each row that is alive, in order.
    pub fn routes(&self, layer: &Layer) -> Vec<Routes> {
        let regenerated: Vec<Dist> =
            layer.replies.iter().map(|reply| self.chain.foe_healing.times(reply.actions)).collect();
        let from = |hp| Routes {
            replies: (layer.replies.iter().zip(&regenerated))
                .map(|(reply, healing)| self.reply_route(hp, healing, !reply.answered.is_impossible()))
                .collect(),
            stages: (self.chain.stages.iter())
                .map(|stage| {
                    [
                        self.stage_route(hp, stage, &stage.damage, None),
                        self.stage_route(hp, stage, &stage.shifting, Some(&layer.healing_on_shift)),
                    ]
                })
                .collect(),
        };
        (1..=self.unhurt()).map(from).collect()
    }

    fn reply_route(&self, hp: i32, healing: &Dist, counters: bool) -> ReplyRoute {
        // The sweep has not reached this row or a higher, so those are corrected by its trend.
        let terms = |rows: &Dist| {
            let mut terms = self.terms(rows);
            let ahead = [rows.chance_at_least(hp), rows.expect(|row| f64::from((row - hp).max(0)))];
            let trend = (self.trend()..).zip(ahead).filter(|&(_, weight)| weight > 0.0);
            terms.extend(trend.map(|(row, weight)| (self.start_of(row), weight as f32)));
            terms
        };
        let healed = self.healed(&Dist::constant(hp), healing);
        let struck = if counters {
            healed.and_then(|hp| self.after(hp, &self.chain.counterblow))
        } else {
            Dist::default()
        };
        ReplyRoute {
            unanswered: terms(&healed),
            answered: terms(&struck.part(|left| left > 0)),
            counter_kills: struck.part(|left| left == 0).mass() as f32,
        }
    }

    fn stage_route(&self, hp: i32, stage: &Stage, damage: &Dist, on_shift: Option<&Dist>) -> StageRoute {
        let leads = |damage: &Dist| {
            let rows = self.after(hp, damage);
            on_shift.map(|on_shift| self.healed(&rows, on_shift)).unwrap_or(rows)
        };
        let mut route = StageRoute::default();
        let Some(leech) = &stage.leech else {
            route.rows = self.terms(&leads(damage));
            return route;
        };
        // Healing by 1 to some most is a mean over a window, which is the difference of two running sums.
        let sums_row = self.chain.phases.len() * self.sums_run(stage);
        let mut dry = Dist::default();
        for (d, chance) in damage.iter() {
            let (most, rows) = (leech.most[d as usize] as usize, leads(&Dist::constant(d)));
            dry.add_part(if most > 0 { (1.0 - leech.chance) * chance } else { chance }, &rows);
            for (row, share) in rows.iter().filter(|_| most > 0) {
                let (start, each) =
                    (row as usize * sums_row, (leech.chance * chance * share / most as f64) as f32);
                route.windows.extend([(start + most, each), (start, -each)]);
            }
        }
        route.rows = self.terms(&dry);
        route
    }

    /// The rows that this damage leads to.
    fn after(&self, hp: i32, damage: &Dist) -> Dist {
        if hp != self.unhurt() {
            return Dist::constant(hp).minus(damage).at_least(0);
        }
        let mut rows = self.chain.foe_hp.minus(&damage.part(|damage| damage > 0)).at_least(0);
        rows.add_part(damage.part(|damage| damage == 0).mass(), &Dist::constant(hp));
        rows
    }

    /// The rows after the foe heals, if it is alive and hurt.
    fn healed(&self, rows: &Dist, healing: &Dist) -> Dist {
        let can_heal = |hp| (1..=self.top).contains(&hp);
        let mut healed = rows.part(can_heal).plus_up_to(healing, self.top);
        healed.add_part(1.0, &rows.part(|hp| !can_heal(hp)));
        healed
    }
}
