//! Finding many scores among sorted ones, which is quicker than sorting them.
//!
//! A binary search would wait for memory twenty times. Here a score's place is guessed from its
//! key, and a table mends the guess to within a few places.

use super::item::key_of;
use crate::data::class::Direction;
use crate::memory::{self, Result};
use crate::parallel::{self, CHUNK};

/// Distinct scores that ascend as `direction` orients them.
pub struct Index<'a> {
    sorted: &'a [f64],
    direction: Direction,
    cells: Cells,
    /// For each guess, the number of scores whose own guess is lower.
    places: Vec<u32>,
}

/// Equal ranges of the keys, within each of which the scores are taken to be spread evenly.
struct Cells {
    ends: [u64; 2],
    shift: u32,
    /// About the number of scores in earlier cells.
    starts: Vec<u32>,
}

impl Cells {
    fn new(len: usize, key: impl Fn(usize) -> u64) -> Result<Self> {
        let ends = [0, len.saturating_sub(1)].map(&key);
        let ends = [ends[0], ends[0].max(ends[1])];
        let bits = (4 * len).clamp(2, 1 << 14).ilog2();
        let shift = (u64::BITS - (ends[1] - ends[0]).leading_zeros()).saturating_sub(bits);
        let mut cells = Self {
            ends,
            shift,
            starts: Vec::new(),
        };
        // A guess need only rise with the key, so a sample of the scores will do.
        let stride = (len >> 16).max(1);
        let sample = (stride - 1..len)
            .step_by(stride)
            .map(|i| cells.split(key(i)).0);
        cells.starts = counts_below(1 << bits, sample)?;
        cells
            .starts
            .iter_mut()
            .for_each(|start| *start *= stride as u32);
        Ok(cells)
    }

    /// A key's cell, and how far along it the key lies, in units of 2^-32.
    #[inline]
    fn split(&self, key: u64) -> (usize, u64) {
        let offset = key.clamp(self.ends[0], self.ends[1]) - self.ends[0];
        let along = (offset << 1) << (63 - self.shift);
        ((offset >> self.shift) as usize, along >> 32)
    }

    #[inline]
    fn guess(&self, key: u64) -> usize {
        let (cell, along) = self.split(key);
        let (start, end) = (self.starts[cell], self.starts[cell + 1]);
        start as usize + ((along * u64::from(end - start)) >> 32) as usize
    }
}

/// For each number up to and including `len`, how many of some `numbers` below `len` are lower.
fn counts_below(len: usize, numbers: impl Iterator<Item = usize>) -> Result<Vec<u32>> {
    let mut counts = memory::zeroed::<u32>(len + 1)?;
    // The numbers ascend, so a store of the count so far spares each a wait for the last.
    for (seen, number) in (1..).zip(numbers) {
        counts[number + 1] = seen;
    }
    let mut most = 0;
    for count in &mut counts {
        most = most.max(*count);
        *count = most;
    }
    Ok(counts)
}

impl<'a> Index<'a> {
    pub fn new(sorted: &'a [f64], direction: Direction) -> Result<Self> {
        let key = |i: usize| {
            sorted
                .get(i)
                .map_or(0, |&own| key_of(direction.orient(own)))
        };
        let cells = Cells::new(sorted.len(), key)?;
        let guesses = (0..sorted.len()).map(|i| cells.guess(key(i)));
        Ok(Self {
            sorted,
            direction,
            places: counts_below(sorted.len() + 1, guesses)?,
            cells,
        })
    }

    /// Writes what `found` makes of each row and of the number of sorted scores that are before
    /// its own. `is_before` is `<` or `<=`, and gets both oriented. `expect` is told first about
    /// where each will be, to fetch what `found` needs.
    pub fn locate<T: Send>(
        &self,
        scores: &[f64],
        is_before: impl Fn(f64, f64) -> bool + Copy + Send + Sync,
        out: &mut [T],
        expect: impl Fn(usize) + Sync,
        found: impl Fn(usize, usize) -> T + Send + Sync,
    ) {
        const BLOCK: usize = 256;
        let jobs = scores.chunks(CHUNK).zip(out.chunks_mut(CHUNK)).enumerate();
        parallel::for_each(jobs, |(chunk, (scores, out))| {
            let blocks = scores.chunks(BLOCK).zip(out.chunks_mut(BLOCK));
            for (first, (scores, out)) in (chunk * CHUNK..).step_by(BLOCK).zip(blocks) {
                // Each stage has a loop of its own, so that many rows wait for memory at once.
                let mut places = [0; BLOCK];
                let places = &mut places[..scores.len()];
                for (place, &score) in places.iter_mut().zip(scores) {
                    *place = self.cells.guess(key_of(self.direction.orient(score)));
                }
                places
                    .iter_mut()
                    .for_each(|place| *place = self.places[*place] as usize);
                for &place in &*places {
                    memory::prefetch(self.sorted, place);
                    expect(place);
                }
                self.advance(places, scores, is_before);
                for (row, (slot, &place)) in (first..).zip(out.iter_mut().zip(&*places)) {
                    *slot = found(row, place);
                }
            }
        });
    }

    /// Moves each place past the sorted scores that are before its own.
    #[inline]
    fn advance(&self, places: &mut [usize], scores: &[f64], is_before: impl Fn(f64, f64) -> bool) {
        const NEAR: usize = 4;
        let orient = |score| self.direction.orient(score);
        for (place, &score) in places.iter_mut().zip(scores) {
            let is_before = |&other: &f64| is_before(orient(other), orient(score));
            let rest = &self.sorted[*place..];
            let near = rest.first_chunk::<NEAR>();
            let passed = near.map_or(NEAR, |near| near.iter().filter(|x| is_before(x)).count());
            *place += if passed < NEAR {
                passed
            } else {
                let end = self.places[self.cells.guess(key_of(orient(score))) + 1] as usize;
                rest[..end.saturating_sub(*place)].partition_point(is_before)
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_binary_search() {
        let mut rng = fastrand::Rng::with_seed(1);
        let lens = [0, 1, 2, 5, 300, 200_000];
        for (len, power) in lens
            .into_iter()
            .flat_map(|len| [(len, 1), (len, -7), (len, 99)])
        {
            let mut score = || ((rng.f64() - 0.3) * 2e6).round().powi(power) + 0.0;
            let mut sorted: Vec<f64> = (0..len).map(|_| score()).collect();
            sorted.sort_by(f64::total_cmp);
            sorted.dedup();
            let scores: Vec<f64> = (0..40_000).map(|_| score()).collect();
            let index = Index::new(&sorted, Direction::CasesHigher).unwrap();
            for is_before in [|a, b| a < b, |a, b| a <= b] {
                let mut found = vec![0; scores.len()];
                index.locate(&scores, is_before, &mut found, drop, |_, place| place);
                let place = |&score| sorted.partition_point(|&other| is_before(other, score));
                assert!(scores.iter().map(place).eq(found));
            }
        }
    }
}
