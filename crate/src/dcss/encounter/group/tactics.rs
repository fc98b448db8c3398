//! How a fight changes with who is in it, and with whom the player goes for first.

use std::rc::Rc;

use super::{Fight, Foe, Odds};
use crate::{dcss::encounter::retreat::outruns, effort::Effort, refusal::Result};

impl Fight<'_> {
    fn against(&self, foes: Vec<Rc<Foe>>) -> Self {
        Self { foes, ..self.clone() }
    }

    /// Whether any of them steps more quickly than the player.
    pub fn is_outrun(&self) -> bool {
        self.foes.iter().any(|foe| outruns(&foe.monster, self.player.sheet))
    }

    /// Against the first foe alone, the first two, and so on.
    pub fn by_foes(&self, effort: &Effort) -> Result<Vec<Odds>> {
        let counts = effort.track(0..self.foes.len());
        counts.map(|last| self.against(self.foes[..=last].to_vec()).solve(effort)).collect()
    }

    /// For each kind that the player could go for first, its index in the list, and the odds when all of that kind
    /// are moved to the front.
    pub fn by_first_target(&self, effort: &Effort) -> Result<Vec<(usize, Odds)>> {
        let can_choose =
            |&index: &usize| self.is_first_of_kind(index) && !self.is_met_last(&self.foes[index]);
        let choices: Vec<usize> = (0..self.foes.len()).filter(can_choose).collect();
        let solve = |index: usize| {
            let (first, rest): (Vec<_>, Vec<_>) =
                self.foes.iter().cloned().partition(|foe| Rc::ptr_eq(foe, &self.foes[index]));
            Ok((index, self.against([first, rest].concat()).solve(effort)?))
        };
        effort.track(choices.into_iter()).map(solve).collect()
    }
}
