//! Learns the weights by which large boards of sliding tiles are searched, and writes them in place.
//!
//!     cargo run --release -p unshuffle-engine --features train --example train_ranking

const ROUNDS: usize = 12_000;
const ROUNDS_A_LINE: usize = 1_000;
const FILE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/tiles/solve/ranking/weights.bin");

fn main() -> std::io::Result<()> {
    let mut sum = 0.0;
    let weights = unshuffle_engine::tiles::train_ranking(ROUNDS, |round, stretch| {
        sum += stretch;
        if (round + 1) % ROUNDS_A_LINE == 0 {
            let mean = std::mem::take(&mut sum) / ROUNDS_A_LINE as f32;
            println!("{} of {ROUNDS} rounds: {mean:.3} times the Manhattan distance", round + 1);
        }
    });
    std::fs::write(FILE, weights)
}
