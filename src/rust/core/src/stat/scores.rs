//! A replicate's own scores, for the caller to smooth.

use super::{Column, Replicate, Statistic};
use crate::curve::Curve;
use crate::data::class::Class;
use crate::data::count::Count;
use crate::memory::Result;

/// The class sizes, then the scores of this many rows: the controls' and then the cases'.
pub struct DrawnScores(pub usize);

impl Statistic for DrawnScores {
    fn columns(&self) -> Vec<Column> {
        vec![("controls", 1), ("cases", 1), ("scores", self.0)]
    }

    fn write<C: Curve>(&self, curve: &C, replicate: Replicate, values: &mut [f64]) -> Result<()> {
        (values[0], values[1]) = (replicate.sizes.controls, replicate.sizes.cases);
        let of_class = |class| {
            let steps = curve.walk(0..curve.steps()).zip(replicate.scores);
            steps.flat_map(move |(step, &score)| {
                std::iter::repeat(score).take(step.tied()[class].to_f64() as usize)
            })
        };
        let scores = Class::BOTH.into_iter().flat_map(of_class);
        for (value, score) in values[2..].iter_mut().zip(scores) {
            *value = replicate.direction.orient(score);
        }
        Ok(())
    }
}
