//! The standard normal distribution.

/// Beyond this many standard deviations a tail counts as empty.
pub const REACH: f64 = 4.0;

pub fn density(z: f64) -> f64 {
    (-0.5 * z * z).exp() / std::f64::consts::TAU.sqrt()
}

/// The chance of less than `z`, to within 0.0002, by Page's logistic approximation.
pub fn below(z: f64) -> f64 {
    1.0 / (1.0 + (-z * (1.5976 + 0.070_566 * z * z)).exp())
}

/// Roughly how far past `z` a value is, on average, if it is past it at all. `z` is not negative.
pub fn mean_excess(z: f64) -> f64 {
    2.0 / (z + (z * z + 7.0).sqrt())
}
