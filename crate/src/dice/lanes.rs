//! The two inner loops, in SIMD lanes. A build for size does not vectorise on its own.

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
