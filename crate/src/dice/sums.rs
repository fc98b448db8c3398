//! Tails of many related sums, such as "3 of this roll and 2 of that", with the work shared.

use std::collections::BTreeMap;

use super::Dist;

/// Packs how many there are of each piece into one number, so that a `Dist` can count pieces.
pub struct Counts {
    most: Vec<i32>,
}

impl Counts {
    /// `most[i]` is the most there can be of piece i.
    pub fn new(most: Vec<i32>) -> Self {
        Self { most }
    }

    /// How many packed numbers there are. Check it before use: it may be far past `i32`.
    pub fn size(&self) -> f64 {
        self.most.iter().map(|&most| f64::from(most + 1)).product()
    }

    /// The packed number that stands for one of a piece.
    pub fn one(&self, piece: usize) -> i32 {
        self.most[..piece].iter().map(|most| most + 1).product()
    }

    fn unpack(&self, packed: i32) -> Vec<i32> {
        self.most.iter().enumerate().map(|(piece, most)| packed / self.one(piece) % (most + 1)).collect()
    }
}

/// A plan of convolutions, made once and then run on many sets of pieces.
///
/// Its values are numbered: 0 is the empty sum, then come the pieces, then one value for each addition.
pub struct Sums {
    additions: Vec<(usize, usize)>,
    /// Each wanted sum as two halves. The tail of a sum of two costs one pass, not a convolution.
    halves: Vec<(usize, usize)>,
    known: BTreeMap<Vec<i32>, usize>,
}

impl Sums {
    pub fn plan(counts: &Counts, wanted: impl Iterator<Item = i32>) -> Self {
        let pieces = counts.most.len();
        let units =
            (0..=pieces).map(|value| ((1..=pieces).map(|piece| i32::from(piece == value)).collect(), value));
        let mut plan = Self { additions: Vec::new(), halves: Vec::new(), known: units.collect() };
        for packed in wanted {
            let (left, right) = split(&counts.unpack(packed));
            let halves = (plan.value(left), plan.value(right));
            plan.halves.push(halves);
        }
        plan
    }

    /// Roughly the multiplications in one run, when no piece has more than `widest` values.
    pub fn work(&self, goal: i32, widest: i32) -> f64 {
        let first_sum = self.known.len() - self.additions.len();
        let width = |value: usize| f64::from(if value < first_sum { widest.min(goal) } else { goal });
        let additions: f64 = self.additions.iter().map(|&(a, b)| width(a).min(width(b)) * 0.6 + 8.0).sum();
        f64::from(goal) * (additions + 4.0 * self.halves.len() as f64)
    }

    /// For each wanted sum, in order, the chance that it reaches `goal`.
    pub fn tails(&self, pieces: Vec<Dist>, goal: i32) -> Vec<f64> {
        let mut values = vec![Dist::constant(0)];
        values.extend(pieces);
        for &(a, b) in &self.additions {
            values.push(values[a].plus_up_to(&values[b], goal));
        }
        self.halves.iter().map(|&(a, b)| values[a].chance_to_reach_with(&values[b], goal)).collect()
    }

    fn value(&mut self, counts: Vec<i32>) -> usize {
        if let Some(&value) = self.known.get(&counts) {
            return value;
        }
        // Adding one piece to a known sum is cheapest, since a piece is narrow.
        let one_more = (0..counts.len()).find_map(|piece| {
            let mut fewer = counts.clone();
            fewer[piece] -= 1;
            Some((*self.known.get(&fewer)?, piece + 1))
        });
        let addition = one_more.unwrap_or_else(|| {
            let (left, right) = split(&counts);
            (self.value(left), self.value(right))
        });
        self.additions.push(addition);
        let value = self.known.len();
        self.known.insert(counts, value);
        value
    }
}

/// Halves the kinds of piece or, where there is only one kind, its count.
fn split(counts: &[i32]) -> (Vec<i32>, Vec<i32>) {
    let present: Vec<usize> = (0..counts.len()).filter(|&piece| counts[piece] > 0).collect();
    let share = |piece: usize| match present.len() {
        0 | 1 => counts[piece] / 2,
        kinds if piece < present[kinds / 2] => counts[piece],
        _ => 0,
    };
    (0..counts.len()).map(|piece| (share(piece), counts[piece] - share(piece))).unzip()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tails_match_plain_convolution() {
        let pieces = vec![Dist::roll(5), Dist::peaked(9), Dist::uniform(3..=4).with_chance(0.2)];
        let counts = Counts::new(vec![7, 3, 4]);
        for stride in [1, 7] {
            let wanted = (0..counts.size() as i32).step_by(stride);
            let tails = Sums::plan(&counts, wanted.clone()).tails(pieces.clone(), 25);
            for (packed, tail) in wanted.zip(tails) {
                let rolls = pieces.iter().zip(counts.unpack(packed));
                let sum = rolls.fold(Dist::constant(0), |sum, (piece, count)| sum.plus(&piece.times(count)));
                assert!((tail - sum.chance_at_least(25)).abs() < 1e-14);
            }
        }
    }
}
