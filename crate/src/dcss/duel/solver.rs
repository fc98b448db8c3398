//! Solves a duel backwards, so that one solve answers for every starting HP.
//!
//! A *row* holds the values at one HP of the monster: for each energy, a run over the player's HP. Rows are
//! worked upward, since a hit leads to a lower one. A miss or the monster's healing leads to the same row or a
//! higher, which is not yet known, so the sweep is repeated until nothing changes. Guessing that those rows
//! have moved as the row below just did cuts the sweeps from dozens to a few.

use std::ops::RangeInclusive;

use super::{Duel, Layer, Solution, Stage};
use crate::{
    dcss::incoming::Turn,
    dice::{BLOCK, Dist, Tap, mix},
    effort::Effort,
    refusal::Result,
};

/// Added to every value, since arithmetic on numbers near the bottom of `f32` is very slow.
const FLOOR: f32 = 1e-18;

/// A rarer outcome is counted as a loss.
const NEGLIGIBLE: f64 = 1e-8;

/// The most work for one solve, in multiply-adds: a fight that needs more all but never ends.
const MOST_WORK: f64 = 1.6e10;
const MOST_SWEEPS: usize = 400;

/// Multiply-adds in `f32` lanes for each unit of `Effort`.
const LANE_GAIN: f64 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The chance to win.
    Win,
    /// The mean number of the player's actions.
    Actions,
    /// The mean of the HP left after a win, counting a loss as 0.
    HpLeft,
}

/// Rows from 0, which stands for the monster's death, to one that stands for its being unhurt, whatever its HP.
type Table = Vec<f32>;

struct Solver<'a> {
    duel: &'a Duel,
    goal: Goal,
    /// The length of a run: the player's HP, rounded up to whole blocks.
    run: usize,
    row: usize,
    top: i32,
    won: Vec<f32>,
    /// Each number of rounds and the energy after it that a turn can bring.
    endings: Vec<(usize, usize)>,
    /// Room after a run for healing to read into.
    headroom: usize,
    /// For each energy, its taps into the endings.
    ticks: Vec<Vec<Tap>>,
}

/// A layer's turn of some rounds, as taps into a run that has a run of zeros before it.
struct Blows {
    unanswered: Vec<Tap>,
    answered: Vec<Tap>,
    /// The value of surviving until the retaliation, if that kills.
    avenged: Vec<f32>,
    regenerated: Dist,
}

pub fn solve(duel: &Duel, goal: Goal, effort: &Effort) -> Result<Solution> {
    let solver = Solver::new(duel, goal);
    let sweep_work: f64 = duel.layers.iter().map(|layer| solver.sweep_work(layer)).sum();
    effort.spend(
        8.0 * sweep_work / LANE_GAIN + 40.0 * (solver.row * solver.top as usize) as f64,
        "either side's HP",
    )?;
    let sweeps = ((MOST_WORK / sweep_work) as usize).clamp(8, MOST_SWEEPS);

    // The values before each stage, and last those before the monster's turn.
    let mut tables = vec![solver.won.repeat(solver.unhurt() as usize + 1); duel.stages.len() + 1];
    let mut settled = true;
    for (index, layer) in effort.track(duel.layers.iter()).enumerate() {
        // A head more or less changes little, so the layer before is a good first guess.
        let before = tables.clone();
        if index == 0 {
            for table in &mut *tables {
                table[solver.row..].fill(FLOOR);
            }
        }
        settled &= solver.settle(layer, &mut tables, &before, 1..=solver.top, sweeps);
        if index + 1 == duel.layers.len() {
            settled &= solver.settle(
                layer,
                &mut tables,
                &before,
                solver.unhurt()..=solver.unhurt(),
                10 * MOST_SWEEPS,
            );
        }
    }
    let start = tables[0][solver.unhurt() as usize * solver.row..].chunks(solver.run);
    let by_energy = duel.energies.iter().zip(start).filter(|((chance, _), _)| *chance > 0.0);
    Ok(Solution { by_energy: by_energy.map(|((chance, _), run)| (*chance, run.to_vec())).collect(), settled })
}

