//! For each `kill_time` query on standard input, prints the milliseconds of one answer and of 10,000 simulated fights.

#[path = "../tests/it/kill_time_simulation.rs"]
mod simulation;

use std::{hint::black_box, io, time::Instant};

/// The best of a few rounds.
fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let round = |_| {
        let start = Instant::now();
        black_box(work());
        1000.0 * start.elapsed().as_secs_f64()
    };
    (0..5).map(round).fold(f64::INFINITY, f64::min)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in io::stdin().lines() {
        let line = line?;
        let query = serde_json::from_str(&line)?;
        hitdice::answer(&line)?;
        let solve = milliseconds(|| hitdice::answer(&line));
        let simulate = milliseconds(|| simulation::fights(&query, 10_000));
        println!("[{solve}, {simulate}]");
    }
    Ok(())
}
