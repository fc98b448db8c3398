//! A run of values in single precision, for the sums over a roll that a solver makes thousands of.

use super::{
    Dist,
    lanes::{HALF_BLOCK, Term, add_mix},
};

/// Smaller chances are dropped. Their products would be denormal, which is many times slower.
const NEGLIGIBLE: f32 = 1e-10;

#[derive(Clone, Default)]
pub struct Row(Vec<f32>);

/// Which way from an index a roll leads, and what lies past that end of the row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// Before the first value there is nothing.
    Down,
    /// The first value repeats.
    DownToFirst,
    Up,
    UpToLast,
}

impl Row {
    pub fn filled(length: usize, value: f32) -> Self {
        Self(vec![value; length])
    }

    /// The chance of each value from `first` on.
    pub fn of(dist: &Dist, first: usize) -> Self {
        Self(dist.to_vec().iter().skip(first).map(|&chance| chance as f32).collect())
    }

    /// Takes each index as a value, and what is there as its chance.
    pub fn to_dist(&self) -> Dist {
        Dist::from_chances(0, self.values().collect())
    }

    pub fn values(&self) -> impl Iterator<Item = f64> {
        self.0.iter().map(|&value| f64::from(value))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn at(&self, index: usize) -> f64 {
        self.0.get(index).map_or(0.0, |&value| f64::from(value))
    }

    pub fn sum(&self) -> f64 {
        self.values().sum()
    }

    /// From each index and its value.
    pub fn mapped(&self, f: impl Fn(usize, f64) -> f64) -> Self {
        Self(self.values().enumerate().map(|(index, value)| f(index, value) as f32).collect())
    }

    pub fn times(&self, scale: f64) -> Self {
        let mut row = Self::default();
        row.add(scale, self);
        row
    }

    pub fn add(&mut self, scale: f64, other: &Self) {
        if scale > 0.0 {
            self.0.resize(self.len().max(other.len()), 0.0);
            self.0.iter_mut().zip(&other.0).for_each(|(sum, value)| *sum += scale as f32 * value);
        }
    }

    /// At each index, the mean of the value that lies a roll of `by` away.
    pub fn averaged(&self, look: Look, by: &Dist) -> Self {
        let mut row = Self::default();
        row.add_averaged(1.0, self, look, by, self.len());
        row
    }

    /// Adds so many of the values of `source.averaged`. The roll is never negative.
    pub fn add_averaged(&mut self, scale: f64, source: &Self, look: Look, by: &Dist, length: usize) {
        let (Some(&first), Some(&last)) = (source.0.first(), source.0.last()) else { return };
        if scale <= 0.0 || by.is_impossible() {
            return;
        }
        let (length, down) = (length.max(self.len()), matches!(look, Look::Down | Look::DownToFirst));
        let padded = length.next_multiple_of(HALF_BLOCK);
        let farthest = (by.max() as usize).min(length.max(source.len()));
        let mut table = vec![0.0; farthest + padded];
        let (before, rest) = table.split_at_mut(if down { farthest } else { 0 });
        let (middle, after) = rest.split_at_mut(source.len().min(rest.len()));
        middle.copy_from_slice(&source.0[..middle.len()]);
        match look {
            Look::DownToFirst => before.fill(first),
            Look::UpToLast => after.fill(last),
            Look::Down | Look::Up => (),
        }
        let mut terms: Vec<Term> = Vec::with_capacity((by.max() - by.min() + 1) as usize);
        for (roll, chance) in by.iter() {
            let (roll, weight) = ((roll as usize).min(farthest), (scale * chance) as f32);
            if weight > NEGLIGIBLE {
                terms.push((if down { farthest - roll } else { roll }, weight));
            }
        }
        self.0.resize(padded, 0.0);
        add_mix(&mut self.0, &table, &terms);
        self.0.truncate(length);
        self.0.iter_mut().for_each(|value| *value = if *value < NEGLIGIBLE { 0.0 } else { *value });
    }

    /// Drops the last values, for as long as they are too small to matter.
    pub fn trim(&mut self) {
        while self.0.pop_if(|value| *value < 100.0 * NEGLIGIBLE).is_some() {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn averages_match_enumeration() {
        let row = Row((1..=37).map(|value| (value * value % 11 + 1) as f32).collect());
        for by in [Dist::constant(0), Dist::peaked(9), Dist::uniform(30..=90).with_chance(0.4)] {
            for look in [Look::Down, Look::DownToFirst, Look::Up, Look::UpToLast] {
                let seen = |index: i32, roll: i32| match look {
                    Look::Down => usize::try_from(index - roll).map_or(0.0, |index| row.at(index)),
                    Look::DownToFirst => row.at((index - roll).max(0) as usize),
                    Look::Up => row.at((index + roll) as usize),
                    Look::UpToLast => row.at((index + roll).min(36) as usize),
                };
                for length in [5, 37, 64] {
                    let mut got = Row::default();
                    got.add_averaged(0.5, &row, look, &by, length);
                    assert_eq!(got.len(), length);
                    for (value, index) in got.values().zip(0..) {
                        assert!((value - 0.5 * by.expect(|roll| seen(index, roll))).abs() < 1e-4);
                    }
                }
            }
        }
    }
}
