//! Seeded samples of awkward shapes, for the property tests.

use fastrand::Rng;
use rocrs_core::data::class::{Class, Direction, PerClass};
use rocrs_core::sweep::Steps;

pub struct Sample(pub PerClass<Vec<f64>>);

impl Sample {
    /// Up to `most` rows a class. The seed also chooses the shape of the scores.
    pub fn new(seed: u64, most: usize) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self(PerClass::new(0.0, 0.3).map(|shift| {
            let rows = rng.usize(2..=most);
            let score = |_| shaped(seed, rng.f64() + rng.f64() - 1.0 + shift);
            (0..rows).map(score).collect()
        }))
    }

    pub fn scores(&self) -> PerClass<&[f64]> {
        self.0.as_ref().map(Vec::as_slice)
    }

    /// Each row's score and class: the controls, and then the cases.
    pub fn rows(&self) -> (Vec<f64>, Vec<Class>) {
        let classes = self.scores().each().into_iter();
        classes
            .flat_map(|(class, scores)| scores.iter().map(move |&score| (score, class)))
            .unzip()
    }

    pub fn steps(&self) -> Steps {
        Steps::new(self.scores(), Direction::CasesHigher).unwrap()
    }
}

fn shaped(seed: u64, score: f64) -> f64 {
    match seed % 7 {
        0 => score,
        1 => (score * 4.0).round(),
        2 => (score * 500.0).round(),
        3 => score.max(0.8),
        4 => 1.0 / (1.0 + (-60.0 * score).exp()),
        5 => 1.0 + (score * 3e4).round() * f64::EPSILON,
        _ => (score * 800.0).sinh(),
    }
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() <= 1e-12,
        "{found} is not {expected}"
    );
}
