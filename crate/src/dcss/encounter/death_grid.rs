//! The chance of death over a grid of AC and EV. Plain melee has two shortcuts, and the cheaper is taken.

use super::{Encounter, Exposure, clock::Schedule};
use crate::{
    dcss::action::{AcEv, melee::Tally},
    dice::{Counts, Dist, Sums, dot},
    effort::{ALLOCATION, Effort},
    refusal::Result,
};

const REDUCE: &str = "hp, the turns or rounds, or the ranges of ac and ev";

/// Past this many combinations of hits, counting them costs more than it saves.
const MOST_COUNTS: f64 = 30_000.0;

impl Encounter<'_> {
    /// At each AC and EV, both in hundredths.
    pub fn death_grid(
        &self,
        acs: &[i32],
        evs: &[i32],
        exposure: Exposure,
        effort: &Effort,
    ) -> Result<Vec<Vec<f64>>> {
        effort.spend(self.melee.sides_work(acs, evs), REDUCE)?;
        let sample = AcEv { ac_hundredths: acs[acs.len() / 2], ev_hundredths: evs[0] };
        let grid =
            Grid { encounter: self, acs, evs, exposure, schedule: self.clock(exposure).schedule(), sample };
        if !self.is_plain_melee() {
            let cells = (acs.len() * evs.len()) as f64;
            self.death_action_by_action(sample, exposure, |work| effort.spend(cells * work, REDUCE))?;
            let by_turn = |at| self.death_action_by_action(at, exposure, |_| Ok(())).unwrap_or_default();
            return Ok(grid.each_cell(effort, |at| by_turn(at).pop().unwrap_or_default()));
        }
        let by_turns = ByTurns::plan(&grid, effort)?;
        match ByHits::plan(&grid, effort)? {
            Some(by_hits) if by_hits.work < by_turns.work => {
                effort.spend(by_hits.work, REDUCE)?;
                Ok(by_hits.run(&grid, effort))
            }
            _ => {
                effort.spend(by_turns.work, REDUCE)?;
                Ok(by_turns.run(&grid, effort))
            }
        }
    }
}

struct Grid<'a> {
    encounter: &'a Encounter<'a>,
    acs: &'a [i32],
    evs: &'a [i32],
    exposure: Exposure,
    schedule: Schedule,
    /// The cell from which work is estimated.
    sample: AcEv,
}

impl Grid<'_> {
    fn each_cell(&self, effort: &Effort, cell: impl Fn(AcEv) -> f64) -> Vec<Vec<f64>> {
        let row = |&ac_hundredths| {
            self.evs.iter().map(|&ev_hundredths| cell(AcEv { ac_hundredths, ev_hundredths })).collect()
        };
        effort.track(self.acs.iter()).map(row).collect()
    }
}

/// One matrix product. How many swings of each kind land depends only on EV, and whether so many kill only on AC.
struct ByHits {
    counts: Counts,
    sums: Sums,
    work: f64,
}

impl ByHits {
    fn plan(grid: &Grid, effort: &Effort) -> Result<Option<Self>> {
        let Grid { encounter, exposure, schedule, .. } = grid;
        let (sample, most_in_a_turn) = (encounter.melee.round(grid.sample), schedule.most_rounds());
        let constants: Vec<Dist> = (0..=most_in_a_turn as i32).map(Dist::constant).collect();
        let rounds = schedule.total(&constants, exposure.turns, i32::MAX).max();
        let swings = encounter.melee.swings_by_kind();
        let counts = Counts::new(swings.iter().map(|swings| swings * rounds).collect());
        let size = counts.size();
        if !encounter.factors() || size > MOST_COUNTS {
            return Ok(None);
        }
        effort.spend(size * 10.0 * ALLOCATION, REDUCE)?;
        let sums = Sums::plan(&counts, 0..size as i32);

        let in_a_turn =
            Counts::new(swings.iter().map(|swings| swings * most_in_a_turn as i32).collect()).size();
        let each_ev = exposure.walk_work(schedule, size, in_a_turn) / 2.0
            + sample.branches() * 25.0 * ALLOCATION * most_in_a_turn as f64;
        let each_ac = sums.work(exposure.hp, sample.widest() / swings.iter().sum::<i32>().max(1));
        let (acs, evs) = (grid.acs.len() as f64, grid.evs.len() as f64);
        Ok(Some(Self { counts, sums, work: evs * each_ev + acs * each_ac + acs * evs * size * 2.0 }))
    }

