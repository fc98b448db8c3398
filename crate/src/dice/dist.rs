//! A distribution over a run of integers, and its algebra.

use std::ops::RangeInclusive;

use super::lanes::add_scaled;

/// The chance of each whole number.
///
/// The chances may sum to less than 1: such a *part* describes one branch of a roll, as "it hit,
/// and did this much". Neither end of `chances` is ever zero, so `min` and `max` can happen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dist {
    min: i32,
    chances: Vec<f64>,
}

impl Dist {
    pub fn constant(value: i32) -> Self {
        Self { min: value, chances: vec![1.0] }
    }

    /// An empty range gives its start, as the games' own dice do.
    pub fn uniform(range: RangeInclusive<i32>) -> Self {
        let sides = (range.end() - range.start() + 1).max(1);
        Self { min: *range.start(), chances: vec![1.0 / f64::from(sides); sides as usize] }
    }

    /// U(n): uniform over 0 to n − 1, and 0 when n ≤ 1.
    pub fn roll(sides: i32) -> Self {
        Self::uniform(0..=sides - 1)
    }

    /// (U(a) + U(b)) / 2, rounded down. Counted directly, since every block rolls it.
    fn halved_pair(a: i32, b: i32) -> Self {
        let (a, b) = (a.max(1), b.max(1));
        let ways = |sum: i32| (sum + 1).min(a).min(b).min(a + b - 1 - sum).max(0);
        let each = 1.0 / (f64::from(a) * f64::from(b));
        let chances = (0..(a + b) / 2).map(|half| f64::from(ways(2 * half) + ways(2 * half + 1)) * each);
        Self { min: 0, chances: chances.collect() }
    }

    /// V(n): the average of U(n) and U(n + 1), a peaked roll from 0 to n − 1.
    pub fn peaked(sides: i32) -> Self {
        Self::halved_pair(sides, sides + 1)
    }

    /// rr(numerator / denominator): rounded up with a chance equal to the fraction.
    pub fn rounded(numerator: i32, denominator: i32) -> Self {
        let up = f64::from(numerator.rem_euclid(denominator)) / f64::from(denominator);
        Self::from_chances(numerator.div_euclid(denominator), vec![1.0 - up, up])
    }

    /// rr(mean): the two whole numbers nearest to it, with that mean.
    pub fn around(mean: f64) -> Self {
        let below = (mean + 1e-9).floor();
        let up = if mean - below < 1e-9 { 0.0 } else { mean - below };
        Self::from_chances(below as i32, vec![1.0 - up, up])
    }

    /// (base + times × U(sides)) / over, rounded down. Counted directly, since the die can have thousands of sides.
    pub fn scaled_roll(base: i32, times: i32, sides: i32, over: i32) -> Self {
        if times == 0 || sides <= 1 {
            return Self::constant(base / over);
        }
        let faces_below = |value: i32| ((value * over - base + times - 1).max(0) / times).min(sides);
        let values = base / over..=(base + times * (sides - 1)) / over;
        let chances =
            values.map(|value| f64::from(faces_below(value + 1) - faces_below(value)) / f64::from(sides));
        Self::from_chances(base / over, chances.collect())
    }

    /// How many of `trials` independent tries succeed.
    pub fn binomial(trials: i32, chance: f64) -> Self {
        Self::constant(1).with_chance(chance).times(trials)
    }

