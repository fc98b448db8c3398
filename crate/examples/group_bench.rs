//! For each encounter query on standard input, prints the milliseconds of one solve and of 10,000 simulated fights at each HP.

#[path = "../tests/it/group_simulation.rs"]
mod group_simulation;
#[expect(dead_code, reason = "only its dice are used here")]
#[path = "../tests/it/simulation.rs"]
mod simulation;

use std::{hint::black_box, io, time::Instant};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in io::stdin().lines() {
        let line = line?;
        let (brawl, start) = (group_simulation::Brawl::of(&serde_json::from_str(&line)?), Instant::now());
        black_box(hitdice::answer(&line)?);
        let solved = start.elapsed();
        (1..=brawl.max_hp).for_each(|hp| _ = black_box(brawl.run(hp, 10_000)));
        println!(
            "{:?}",
            [solved, start.elapsed().saturating_sub(solved)].map(|time| 1000.0 * time.as_secs_f64())
        );
    }
    Ok(())
}
