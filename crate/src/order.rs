//! Stable sorting, through one copy of the standard sort.
//!
//! The standard sort is compiled anew for each call, at about 7 kB a time, which the page would have to download.

use std::{cmp::Ordering, mem};

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    /// The greatest figure comes first.
    fn order_by_falling(&mut self, figure: impl Fn(&T) -> f64) {
        self.order_by(|a, b| figure(b).total_cmp(&figure(a)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let indices = sorted_indices(self.len(), &|a, b| compare(&self[a], &self[b]));
        rearrange(indices, &mut |a, b| self.swap(a, b));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let indices = sorted_indices(self.len(), &|a, b| keys[a].cmp(&keys[b]));
        rearrange(indices, &mut |a, b| self.swap(a, b));
    }
}

#[expect(clippy::disallowed_methods, reason = "this is the one copy")]
#[inline(never)]
fn sorted_indices(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..length).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// Brings to each place the item that `sources` names for it, one cycle at a time.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::Order;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        #[expect(clippy::disallowed_methods, reason = "it is what ours is held to")]
        fn it_agrees_with_the_standard_sort_on_ties_too(keys in vec(0..8, 0..60)) {
            let items: Vec<(usize, i32)> = keys.into_iter().enumerate().collect();
            let (mut expected, mut by_key, mut falling) = (items.clone(), items.clone(), items);
            expected.sort_by_key(|item| item.1);
            by_key.order_by_key(|item| item.1);
            falling.order_by_falling(|item| f64::from(-item.1));
            prop_assert_eq!(&by_key, &expected);
            prop_assert_eq!(&falling, &expected);
        }
    }
}