    fn run(&self, grid: &Grid, effort: &Effort) -> Vec<Vec<f64>> {
        let Grid { encounter, exposure, schedule, .. } = grid;
        let worth: Vec<i32> =
            (0..encounter.melee.swings_by_kind().len()).map(|kind| self.counts.one(kind)).collect();
        let hits_at = |&ev_hundredths| {
            let at = AcEv { ac_hundredths: 0, ev_hundredths };
            let turns = encounter.totals_by_rounds(at, schedule.most_rounds(), Tally::Hits(&worth), i32::MAX);
            schedule.total(&turns, exposure.turns, i32::MAX).to_vec()
        };
        let hits: Vec<Vec<f64>> = grid.evs.iter().map(hits_at).collect();
        let row = |&ac| {
            let lethal = self.sums.tails(encounter.melee.wounds_by_kind(ac), exposure.hp);
            hits.iter().map(|hits| dot(hits, &lethal).min(1.0)).collect()
        };
        effort.track(grid.acs.iter()).map(row).collect()
    }
}

/// Cell by cell. The order of turns does not matter, only how many there are of each length.
struct ByTurns {
    /// The lengths of turn, in rounds, that are counted as pieces.
    lengths: Vec<usize>,
    weights: Vec<f64>,
    sums: Sums,
    work: f64,
}

impl ByTurns {
    fn plan(grid: &Grid, effort: &Effort) -> Result<Self> {
        let Grid { encounter, exposure, schedule, .. } = grid;
        let (sample, most) = (encounter.melee.round(grid.sample), schedule.most_rounds());
        // With no blocks or distraction to share, a turn of k rounds is k turns of one.
        let rounds_interact = encounter.defence.sh_two_hundredths > 0 || encounter.setting.distraction > 0.0;
        let lengths: Vec<usize> = if rounds_interact {
            schedule.round_counts().into_iter().filter(|&k| k > 0).collect()
        } else {
            vec![1]
        };
        let counts =
            Counts::new(vec![exposure.turns * if rounds_interact { 1 } else { most as i32 }; lengths.len()]);
        effort.spend(exposure.walk_work(schedule, counts.size(), 4.0), REDUCE)?;
        let worth = |rounds: usize| match lengths.iter().position(|&length| length == rounds) {
            Some(piece) if rounds_interact => counts.one(piece),
            _ => rounds as i32,
        };
        let by_rounds: Vec<Dist> = (0..=most).map(worth).map(Dist::constant).collect();
        let mixes = schedule.total(&by_rounds, exposure.turns, i32::MAX);
        let sums = Sums::plan(&counts, mixes.iter().map(|(packed, _)| packed));

        let longest = lengths.last().copied().unwrap_or(0);
        let turns = encounter.rounds_work(grid.sample, longest, exposure.hp);
        let each_cell = turns + sums.work(exposure.hp, sample.widest() * longest as i32) + 20.0 * ALLOCATION;
        let work = (grid.acs.len() * grid.evs.len()) as f64 * each_cell;
        Ok(Self { lengths, weights: mixes.iter().map(|(_, weight)| weight).collect(), sums, work })
    }

    fn run(&self, grid: &Grid, effort: &Effort) -> Vec<Vec<f64>> {
        let (hp, longest) = (grid.exposure.hp, self.lengths.last().copied().unwrap_or(0));
        grid.each_cell(effort, |at| {
            let turns = grid.encounter.totals_by_rounds(at, longest, Tally::Damage, hp);
            let pieces = self.lengths.iter().map(|&length| turns[length].clone()).collect();
            dot(&self.weights, &self.sums.tails(pieces, hp)).min(1.0)
        })
    }
}
