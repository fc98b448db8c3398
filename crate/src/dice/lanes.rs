//! The inner loops, in SIMD lanes.

use wide::{f32x8, f64x4};

/// `target += scale × source`, over the length of `source`.
#[inline]
pub fn add_scaled(target: &mut [f64], scale: f64, source: &[f64]) {
    let (targets, last_targets) = target[..source.len()].as_chunks_mut();
    let (sources, last_sources) = source.as_chunks();
    let scales = f64x4::splat(scale);
    for (sum, part) in targets.iter_mut().zip(sources) {
        *sum = (f64x4::from_array(*sum) + scales * f64x4::from_array(*part)).to_array();
    }
    for (sum, part) in last_targets.iter_mut().zip(last_sources) {
        *sum += scale * part;
    }
}

/// The sum of products, over the shorter length.
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let length = a.len().min(b.len());
    let ((a, last_a), (b, last_b)) = (a[..length].as_chunks(), b[..length].as_chunks());
    let sums = a
        .iter()
        .zip(b)
        .fold(f64x4::ZERO, |sums, (a, b)| sums + f64x4::from_array(*a) * f64x4::from_array(*b));
    last_a.iter().zip(last_b).fold(sums.reduce_add(), |sum, (a, b)| sum + a * b)
}

/// `mix` works on whole blocks of this many values.
pub const BLOCK: usize = 32;

/// Where a run of values starts in a table, and its weight.
pub type Tap = (usize, f32);

/// Sets `target` to the sum of the weighted runs of `table`.
pub fn mix(target: &mut [f32], table: &[f32], taps: &[Tap]) {
    mix_blocks::<false>(target, table, taps);
}

/// As `mix`, but adds to `target`.
pub fn add_mix(target: &mut [f32], table: &[f32], taps: &[Tap]) {
    if !taps.is_empty() {
        mix_blocks::<true>(target, table, taps);
    }
}

/// A block is summed in registers, so each value costs one load.
fn mix_blocks<const ADDS: bool>(target: &mut [f32], table: &[f32], taps: &[Tap]) {
    for (index, block) in target.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let [a, b, c, d] = block.as_chunks_mut().0 else { continue };
        let mut sums = if ADDS {
            [f32x8::from_array(*a), f32x8::from_array(*b), f32x8::from_array(*c), f32x8::from_array(*d)]
        } else {
            [f32x8::ZERO; 4]
        };
        let runs = &table[index * BLOCK..];
        let last_start = runs[BLOCK..].len();
        for &(start, weight) in taps {
            // One comparison, where the slicing alone makes two.
            assert!(start <= last_start);
            let [e, f, g, h] = runs[start..start + BLOCK].as_chunks().0 else { continue };
            let weight = f32x8::splat(weight);
            sums[0] += weight * f32x8::from_array(*e);
            sums[1] += weight * f32x8::from_array(*f);
            sums[2] += weight * f32x8::from_array(*g);
            sums[3] += weight * f32x8::from_array(*h);
        }
        (*a, *b, *c, *d) = (sums[0].to_array(), sums[1].to_array(), sums[2].to_array(), sums[3].to_array());
    }
}
