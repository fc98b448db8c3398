//! A fight of few hits, followed swing by swing.
//!
//! Each swing splits every group of fights by what can happen. Those that then have the same stone and wound left,
//! and nearly the same life, are joined again. Joining keeps means and variances, so its errors do not pile up.

use super::{
    group::{Group, Joined},
    long::Estimate,
    timed_fight::{Course, Point, Roll, TimedFight},
    timer::{Timer, TimerAt},
};
use crate::{
    effort::Effort,
    metalstorm::on_hit::{STONE_FRAMES, WOUND_FRAMES},
    order::Order,
    refusal::Result,
};

const STONE_TICK_FRAMES: i64 = 14;
const WOUND_TICK_FRAMES: i64 = 36;

/// A wound of less than this share of the life can do with a longer tick.
const SMALL_WOUND: f64 = 0.12;
const SMALL_WOUND_TICK_FRAMES: i64 = 72;

/// The fewest and the most bands into which life is divided.
const BANDS: [f64; 2] = [14.0, 100.0];

/// Fights that the open wound will end are banded by how soon it will.
const DOOMED_BANDS: usize = 10;

/// The roll of a fight of one hit is split into this many slices. More hits need fewer, as their sum is smoother.
const SLICES: f64 = 12.0;

/// Bleeding between swings is looked at about this many times in a fight.
const LOOKS: f64 = 96.0;

/// The fight is followed until this share of fights is left.
const LEFT: f64 = 3e-4;

/// The chance that may be dropped from one state over the whole fight.
const DROPPED: f64 = 2e-4;

/// The work of one state for one swing, in the unit of `Effort`.
const STATE_WORK: f64 = 100.0;

/// The ticks of stone and of a wound that are left.
#[derive(Clone, Copy, Default)]
struct Effects {
    stone: usize,
    wound: usize,
}

/// The groups after a swing, by their effects and their band of life.
struct Bands {
    joined: Vec<Joined>,
    used: Vec<(usize, Effects)>,
    /// The lives that part the bands, in rising order. A life counts as what its wound will leave of it.
    edges: Vec<f64>,
    wound_states: usize,
    /// With no more life than this the target is dead.
    least_life: f64,
    /// The chance of the fights that are over and have been taken out.
    dead: f64,
}

impl Bands {
    fn band_of(&self, group: &Group, wound_time: f64) -> usize {
        let to_bleed = group.bleeding * wound_time;
        if to_bleed > group.life.max(0.0) {
            return ((group.life.max(0.0) / to_bleed).sqrt() * DOOMED_BANDS as f64) as usize;
        }
        DOOMED_BANDS + self.edges.partition_point(|&edge| edge < group.life - to_bleed)
    }

    fn add(&mut self, effects: Effects, wound: TimerAt, group: &Group) {
        let (chance, group) = (group.chance, group.survivors(self.least_life));
        self.dead += chance - group.chance;
        if group.chance > 0.0 {
            let band = self.band_of(&group, wound.time_left(effects.wound));
            let index = (effects.stone * self.wound_states + effects.wound)
                * (DOOMED_BANDS + self.edges.len() + 1)
                + band;
            if self.joined[index].is_empty() {
                self.used.push((index, effects));
            }
            self.joined[index].add(&group);
        }
    }

    fn take(&mut self) -> impl Iterator<Item = (Effects, Group)> {
        self.used.drain(..).map(|(index, effects)| (effects, std::mem::take(&mut self.joined[index]).group()))
    }
}

/// What a swing does, at one moment of the fight.
struct Swing<'a> {
    timed: &'a TimedFight,
    wound_chance: f64,
    /// The slices of the damage roll, with their chances.
    rolls: &'a [(f64, Roll)],
    stone: TimerAt<'a>,
    wound: TimerAt<'a>,
}

impl Swing<'_> {
    fn strike(&self, before: Effects, group: Group, bands: &mut Bands) {
        let Self { timed, stone, wound, .. } = *self;
        let effects = Effects { stone: stone.ticked(before.stone), wound: wound.ticked(before.wound) };
        let group = if effects.wound == 0 { group.wound_closed() } else { group };
        if effects.stone > 0 {
            return self.hit(effects, group, bands);
        }
        bands.add(effects, wound, &group.share(1.0 - timed.fight.hit));
        let group = group.share(timed.fight.hit);
        self.hit(effects, group.share(1.0 - timed.curse), bands);
        for &(ticks, chance) in stone.starts {
            self.hit(Effects { stone: ticks, ..effects }, group.share(chance), bands);
        }
    }

    fn hit(&self, effects: Effects, group: Group, bands: &mut Bands) {
        let (timed, crush) = (self.timed, self.timed.fight.crush);
        self.deal(effects, group.share(1.0 - crush), bands);
        if crush > 0.0 {
            self.deal(
                effects,
                group.crushed(timed.crushed(group.life), timed.crushed_share()).share(crush),
                bands,
            );
        }
    }

    fn deal(&self, effects: Effects, group: Group, bands: &mut Bands) {
        for (chance, roll) in self.rolls {
            let group = group.hit(roll).share(*chance);
            if effects.wound > 0 {
                bands.add(effects, self.wound, &group);
                continue;
            }
            bands.add(effects, self.wound, &group.share(1.0 - self.wound_chance));
            for &(ticks, chance) in self.wound.starts {
                let wounded = group.wounded(roll, 1.0 / self.wound.time_left(ticks)).share(chance);
                bands.add(Effects { wound: ticks, ..effects }, self.wound, &wounded);
            }
        }
    }
}

