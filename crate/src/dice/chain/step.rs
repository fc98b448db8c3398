//! One action and the foe's answer, backwards: a row's values from those of the rows that it leads to.

use super::{
    Layer, Stage, Tick,
    routes::{Layout, NEGLIGIBLE, ReplyRoute, Routes, StageRoute},
};
use crate::{
    dice::{
        Dist,
        lanes::{BLOCK, Term, add_mix, mix},
    },
    order::Order,
};

/// The values after one stage of our action.
#[derive(Clone)]
pub struct Table {
    values: Vec<f32>,
    /// Running sums along each run, where the stage heals us.
    sums: Vec<f32>,
}

impl Table {
    /// Every row starts as `won`, which row 0 keeps.
    pub fn new(layout: &Layout, stage: &Stage, won: &[f32]) -> Self {
        let rows = layout.unhurt() as usize + 1;
        let sums = vec![0.0; rows * layout.chain.phases.len() * layout.sums_run(stage)];
        let mut table = Self { values: won.repeat(rows), sums };
        (0..=layout.unhurt()).for_each(|hp| table.sum_up(layout, stage, hp));
        table
    }

    fn sum_up(&mut self, layout: &Layout, stage: &Stage, hp: i32) {
        let (wide, full) = (layout.sums_run(stage), layout.chain.max_hp as usize - 1);
        if wide == 0 {
            return;
        }
        let runs = self.values[layout.start_of(hp)..][..layout.row].chunks(layout.run);
        for (sums, run) in self.sums[hp as usize * runs.len() * wide..].chunks_mut(wide).zip(runs) {
            // Centred on the run's last value, so that the sums stay small and keep their digits.
            let mut total = -f64::from(run[full]) * wide as f64 / 2.0;
            for (index, sum) in sums.iter_mut().enumerate() {
                total += f64::from(run[index.min(full)]);
                *sum = total as f32;
            }
        }
    }

    fn add_route(&self, row: &mut [f32], layout: &Layout, stage: &Stage, route: &StageRoute) {
        add_mix(row, &self.values, &route.rows);
        for (phase, run) in row.chunks_mut(layout.run).enumerate() {
            add_mix(run, &self.sums[phase * layout.sums_run(stage)..], &route.windows);
        }
    }
}

/// The damage that we may survive, as terms into a run that has a run of zeros before it.
struct Wounds {
    terms: Vec<Term>,
    /// How many of them apply to each block. The rest only ever kill there.
    survivable: Vec<usize>,
}

impl Wounds {
    fn new(layout: &Layout, damage: &Dist) -> Self {
        let likely =
            damage.iter().filter(|&(damage, chance)| damage < layout.chain.max_hp && chance > NEGLIGIBLE);
        let terms: Vec<Term> =
            likely.map(|(damage, chance)| (layout.run - damage as usize, chance as f32)).collect();
        let reach = |start| terms.partition_point(|&(from, _)| from + start + BLOCK > layout.run);
        Self { survivable: (0..layout.run).step_by(BLOCK).map(reach).collect(), terms }
    }

    fn add(&self, run: &mut [f32], padded: &[f32]) {
        for (index, (block, &count)) in run.chunks_mut(BLOCK).zip(&self.survivable).enumerate() {
            add_mix(block, &padded[index * BLOCK..], &self.terms[..count]);
        }
    }
}

/// One reply of the foe.
struct Blows {
    unanswered: Wounds,
    answered: Wounds,
    /// The value of surviving until the counterblow, if that kills.
    won_by_counter: Vec<f32>,
}

/// What the time of an action can bring, whatever the foe's HP.
pub struct Timing {
    /// Each reply, with the phase after it.
    pub endings: Vec<(usize, usize)>,
    /// An ending's run, and room after it for healing to read into.
    stride: usize,
    /// For each phase, its terms into the endings.
    ticks: Vec<Vec<Term>>,
}

