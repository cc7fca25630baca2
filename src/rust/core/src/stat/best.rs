//! The point that a rule chooses in each replicate.

use std::iter::once;

use super::optimum::Rule;
use super::points::{point_columns, write_points};
use super::{Column, Replicate, Statistic};
use crate::curve::locate::{point_at, threshold_between};
use crate::curve::Curve;
use crate::memory::Result;

/// The best point, its threshold and the number that tie. Among those, the first or a random one.
pub struct Best {
    pub rule: Rule,
    pub at_random: bool,
}

impl Statistic for Best {
    fn columns(&self) -> Vec<Column> {
        [point_columns(1), vec![("threshold", 1), ("ties", 1)]].concat()
    }

    fn write<C: Curve>(&self, curve: &C, replicate: Replicate, values: &mut [f64]) -> Result<()> {
        let optima = self.rule.optima(curve)?;
        let draws = self.at_random && optima.len() > 1;
        let choice = draws.then(|| (replicate.choose)(optima.len() as u32));
        if let Some(&point) = optima.get(choice.unwrap_or(0) as usize) {
            write_points(&replicate, once(curve.confusion(point)), values);
            let threshold = threshold_at(curve, replicate.scores, point);
            (values[4], values[5]) = (replicate.direction.orient(threshold), optima.len() as f64);
        }
        Ok(())
    }

    fn draws(&self) -> bool {
        self.at_random
    }
}

/// The rates of the rows left out, at the most sensitive optimum of the rows drawn.
///
/// A rate is NaN if no row of its class was left out.
pub struct OutOfBag(pub Rule);

impl Statistic for OutOfBag {
    fn columns(&self) -> Vec<Column> {
        [point_columns(1), vec![("threshold", 1)]].concat()
    }

    fn write<C: Curve>(&self, curve: &C, replicate: Replicate, values: &mut [f64]) -> Result<()> {
        if let Some((&point, left_out)) = self.0.optima(curve)?.first().zip(replicate.left_out) {
            let threshold = threshold_at(curve, replicate.scores, point);
            let table = left_out(point_at(replicate.scores, threshold));
            write_points(&replicate, once(table), values);
            values[4] = replicate.direction.orient(threshold);
        }
        Ok(())
    }
}

/// The oriented threshold of a point, between the nearest scores that were drawn.
fn threshold_at<C: Curve>(curve: &C, scores: &[f64], point: usize) -> f64 {
    if scores.is_empty() {
        return f64::NAN;
    }
    let drawn = |&step: &usize| curve.below(step) != curve.below(step + 1);
    match ((0..point).rfind(drawn), (point..curve.steps()).find(drawn)) {
        (None, _) => f64::NEG_INFINITY,
        (_, None) => f64::INFINITY,
        (Some(low), Some(high)) => threshold_between(scores[low], scores[high]),
    }
}
