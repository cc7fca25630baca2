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
    println!("\n### Nanoseconds a row on one thread, without R\n");
    println!("|Rows |Sort and count |`sort_unstable` alone |Sort and rank |Its sort of pairs |");
    println!("|:---|:---|:---|:---|:---|");
    for rows in [100, 300, 1_000, 10_000, 100_000, 1_000_000] {
        // Fresh scores each time, so that the branch predictor cannot learn them.
        let time = |work: &dyn Fn(&[f64])| {
            let pass = |_| {
                let start = Instant::now();
                scores.chunks_exact(rows).for_each(work);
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
        // The library's sort gets integer keys, at which it is quickest.
        let keys = time(&|scores| sort(scores.iter().map(|score| score.to_bits())));
        let pair = |(row, score): (usize, &f64)| u128::from(score.to_bits()) << 64 | row as u128;
        let pairs = time(&|scores| sort(scores.iter().enumerate().map(pair)));
        println!("|{rows} |{steps:.1} |{keys:.1} |{ranks:.1} |{pairs:.1} |");
    }
}

fn sort<T: Ord>(items: impl Iterator<Item = T>) {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    black_box(items);
}