impl<'a> Solver<'a> {
    fn new(duel: &'a Duel, goal: Goal) -> Self {
        let run = (duel.max_hp as usize).next_multiple_of(BLOCK);
        let all_ticks = || duel.energies.iter().flat_map(|(_, ticks)| ticks);
        let headroom = all_ticks().map(|tick| tick.healed as usize).max().unwrap_or(0);
        let mut endings = Vec::new();
        let mut tap = |tick: &super::Tick| {
            let index =
                endings.iter().position(|&ending| ending == (tick.rounds, tick.to)).unwrap_or_else(|| {
                    endings.push((tick.rounds, tick.to));
                    endings.len() - 1
                });
            (index * (run + headroom) + tick.healed as usize, tick.chance as f32)
        };
        let ticks = duel.energies.iter().map(|(_, ticks)| ticks.iter().map(&mut tap).collect()).collect();
        let value = |hp: i32| match goal {
            Goal::Win => 1.0,
            Goal::Actions => FLOOR,
            Goal::HpLeft => hp.min(duel.max_hp) as f32,
        };
        let won = (1..=run as i32).map(value).collect::<Vec<_>>().repeat(duel.energies.len());
        Self { duel, goal, run, row: won.len(), top: duel.monster_hp.max(), won, endings, headroom, ticks }
    }

