//! Mean damage, at one AC and EV or over a grid of them.

use super::{Choice, Encounter};
use crate::{
    dcss::{action::AcEv, terms::Guard},
    dice::dot,
    effort::{ALLOCATION, Effort},
    refusal::Result,
};

impl Encounter<'_> {
    /// Of one action.
    pub fn mean(&self, at: AcEv) -> f64 {
        let squeezes = self.grip().map_or(0.0, |_| self.grab(at) * self.squeeze(at.ac_hundredths).mean());
        self.averaged(|action| action.mean(at)) + squeezes
    }

    /// In 10 aut.
    pub fn per_turn(&self) -> f64 {
        self.mean(self.at()) * self.rate()
    }

    /// The damage per turn that one more point would save: of AC, of EV, and of SH.
    pub fn saved_by_a_point(&self) -> [f64; 3] {
        let (at, defence) = (self.at(), self.defence);
        let means = [
            self.mean(AcEv { ac_hundredths: at.ac_hundredths + 100, ..at }),
            self.mean(AcEv { ev_hundredths: at.ev_hundredths + 100, ..at }),
            self.against(defence.raised(Guard::Sh, 1)).mean(at),
        ];
        let (now, rate) = (self.mean(at), self.rate());
        means.map(|mean| (now - mean) * rate)
    }

    /// The mean of an action if all of it landed on AC 0 with no resistances.
    pub fn undefended_mean(&self) -> f64 {
        self.averaged(|action| action.undefended_mean())
    }

    /// Whether `mean` is the dot product of `hits` and `wounds`.
    pub fn factors(&self) -> bool {
        self.choices.iter().all(|choice| choice.action.factors())
    }

    /// How many hits of each kind an action lands, on average. AC plays no part.
    pub fn hits(&self, ev_hundredths: i32) -> Vec<f64> {
        let of = |choice: &Choice| {
            let share = choice.share;
            choice.action.hits(ev_hundredths).into_iter().map(move |hits| share * hits)
        };
        let grabs = self.grip().map(|_| self.grab(AcEv { ac_hundredths: 0, ev_hundredths }));
        self.choices.iter().flat_map(of).chain(grabs).collect()
    }

    /// The mean damage of a hit of each kind. EV and SH play no part.
    pub fn wounds(&self, ac_hundredths: i32) -> Vec<f64> {
        let squeeze = self.grip().map(|_| self.squeeze(ac_hundredths).mean());
        self.choices.iter().flat_map(|choice| choice.action.wounds(ac_hundredths)).chain(squeeze).collect()
    }

    /// The mean of an action at each AC and EV, both in hundredths.
    pub fn mean_grid(&self, acs: &[i32], evs: &[i32], effort: &Effort) -> Result<Vec<Vec<f64>>> {
        let cells = (acs.len() * evs.len()) as f64;
        let each_cell =
            if self.factors() { 10.0 } else { 5.0 * ALLOCATION * self.melee.round(self.at()).branches() };
        let sides = self.melee.sides_work(acs, evs) + acs.len() as f64 * self.spells_work();
        effort.spend(cells * each_cell + sides, "the ranges of ac and ev")?;
        let rows = effort.track(acs.iter());
        if !self.factors() {
            let row = |&ac_hundredths| {
                evs.iter().map(|&ev_hundredths| self.mean(AcEv { ac_hundredths, ev_hundredths })).collect()
            };
            return Ok(rows.map(row).collect());
        }
        let hits: Vec<Vec<f64>> = evs.iter().map(|&ev| self.hits(ev)).collect();
        let row = |&ac| {
            let wounds = self.wounds(ac);
            hits.iter().map(|hits| dot(hits, &wounds)).collect()
        };
        Ok(rows.map(row).collect())
    }
}
