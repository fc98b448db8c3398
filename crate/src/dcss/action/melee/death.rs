//! The chance that a stretch of melee takes all of the player's HP.

use super::{
    Melee,
    armour::Armour,
    evasion::Evasion,
    footing::Footing,
    round::{Round, Tally},
};
use crate::{
    dcss::encounter::clock::{Clock, Schedule},
    dice::{Counts, Dist, Sums, dot},
    effort::{ALLOCATION, Effort},
    refusal::Result,
};

const REDUCE: &str = "hp, the turns or rounds, or the ranges of ac and ev";

/// Past this many combinations of hits, counting them costs more than it saves.
const MOST_COUNTS: f64 = 30_000.0;

/// So much HP, exposed for so many turns of the monster's schedule. Nobody heals.
pub struct Peril {
    hp: i32,
    turns: i32,
    schedule: Schedule,
}

impl Peril {
    pub fn new(hp: i32, turns: i32, clock: &Clock) -> Self {
        Self { hp, turns, schedule: clock.schedule() }
    }

    /// The work of a walk through every turn, for totals and turns of these widths.
    fn walk_work(&self, total: f64, turn: f64) -> f64 {
        f64::from(self.turns) * self.schedule.branches() * (total * turn.min(total) + 3.0 * ALLOCATION)
    }

    /// The work of `Round::turns`.
    fn turns_work(&self, melee: &Melee, round: Round) -> f64 {
        let rounds = self.schedule.most_rounds() as f64;
        let starts = if rounds > 1.0 && melee.defence.sh_two_hundredths > 0 {
            f64::from(melee.defence.blocks + 1)
        } else {
            1.0
        };
        let width = f64::from(round.widest().min(self.hp));
        let joining = (rounds - 1.0).max(0.0) * starts * (starts + 1.0) / 2.0
            * width
            * f64::from(self.hp).min(rounds * width);
        starts * round.work(self.hp) + joining
    }
}

impl Melee<'_> {
    /// The chance of being dead by the end of each turn.
    pub fn death_by_turn(&self, peril: &Peril, effort: &Effort) -> Result<Vec<f64>> {
        let Peril { hp, turns, schedule } = peril;
        self.with_round(|round| {
            let turn_width = f64::from(round.widest()) * schedule.most_rounds() as f64;
            let work = peril.turns_work(self, round) + peril.walk_work(f64::from(*hp), turn_width);
            effort.spend(work, "hp, or the turns or rounds")?;
            let by_rounds = round.turns(schedule.most_rounds(), Tally::Damage, *hp);
            Ok(schedule
                .totals(&by_rounds, *hp)
                .take(*turns as usize)
                .map(|total| total.chance_at_least(*hp))
                .collect())
        })
    }

    /// The chance of death at each AC and EV, both in hundredths.
    pub fn death_grid(
        &self,
        acs: &[i32],
        evs: &[i32],
        peril: &Peril,
        effort: &Effort,
    ) -> Result<Vec<Vec<f64>>> {
        effort.spend(self.sides_work(acs, evs), REDUCE)?;
        let evasions: Vec<Evasion> = evs.iter().map(|&ev| Evasion::new(self, ev)).collect();
        // Work is estimated from the middle of the grid.
        let armour = Armour::new(self, acs[acs.len() / 2]);
        let grid =
            Grid { melee: self, acs, evasions: &evasions, peril, sample: Round::new(&evasions[0], &armour) };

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
    melee: &'a Melee<'a>,
    acs: &'a [i32],
    evasions: &'a [Evasion<'a>],
    peril: &'a Peril,
    sample: Round<'a>,
}

/// One matrix product. How many swings of each kind land depends only on EV, and whether so many kill only on AC.
struct ByHits {
    counts: Counts,
    sums: Sums,
    work: f64,
}

