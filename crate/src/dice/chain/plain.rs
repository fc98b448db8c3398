//! The chance to win by plain iteration in `f64`, one state at a time: the check on the fast solver.

use super::{Chain, Layer, Reply, Tick};
use crate::dice::Dist;

/// A value for each of the foe's HP, our HP and the phase. The foe's last row is for one that is unhurt.
type Values = Vec<Vec<Vec<f64>>>;

struct Plain<'a> {
    chain: &'a Chain,
    top: i32,
}

impl Chain {
    /// By our HP, from 1.
    pub fn plain_wins(&self) -> Vec<f64> {
        let plain = Plain { chain: self, top: self.foe_hp.max() };
        let filled = |value| {
            vec![vec![vec![value; self.phases.len()]; self.max_hp as usize + 1]; plain.top as usize + 2]
        };
        // After each stage, and last of all before the action.
        let mut tables: Vec<Values> = vec![filled(1.0); self.stages.len() + 1];
        for layer in &self.layers {
            let before = layer.leads_on.then(|| tables.clone());
            tables = vec![filled(0.0); self.stages.len() + 1];
            for table in &mut tables {
                table[0] = filled(1.0).remove(0);
            }
            while plain.sweep(layer, &mut tables, before.as_deref()) > 1e-8 {}
        }
        let start = &tables[self.stages.len()][plain.top as usize + 1];
        let mean = |values: &Vec<f64>| {
            self.phases.iter().zip(values).map(|(phase, value)| phase.chance * value).sum()
        };
        start[1..].iter().map(mean).collect()
    }
}

impl Plain<'_> {
    /// Gives the greatest change.
    fn sweep(&self, layer: &Layer, tables: &mut [Values], before: Option<&[Values]>) -> f64 {
        let (chain, mut change) = (self.chain, 0.0_f64);
        let last = chain.stages.len();
        for foe in 1..=self.top + 1 {
            let states =
                || (1..=chain.max_hp).flat_map(|hp| (0..chain.phases.len()).map(move |phase| (hp, phase)));
            let rows: Vec<_> = layer.replies.iter().map(|reply| self.rows_after_reply(foe, reply)).collect();
            for (hp, phase) in states() {
                let tick = |tick: &Tick| {
                    let hp = (hp + tick.healed).min(chain.max_hp);
                    tick.chance
                        * Self::reply(
                            &layer.replies[tick.reply],
                            &rows[tick.reply],
                            &tables[last],
                            hp,
                            tick.to,
                        )
                };
                tables[last - 1][foe as usize][hp as usize][phase] =
                    chain.phases[phase].ticks.iter().map(tick).sum();
            }
            for (index, stage) in chain.stages.iter().enumerate().rev() {
                let whole: Vec<_> =
                    stage.damage.iter().map(|(d, chance)| (d, chance, self.hurt(foe, d), false)).collect();
                let shifted = stage.shifting.iter().map(|(d, chance)| {
                    (
                        d,
                        chance,
                        self.hurt(foe, d).and_then(|row| self.healed(row, &layer.healing_on_shift)),
                        true,
                    )
                });
                let hits: Vec<_> = whole.into_iter().chain(shifted).collect();
                for (hp, phase) in states() {
                    let hit = |(d, chance, rows, shifts): &(i32, f64, Dist, bool)| {
                        let table = &before.filter(|_| *shifts).unwrap_or(tables)[index];
                        let at = |hp: i32| {
                            rows.expect(|row| table[row as usize][hp.min(chain.max_hp) as usize][phase])
                        };
                        let most = stage.leech.as_ref().map_or(0, |leech| leech.most[*d as usize]);
                        let heals =
                            stage.leech.as_ref().filter(|_| most > 0).map_or(0.0, |leech| leech.chance);
                        let healed = (1..=most).map(|gain| at(hp + gain) / f64::from(most)).sum::<f64>();
                        chance * ((1.0 - heals) * at(hp) + heals * healed)
                    };
                    let value: f64 = hits.iter().map(hit).sum();
                    let old = &mut tables[(index + last) % (last + 1)][foe as usize][hp as usize][phase];
                    change = change.max((value - *old).abs());
                    *old = value;
                }
            }
        }
        change
    }

    /// The foe's rows without our counterblow, and with it.
    fn rows_after_reply(&self, foe: i32, reply: &Reply) -> [Dist; 2] {
        let healed = self.healed(foe, &self.chain.foe_healing.times(reply.actions));
        let struck = healed.and_then(|row| self.chain.counterblow.and_then(|d| self.hurt(row, d)));
        [healed, struck]
    }

    fn reply(reply: &Reply, [healed, struck]: &[Dist; 2], values: &Values, hp: i32, phase: usize) -> f64 {
        let after = |damage: &Dist, row: i32| {
            damage.expect(|d| if d < hp { values[row as usize][(hp - d) as usize][phase] } else { 0.0 })
        };
        healed.expect(|row| after(&reply.unanswered, row))
            + struck.expect(|row| after(if row == 0 { &reply.before_answer } else { &reply.answered }, row))
    }

    fn hurt(&self, foe: i32, damage: i32) -> Dist {
        let hp = if foe > self.top && damage > 0 { self.chain.foe_hp.clone() } else { Dist::constant(foe) };
        hp.map(|hp| (hp - damage).max(0))
    }

    fn healed(&self, foe: i32, healing: &Dist) -> Dist {
        healing.map(|gain| if (1..=self.top).contains(&foe) { (foe + gain).min(self.top) } else { foe })
    }
}
