//! Times that differ only by rounding, as an exit age less an entry age does.

use super::ranking::Ranking;
use crate::data::class::Direction;
use crate::memory::{self, Result};

/// The root of the machine's precision, as in R's `all.equal()` and in survival.
const TOLERANCE: f64 = 1.490_116_119_384_765_6e-8;

/// Gives each run of close times its first. Two are close if they lie within the tolerance of the
/// mean distinct time. `None` if no two are.
pub fn tie(times: &[f64]) -> Result<Option<Vec<f64>>> {
    let ranking = Ranking::new(times, Direction::CasesHigher)?;
    let distinct = &ranking.scores;
    let mean = distinct
        .iter()
        .map(|time| time.abs() / distinct.len() as f64)
        .sum::<f64>();
    let is_close = |step: usize| distinct[step] - distinct[step - 1] <= TOLERANCE * mean;
    if !mean.is_finite() || !(1..distinct.len()).any(is_close) {
        return Ok(None);
    }
    let (mut tied, mut first) = (memory::collect(times.iter().copied())?, distinct[0]);
    for (step, &time) in distinct.iter().enumerate().skip(1) {
        if is_close(step) {
            ranking.rows_of(step).for_each(|row| tied[row] = first);
        } else {
            first = time;
        }
    }
    Ok(Some(tied))
}

/// The time that a horizon differs from only by rounding, or else the horizon itself.
pub fn snap(horizon: f64, times: &[f64]) -> f64 {
    let reach = TOLERANCE * horizon;
    let close = times
        .iter()
        .filter(|&&time| (time - horizon).abs() <= reach && reach.is_finite());
    close.copied().reduce(f64::max).unwrap_or(horizon)
}
