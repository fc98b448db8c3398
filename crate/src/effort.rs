//! How much work a query may do, and where it reports its progress.

use std::cell::Cell;

use crate::refusal::{Refusal, Result};

/// A few seconds, in multiply-adds: the unit of every estimate of work.
const FULL: f64 = 1e10;

/// How many times as long a question may take if the page's own controls can ask it.
const PATIENCE: f64 = 30.0;

/// What one heap allocation costs, in the same unit.
pub const ALLOCATION: f64 = 100.0;

/// Hears the share that is done and, from a search, the best answer so far.
type Listener<'a> = dyn Fn(f64, Option<&str>) + 'a;

/// A query estimates each costly stage and pays for it here before it starts.
pub struct Effort<'a> {
    left: Cell<f64>,
    /// What `be_patient` adds.
    reserve: Cell<f64>,
    progress: &'a Listener<'a>,
    /// The stretch of the whole that the present stage covers: its start and its length.
    stage: Cell<(f64, f64)>,
}

impl<'a> Effort<'a> {
    pub fn up_to(work: f64, progress: &'a Listener<'a>) -> Self {
        Self { left: Cell::new(work), reserve: Cell::new(0.0), progress, stage: Cell::new((0.0, 1.0)) }
    }

    pub fn full(progress: &'a Listener<'a>) -> Self {
        Self { reserve: Cell::new(PATIENCE * FULL), ..Self::up_to(FULL, progress) }
    }

    /// For a real monster at the page's own ranges, which is never refused. A quick try stays quick.
    pub fn be_patient(&self) {
        self.left.set(self.left.get() + self.reserve.take());
    }

    /// `reduce` names the inputs to blame if the work is too much.
    pub fn spend(&self, work: f64, reduce: &str) -> Result<()> {
        if work > self.left.get() {
            return Err(Refusal::too_slow(reduce));
        }
        self.left.set(self.left.get() - work);
        Ok(())
    }

    /// Offers an answer that a better one may yet replace.
    pub fn offer(&self, answer: &str) {
        (self.progress)(self.stage.get().0, Some(answer));
    }

    /// Iterates, reporting the share that is done. A loop within the loop reports within its item's share.
    pub fn track<T>(&self, mut items: impl ExactSizeIterator<Item = T>) -> impl Iterator<Item = T> {
        let ((start, length), count) = (self.stage.get(), items.len() as f64);
        std::iter::from_fn(move || {
            let done = start + length * (1.0 - items.len() as f64 / count.max(1.0));
            let item = items.next();
            self.stage.set(if item.is_some() { (done, length / count) } else { (start, length) });
            (self.progress)(done, None);
            item
        })
    }
}
