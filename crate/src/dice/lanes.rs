//! The inner loops, in SIMD lanes.

use multiversion::multiversion;
use wide::f64x4;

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

/// `mix` sums a block of this many values in registers, so that each value costs one load.
pub const BLOCK: usize = 32;

/// The length of what `mix` fills must be a multiple of this.
pub const HALF_BLOCK: usize = BLOCK / 2;

/// Where a run of values starts in a table, and its weight.
pub type Term = (usize, f32);

/// Sets `target` to the sum of the weighted runs of `table`.
pub fn mix(target: &mut [f32], table: &[f32], terms: &[Term]) {
    mix_run::<false>(target, table, terms);
}

/// As `mix`, but adds to `target`.
pub fn add_mix(target: &mut [f32], table: &[f32], terms: &[Term]) {
    if !terms.is_empty() {
        mix_run::<true>(target, table, terms);
    }
}

// Wider lanes make the same sums in the same order, so the answers do not depend on the processor.
#[multiversion(targets("x86_64+avx2"))]
fn mix_run<const ADDS: bool>(target: &mut [f32], table: &[f32], terms: &[Term]) {
    let (blocks, rest) = target.as_chunks_mut::<BLOCK>();
    for (index, block) in blocks.iter_mut().enumerate() {
        *block = mix_block(if ADDS { *block } else { [0.0; _] }, &table[index * BLOCK..], terms);
    }
    if let Some(half) = rest.first_chunk_mut::<HALF_BLOCK>() {
        *half = mix_block(if ADDS { *half } else { [0.0; _] }, &table[blocks.len() * BLOCK..], terms);
    }
}

#[expect(clippy::inline_always, reason = "it must be compiled for its caller's lanes")]
#[inline(always)]
fn mix_block<const N: usize>(mut sums: [f32; N], table: &[f32], terms: &[Term]) -> [f32; N] {
    let last_start = table[N..].len();
    for &(start, weight) in terms {
        // One comparison, where the slicing alone makes two.
        assert!(start <= last_start);
        let run = &table[start..start + N];
        for lane in 0..N {
            sums[lane] += weight * run[lane];
        }
    }
    sums
}
