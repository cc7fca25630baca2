//! Percentiles of replicates.

use crate::memory::{self, Result};
use crate::parallel;
use crate::sweep::{key_of, score_of};

/// R's `quantile(type = 7, na.rm = TRUE)` of each of the `width` values of some replicates.
///
/// The replicates lie end to end, and so do the results for each value.
/// `probabilities` must ascend.
pub fn quantiles(
    replicates: &[f64],
    width: usize,
    probabilities: &[f64],
    out: &mut [f64],
) -> Result<()> {
    // Neighbouring values share cache lines, so one job takes several.
    const VALUES: usize = 16;
    let jobs = out.chunks_mut(VALUES * probabilities.len()).enumerate();
    parallel::try_for_each(jobs, |(job, out)| {
        let mut column = memory::zeroed(replicates.len() / width)?;
        for (value, out) in (job * VALUES..).zip(out.chunks_mut(probabilities.len())) {
            let present = replicates
                .iter()
                .skip(value)
                .step_by(width)
                .filter(|own| !own.is_nan());
            let len = column
                .iter_mut()
                .zip(present)
                .map(|(slot, &own)| *slot = key_of(own))
                .count();
            let places = probabilities.iter().map(|&share| place(len.max(1), share));
            select(&mut column[..len], places, out);
        }
        Ok(())
    })
}

/// A rank from zero, and the fraction of the way to the next.
pub(crate) type Place = (usize, f64);

/// Where a quantile of `len` values lies.
pub(crate) fn place(len: usize, probability: f64) -> Place {
    let position = (1.0 + (len - 1) as f64 * probability) - 1.0;
    (position as usize, position.fract())
}

/// Writes the values at some ascending places.
pub(crate) fn select(keys: &mut [u64], places: impl Iterator<Item = Place>, out: &mut [f64]) {
    if keys.is_empty() {
        return out.fill(f64::NAN);
    }
    let mut done = 0;
    for ((rank, fraction), out) in places.zip(out) {
        let (_, &mut low, higher) = keys[done..].select_nth_unstable(rank - done);
        let high = higher.iter().copied().min().unwrap_or(low);
        *out = if fraction == 0.0 || low == high {
            score_of(low)
        } else {
            (1.0 - fraction) * score_of(low) + fraction * score_of(high)
        };
        done = rank;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_gets_its_own_quantiles() {
        let replicates = [
            4.0,
            f64::NAN,
            1.0,
            f64::INFINITY,
            2.0,
            7.0,
            3.0,
            f64::INFINITY,
        ];
        let mut out = [0.0; 6];
        quantiles(&replicates, 2, &[0.0, 0.5, 0.75], &mut out).unwrap();
        assert_eq!(out, [1.0, 2.5, 3.25, 7.0, f64::INFINITY, f64::INFINITY]);
    }
}