impl Timing {
    pub fn new(layout: &Layout) -> Self {
        let all_ticks = || layout.chain.phases.iter().flat_map(|phase| &phase.ticks);
        let stride = layout.run + all_ticks().map(|tick| tick.healed as usize).max().unwrap_or(0);
        let mut endings: Vec<_> = all_ticks().map(|tick| (tick.reply, tick.to)).collect();
        endings.order();
        endings.dedup();
        let term = |tick: &Tick| {
            let index = endings.partition_point(|&ending| ending < (tick.reply, tick.to));
            (index * stride + tick.healed as usize, tick.chance as f32)
        };
        let ticks = layout.chain.phases.iter().map(|phase| phase.ticks.iter().map(term).collect()).collect();
        Self { endings, stride, ticks }
    }
}

/// Steps through one layer, and keeps its scratch space from row to row.
pub struct Stepper<'a> {
    layout: &'a Layout<'a>,
    timing: &'a Timing,
    routes: Vec<Routes>,
    blows: Vec<Blows>,
    /// The tables that a shift leads to, if they are another layer's.
    next_layer: Option<Vec<Table>>,
    endings: Vec<f32>,
    padded: Vec<f32>,
    row: Vec<f32>,
}

impl<'a> Stepper<'a> {
    /// `before` are the tables of the layer before.
    pub fn new(layout: &'a Layout, timing: &'a Timing, layer: &Layer, won: &[f32], before: &[Table]) -> Self {
        let zeros = vec![0.0; layout.run];
        let blows = layer.replies.iter().map(|reply| {
            let mut won_by_counter = zeros.clone();
            Wounds::new(layout, &reply.before_answer).add(&mut won_by_counter, &[&zeros, won].concat());
            Blows {
                unanswered: Wounds::new(layout, &reply.unanswered),
                answered: Wounds::new(layout, &reply.answered),
                won_by_counter,
            }
        });
        Self {
            layout,
            timing,
            routes: layout.routes(layer),
            blows: blows.collect(),
            next_layer: layer.leads_on.then(|| before.to_vec()),
            endings: vec![0.0; timing.endings.len() * timing.stride],
            padded: zeros.repeat(2),
            row: vec![0.0; layout.row],
        }
    }

    /// The row before our action, from the table of such rows. It fills in that row of `stages` too.
    pub fn step(&mut self, hp: i32, values: &[f32], stages: &mut [Table]) -> &[f32] {
        let layout = self.layout;
        self.foes_reply(hp, values);
        let routes = &self.routes[hp as usize - 1].stages;
        for (index, stage) in layout.chain.stages.iter().enumerate().rev() {
            let table = &mut stages[index];
            table.values[layout.start_of(hp)..][..layout.row].copy_from_slice(&self.row);
            table.sum_up(layout, stage, hp);
            let [whole, shifted] = &routes[index];
            self.row.fill(0.0);
            table.add_route(&mut self.row, layout, stage, whole);
            let next_layer = self.next_layer.as_ref().map_or(&*table, |tables| &tables[index]);
            next_layer.add_route(&mut self.row, layout, stage, shifted);
        }
        &self.row
    }

    /// Leaves in `row` the values just after our action.
    fn foes_reply(&mut self, hp: i32, values: &[f32]) {
        let (run, full) = (self.layout.run, self.layout.chain.max_hp as usize);
        self.endings.fill(0.0);
        let endings = self.timing.endings.iter().zip(self.endings.chunks_mut(self.timing.stride));
        for (&(reply, phase), ending) in endings {
            let ReplyRoute { unanswered, answered, counter_kills } =
                &self.routes[hp as usize - 1].replies[reply];
            let blows = &self.blows[reply];
            for (rows, wounds) in [(unanswered, &blows.unanswered), (answered, &blows.answered)] {
                if !wounds.terms.is_empty() {
                    mix(&mut self.padded[run..], &values[phase * run..], rows);
                    wounds.add(&mut ending[..run], &self.padded);
                }
            }
            if *counter_kills > 0.0 {
                add_mix(&mut ending[..run], &blows.won_by_counter, &[(0, *counter_kills)]);
            }
            let at_full = ending[full - 1];
            ending[full..].fill(at_full);
        }
        for (run, ticks) in self.row.chunks_mut(run).zip(&self.timing.ticks) {
            mix(run, &self.endings, ticks);
        }
    }
}