/// The lives that part the bands, which are even on the scale of progress.
fn band_edges(timed: &TimedFight, estimate: &Estimate) -> Vec<f64> {
    // Where the rolls are too alike to blur one number of hits into the next, each number needs a band of its own.
    let count =
        if estimate.is_blurred { BANDS[0] } else { (2.0 * estimate.hits).clamp(BANDS[0], BANDS[1]) } as i32;
    let width = estimate.progress.of(timed.fight.life as f64) / f64::from(count);
    let mut edges: Vec<f64> =
        (0..count).map(|edge| estimate.progress.life_at(f64::from(edge) * width)).collect();
    // A fixed damage may kill with nothing to spare, so fights that have taken nothing else are kept apart.
    let (life, damages) = (timed.fight.life, &timed.fight.damages);
    if damages[0] == damages[damages.len() - 1] && life / damages[0] <= i64::from(count) * 2 {
        let untouched = (1..=life).rev().step_by(damages[0] as usize);
        edges.extend(untouched.flat_map(|life| [life as f64 - 0.25, life as f64 + 0.25]));
        edges.order_by(f64::total_cmp);
    }
    edges
}

pub fn course(timed: &TimedFight, estimate: &Estimate, effort: &Effort) -> Result<Course> {
    let (life, damages, wound_chance) = (timed.fight.life as f64, &timed.fight.damages, timed.wound_chance());
    let stone = Timer::new(timed, STONE_FRAMES, STONE_TICK_FRAMES, timed.curse);
    let whole = timed.roll(damages);
    let tick = if whole.wound < SMALL_WOUND * life { SMALL_WOUND_TICK_FRAMES } else { WOUND_TICK_FRAMES };
    let wound = Timer::new(timed, WOUND_FRAMES, tick, wound_chance);
    // A great wound makes its one roll count for many.
    let rolls_that_count =
        if wound_chance > 0.0 { estimate.hits.min(2.0 * life / whole.wound) } else { estimate.hits };
    let slices = (SLICES / rolls_that_count.max(1.0)).ceil() as usize;
    let rolls: Vec<(f64, Roll)> = damages
        .chunks(damages.len().div_ceil(slices))
        .map(|slice| (slice.len() as f64 / damages.len() as f64, timed.roll(slice)))
        .collect();
    let edges = band_edges(timed, estimate);
    let states = stone.states * wound.states * (DOOMED_BANDS + edges.len() + 1);
    let swings = estimate.mean + 3.0 * estimate.deviation;
    effort.spend(STATE_WORK * (states * rolls.len()) as f64 * swings, "wound_factor_percent")?;

    let mut bands = Bands {
        joined: vec![Joined::default(); states],
        used: Vec::new(),
        edges,
        wound_states: wound.states,
        // Whole lives part at a half, but a life is whole only until it bleeds.
        least_life: (0.5 * (1.0 - wound_chance).powf(estimate.hits - 1.0)).max(life / 1000.0).min(0.5),
        dead: 0.0,
    };
    let mut groups = vec![(Effects::default(), Group { chance: 1.0, life, ..Group::default() })];
    let mut points = vec![Point { swings: 0.0, dead: 0.0, life }];
    for swing in 0.. {
        let wound_now = wound.at(swing);
        let bled = |&(effects, group): &(Effects, Group), time: f64| {
            group.bled(time.min(wound_now.time_left(effects.wound)))
        };
        let total = bands.dead + groups.iter().map(|(_, group)| group.chance).sum::<f64>();
        let looks = if wound_chance > 0.0 {
            (LOOKS / estimate.mean.min(4.0 * swing as f64 + 1.0)).ceil() as i32
        } else {
            0
        };
        for look in 0..=looks.max(1) {
            let (time, last) = (f64::from(look) / f64::from(looks.max(1)), &points[points.len() - 1]);
            let (mut dead, mut life) = (last.dead, last.life);
            if look <= looks {
                let above = groups.iter().map(|group| bled(group, time).above(bands.least_life));
                let (alive, left) =
                    above.fold((0.0, 0.0), |sums, (alive, left)| (sums.0 + alive, sums.1 + left));
                (dead, life) = (dead.max(1.0 - alive / total), life.min(left / total));
            }
            points.push(Point { swings: swing as f64 + time, dead, life });
        }
        if points[points.len() - 1].dead >= 1.0 - LEFT {
            break;
        }
        let next = Swing {
            timed,
            wound_chance,
            rolls: &rolls,
            stone: stone.at(swing + 1),
            wound: wound.at(swing + 1),
        };
        for group in &groups {
            next.strike(group.0, bled(group, 1.0), &mut bands);
        }
        groups.clear();
        groups.extend(bands.take().filter(|(_, group)| group.chance > DROPPED / swings));
    }
    let alive_time =
        |pair: &[Point]| (pair[1].swings - pair[0].swings) * (1.0 - (pair[0].dead + pair[1].dead) / 2.0);
    Ok(Course { mean_swings: points.windows(2).map(alive_time).sum(), points })
}