    /// The last row. A monster heals only once it is hurt.
    fn unhurt(&self) -> i32 {
        self.top + 1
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

    fn sweep_work(&self, layer: &Layer) -> f64 {
        let width = |dist: &Dist| f64::from(dist.max().min(self.top.max(self.duel.max_hp)));
        let stages: f64 = self
            .duel
            .stages
            .iter()
            .map(|stage| {
                (width(&stage.damage) + width(&stage.chopping))
                    * if stage.drinks.is_some() { 3.0 } else { 1.0 }
            })
            .sum();
        let blows = |&(rounds, _): &(usize, usize)| {
            width(&layer.turns[rounds].unanswered)
                + width(&layer.turns[rounds].answered)
                + width(&self.duel.retaliation)
                + 30.0
        };
        f64::from(self.top)
            * (self.row as f64 * (stages + 40.0)
                + self.run as f64 * self.endings.iter().map(blows).sum::<f64>()
                + 10_000.0)
    }

    /// Sweeps until the values stop moving, and says whether they did.
    fn settle(
        &self,
        layer: &Layer,
        tables: &mut [Table],
        before: &[Table],
        rows: RangeInclusive<i32>,
        sweeps: usize,
    ) -> bool {
        let blows: Vec<Blows> =
            layer.turns.iter().zip(0..).map(|(turn, rounds)| self.blows(turn, rounds)).collect();
        // Chances are shown to 1 in 10,000, and the other goals to three figures.
        let (most, tolerance) = match self.goal {
            Goal::Win => (1.0, 5e-5),
            Goal::Actions => (1e6, 1e-2),
            Goal::HpLeft => (self.duel.max_hp as f32, 5e-2),
        };
        let (mut guessing, mut last_change) = (*rows.start() == 1, f32::MAX);
        let sums_of = |tables: &[Table]| -> Vec<Table> {
            tables[1..]
                .iter()
                .zip(&self.duel.stages)
                .map(|(table, stage)| self.running_sums(table, stage))
                .collect()
        };
        let (mut sums, sums_before) = (sums_of(tables), sums_of(before));
        for sweep in 0..sweeps {
            let (mut moved, mut change) = (vec![0.0; self.row], 0.0_f32);
            for hp in rows.clone() {
                let at = hp as usize * self.row..(hp as usize + 1) * self.row;
                if hp == 1 && sweep == 0 && tables[0][at.start] <= FLOOR {
                    moved.copy_from_slice(&self.won);
                }
                let mut values = self.monsters_turn(hp, &tables[0], &moved, &blows);
                for (index, stage) in self.duel.stages.iter().enumerate().rev() {
                    tables[index + 1][at.clone()].copy_from_slice(&values);
                    self.update_sums(&mut sums[index], hp, &values, stage);
                    let chopped = if layer.leads_on {
                        (&before[index + 1], &sums_before[index])
                    } else {
                        (&tables[index + 1], &sums[index])
                    };
                    values = self.stage(hp, stage, layer.heals, (&tables[index + 1], &sums[index]), chopped);
                }
                let reward = if self.goal == Goal::Actions { 1.0 } else { FLOOR };
                for ((old, new), moved) in tables[0][at].iter_mut().zip(values).zip(&mut moved) {
                    let new = new + reward;
                    let new = if new < FLOOR {
                        FLOOR
                    } else if new > most {
                        most
                    } else {
                        new
                    };
                    let step = new - *old;
                    change = if step.abs() > change { step.abs() } else { change };
                    (*old, *moved) = (new, if guessing { step } else { 0.0 });
                }
            }
            if change < tolerance && (guessing || change < tolerance / 20.0) {
                return true;
            }
            // Where healing outpaces the damage the guess overshoots; plain sweeps are slower, but always converge.
            guessing &= sweep < 6 || change < last_change;
            last_change = change;
        }
        false
    }

    fn blows(&self, turn: &Turn, rounds: i32) -> Blows {
        let taps = |damage: &Dist| -> Vec<Tap> {
            let survivable =
                damage.iter().filter(|&(damage, chance)| damage < self.duel.max_hp && chance > NEGLIGIBLE);
            survivable.map(|(damage, chance)| (self.run - damage as usize, chance as f32)).collect()
        };
        let mut avenged = vec![0.0; self.run];
        mix(
            &mut avenged,
            &[&vec![0.0; self.run], &self.won[..self.run]].concat(),
            &taps(&turn.before_answer),
        );
        Blows {
            unanswered: taps(&turn.unanswered),
            answered: taps(&turn.answered),
            avenged,
            regenerated: self.duel.regeneration.times(rounds),
        }
    }

    /// The row of values just after the player's action. `moved` corrects the rows that this sweep has not reached.
    fn monsters_turn(&self, hp: i32, values: &Table, moved: &[f32], blows: &[Blows]) -> Vec<f32> {
        let (run, stride) = (self.run, self.run + self.headroom);
        // For each number of rounds: the monster's HP afterwards, without and with a retaliation.
        let leads = |blows: &Blows| {
            let healed = self.healed(&Dist::constant(hp), &blows.regenerated);
            let struck = healed
                .part(|_| !blows.answered.is_empty())
                .and_then(|hp| self.after(hp, &self.duel.retaliation));
            let taps = |to: &Dist| (self.row_taps(&to.part(|left| left > 0)), to.chance_at_least(hp) as f32);
            (taps(&healed), taps(&struck), struck.part(|left| left <= 0).mass() as f32)
        };
        let leads: Vec<_> = blows.iter().map(leads).collect();
        let mut endings = vec![0.0; self.endings.len() * stride];
        let mut padded = vec![0.0; 2 * run];
        for (&(rounds, energy), ending) in self.endings.iter().zip(endings.chunks_mut(stride)) {
            let ((unanswered, answered, kills), blows) = (&leads[rounds], &blows[rounds]);
            for ((rows, unreached), damage) in [(unanswered, &blows.unanswered), (answered, &blows.answered)]
            {
                if !damage.is_empty() {
                    padded[run..].fill(0.0);
                    mix(&mut padded[run..], &values[energy * run..], rows);
                    mix(&mut padded[run..], moved, &[(energy * run, *unreached)]);
                    // Damage past a block's HP only ever kills, so those taps are skipped.
                    for (block, start) in ending[..run].chunks_mut(BLOCK).zip((0..).step_by(BLOCK)) {
                        let survivable = damage.partition_point(|&(from, _)| from + start + BLOCK > run);
                        mix(block, &padded[start..], &damage[..survivable]);
                    }
                }
            }
            if *kills > 0.0 {
                mix(&mut ending[..run], &blows.avenged, &[(0, *kills)]);
            }
            let at_full = ending[self.duel.max_hp as usize - 1];
            ending[self.duel.max_hp as usize..].fill(at_full);
        }
        let mut row = vec![0.0; self.row];
        for (run, ticks) in row.chunks_mut(run).zip(&self.ticks) {
            mix(run, &endings, ticks);
        }
        row
    }

    fn row_taps(&self, hps: &Dist) -> Vec<Tap> {
        hps.iter()
            .filter(|&(_, chance)| chance > NEGLIGIBLE)
            .map(|(hp, chance)| (hp as usize * self.row, chance as f32))
            .collect()
    }

    /// The row of values before a stage, from the tables after it: with no head lost, and with one.
    fn stage(
        &self,
        hp: i32,
        stage: &Stage,
        heals: f64,
        unchopped: (&Table, &Table),
        chopped: (&Table, &Table),
    ) -> Vec<f32> {
        let mut row = vec![0.0; self.row];
        for (damage, (table, sums), heals) in
            [(&stage.damage, unchopped, 0.0), (&stage.chopping, chopped, heals)]
        {
            let stump = Dist::uniform(8..=15).with_chance(heals);
            let leads = |damage: &Dist| self.healed(&self.after(hp, damage), &stump);
            if damage.is_impossible() {
                continue;
            }
            let Some(drinks) = &stage.drinks else {
                mix(&mut row, table, &self.row_taps(&leads(damage)));
                continue;
            };
            // Three hits in five heal 1 to d: a mean over a window, which is the difference of two running sums.
            let (mut plain, mut windows) = (Vec::new(), Vec::new());
            let wide = self.sums_run(stage);
            for (d, chance) in damage.iter() {
                let most = drinks[d as usize] as usize;
                for (left, share) in leads(&Dist::constant(d)).iter() {
                    let (left, chance) = (left as usize, (chance * share) as f32);
                    let drunk = if most > 0 { 0.6 * chance } else { 0.0 };
                    plain.push((left * self.row, chance - drunk));
                    let (start, each) = (left * self.duel.energies.len() * wide, drunk / most.max(1) as f32);
                    windows.extend([(start + most, each), (start, -each)]);
                }
            }
            mix(&mut row, table, &plain);
            for (energy, run) in row.chunks_mut(self.run).enumerate() {
                mix(run, &sums[energy * wide..], &windows);
            }
        }
        row
    }

    /// The length of a run of running sums, which goes on past full HP as far as a drink can reach.
    fn sums_run(&self, stage: &Stage) -> usize {
        stage
            .drinks
            .as_ref()
            .map_or(0, |drinks| self.run + drinks.iter().max().map_or(0, |&most| most as usize))
    }

    fn running_sums(&self, table: &Table, stage: &Stage) -> Table {
        let mut sums =
            vec![0.0; (self.unhurt() as usize + 1) * self.duel.energies.len() * self.sums_run(stage)];
        for (row, hp) in table.chunks(self.row).zip(0..) {
            self.update_sums(&mut sums, hp, row, stage);
        }
        sums
    }

    fn update_sums(&self, sums: &mut Table, hp: i32, row: &[f32], stage: &Stage) {
        let (wide, full) = (self.sums_run(stage), self.duel.max_hp as usize - 1);
        if wide == 0 {
            return;
        }
        for (sums, run) in
            sums[hp as usize * self.duel.energies.len() * wide..].chunks_mut(wide).zip(row.chunks(self.run))
        {
            // Centred on the run's last value, so that the sums stay small and keep their digits.
            let mut total = -f64::from(run[full]) * wide as f64 / 2.0;
            for (index, sum) in sums.iter_mut().enumerate() {
                total += f64::from(run[index.min(full)]);
                *sum = total as f32;
            }
        }
    }
}
