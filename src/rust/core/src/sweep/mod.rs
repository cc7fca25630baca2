//! The sweep: from two classes' scores to cumulative counts at each distinct score.
//!
//! Scores are dealt into buckets by value. Each bucket is then sorted, counted
//! and written out by itself, so every stage runs on all threads however rare
//! one class is.

pub mod follow_up;
mod item;
mod partition;
pub mod quantile;
mod radix;
pub mod ranking;
pub mod search;
mod splitters;
pub mod ties;

use self::item::Item;
pub(crate) use self::item::{key_of, score_of};
use self::partition::{partition, Bucket};
use crate::curve::{Cumulative, Stored};
use crate::data::class::{Class, Direction, PerClass};
use crate::memory::{self, Result};
use crate::parallel::{self};
use crate::simd::vectorised;

/// The most rows that a sweep takes: row numbers must fit R's integers.
pub const MOST_ROWS: usize = i32::MAX as usize;

/// Whether no score is NaN.
pub fn can_sweep(scores: &[f64]) -> bool {
    let complete = |scores: &[f64]| scores.iter().fold(true, |all, score| all & !score.is_nan());
    let chunk = |rows: std::ops::Range<usize>| vectorised!(complete(&scores[rows]));
    parallel::reduce(0..scores.len(), chunk, |a, b| a && b)
}

/// Observations in ascending order. `T` is `u128` where their rows are kept.
pub struct Sweep<T = u64> {
    items: Vec<T>,
    buckets: Vec<Bucket>,
}

impl<T: Item> Sweep<T> {
    /// Sorts the scores, none NaN and at most [`MOST_ROWS`], as `direction` orients them.
    pub fn new(scores: PerClass<&[f64]>, direction: Direction) -> Result<Self> {
        let (mut items, mut buckets) = partition(scores, direction, T::new)?;
        buckets.retain(|bucket| bucket.len() > 0);
        let mut rest = items.as_mut_slice();
        let jobs = buckets.iter_mut();
        let jobs = jobs.map(|bucket| (parallel::take(&mut rest, bucket.len()), bucket));
        parallel::try_for_each(jobs, |(items, bucket)| {
            radix::sort(items).map(|()| bucket.steps = count_levels(items))
        })?;
        Ok(Self { items, buckets })
    }

    /// The number of distinct scores.
    pub fn steps(&self) -> usize {
        self.buckets.iter().map(|bucket| bucket.steps).sum()
    }

    /// Writes each step's score, and the counts below each point.
    pub fn write<S: Stored>(&self, mut scores: &mut [f64], mut below: PerClass<&mut [S]>) {
        for class in Class::BOTH {
            parallel::take(&mut below[class], 1)[0] = S::store(0);
        }
        let jobs = self.buckets.iter().map(|bucket| {
            let below = PerClass::from_fn(|class| parallel::take(&mut below[class], bucket.steps));
            (bucket, parallel::take(&mut scores, bucket.steps), below)
        });
        parallel::for_each(jobs, |(bucket, scores, below)| {
            write_bucket(bucket, bucket.items(&self.items), scores, below);
        });
    }

    /// The steps in columns of their own.
    pub fn to_steps(&self) -> Result<Steps> {
        let mut scores = memory::zeroed(self.steps())?;
        let points = PerClass::new(self.steps() + 1, self.steps() + 1);
        let mut below = points.try_map(memory::zeroed)?;
        self.write(&mut scores, below.as_mut().map(Vec::as_mut_slice));
        Ok(Steps { scores, below })
    }
}

impl Sweep<u128> {
    /// The rows, from the lowest score to the highest.
    fn order(&self) -> Result<Vec<u32>> {
        let mut order = memory::zeroed(self.items.len())?;
        parallel::fill(&mut order, |rank| self.items[rank] as u32);
        Ok(order)
    }
}

/// The rows of some values, from the lowest to the highest.
pub(crate) fn sort_rows(values: &[f64]) -> Result<Vec<u32>> {
    Sweep::<u128>::new(PerClass::new(values, &[]), Direction::CasesHigher)?.order()
}

/// A swept sample: its distinct scores, ascending, and the rows below each point.
pub struct Steps {
    pub scores: Vec<f64>,
    pub below: PerClass<Vec<u32>>,
}

impl Steps {
    /// Sweeps scores whose rows are not needed afterwards.
    pub fn new(scores: PerClass<&[f64]>, direction: Direction) -> Result<Self> {
        Sweep::<u64>::new(scores, direction)?.to_steps()
    }

    /// Joins neighbouring steps that hold one and the same class. The curve
    /// keeps its shape under any weights, but its scores mean nothing more.
    pub fn join_straight_runs(&mut self) {
        let PerClass { controls, cases } = &mut self.below;
        let (last, mut kept) = (controls.len() - 1, 1);
        for point in 1..=last {
            let is_corner = point == last
                || (controls[kept - 1] != controls[point + 1]
                    && cases[kept - 1] != cases[point + 1]);
            (controls[kept], cases[kept]) = (controls[point], cases[point]);
            kept += usize::from(is_corner);
        }
        controls.truncate(kept);
        cases.truncate(kept);
        self.scores.clear();
    }

    pub fn curve(&self) -> Cumulative<'_, u32> {
        Cumulative(self.below.as_ref().map(Vec::as_slice))
    }
}

fn count_levels<T: Item>(sorted: &[T]) -> usize {
    let neighbours = sorted.iter().zip(&sorted[1..]);
    1 + vectorised!(neighbours.filter(|(a, b)| a.level() != b.level()).count())
}

/// Tied items overwrite one row, as a branch on ties would be mispredicted.
fn write_bucket<T: Item, S: Stored>(
    bucket: &Bucket,
    items: &[T],
    scores: &mut [f64],
    below: PerClass<&mut [S]>,
) {
    let score = |item: T| score_of(item.level() | bucket.sign_bit);
    if let [only] = scores {
        *only = score(items[0]);
        let end = bucket.before + bucket.rows;
        below
            .zip(end)
            .map(|(column, end)| column[0] = S::store(end));
        return;
    }
    let PerClass { controls, cases } = below.map(|column| &mut column[..scores.len()]);
    let mut seen = bucket.before;
    let (mut step, mut level) = (0, items[0].level());
    for &item in items {
        step += usize::from(item.level() != level);
        level = item.level();
        seen = seen + PerClass::new(1 - item.cases(), item.cases());
        scores[step] = score(item);
        controls[step] = S::store(seen.controls);
        cases[step] = S::store(seen.cases);
    }
}
