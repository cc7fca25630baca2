//! What a kernel density needs of many scores: their spread, and their mass on a grid.

use std::ops::Range;

use crate::memory::{self, Result};
use crate::parallel::{self, CHUNK};
use crate::simd::vectorised;
use crate::sweep::quantile::{place, select};
use crate::sweep::{key_of, score_of};

/// Equally spaced points.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub first: f64,
    pub step: f64,
    pub points: usize,
}

/// The least and the greatest of some scores, of which none is NaN.
pub fn extremes(scores: &[f64]) -> [f64; 2] {
    // Vector units compare signed integers, and these order as the scores do.
    let signed = |key: u64| (key ^ 1 << 63) as i64;
    let widen = |[low, high]: [i64; 2], [a, b]: [i64; 2]| [low.min(a), high.max(b)];
    let chunk = |rows: Range<usize>| {
        let keys = scores[rows].iter().map(|&score| [signed(key_of(score)); 2]);
        vectorised!(keys.fold([i64::MAX, i64::MIN], widen))
    };
    parallel::reduce(0..scores.len(), chunk, widen).map(|key| score_of(signed(key as u64) as u64))
}

/// The standard deviation, about a mean that is found first.
pub fn deviation(scores: &[f64]) -> f64 {
    let (rows, size) = (scores.len(), scores.len() as f64);
    let mean = parallel::sum(rows, |row| scores[row]) / size;
    (parallel::sum(rows, |row| (scores[row] - mean).powi(2)) / (size - 1.0)).sqrt()
}

/// R's `quantile(type = 7)` at a quarter and three quarters, of scores within these extremes.
///
/// A histogram shows in which bins they lie, and only the scores of those are put in order.
pub fn quartiles(scores: &[f64], [low, high]: [f64; 2]) -> Result<[f64; 2]> {
    const BINS: usize = 1024;
    let scale = BINS as f64 / (high - low);
    let bin = |score: f64| (((score - low) * scale) as u32 as usize).min(BINS - 1);
    let counts = binned(scores, BINS, |score, counts| counts[bin(score)] += 1.0)?;
    let below = |bin: usize| counts[..bin].iter().sum::<f64>() as usize;
    let holding = |rank| {
        let mut end = 0.0;
        let is_passed = |count: &&f64| {
            end += **count;
            end <= rank as f64
        };
        counts.iter().take_while(is_passed).count()
    };
    let found = parallel::try_map([0.25, 0.75], |share| {
        let (rank, fraction) = place(scores.len(), share);
        let (first, last) = (holding(rank), holding(rank + 1));
        let near = scores
            .iter()
            .filter(|&&score| bin(score).wrapping_sub(first) <= last - first);
        let mut keys = memory::gather(near.map(|&score| key_of(score)))?;
        let mut value = [0.0];
        select(
            &mut keys,
            [(rank - below(first), fraction)].into_iter(),
            &mut value,
        );
        Ok(value[0])
    })?;
    Ok([found[0], found[1]])
}

impl Lattice {
    /// The scores at each point, when each is shared between its two neighbours by nearness.
    /// The shares of points that the lattice lacks are lost.
    pub fn masses(self, scores: &[f64]) -> Result<Vec<f64>> {
        // With a point to spare before the first, and two after the last.
        let (scale, end) = (self.step.recip(), self.points as f64 + 1.0);
        let mut masses = binned(scores, self.points + 3, |score, masses| {
            let place = ((score - self.first) * scale + 1.0).clamp(0.0, end);
            let (point, part) = (place as u32, place - f64::from(place as u32));
            masses[point as usize] += 1.0 - part;
            masses[point as usize + 1] += part;
        })?;
        masses.truncate(self.points + 1);
        masses.remove(0);
        Ok(masses)
    }
}

/// What all the scores `add` to some bins.
fn binned(scores: &[f64], bins: usize, add: impl Fn(f64, &mut [f64]) + Sync) -> Result<Vec<f64>> {
    // Each job has bins of its own, which must not outweigh its rows.
    let parts = parallel::try_map(scores.chunks(CHUNK.max(16 * bins)), |scores| {
        let mut sums = memory::zeroed(bins)?;
        scores.iter().for_each(|&score| add(score, &mut sums));
        Ok(sums)
    })?;
    memory::collect((0..bins).map(|bin| parts.iter().map(|sums: &Vec<f64>| sums[bin]).sum()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quartiles_are_those_of_the_sorted_scores() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (len, power) in [(2, 1), (5, 0), (7, 3), (70_001, 1), (70_002, -9)] {
            let mut scores: Vec<f64> = (0..len).map(|_| (rng.f64() - 0.3).powi(power)).collect();
            let found = (
                extremes(&scores),
                quartiles(&scores, extremes(&scores)).unwrap(),
            );
            scores.sort_by(f64::total_cmp);
            let expected = [0.25, 0.75].map(|share| {
                let (rank, part) = place(len, share);
                (1.0 - part) * scores[rank] + part * scores[rank + 1]
            });
            assert_eq!(found, ([scores[0], scores[len - 1]], expected));
        }
    }
}
