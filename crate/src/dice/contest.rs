//! One die against the average of two, counted in closed form, since every swing rolls it.

/// The chance that U(sides) is at least (U(a) + U(b)) / 2, rounded down.
pub fn chance_to_reach_halved_pair(sides: i32, a: i32, b: i32) -> f64 {
    let [sides, a, b] = [sides, a, b].map(|sides| i64::from(sides.max(1)));
    // A roll of t wins against a sum of up to 2t + 1. Take off the pairs in which either die would pass its last face.
    let most = 2 * sides - 1;
    let wins = pairs(most) - pairs(most - a) - pairs(most - b) + pairs(most - a - b);
    wins as f64 / (sides * a * b) as f64
}

/// The pairs of whole numbers from 0 whose sum is at most n, plus those for n − 2, n − 4 and so on.
fn pairs(n: i64) -> i64 {
    if n < 0 { 0 } else { (n + 2) * (n + 4) * (2 * n + 3) / 24 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dist;

    #[test]
    fn the_closed_form_matches_enumeration() {
        for sides in -1..14 {
            for (a, b) in (-1..14).flat_map(|a| [(a, a), (a, a + 1), (a, 5)]) {
                let lead = Dist::roll(sides).minus(&Dist::roll(a).plus(&Dist::roll(b)).map(|sum| sum / 2));
                assert!((chance_to_reach_halved_pair(sides, a, b) - lead.chance_at_least(0)).abs() < 1e-14);
            }
        }
    }
}
