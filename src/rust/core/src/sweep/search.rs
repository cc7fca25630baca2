//! Finding many scores among sorted ones.
//!
//! A search for each would wait for memory at every turn. Instead each bucket of the sweep is
//! put in order while it is in the cache, and merged with its own stretch of the sorted scores.

use super::item::{score_of, Item};
use super::partition::partition;
use super::radix;
use crate::data::class::{Class, Direction, PerClass};
use crate::memory::Result;
use crate::parallel;

/// Scores that ascend as `direction` orients them.
#[derive(Clone, Copy)]
pub struct Sorted<'a> {
    pub scores: &'a [f64],
    pub direction: Direction,
}

impl Sorted<'_> {
    /// Writes what `found` makes of each row's `class` and of the number of sorted scores that are before
    /// its own. `is_before` is `<` or `<=`, and gets both oriented.
    pub fn locate<T: Copy + Send>(
        self,
        scores: &[f64],
        class: impl Fn(usize) -> Class + Sync,
        is_before: impl Fn(f64, f64) -> bool + Sync,
        out: &mut [T],
        found: impl Fn(Class, usize) -> T + Sync,
    ) -> Result<()> {
        assert_eq!(scores.len(), out.len());
        // The class travels with the score, as fetching it by the row would take longer than all else.
        let item = |key, _, row| u128::new(key, class(row), row);
        let (mut items, buckets) = partition(PerClass::new(scores, &[]), self.direction, item)?;
        let (mut rest, rows) = (items.as_mut_slice(), &Rows(out.as_mut_ptr()));
        let jobs = buckets.iter().filter(|bucket| bucket.len() > 0);
        let jobs = jobs.map(|bucket| (parallel::take(&mut rest, bucket.len()), bucket.sign_bit));
        parallel::try_for_each(jobs, |(items, sign_bit)| {
            radix::sort(items)?;
            let passes = |&other: &f64, item: u128| {
                is_before(
                    self.direction.orient(other),
                    score_of(item.level() | sign_bit),
                )
            };
            let mut place = self.scores.partition_point(|other| passes(other, items[0]));
            for &item in &*items {
                while self
                    .scores
                    .get(place)
                    .is_some_and(|other| passes(other, item))
                {
                    place += 1;
                }
                let value = found(Class::BOTH[item.cases() as usize], place);
                // SAFETY: `partition` gave each row of `out` to just one item.
                unsafe { rows.write(item as u32 as usize, value) };
            }
            Ok(())
        })
    }
}

/// A slice that several threads write, each at rows of its own.
struct Rows<T>(*mut T);

// SAFETY: values are only sent to it, under the promise of `write`.
unsafe impl<T: Send> Sync for Rows<T> {}

impl<T: Copy> Rows<T> {
    /// # Safety
    ///
    /// The row must be in the slice, and no other thread may use it.
    unsafe fn write(&self, row: usize, value: T) {
        self.0.add(row).write(value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_binary_search() {
        let mut rng = fastrand::Rng::with_seed(1);
        for len in [0, 1, 5, 300, 60_000] {
            let mut score = |_| ((rng.f64() - 0.3) * 2e4).round() + 0.0;
            let mut sorted: Vec<f64> = (0..len).map(&mut score).collect();
            sorted.sort_by(f64::total_cmp);
            let scores: Vec<f64> = (0..40_000).map(&mut score).collect();
            let among = Sorted {
                scores: &sorted,
                direction: Direction::CasesHigher,
            };
            for is_before in [|a, b| a < b, |a, b| a <= b] {
                let mut found = vec![0; scores.len()];
                among
                    .locate(
                        &scores,
                        |_| Class::Case,
                        is_before,
                        &mut found,
                        |_, place| place,
                    )
                    .unwrap();
                let place = |&score| sorted.partition_point(|&other| is_before(other, score));
                assert!(scores.iter().map(place).eq(found));
            }
        }
    }
}