impl ByHits {
    fn plan(grid: &Grid, effort: &Effort) -> Result<Option<Self>> {
        let Grid { melee, peril, sample, .. } = grid;
        let most_in_a_turn = peril.schedule.most_rounds();
        let constants: Vec<Dist> = (0..=most_in_a_turn as i32).map(Dist::constant).collect();
        let rounds = peril.schedule.total(&constants, peril.turns, i32::MAX).max();
        let swings_of = |kind| melee.swings.iter().filter(|swing| swing.kind == kind).count() as i32;
        let swings: Vec<i32> = melee.kinds().map(|swing| swings_of(swing.kind)).collect();
        let counts = Counts::new(swings.iter().map(|swings| swings * rounds).collect());
        let size = counts.size();
        if !melee.factors() || size > MOST_COUNTS {
            return Ok(None);
        }
        effort.spend(size * 10.0 * ALLOCATION, REDUCE)?;
        let sums = Sums::plan(&counts, 0..size as i32);

        let in_a_turn =
            Counts::new(swings.iter().map(|swings| swings * most_in_a_turn as i32).collect()).size();
        let each_ev = peril.walk_work(size, in_a_turn) / 2.0
            + sample.branches() * 25.0 * ALLOCATION * most_in_a_turn as f64;
        let each_ac = sums.work(peril.hp, sample.widest() / swings.iter().sum::<i32>().max(1));
        let (acs, evs) = (grid.acs.len() as f64, grid.evasions.len() as f64);
        Ok(Some(Self { counts, sums, work: evs * each_ev + acs * each_ac + acs * evs * size * 2.0 }))
    }

    fn run(&self, grid: &Grid, effort: &Effort) -> Vec<Vec<f64>> {
        let Grid { melee, peril, .. } = grid;
        let worth: Vec<i32> = melee.kinds().map(|swing| self.counts.one(swing.kind)).collect();
        let any_armour = Armour::new(melee, 0);
        let hits_at = |evasion| {
            let turns = Round::new(evasion, &any_armour).turns(
                peril.schedule.most_rounds(),
                Tally::Hits(&worth),
                i32::MAX,
            );
            peril.schedule.total(&turns, peril.turns, i32::MAX).to_vec()
        };
        let hits: Vec<Vec<f64>> = grid.evasions.iter().map(hits_at).collect();
        let row = |&ac| {
            let armour = Armour::new(melee, ac);
            let wounds = melee.kinds().map(|swing| armour.wound(swing, Footing::default()).damage());
            let lethal = self.sums.tails(wounds.collect(), peril.hp);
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
        let Grid { melee, peril, sample, .. } = grid;
        let most = peril.schedule.most_rounds();
        // With no blocks or distraction to share, a turn of k rounds is k turns of one.
        let rounds_interact = melee.defence.sh_two_hundredths > 0 || melee.distraction > 0.0;
        let lengths: Vec<usize> = if rounds_interact {
            peril.schedule.round_counts().into_iter().filter(|&k| k > 0).collect()
        } else {
            vec![1]
        };
        let counts =
            Counts::new(vec![peril.turns * if rounds_interact { 1 } else { most as i32 }; lengths.len()]);
        effort.spend(peril.walk_work(counts.size(), 4.0), REDUCE)?;
        let worth = |rounds: usize| match lengths.iter().position(|&length| length == rounds) {
            Some(piece) if rounds_interact => counts.one(piece),
            _ => rounds as i32,
        };
        let by_rounds: Vec<Dist> = (0..=most).map(worth).map(Dist::constant).collect();
        let mixes = peril.schedule.total(&by_rounds, peril.turns, i32::MAX);
        let sums = Sums::plan(&counts, mixes.iter().map(|(packed, _)| packed));

        let longest = lengths.last().copied().unwrap_or(0) as i32;
        let turns = if rounds_interact { peril.turns_work(melee, *sample) } else { sample.work(peril.hp) };
        let each_cell = turns + sums.work(peril.hp, sample.widest() * longest) + 20.0 * ALLOCATION;
        let work = (grid.acs.len() * grid.evasions.len()) as f64 * each_cell;
        Ok(Self { lengths, weights: mixes.iter().map(|(_, weight)| weight).collect(), sums, work })
    }

    fn run(&self, grid: &Grid, effort: &Effort) -> Vec<Vec<f64>> {
        let hp = grid.peril.hp;
        let row = |&ac| {
            let armour = Armour::new(grid.melee, ac);
            let cell = |evasion| {
                let longest = self.lengths.last().copied().unwrap_or(0);
                let turns = Round::new(evasion, &armour).turns(longest, Tally::Damage, hp);
                let pieces = self.lengths.iter().map(|&length| turns[length].clone()).collect();
                dot(&self.weights, &self.sums.tails(pieces, hp)).min(1.0)
            };
            grid.evasions.iter().map(cell).collect()
        };
        effort.track(grid.acs.iter()).map(row).collect()
    }
}