    /// The whole that these parts make.
    pub fn merged<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        Self::mixed(&parts.into_iter().map(|part| (1.0, part)).collect::<Vec<_>>())
    }

    /// The whole that these parts make, each taken with its chance.
    pub fn mixed(parts: &[(f64, &Self)]) -> Self {
        let parts = parts.iter().filter(|(_, part)| !part.is_impossible());
        let ends = parts.clone().map(|(_, part)| (part.min, part.max()));
        let Some((min, max)) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else {
            return Self::default();
        };
        let mut chances = vec![0.0; (max - min + 1) as usize];
        for (chance, part) in parts {
            add_scaled(&mut chances[(part.min - min) as usize..], *chance, &part.chances);
        }
        Self::from_chances(min, chances)
    }

    pub fn from_chances(min: i32, chances: Vec<f64>) -> Self {
        Self { min, chances }.trimmed()
    }

    pub fn min(&self) -> i32 {
        self.min
    }

    pub fn max(&self) -> i32 {
        self.min + (self.chances.len() as i32 - 1).max(0)
    }

    pub fn is_impossible(&self) -> bool {
        self.chances.is_empty()
    }

    /// Each value that can happen, with its chance.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i32, f64)> + Clone + '_ {
        let values =
            self.chances.iter().enumerate().map(|(index, &chance)| (self.min + index as i32, chance));
        values.filter(|&(_, chance)| chance > 0.0)
    }

    /// The chances indexed by value, for a distribution that is never negative.
    pub fn to_vec(&self) -> Vec<f64> {
        let mut chances = vec![0.0; self.min.max(0) as usize];
        chances.extend(&self.chances);
        chances
    }

    pub fn mass(&self) -> f64 {
        // An empty `sum` would be −0.
        self.chances.iter().fold(0.0, |sum, chance| sum + chance)
    }

    pub fn mean(&self) -> f64 {
        self.expect(f64::from)
    }

    /// The mean of a function of the value.
    pub fn expect(&self, mut f: impl FnMut(i32) -> f64) -> f64 {
        self.iter().fold(0.0, |sum, (value, chance)| sum + chance * f(value))
    }

    /// Summed as a tail, so that a tiny risk keeps its digits.
    pub fn chance_at_least(&self, value: i32) -> f64 {
        let below = (value - self.min).max(0) as usize;
        self.chances.iter().skip(below).fold(0.0, |sum, chance| sum + chance).min(1.0)
    }

    /// The chance that this is at least U(sides).
    pub fn chance_to_reach_roll(&self, sides: i32) -> f64 {
        let sides = sides.max(1);
        self.expect(|value| f64::from((value + 1).clamp(0, sides))) / f64::from(sides)
    }

    /// The chance that this plus an independent `other` is at least `goal`.
    pub fn chance_to_reach_with(&self, other: &Self, goal: i32) -> f64 {
        // Our value at this index needs the other's greatest; each later one makes do with one less.
        let first = goal - self.min - other.max();
        let (skipped, spare) = (first.max(0) as usize, (-first).max(0) as usize);
        let Some(ours) = self.chances.get(skipped..) else { return 0.0 };
        let (theirs, enough) = other.chances.split_at(other.chances.len().saturating_sub(spare));
        let (mut tail, mut total) = (enough.iter().sum::<f64>(), 0.0);
        let (close, safe) = ours.split_at(ours.len().min(theirs.len()));
        for (chance, more) in close.iter().zip(theirs.iter().rev()) {
            tail += more;
            total += chance * tail;
        }
        total + tail * safe.iter().sum::<f64>()
    }

    /// The mean of max(0, this − other), in one pass and without the distribution.
    pub fn mean_excess_over(&self, other: &Self) -> f64 {
        let chance_of = |dist: &Self, value: i32| {
            usize::try_from(value - dist.min).ok().and_then(|at| dist.chances.get(at)).copied().unwrap_or(0.0)
        };
        // From the top down: the chance that this is greater than the value, and its mean excess over it.
        let (mut greater, mut excess, mut total) = (0.0, 0.0, 0.0);
        for value in (other.min..self.max()).rev() {
            greater += chance_of(self, value + 1);
            excess += greater;
            total += chance_of(other, value) * excess;
        }
        total
    }

    /// The least value that at least `share` of outcomes do not exceed.
    pub fn quantile(&self, share: f64) -> i32 {
        let mut below = 0.0;
        let reached = self.iter().find(|&(_, chance)| {
            below += chance;
            below >= share - 1e-12
        });
        reached.map_or(self.max(), |(value, _)| value)
    }

    pub fn map(&self, f: impl Fn(i32) -> i32) -> Self {
        let (min, max) = self
            .iter()
            .map(|(value, _)| f(value))
            .fold((i32::MAX, i32::MIN), |(min, max), value| (min.min(value), max.max(value)));
        if min > max {
            return Self::default();
        }
        let mut chances = vec![0.0; (max - min + 1) as usize];
        for (value, chance) in self.iter() {
            chances[(f(value) - min) as usize] += chance;
        }
        Self { min, chances }
    }

    /// Rolls this, then a second roll that depends on the first.
    pub fn and_then(&self, mut f: impl FnMut(i32) -> Self) -> Self {
        if self.chances == [1.0] {
            return f(self.min);
        }
        let mut total = Self::default();
        for (value, chance) in self.iter() {
            total.add_part(chance, &f(value));
        }
        total
    }

    /// rr(value × numerator / denominator).
    pub fn scaled(&self, numerator: i32, denominator: i32) -> Self {
        self.and_then(|value| Self::rounded(value * numerator, denominator))
    }

    /// Each value rises by 1 with a chance that depends on it.
    pub fn promote(&mut self, chance_of: impl Fn(i32) -> f64) {
        let mut risen = 0.0;
        for (chance, value) in self.chances.iter_mut().zip(self.min..) {
            let rises = chance_of(value);
            (*chance, risen) = (*chance * (1.0 - rises) + risen, *chance * rises);
        }
        self.chances.push(risen);
        self.trim();
    }

    pub fn shifted(mut self, by: i32) -> Self {
        self.min += by;
        self
    }

    pub fn at_least(mut self, floor: i32) -> Self {
        if floor >= self.max() && !self.is_impossible() {
            return Self { min: floor, chances: vec![self.mass()] };
        }
        if floor > self.min && !self.is_impossible() {
            let raised: f64 = self.chances.drain(..(floor - self.min) as usize).sum();
            self.chances[0] += raised;
            self.min = floor;
        }
        self.trimmed()
    }

    /// The branch in which the value passes a test.
    pub fn part(&self, keep: impl Fn(i32) -> bool) -> Self {
        let kept = self
            .chances
            .iter()
            .zip(self.min..)
            .map(|(&chance, value)| if keep(value) { chance } else { 0.0 });
        Self::from_chances(self.min, kept.collect())
    }

    /// A part, given that its branch is taken.
    pub fn as_whole(&self) -> Self {
        Self::mixed(&[(1.0 / self.mass(), self)])
    }

    /// What is left, as a whole, once a branch of this chance is ruled out. No chance goes below 0.
    pub fn without(&self, chance: f64, branch: &Self) -> Self {
        let mut left = self.clone();
        for (value, share) in branch.iter() {
            if let Some(own) = left.chances.get_mut((value - self.min) as usize) {
                *own = (*own - chance * share).max(0.0);
            }
        }
        if left.mass() > 1e-12 { left.as_whole() } else { self.clone() }
    }

    /// This with the given chance, and otherwise `other`.
    pub fn or(&self, chance: f64, other: &Self) -> Self {
        let mut total = Self::default();
        total.add_part(chance, self);
        total.add_part(1.0 - chance, other);
        total
    }

    /// This with the given chance, and otherwise 0.
    pub fn with_chance(&self, chance: f64) -> Self {
        self.or(chance, &Self::constant(0))
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.plus_up_to(other, i32::MAX)
    }

    /// This plus U(sides), by a sliding sum: quick for a huge die, at the price of the last digits of tiny chances.
    pub fn plus_roll(&self, sides: i32) -> Self {
        let (sides, mut window) = (sides.max(1) as usize, 0.0);
        let at =
            |index: Option<usize>| index.and_then(|index| self.chances.get(index)).copied().unwrap_or(0.0);
        let chances = (0..self.chances.len() + sides - 1).map(|index| {
            window += at(Some(index)) - at(index.checked_sub(sides));
            // In wasm, `max` is a call.
            if window > 0.0 { window / sides as f64 } else { 0.0 }
        });
        Self::from_chances(self.min, chances.collect())
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.plus(&Self { min: -other.max(), chances: other.chances.iter().rev().copied().collect() })
    }

    /// min(this + other, cap). Nothing above the cap is ever computed.
    pub fn plus_up_to(&self, other: &Self, cap: i32) -> Self {
        let mut total = Self::default();
        total.add_sum(1.0, self, other, cap);
        total
    }

    /// The sum of `count` independent rolls.
    pub fn times(&self, count: i32) -> Self {
        (0..count).fold(Self::constant(0), |sum, _| sum.plus(self))
    }

    /// Adds a branch that is taken with chance `weight`.
    pub fn add_part(&mut self, weight: f64, part: &Self) {
        if weight > 0.0 && !part.is_impossible() {
            self.cover(part.min, part.max());
            add_scaled(&mut self.chances[(part.min - self.min) as usize..], weight, &part.chances);
            self.trim();
        }
    }

    /// Adds a branch, taken with chance `weight`, whose value is min(a + b, cap).
    pub fn add_sum(&mut self, weight: f64, a: &Self, b: &Self, cap: i32) {
        if weight <= 0.0 || a.is_impossible() || b.is_impossible() {
            return;
        }
        // The longer one is the inner loop, which vectorises; the zeros of the shorter are skipped.
        let (short, long) = if a.chances.len() <= b.chances.len() { (a, b) } else { (b, a) };
        let highest = a.max() + b.max();
        self.cover((a.min + b.min).min(cap), highest.min(cap));
        for (value, chance) in short.iter().take_while(|&(value, _)| value + long.min < cap) {
            let start = value + long.min;
            let below_cap = (cap.saturating_sub(start) as usize).min(long.chances.len());
            let target = &mut self.chances[(start - self.min) as usize..];
            add_scaled(target, weight * chance, &long.chances[..below_cap]);
        }
        if highest >= cap {
            self.chances[(cap - self.min) as usize] += weight * a.chance_to_reach_with(b, cap);
        }
        self.trim();
    }

    /// Makes room for every value from `min` to `max`.
    fn cover(&mut self, min: i32, max: i32) {
        if self.is_impossible() {
            self.min = min;
        } else if min < self.min {
            self.chances.splice(..0, std::iter::repeat_n(0.0, (self.min - min) as usize));
            self.min = min;
        }
        let needed = (max - self.min + 1) as usize;
        if needed > self.chances.len() {
            self.chances.resize(needed, 0.0);
        }
    }

    fn trim(&mut self) {
        while self.chances.pop_if(|chance| *chance == 0.0).is_some() {}
        let zeros = self.chances.iter().take_while(|&&chance| chance == 0.0).count();
        if zeros > 0 {
            self.chances.drain(..zeros);
            self.min += zeros as i32;
        }
    }

    fn trimmed(mut self) -> Self {
        self.trim();
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_same(got: &Dist, want: &Dist) {
        assert_eq!((got.min(), got.max()), (want.min(), want.max()));
        for ((_, a), (_, b)) in got.iter().zip(want.iter()) {
            assert!((a - b).abs() < 1e-14, "{got:?} is not {want:?}");
        }
    }

    fn naive(a: &Dist, b: &Dist, f: impl Fn(i32, i32) -> i32) -> Dist {
        a.and_then(|x| b.map(|y| f(x, y)))
    }

    #[test]
    fn halved_pair_matches_enumeration() {
        for a in 0..9 {
            for b in 0..9 {
                assert_same(&Dist::halved_pair(a, b), &naive(&Dist::roll(a), &Dist::roll(b), i32::midpoint));
            }
        }
    }

    #[test]
    fn sums_and_differences_match_enumeration() {
        let (a, b) = (Dist::peaked(7).map(|x| 2 * x - 3), Dist::uniform(2..=5).with_chance(0.3));
        assert_same(&a.minus(&b), &naive(&a, &b, |x, y| x - y));
        for cap in -5..18 {
            let c = b.clone().shifted(cap - 4);
            assert!((a.mean_excess_over(&c) - naive(&a, &c, |x, y| (x - y).max(0)).mean()).abs() < 1e-14);
            assert_same(&a.plus_up_to(&b, cap), &naive(&a, &b, |x, y| (x + y).min(cap)));
            assert_same(&a.clone().at_least(cap), &a.map(|x| x.max(cap)));
        }
    }

    #[test]
    fn scaled_roll_matches_enumeration() {
        for (base, times, sides, over) in
            [(50, 1, 937, 100), (17_500, 7, 1231, 2500), (0, 9, 4, 2), (0, 0, 9, 3)]
        {
            assert_same(
                &Dist::scaled_roll(base, times, sides, over),
                &Dist::roll(sides).map(|roll| (base + times * roll) / over),
            );
        }
    }

    #[test]
    fn rounding_keeps_the_mean_of_negative_numbers_too() {
        assert_same(&Dist::rounded(-125, 100), &Dist::from_chances(-2, vec![0.25, 0.75]));
        assert_eq!(Dist::rounded(300, 100), Dist::constant(3));
    }
}
