//! Nanoseconds a row of the sweep on one thread, without R: `cargo bench -p rocrs-core`.

use std::hint::black_box;
use std::time::Instant;

use rocrs_core::data::class::{Direction, PerClass};
use rocrs_core::sweep::ranking::Ranking;
use rocrs_core::sweep::Steps;

fn main() {
    const TOTAL: usize = 4_000_000;
    let mut rng = fastrand::Rng::with_seed(1);
    let scores: Vec<f64> = (0..TOTAL)
        .map(|_| rng.f64() + rng.f64() + rng.f64() - 1.2)
        .collect();
    for rows in [100, 1_000, 10_000, 100_000, 1_000_000] {
        // Fresh scores each time, so that the branch predictor cannot learn them.
        let time = |work: &dyn Fn(&[f64])| {
            let pass = |_| {
                let start = Instant::now();
                scores.chunks(rows).for_each(work);
                start.elapsed().as_nanos() as f64 / TOTAL as f64
            };
            (0..5).map(pass).fold(f64::INFINITY, f64::min)
        };
        let steps = time(&|scores| {
            let (controls, cases) = scores.split_at(rows / 2);
            drop(black_box(Steps::new(
                PerClass::new(controls, cases),
                Direction::CasesHigher,
            )));
        });
        let ranks = time(&|scores| drop(black_box(Ranking::new(scores, Direction::CasesHigher))));
        println!("{rows:>9} rows: {steps:5.1} ns to count, {ranks:5.1} ns to rank");
    }
}
