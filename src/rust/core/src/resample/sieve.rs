//! Exact percentiles of more replicates than fit in memory.
//!
//! The same replicates are shown twice. The first pass counts each value's
//! replicates into bins. The second keeps only those of the few bins in which
//! the percentiles lie.

use crate::memory::{self, Result};
use crate::parallel;
use crate::sweep::key_of;
use crate::sweep::quantile::{place, select, Place};

/// The replicates to show at a time. The first batch sets the bins' range.
pub const BATCH: usize = 32;
const BINS: usize = u128::BITS as usize;
/// The bins span this many standard deviations. What lies beyond falls in the outer two.
const SPAN: f64 = 6.4;

pub struct Sieve {
    probabilities: [f64; 3],
    values: Vec<Value>,
    /// The replicates that had a result.
    pub complete: usize,
    counting: bool,
}

/// What is known of one of the values that each replicate has.
#[derive(Default)]
struct Value {
    low: f64,
    bins_per_unit: f64,
    counts: Vec<u32>,
    /// The one number seen so far, or NaN once there are two.
    only: f64,
    /// A bit for each bin that is kept.
    wanted: u128,
    /// Of the percentiles among those kept.
    places: [Place; 3],
    kept: Vec<u64>,
}

impl Sieve {
    /// `probabilities` must ascend. A replicate is NaN in all its `width` values, or in none.
    pub fn new(width: usize, probabilities: [f64; 3]) -> Result<Self> {
        Ok(Self {
            probabilities,
            values: memory::collect((0..width).map(|_| Value::default()))?,
            complete: 0,
            counting: true,
        })
    }

    /// Takes the next replicates, which lie end to end.
    pub fn show(&mut self, replicates: &[f64]) -> Result<()> {
        const VALUES: usize = 512;
        let replicates = replicates.chunks(self.values.len());
        let replicates: Vec<_> = replicates.filter(|values| !values[0].is_nan()).collect();
        let counting = self.counting;
        self.complete += usize::from(counting) * replicates.len();
        let jobs = self.values.chunks_mut(VALUES).enumerate();
        parallel::try_for_each(jobs, |(job, values)| {
            for (index, value) in (job * VALUES..).zip(values) {
                let seen = replicates.iter().map(|values| values[index]);
                if counting {
                    value.count(seen)?;
                } else {
                    value.keep(seen)?;
                }
            }
            Ok(())
        })
    }

    /// Ends the first pass.
    pub fn choose_bins(&mut self) -> Result<()> {
        self.counting = false;
        let complete = self.complete.max(1);
        let places = self.probabilities.map(|share| place(complete, share));
        let mut values = self.values.iter_mut();
        values.try_for_each(|value| value.choose_bins(places, complete))
    }

    /// Ends the second pass, and writes each value's three percentiles in turn.
    pub fn write(&mut self, out: &mut [f64]) {
        const VALUES: usize = 4096;
        let jobs = self.values.chunks_mut(VALUES);
        parallel::for_each(jobs.zip(out.chunks_mut(3 * VALUES)), |(values, out)| {
            for (value, out) in values.iter_mut().zip(out.chunks_mut(3)) {
                if value.kept.is_empty() {
                    out.fill(value.only);
                } else {
                    select(&mut value.kept, value.places.into_iter(), out);
                }
            }
        });
    }
}

impl Value {
    #[inline]
    fn bin(&self, number: f64) -> usize {
        (((number - self.low) * self.bins_per_unit) as usize).min(BINS - 1)
    }

    fn count(&mut self, seen: impl ExactSizeIterator<Item = f64> + Clone) -> Result<()> {
        if let (true, Some(first)) = (self.counts.is_empty(), seen.clone().next()) {
            let len = seen.len() as f64;
            let mean = seen.clone().sum::<f64>() / len;
            let squares: f64 = seen.clone().map(|number| (number - mean).powi(2)).sum();
            let span = SPAN * (squares / len).sqrt().max(1e-12);
            (self.low, self.bins_per_unit) = (mean - span / 2.0, BINS as f64 / span);
            (self.counts, self.only) = (memory::zeroed(BINS)?, first);
        }
        for number in seen {
            let bin = self.bin(number);
            self.counts[bin] += 1;
            self.only = if number == self.only {
                number
            } else {
                f64::NAN
            };
        }
        Ok(())
    }

    fn choose_bins(&mut self, places: [Place; 3], complete: usize) -> Result<()> {
        let counts = std::mem::take(&mut self.counts);
        if !self.only.is_nan() {
            return Ok(());
        }
        let (mut start, mut kept) = (0, 0);
        for (bin, &count) in counts.iter().enumerate() {
            let ranks = start..start + count as usize;
            let holds = |&(rank, _): &Place| {
                ranks.contains(&rank) || ranks.contains(&(rank + 1).min(complete - 1))
            };
            for (own, &(rank, fraction)) in self.places.iter_mut().zip(&places) {
                if ranks.contains(&rank) {
                    *own = (kept + rank - start, fraction);
                }
            }
            if places.iter().any(holds) {
                self.wanted |= 1 << bin;
                kept += ranks.len();
            }
            start = ranks.end;
        }
        Ok(self.kept.try_reserve_exact(kept)?)
    }

    fn keep(&mut self, seen: impl Iterator<Item = f64>) -> Result<()> {
        for number in seen {
            if self.wanted >> self.bin(number) & 1 == 1 {
                memory::push(&mut self.kept, key_of(number))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sweep::quantile::quantiles;

    #[test]
    fn two_passes_give_the_percentiles_of_all_the_replicates() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in [1, 2, 33, 700] {
            let replicate = |i: usize| {
                let u = rng.f64();
                let late = f64::from(i > BATCH) * u;
                let values = [u, 0.25, (4.0 * u).floor(), u.powi(40), late];
                values.map(|value| if i % 9 == 8 { f64::NAN } else { value })
            };
            let replicates: Vec<f64> = (0..count).flat_map(replicate).collect();
            let (mut expected, mut found) = ([0.0; 15], [0.0; 15]);
            quantiles(&replicates, 5, &[0.025, 0.5, 1.0], &mut expected).unwrap();
            let mut sieve = Sieve::new(5, [0.025, 0.5, 1.0]).unwrap();
            for pass in 0..2 {
                let mut batches = replicates.chunks(5 * BATCH);
                batches.try_for_each(|batch| sieve.show(batch)).unwrap();
                if pass == 0 {
                    sieve.choose_bins().unwrap();
                }
            }
            sieve.write(&mut found);
            assert_eq!(found, expected);
        }
    }
}
