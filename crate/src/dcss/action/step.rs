//! An action in which the monster only moves or waits.

use super::{AcEv, Action, Hex, Outcome, Part, TurnState};
use crate::{dcss::caveat::Caveat, dice::Dist, working::Working};

pub struct Step {
    pub energy: i32,
}

impl Action for Step {
    fn energy(&self) -> Dist {
        Dist::constant(self.energy)
    }

    fn outcome(&self, _: AcEv, from: TurnState, cap: i32) -> Outcome {
        Outcome::new([(from, 1.0)], cap)
    }

    fn hits(&self, _: i32) -> Vec<f64> {
        Vec::new()
    }

    fn wounds(&self, _: i32) -> Vec<f64> {
        Vec::new()
    }

    fn poison(&self, _: AcEv) -> f64 {
        0.0
    }

    fn parts(&self, _: AcEv) -> Vec<Part> {
        Vec::new()
    }

    fn hexes(&self, _: AcEv) -> Vec<Hex> {
        Vec::new()
    }

    fn undefended_mean(&self) -> f64 {
        0.0
    }

    fn caveats(&self) -> Vec<Caveat> {
        Vec::new()
    }

    fn explain(&self) -> Vec<Working> {
        Vec::new()
    }
}
