//! For each duel query on standard input, prints the milliseconds of one solve and of 10,000 simulated fights at each HP.

#[path = "../tests/it/simulation.rs"]
mod simulation;

use std::{hint::black_box, io, time::Instant};

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    1000.0 * start.elapsed().as_secs_f64()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in io::stdin().lines() {
        let line = line?;
        let fight = simulation::Fight::of(&serde_json::from_str(&line)?);
        let solve = milliseconds(|| drop(black_box(hitdice::answer(&line))));
        let simulate =
            milliseconds(|| (1..=fight.max_hp).for_each(|hp| _ = black_box(fight.run(hp, 10_000))));
        println!("[{solve}, {simulate}]");
    }
    Ok(())
}
